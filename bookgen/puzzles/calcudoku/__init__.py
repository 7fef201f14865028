"""Calcudoku: a Latin square cut into cages, whose digits give a target by one operation."""
