"""Which puzzles a book gets: kept from its last edition, listed by the user, or newly drawn."""
