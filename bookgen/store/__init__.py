"""The output folder: editions, the history of their puzzles, and publishing a book whole."""
