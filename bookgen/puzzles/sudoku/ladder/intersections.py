"""Pointing and claiming: a digit's spots in one house all lie in a second, which has it nowhere else.

. 7 7 | x x x | x x x      Pointing starts from a box or region, claiming from any other house.
. . . |                    The direct forms count only if they leave a hidden single,
. . . |                    and they place it instead of removing candidates.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import popcount
from bookgen.puzzles.sudoku.ladder.board import NOTHING, Board, place
from bookgen.puzzles.sudoku.ladder.groups import apart, first_cell, note_slots, slots_outside, strike_slots
from bookgen.puzzles.sudoku.ladder.journal import DIGITS, HOUSE, note
from bookgen.puzzles.sudoku.tables import REGION, Tables

POINTING, CLAIMING, DIRECT = 0, 1, 2


@routine
def find_intersection(tables: Tables, board: Board, digit: int, option: int) -> int:
    for house in range(tables.house_count):
        spots = board.spots[house, digit]
        if not spots or (tables.house_kind[house] > REGION) != option & CLAIMING:
            continue
        cell = first_cell(tables, house, spots)
        for index in range(tables.cell_house_count[cell]):
            cover = tables.cell_houses[cell, index]
            covered = board.spots[cover, digit]
            if popcount(covered) <= popcount(spots) or slots_outside(tables, house, spots, cover):
                continue
            losers = slots_outside(tables, cover, covered, house)
            target = _left_with_one(tables, board, digit, house, cover, losers) if option & DIRECT else cover
            if target == NOTHING:
                continue
            note(board, DIGITS, 0, 1 << digit)
            note_slots(tables, board, house, spots, 1 << digit)
            note(board, HOUSE, cover, 0)
            if option & DIRECT:
                note(board, HOUSE, target, 0)
                last = slots_outside(tables, target, board.spots[target, digit], cover)
                place(tables, board, first_cell(tables, target, last), digit)
            else:
                strike_slots(tables, board, cover, losers, 1 << digit)
            return 0
    return NOTHING


@inlined
def _left_with_one(tables: Tables, board: Board, digit: int, house: int, cover: int, losers: int) -> int:
    """A house of the same kind as `house` that has just one spot outside `cover`."""
    while losers:
        cell = first_cell(tables, cover, losers)
        losers &= losers - 1
        for index in range(tables.cell_house_count[cell]):
            target: int = tables.cell_houses[cell, index]
            if tables.house_kind[target] == tables.house_kind[house]:
                kept = slots_outside(tables, target, board.spots[target, digit], cover)
                # Diagonals cross, and a samurai's rows overlap: a spot shared with `house` is not lost.
                if popcount(kept) == 1 and apart(tables, board, digit, house, target):
                    return target
    return NOTHING
