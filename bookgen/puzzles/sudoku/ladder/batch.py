"""Many puzzles of one shape graded in one call."""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, kernel
from bookgen.puzzles.sudoku.ladder import journal
from bookgen.puzzles.sudoku.ladder.board import NOTHING, Board
from bookgen.puzzles.sudoku.ladder.climb import climb
from bookgen.puzzles.sudoku.ladder.effort import effort_of
from bookgen.puzzles.sudoku.tables import Digits, Tables

# The columns of a result. The last three describe the hardest step.
RATING, RUNG, EFFORT_TENTHS, DIGITS, CELL, HOUSE = range(6)
COLUMNS = HOUSE + 1


@kernel
def grade_batch(
    tables: Tables,
    board: Board,
    givens: Digits,
    solutions: Digits,
    weights: NDArray[np.float64],
    results: NDArray[np.int64],
) -> None:
    """Fill a row of `results` for each row of `givens`."""
    for index in range(len(givens)):
        result = results[index]
        result[RATING] = climb(tables, board, givens[index])
        result[RUNG] = board.hardest
        _describe_hardest(board, result)
        result[EFFORT_TENTHS] = int(10 * effort_of(tables, board, givens[index], solutions[index], weights))


@inlined
def _describe_hardest(board: Board, result: NDArray[np.int64]) -> None:
    """The step's digits, and its pattern's first cell and house. A single's pattern is what it places."""
    result[DIGITS], result[CELL], result[HOUSE] = 0, NOTHING, NOTHING
    for event in range(board.hardest_event, board.event_count):
        kind, where, what = journal.read(board.events[event])
        if kind == journal.STEP:
            return
        if kind == journal.DIGITS or (kind == journal.PLACED and not result[DIGITS]):
            result[DIGITS] = what
        if kind in (journal.CELL, journal.PLACED) and result[CELL] == NOTHING:
            result[CELL] = where
        if kind == journal.HOUSE and result[HOUSE] == NOTHING:
            result[HOUSE] = where
