"""A section's options, and which of them can be met."""
