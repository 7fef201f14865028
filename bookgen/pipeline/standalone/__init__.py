"""Puzzles outside any book: `generate`, `grade` and `draw`."""
