"""Futoshiki: a Latin square with signs between some neighbours, each pointing at the smaller digit."""
