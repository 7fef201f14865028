"""Count and find the solutions of any Sudoku. Importing this module loads Numba."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from bookgen.jit.records import new_record
from bookgen.puzzles.latin import solver
from bookgen.puzzles.latin.search.guessing import UNDECIDED
from bookgen.puzzles.latin.solver import GUESSES, Solved
from bookgen.puzzles.latin.tables import digits_of, text_of
from bookgen.puzzles.sudoku.bitboard.classic import BITBOARDS, count_each
from bookgen.puzzles.sudoku.bitboard.frames import CELLS
from bookgen.puzzles.sudoku.puzzle import Grid
from bookgen.puzzles.sudoku.solver import tables_of

_BITBOARD_GUESSES = 5000
"""The bitboard search learns nothing from its dead ends, so a puzzle that traps it goes to the other."""

_CLASSICS_A_CALL = 256
"""Calls are kept short, since Ctrl-C is heard only between them."""


def count_solutions(grids: Sequence[Grid], limit: int = 2, budget: int = GUESSES) -> list[Solved]:
    """Givens that clash have no solution."""
    quick: list[Solved | None] = []
    for classic, alike in groupby(grids, lambda grid: (grid.size, grid.variants) == (9, ())):
        run = list(alike)
        for start in range(0, len(run), _CLASSICS_A_CALL):
            some = run[start : start + _CLASSICS_A_CALL]
            quick += _count_on_bitboards(some, limit, budget) if classic else [None] * len(some)
    return [
        solved or solver.count_solutions(tables_of(grid), grid.givens, limit, budget)
        for grid, solved in zip(grids, quick, strict=True)
    ]


def _count_on_bitboards(grids: list[Grid], limit: int, budget: int) -> list[Solved | None]:
    givens = digits_of("".join(grid.givens for grid in grids)).reshape(-1, CELLS)
    solutions, counts = np.zeros_like(givens), np.empty(len(grids), np.int64)
    boards, random = new_record(BITBOARDS), np.zeros(1, np.uint64)
    count_each(boards, givens, solutions, counts, random, limit, min(budget, _BITBOARD_GUESSES))
    text = text_of(solutions, tables_of(grids[0]))
    return [
        None if found == UNDECIDED else Solved(found, text[at : at + CELLS] if found else None)
        for at, found in zip(range(0, len(text), CELLS), counts.tolist(), strict=True)
    ]
