"""The pages around the puzzles."""
