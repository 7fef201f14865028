"""Kakuro: runs of different digits that add up to their clues."""
