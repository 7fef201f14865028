"""Kernels that count the solutions of a run of puzzles, one to a row."""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import kernel
from bookgen.puzzles.sudoku.engine import classic, search
from bookgen.puzzles.sudoku.engine.work import Work
from bookgen.puzzles.sudoku.tables import Digits, Tables

Counts = NDArray[np.int64]


@kernel
def count_classic(
    work: Work, tables: Tables, givens: Digits, solutions: Digits, counts: Counts, limit: int, budget: int
) -> None:
    for row in range(len(counts)):
        counts[row] = classic.count(work.board, givens[row], solutions[row], work.random, limit, budget)


@kernel
def count_tabled(
    work: Work, tables: Tables, givens: Digits, solutions: Digits, counts: Counts, limit: int, budget: int
) -> None:
    for row in range(len(counts)):
        counts[row] = search.count(
            work.search, tables, givens[row], solutions[row], work.random, limit, budget
        )
