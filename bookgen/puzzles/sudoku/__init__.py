"""Sudoku of every size and variant, on the Latin-square engine, whose package defines the terms."""
