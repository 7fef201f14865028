"""The search for classic 9x9. It answers the same questions as `search`, several times as fast."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, routine
from bookgen.jit.simd import Lanes, load, shuffle
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.sudoku.engine import bitboard, chance
from bookgen.puzzles.sudoku.engine.bitboard import ALL, BAND, BLANK_FRAME, CELLS, FRAME
from bookgen.puzzles.sudoku.engine.guessing import (
    AT_RANDOM,
    IN_ORDER,
    LIKE_SOLUTION,
    UNDECIDED,
)
from bookgen.puzzles.sudoku.tables import CellSet, Digits

BOARD = np.dtype(
    [
        ("frames", np.uint32, (CELLS + 1) * FRAME),  # a stack, with a frame for each open guess
        ("solved", np.uint32, FRAME),  # the first solution found by `fill` or `count`
        ("scratch", np.uint32, FRAME),
        ("order", np.uint16, 9),
    ],
    align=True,
)

Board: TypeAlias = Any

_both_digits = shuffle(0, 1, 2, 3, 0, 1, 2, 3)
# No row or column joins two boxes on a diagonal, so these three can be shuffled freely.
_DIAGONAL_BOXES = np.array([[30 * box + k // 3 * 9 + k % 3 for k in range(9)] for box in range(3)], np.uint8)
_NO_BUDGET = 1 << 62


@routine
def _explore(
    board: Board, guessing: int, solution: Digits, random: chance.Random, limit: int, budget: int
) -> int:
    """Count the solutions of the first frame, up to a limit."""
    frames, frame, found = board.frames, 0, 0
    while True:
        if bitboard.propagate(frames, frame, board.scratch):
            cell = bitboard.choose_cell(frames, frame, board.scratch)
            if cell >= 0:
                budget -= 1
                if budget < 0:
                    return UNDECIDED
                digit = _guess(frames, frame, cell, guessing, solution, random)
                bitboard.copy_frame(frames, frame, frames, frame + FRAME)
                bitboard.forbid(frames, frame, cell, digit)
                frame += FRAME
                bitboard.place(frames, frame, cell, digit)
                continue
            found += 1
            if found == 1 and guessing != LIKE_SOLUTION:
                bitboard.copy_frame(frames, frame, board.solved, 0)
        if found == limit or frame == 0:
            return found
        frame -= FRAME


@inlined
def _guess(
    frames: NDArray[np.uint32], frame: int, cell: int, guessing: int, solution: Digits, random: chance.Random
) -> int:
    if guessing == LIKE_SOLUTION and bitboard.allows(frames, frame, cell, solution[cell] - 1):
        return int(solution[cell] - 1)
    digits = bitboard.candidates(frames, frame, cell)
    return chance.one_bit_of(random, digits) if guessing == AT_RANDOM else lowest_bit(digits)


@routine
def count(
    board: Board, givens: Digits, solution: Digits, random: chance.Random, limit: int, budget: int
) -> int:
    """The number of solutions up to a limit, or UNDECIDED. Writes the first solution."""
    bitboard.copy_frame(BLANK_FRAME, 0, board.frames, 0)
    for cell in range(CELLS):
        if givens[cell]:
            bitboard.place(board.frames, 0, cell, givens[cell] - 1)
    found = _explore(board, IN_ORDER, solution, random, limit, budget)
    if found > 0:
        bitboard.read_digits(board.solved, 0, solution)
    return found


@routine
def fill(board: Board, solution: Digits, random: chance.Random) -> None:
    """A random complete grid. Any three diagonal boxes can be completed, so this cannot fail."""
    bitboard.copy_frame(BLANK_FRAME, 0, board.frames, 0)
    for box in range(3):
        chance.shuffle_range(random, board.order, 9)
        for slot in range(9):
            bitboard.place(board.frames, 0, _DIAGONAL_BOXES[box, slot], board.order[slot])
    _explore(board, AT_RANDOM, solution, random, 1, _NO_BUDGET)
    bitboard.read_digits(board.solved, 0, solution)


@routine
def stays_unique(
    board: Board, solution: Digits, clues: CellSet, blanked: CellSet, random: chance.Random
) -> bool:
    """Whether the grid from `fill` is still the only solution, now that some cells are blanked."""
    # Another solution would differ in a blanked cell. Each one that cannot is as good as a clue again.
    low, high = clues[0], clues[1]
    for word in range(2):
        rest = blanked[word]
        while rest:
            cell = 64 * word + lowest_bit(rest)
            bitboard.pose(board.frames, board.solved, as_bands(board, low, high))
            bitboard.forbid(board.frames, 0, cell, solution[cell] - 1)
            if _explore(board, LIKE_SOLUTION, solution, random, 1, _NO_BUDGET):
                return False
            low |= 0 if word else rest & -rest
            high |= rest & -rest if word else 0
            rest &= rest - 1
    return True


@routine
def propagation_solves(board: Board, clues: CellSet) -> bool:
    """Whether these cells of the solved grid give the rest by singles and locked candidates."""
    bitboard.pose(board.frames, board.solved, as_bands(board, clues[0], clues[1]))
    bitboard.propagate(board.frames, 0, board.scratch)
    return bitboard.choose_cell(board.frames, 0, board.scratch) < 0


@inlined
def as_bands(board: Board, low: int, high: int) -> Lanes:
    """A set of 64 + 17 cells, cut into bands, in the lanes of both digits."""
    bands = board.scratch
    bands[0] = low & ALL
    bands[1] = low >> BAND & ALL
    bands[2] = low >> 2 * BAND & (1 << 64 - 2 * BAND) - 1 | high << 64 - 2 * BAND
    bands[3] = 0
    return _both_digits(load(bands, 0))
