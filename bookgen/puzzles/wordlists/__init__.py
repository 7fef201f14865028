"""Lists of words, the user's and the built-in ones, for every kind of puzzle that is made of words."""
