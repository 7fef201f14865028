"""The engine for puzzles in which every row and column holds each digit once, from 4x4 to 16x16.

cell       a position, numbered row by row from 0: its index in `givens`
digit      1 to size; bit `digit - 1` of a candidate mask
house      cells that hold every digit once: a row, a column and, if the shape has them, a box and so on
cage       cells with a target. What the target means is the kind's business
peers      the cells that share a house with a cell, or a cage in which digits may not repeat
givens     the digits printed in the puzzle

A kind plugs in by making one `solver.Solver`, and edits nothing here. tests/puzzles/latin/test_plug_in.py
is a whole example. A kind with no boxes can take all the rest from `square`, as Futoshiki does.

1. The clues. `solver.new_tables(latin_square(size), cages)` holds the houses and any cages. For other clues,
   add fields with `tables_layout=extended(TABLES, ...)`; for room to work in, `state_layout` likewise.
2. The search. `narrow(search, tables, row)` removes the candidates that the clues rule out of
   `search.positions[row]`, and returns ADVANCED, STUCK or BROKEN. It may be weak, but must return BROKEN for
   a full grid that breaks a clue. `count_solutions` and `search.backtracking` then serve the kind.
3. The techniques. Write each as a finder (see `techniques`), and name it in `passes`. List it in `ratings`
   among the shared ones of `ladder.passes`. The uniqueness techniques are not among those.
4. Solving. `solver.new_state(techniques, ceiling)` binds a ladder. Python calls `solver.steps` and
   `grading.rate_rows`; a generator's kernel calls `solve_logically`, `resume` and `effort_of`.
"""
