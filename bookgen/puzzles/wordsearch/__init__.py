"""Word searches: every listed word lies in exactly one place, and the filler spells nothing rude."""
