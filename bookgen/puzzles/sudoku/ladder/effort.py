"""Effort: how long the next step takes to find, added up over a whole solve. See docs/difficulty.md."""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.sudoku.ladder import journal
from bookgen.puzzles.sudoku.ladder.board import (
    BOX_SINGLE,
    LINE_SINGLE,
    NAKED_SINGLE,
    Board,
    place,
    set_up,
    strike,
)
from bookgen.puzzles.sudoku.tables import Digits, Tables

WEIGHTS = np.array([0.5, 0.4, 0.2, 1.0])


@routine
def effort_of(
    tables: Tables, board: Board, givens: Digits, solution: Digits, weights: NDArray[np.float64]
) -> float:
    return float(board.event_count)


def minutes_for(effort: float) -> int:
    return max(1, round(effort / 20))
