"""The kinds of puzzle: their options, searches, checkers and drawings."""
