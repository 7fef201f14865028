"""Most digs are too easy for their level. On a classic 9x9, bitboards see that sooner than the ladder."""

from bookgen.jit import inlined, routine
from bookgen.jit.simd import WIDTH, Lanes, any_set, load, spread
from bookgen.puzzles.latin.tables import CellSet
from bookgen.puzzles.sudoku.bitboard import classic
from bookgen.puzzles.sudoku.bitboard import frames as bitboard
from bookgen.puzzles.sudoku.bitboard.frames import (
    BLANK_FRAME,
    FRAME,
    ROW,
    Words,
    next_band,
    other_digit,
    previous_band,
)
from bookgen.puzzles.sudoku.scale import TECHNIQUES

_HIDDEN_SINGLES = TECHNIQUES["hidden-single-line"].tenths
_NAKED_SINGLES = TECHNIQUES["naked-single"].tenths
_LOCKED_CANDIDATES = TECHNIQUES["claiming"].tenths


@routine
def rates_under(boards: classic.Bitboards, clues: CellSet, floor: int) -> bool:
    """True only if the puzzle, dug from the bitboards' solved grid, is certain to rate under the floor."""
    if floor > _LOCKED_CANDIDATES:
        return classic.propagation_solves(boards, clues)
    known = classic.as_bands(boards, clues[0], clues[1])
    return floor > _HIDDEN_SINGLES and _singles_solve(boards.solved, known, floor > _NAKED_SINGLES)


@routine
def _singles_solve(solved: Words, known: Lanes, naked: bool) -> bool:
    """Since the solution is at hand, a position is just the set of cells that are known."""
    while True:
        found = once = twice = spread(0)
        for pair in range(0, FRAME, WIDTH):
            placed = load(solved, pair) & known
            cells = load(BLANK_FRAME, pair) & ~(known | _houses_of(placed))
            found |= bitboard.alone_in_row(cells) | _alone_in_column_or_box(cells)
            twice |= once & cells
            once |= cells
        found |= other_digit(found)
        if naked:
            found |= (once ^ other_digit(once)) & ~(twice | other_digit(twice))
        if not any_set(found):
            return not any_set(known ^ load(BLANK_FRAME, 0))
        known |= found


@inlined
def _houses_of(cells: Lanes) -> Lanes:
    columns = (cells | cells >> 9 | cells >> 18) & ROW
    shadow = _whole_boxes(columns | columns >> 1 | columns >> 2) | next_band(columns) | previous_band(columns)
    return bitboard.rows_touched(cells) | bitboard.down_columns(shadow)


@inlined
def _alone_in_column_or_box(cells: Lanes) -> Lanes:
    once = (cells | cells >> 9 | cells >> 18) & ROW
    twice = _two_of(cells, cells >> 9, cells >> 18) & ROW
    crowded_columns = twice | next_band(once) | previous_band(once)
    crowded_boxes = _whole_boxes(twice | twice >> 1 | twice >> 2 | _two_of(once, once >> 1, once >> 2))
    return cells & ~bitboard.down_columns(crowded_columns & crowded_boxes)


@inlined
def _two_of(first: Lanes, second: Lanes, third: Lanes) -> Lanes:
    return first & second | (first | second) & third


@inlined
def _whole_boxes(columns: Lanes) -> Lanes:
    """All three columns of each box whose first column is set."""
    first = columns & 0o111
    return (first << 3) - first
