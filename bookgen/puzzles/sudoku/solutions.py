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
"""For one puzzle. The hardest known 9x9 puzzles take a few thousand."""


class Solved(NamedTuple):
    count: int | None
    """Up to the limit; None if the budget ran out first."""
    solution: str | None
    """The first one found."""


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.work = new_record(WORK)


_scratch = _Scratch()


def count_solutions(grids: Sequence[Grid], limit: int = 2, budget: int = GUESSES) -> list[Solved]:
    """Givens that clash have no solution. Runs of one shape go to the search together."""
    work = _scratch.work
    solved = []
    for (size, variants, _, _), run in groupby(grids, lambda g: (g.size, g.variants, g.regions, g.cages)):
        alike = list(run)
        tables = tables_of(alike[0])
        span = len(alike[0].givens)
        givens = digits_of("".join(grid.givens for grid in alike)).reshape(-1, span)
        solutions, counts = np.zeros_like(givens), np.zeros(len(alike), np.int64)
        count = count_classic if (size, variants) == (9, ()) else count_tabled
        # Long searches are made one to a call, since Ctrl-C is heard only between calls.
        step = 1024 if count is count_classic else 1
        for start in range(0, len(alike), step):
            rows = slice(start, start + step)
            count(work, tables, givens[rows], solutions[rows], counts[rows], limit, budget)
        text = text_of(solutions, tables)
        solved += [
            Solved(
                None if found == UNDECIDED else found,
                text[row * span : (row + 1) * span] if found > 0 else None,
            )
            for row, found in enumerate(counts.tolist())
        ]
    return solved
