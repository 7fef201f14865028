"""From a section's options to its puzzles."""
