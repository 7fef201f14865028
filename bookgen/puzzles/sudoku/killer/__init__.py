"""What cages with sums add to the Latin-square engine: their part of the search, and their techniques."""
