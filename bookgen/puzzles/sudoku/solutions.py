"""Count and find the solutions of any puzzle. Importing this module loads Numba."""

import threading
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from bookgen.puzzles.sudoku.engine.counting import count_classic, count_tabled
from bookgen.puzzles.sudoku.engine.guessing import UNDECIDED
from bookgen.puzzles.sudoku.engine.work import WORK
from bookgen.puzzles.sudoku.puzzle import Grid
from bookgen.puzzles.sudoku.tables import digits_of, new_record, tables_of, text_of

GUESSES = 500_000
"""For one puzzle: a few seconds on the largest grid."""

_BITBOARD_GUESSES = 5000
"""The bitboard search learns nothing from its dead ends, so a puzzle that traps it goes to the other."""

_CLASSICS_A_CALL = 256


class Solved(NamedTuple):
    found: int | None
    """Up to the limit; None if the budget ran out first."""
    solution: str | None
    """The first one found."""


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.work = new_record(WORK)


_scratch = _Scratch()


def count_solutions(grids: Sequence[Grid], limit: int = 2, budget: int = GUESSES) -> list[Solved]:
    """Givens that clash have no solution. Runs of one shape go to the search together."""
    runs = groupby(grids, lambda grid: (grid.size, grid.variants, grid.regions, grid.cages))
    return [solved for _, run in runs for solved in _count_alike(list(run), limit, budget)]


def _count_alike(grids: list[Grid], limit: int, budget: int) -> list[Solved]:
    work, tables, span = _scratch.work, tables_of(grids[0]), len(grids[0].givens)
    givens = digits_of("".join(grid.givens for grid in grids)).reshape(-1, span)
    solutions, counts = np.zeros_like(givens), np.full(len(grids), UNDECIDED, np.int64)
    # Calls are kept short, since Ctrl-C is heard only between them.
    if (grids[0].size, grids[0].variants) == (9, ()):
        for start in range(0, len(grids), _CLASSICS_A_CALL):
            rows = slice(start, start + _CLASSICS_A_CALL)
            count_classic(
                work, givens[rows], solutions[rows], counts[rows], limit, min(budget, _BITBOARD_GUESSES)
            )
    for row in np.flatnonzero(counts == UNDECIDED):
        counts[row] = count_tabled(work, tables, givens[row], solutions[row], limit, budget)
    text = text_of(solutions, tables)
    return [
        Solved(None if found == UNDECIDED else found, text[at : at + span] if found > 0 else None)
        for at, found in zip(range(0, len(text), span), counts.tolist(), strict=True)
    ]
