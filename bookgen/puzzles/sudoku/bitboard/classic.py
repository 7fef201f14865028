"""The search for classic 9x9. It answers the same questions as `backtracking`, several times as fast."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, kernel, routine
from bookgen.jit.simd import Lanes, load, shuffle
from bookgen.puzzles import chance
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.latin.search.guessing import (
    AT_RANDOM,
    IN_ORDER,
    LIKE_SOLUTION,
    UNDECIDED,
)
from bookgen.puzzles.latin.tables import CellSet, Digits
from bookgen.puzzles.sudoku.bitboard import frames as bitboard
from bookgen.puzzles.sudoku.bitboard.frames import ALL, BAND, BLANK_FRAME, CELLS, FRAME

BITBOARDS = np.dtype(
    [
        ("frames", np.uint32, (CELLS + 1) * FRAME),  # a stack, with a frame for each open guess
        ("solved", np.uint32, FRAME),  # the first solution found by `fill` or `count`
        ("scratch", np.uint32, FRAME),
        ("order", np.uint16, 9),
    ],
    align=True,
)

Bitboards: TypeAlias = Any

_both_digits = shuffle(0, 1, 2, 3, 0, 1, 2, 3)
# No row or column joins two boxes on a diagonal, so these three can be shuffled freely.
_DIAGONAL_BOXES = np.array([[30 * box + k // 3 * 9 + k % 3 for k in range(9)] for box in range(3)], np.uint8)
_NO_BUDGET = 1 << 62


@routine
def _explore(
    boards: Bitboards, guessing: int, solution: Digits, random: chance.Random, limit: int, budget: int
) -> int:
    """Count the solutions of the first frame, up to a limit."""
    frames, frame, found = boards.frames, 0, 0
    while True:
        if bitboard.propagate(frames, frame, boards.scratch):
            cell = bitboard.choose_cell(frames, frame, boards.scratch)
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
                bitboard.copy_frame(frames, frame, boards.solved, 0)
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
    boards: Bitboards, givens: Digits, solution: Digits, random: chance.Random, limit: int, budget: int
) -> int:
    """The number of solutions up to a limit, or UNDECIDED. Writes the first solution."""
    bitboard.copy_frame(BLANK_FRAME, 0, boards.frames, 0)
    for cell in range(CELLS):
        if givens[cell]:
            bitboard.place(boards.frames, 0, cell, givens[cell] - 1)
    found = _explore(boards, IN_ORDER, solution, random, limit, budget)
    if found > 0:
        bitboard.read_digits(boards.solved, 0, solution)
    return found


@kernel
def count_each(
    boards: Bitboards,
    givens: Digits,
    solutions: Digits,
    counts: NDArray[np.int64],
    random: chance.Random,
    limit: int,
    budget: int,
) -> None:
    """A run of puzzles, one to a row."""
    for row in range(len(counts)):
        counts[row] = count(boards, givens[row], solutions[row], random, limit, budget)


@routine
def fill(boards: Bitboards, solution: Digits, random: chance.Random) -> None:
    """A random complete grid. Any three diagonal boxes can be completed, so this cannot fail."""
    bitboard.copy_frame(BLANK_FRAME, 0, boards.frames, 0)
    for box in range(3):
        chance.shuffle_range(random, boards.order, 9)
        for slot in range(9):
            bitboard.place(boards.frames, 0, _DIAGONAL_BOXES[box, slot], boards.order[slot])
    _explore(boards, AT_RANDOM, solution, random, 1, _NO_BUDGET)
    bitboard.read_digits(boards.solved, 0, solution)


@routine
def stays_unique(
    boards: Bitboards, solution: Digits, clues: CellSet, blanked: CellSet, random: chance.Random
) -> bool:
    """Whether the grid from `fill` is still the only solution, now that some cells are blanked."""
    # Another solution would differ in a blanked cell. Each one that cannot is as good as a clue again.
    low, high = clues[0], clues[1]
    for word in range(2):
        rest = blanked[word]
        while rest:
            cell = 64 * word + lowest_bit(rest)
            bitboard.pose(boards.frames, boards.solved, as_bands(boards, low, high))
            bitboard.forbid(boards.frames, 0, cell, solution[cell] - 1)
            if _explore(boards, LIKE_SOLUTION, solution, random, 1, _NO_BUDGET):
                return False
            low |= 0 if word else rest & -rest
            high |= rest & -rest if word else 0
            rest &= rest - 1
    return True


@routine
def propagation_solves(boards: Bitboards, clues: CellSet) -> bool:
    """Whether these cells of the solved grid give the rest by singles and locked candidates."""
    bitboard.pose(boards.frames, boards.solved, as_bands(boards, clues[0], clues[1]))
    bitboard.propagate(boards.frames, 0, boards.scratch)
    return bitboard.choose_cell(boards.frames, 0, boards.scratch) < 0


@inlined
def as_bands(boards: Bitboards, low: int, high: int) -> Lanes:
    """A set of 64 + 17 cells, cut into bands, in the lanes of both digits."""
    bands = boards.scratch
    bands[0] = low & ALL
    bands[1] = low >> BAND & ALL
    bands[2] = low >> 2 * BAND & (1 << 64 - 2 * BAND) - 1 | high << 64 - 2 * BAND
    bands[3] = 0
    return _both_digits(load(bands, 0))
