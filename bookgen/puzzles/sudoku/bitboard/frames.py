"""A classic 9x9 position as bitboards, and all that follows from it without guessing.

A word holds the cells of one band (three rows) that a digit may still take, so a row is 3 octal digits:

    bit  0  1  2 |  3  4  5 |  6  7  8
         9 10 11 | 12 13 14 | 15 16 17       a triad is the three cells that a row and a box share
        18 19 20 | 21 22 23 | 24 25 26

A frame is the words of all the digits, as five vectors of two digits each. Unused lanes stay 0.

    lane     0        1        2      3      4        5        6      7
          digit 1  digit 1  digit 1   -   digit 2  digit 2  digit 2   -
          band 0   band 1   band 2        band 0   band 1   band 2

Nothing marks a cell as solved: it is solved when it is its digit's only place in the row.
Digits count from 0 here.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, routine
from bookgen.jit.simd import WIDTH, Lanes, any_set, load, shuffle, spread, store
from bookgen.puzzles.bits import lowest_bit

CELLS = 81
BAND = 27
DIGIT_WORDS = 4
FRAME = 5 * WIDTH

ALL = 0o777_777_777
ROW = 0o777
ROW_STARTS = 0o001_001_001
ROW_ENDS = 0o400_400_400
TRIAD_STARTS = 0o111_111_111

BLANK_FRAME = np.array([ALL, ALL, ALL, 0] * 9 + [0] * DIGIT_WORDS, np.uint32)

Words: TypeAlias = NDArray[np.uint32]

next_band = shuffle(1, 2, 0, 3, 5, 6, 4, 7)
previous_band = shuffle(2, 0, 1, 3, 6, 4, 5, 7)
other_digit = shuffle(4, 5, 6, 7, 0, 1, 2, 3)


@inlined
def _next_row(cells: Lanes) -> Lanes:
    """Rotate the rows. It leaves stray bits above the band, so mask them off before rotating again."""
    return cells >> 9 | cells << 18


@inlined
def _lock_bands(cells: Lanes) -> Lanes:
    """A digit takes one triad in each row and each box of a band: drop the triads that no such three use."""
    triads = (cells | cells >> 1 | cells >> 2) & TRIAD_STARTS
    second_box = triads >> 3 & 0o011_011_011 | triads << 6 & 0o100_100_100
    third_box = triads >> 6 & 0o001_001_001 | triads << 3 & 0o110_110_110
    usable = _next_row(second_box & _next_row(third_box) | third_box & _next_row(second_box))
    return cells & ((usable << 3) - usable)


@inlined
def _lock_stacks(cells: Lanes) -> Lanes:
    """The same down the grid, where a digit takes each column of a stack in a different band."""
    columns = cells | cells >> 9 | cells >> 18
    second = columns >> 1 & 0o333 | columns << 2 & 0o444
    third = columns >> 2 & 0o111 | columns << 1 & 0o666
    usable = next_band(second) & previous_band(third) | next_band(third) & previous_band(second)
    return cells & down_columns(usable)


@inlined
def down_columns(columns: Lanes) -> Lanes:
    """Copy the first row to the other two."""
    return columns | columns << 9 | columns << 18


@inlined
def rows_touched(cells: Lanes) -> Lanes:
    """Every cell of each row that holds any of these."""
    carried = ((cells & ALL - ROW_ENDS) + (ALL - ROW_ENDS) | cells) & ROW_ENDS
    return (carried << 1) - (carried >> 8)


@inlined
def alone_in_row(cells: Lanes) -> Lanes:
    return cells & ~rows_touched(cells & (cells - ROW_STARTS))


@inlined
def _settle_on(cells: Lanes, chosen: Lanes) -> Lanes:
    """Clear the rest of each chosen cell's row. Of two in a row one is cleared, and shows up as empty."""
    later = (chosen | ROW_ENDS) - ROW_STARTS
    return cells & ~rows_touched(chosen) | chosen & ~later


@routine
def propagate(frames: Words, frame: int, scratch: Words) -> bool:
    """Apply singles and locked candidates while they solve cells. False at a contradiction.

    Hidden singles need no code of their own: locking leaves each of them alone in its row.
    """
    taken = spread(0)
    while True:
        # Lock each digit, and collect the cells that are solved.
        taken_before = taken
        taken = broken = spread(0)
        for pair in range(0, FRAME, WIDTH):
            cells = _lock_stacks(_lock_bands(load(frames, frame + pair)))
            solved = alone_in_row(cells)
            # An empty word borrows into its top bits.
            broken |= taken & solved | (cells - 1) >> 31 & load(BLANK_FRAME, pair)
            taken |= solved
            store(frames, frame + pair, cells)
            store(scratch, pair, solved)
        broken |= taken & other_digit(taken)
        taken |= other_digit(taken)

        # Clear those cells of the other digits, and count each cell's candidates.
        once = twice = spread(0)
        for pair in range(0, FRAME, WIDTH):
            cells = load(frames, frame + pair) & ~taken | load(scratch, pair)
            twice |= once & cells
            once |= cells
            store(frames, frame + pair, cells)
        twice |= other_digit(twice) | once & other_digit(once)
        once |= other_digit(once)
        if any_set(broken | once ^ load(BLANK_FRAME, 0)):
            return False
        naked_singles = once & ~twice & ~taken
        if any_set(naked_singles):
            for pair in range(0, FRAME, WIDTH):
                cells = load(frames, frame + pair)
                store(frames, frame + pair, _settle_on(cells, cells & naked_singles))
        elif not any_set(taken ^ taken_before):
            return True


@routine
def choose_cell(frames: Words, frame: int, scratch: Words) -> int:
    """An open cell, with just two candidates if there is one; -1 when the grid is full."""
    once = twice = thrice = spread(0)
    for pair in range(0, FRAME, WIDTH):
        cells = load(frames, frame + pair)
        thrice |= twice & cells
        twice |= once & cells
        once |= cells
    thrice |= other_digit(thrice) | twice & other_digit(once) | once & other_digit(twice)
    twice |= other_digit(twice) | once & other_digit(once)
    if not any_set(twice):
        return -1
    store(scratch, 0, twice & ~thrice if any_set(twice & ~thrice) else twice)
    upper = np.int64(scratch[0]) | np.int64(scratch[1]) << BAND
    return lowest_bit(upper) if upper else 2 * BAND + lowest_bit(scratch[2])


@inlined
def _word(frame: int, cell: int, digit: int) -> Any:
    return np.uint64(frame + DIGIT_WORDS * digit + np.uint32(cell) // BAND)


@inlined
def _bit(cell: int) -> int:
    return int(np.uint32(cell) % BAND)


@inlined
def allows(frames: Words, frame: int, cell: int, digit: int) -> int:
    return int(frames[_word(frame, cell, digit)] >> _bit(cell) & 1)


@routine
def candidates(frames: Words, frame: int, cell: int) -> int:
    mask = 0
    for digit in range(9):
        mask |= allows(frames, frame, cell, digit) << digit
    return mask


@inlined
def forbid(frames: Words, frame: int, cell: int, digit: int) -> None:
    frames[_word(frame, cell, digit)] &= ~(1 << _bit(cell))


@inlined
def place(frames: Words, frame: int, cell: int, digit: int) -> None:
    """Clear the rest of the digit's row; `propagate` does all that follows from it."""
    frames[_word(frame, cell, digit)] &= ~(ROW << _bit(cell) // 9 * 9) | 1 << _bit(cell)


@inlined
def copy_frame(source: Words, start: int, frames: Words, frame: int) -> None:
    for pair in range(0, FRAME, WIDTH):
        store(frames, frame + pair, load(source, start + pair))


@routine
def pose(frames: Words, solved: Words, clues: Lanes) -> None:
    """Set the first frame to a puzzle, given its solved frame and its clue cells in every digit's lanes."""
    for pair in range(0, FRAME, WIDTH):
        own = load(solved, pair) & clues
        store(frames, pair, load(BLANK_FRAME, pair) & ~(clues | rows_touched(own)) | own)


@routine
def read_digits(frames: Words, frame: int, digits: NDArray[np.uint8]) -> None:
    """Write out a full grid, with digits from 1."""
    for digit in range(9):
        for band in range(3):
            cells = np.int64(frames[frame + DIGIT_WORDS * digit + band])
            for _ in range(3):
                digits[BAND * band + lowest_bit(cells)] = digit + 1
                cells &= cells - 1
