"""Kakuro in print."""
