"""How Sudoku looks in print: boards, names, rules and lessons. Nothing here searches."""
