"""A second search, for the classic 9x9 alone, on bitboards in vector registers."""
