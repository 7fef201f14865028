"""Solving by techniques, in the order of a kind's ladder: the state, journal, rating and effort."""
