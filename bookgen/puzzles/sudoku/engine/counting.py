"""Kernels that count the solutions of puzzles, up to a limit and within a budget of guesses."""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import kernel
from bookgen.puzzles.sudoku.engine import classic, search
from bookgen.puzzles.sudoku.engine.work import Work
from bookgen.puzzles.sudoku.tables import Digits, Tables


@kernel
def count_classic(
    work: Work, givens: Digits, solutions: Digits, counts: NDArray[np.int64], limit: int, budget: int
) -> None:
    """A run of puzzles, one to a row."""
    for row in range(len(counts)):
        counts[row] = classic.count(work.board, givens[row], solutions[row], work.random, limit, budget)


@kernel
def count_tabled(
    work: Work, tables: Tables, givens: Digits, solution: Digits, limit: int, budget: int
) -> int:
    return search.count(work.search, tables, givens, solution, work.random, limit, budget)
