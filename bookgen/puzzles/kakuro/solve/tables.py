"""A puzzle's runs as arrays, and what each clue allows."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.kakuro.puzzle import MAX_SIDE
from bookgen.puzzles.kakuro.sums import MAX_RUN
from bookgen.puzzles.latin.combinations import SETS, STARTS

MAX_CELLS = MAX_SIDE * MAX_SIDE
MAX_RUNS = 2 * MAX_CELLS // 3
"""In each direction a run takes two cells or more, and its clue another."""
ANY_DIGIT = 0x1FF
ACROSS, DOWN = range(2)

TABLES = np.dtype(
    [
        ("rows", np.int64),
        ("columns", np.int64),
        ("white", np.int64, MAX_SIDE + 1),  # a mask of columns for each row, and an empty row below
        ("cell_count", np.int64),
        ("cells", np.int16, MAX_CELLS),  # the white ones
        ("cell_runs", np.int16, (MAX_CELLS, 2)),
        ("run_count", np.int64),
        ("run_cells", np.int16, (MAX_RUNS, MAX_RUN)),
        ("crossing", np.int16, (MAX_RUNS, MAX_RUN)),  # the other run of each of those cells
        ("lengths", np.int16, MAX_RUNS),
        ("sums", np.int16, MAX_RUNS),
    ],
    align=True,
)

Tables: TypeAlias = Any
"""A record of `TABLES`."""

Digits: TypeAlias = NDArray[np.uint8]
"""By cell, with 0 for none."""

_MASKS = np.arange(ANY_DIGIT + 1)
_BITS = _MASKS[:, None] >> np.arange(9) & 1
_REVERSED = (_BITS[:, ::-1] @ (1 << np.arange(9))).astype(np.int16)
SUM_OF = (_BITS @ np.arange(1, 10)).astype(np.int16)

COMBINATIONS = SETS[SETS <= ANY_DIGIT].astype(np.int16)
FIRST = np.concatenate([[0], np.cumsum(SETS <= ANY_DIGIT)])[STARTS[: MAX_RUN + 1, :47]].astype(np.int16)
"""Those of a length and a sum are `COMBINATIONS[FIRST[length, sum] : FIRST[length, sum + 1]]`."""


@inlined
def partners(digits: int, total: int) -> int:
    """What each of these digits lacks of a total, as far as that is a digit."""
    mask: int = _REVERSED[digits] << total >> 10 & ANY_DIGIT
    return mask


@inlined
def is_single(digits: int) -> bool:
    return digits & (digits - 1) == 0


@routine
def list_runs(tables: Tables) -> None:
    """From `white`: the across runs in reading order, then the down runs in that of their first cells."""
    tables.cell_count = tables.run_count = 0
    for direction in (ACROSS, DOWN):
        step = tables.columns if direction == DOWN else 1
        for row in range(1, tables.rows):
            white = tables.white[row]
            starts = white & ~(tables.white[row - 1] if direction == DOWN else white << 1)
            while white:
                column = lowest_bit(white)
                white &= white - 1
                cell = row * tables.columns + column
                if starts >> column & 1:
                    run = tables.run_count
                    tables.run_count, tables.lengths[run] = run + 1, 0
                else:
                    run = tables.cell_runs[cell - step, direction]
                tables.cell_runs[cell, direction], tables.run_cells[run, tables.lengths[run]] = run, cell
                tables.lengths[run] += 1
                tables.cells[tables.cell_count] = cell
                tables.cell_count += direction == ACROSS
    for run in range(tables.run_count):
        for slot in range(tables.lengths[run]):
            cell = tables.run_cells[run, slot]
            tables.crossing[run, slot] = tables.cell_runs[cell, ACROSS] + tables.cell_runs[cell, DOWN] - run
