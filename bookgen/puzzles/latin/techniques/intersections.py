"""Pointing and claiming: a digit's spots in one house all lie in a second, which has it nowhere else.

. 7 7 | x x x | x x x      Pointing starts from a box or region, claiming from any other house.
. . . |                    The direct forms count only if they leave a hidden single,
. . . |                    and they place it instead of removing candidates.
"""

from bookgen.jit import inlined
from bookgen.jit.bitsets import row
from bookgen.jit.simd import any_set
from bookgen.puzzles.bits import popcount
from bookgen.puzzles.latin.ladder.journal import DIGITS, HOUSE, note
from bookgen.puzzles.latin.ladder.state import NOTHING, Options, State, place
from bookgen.puzzles.latin.tables import REGION, Tables
from bookgen.puzzles.latin.techniques.groups import (
    apart,
    eliminate_in_slots,
    first_cell,
    note_slots,
    slots_outside,
)

POINTING, CLAIMING = range(2)


def find_intersection(tables: Tables, state: State, digit: int, options: Options) -> bool:
    holders, count = row(state.holders, digit), 0
    # The boxes come first.
    boxes = tables.cell_count // tables.size * (tables.house_kind[0] <= REGION)
    start, end = (0, boxes) if options.form == POINTING else (boxes, tables.house_count)
    for house in range(start, end):
        state.group[count] = house
        count += state.spots[house, digit] != 0
    for number in range(count):
        house = state.group[number]
        spots = state.spots[house, digit]
        cell, inside = first_cell(tables, house, spots), holders & row(tables.house_set, house)
        for index in range(tables.cell_house_count[cell]):
            cover = tables.cell_houses[cell, index]
            covered = state.spots[cover, digit]
            if (popcount(covered) <= popcount(spots)) | any_set(inside & ~row(tables.house_set, cover)):
                continue
            losers = slots_outside(tables, cover, covered, house)
            target = _left_with_one(tables, state, digit, house, cover, losers) if options.direct else cover
            if target == NOTHING:
                continue
            note(state, DIGITS, 0, 1 << digit)
            note_slots(tables, state, house, spots, 1 << digit)
            note(state, HOUSE, cover, 0)
            if options.direct:
                note(state, HOUSE, target, 0)
                last = slots_outside(tables, target, state.spots[target, digit], cover)
                place(tables, state, first_cell(tables, target, last), digit)
            else:
                eliminate_in_slots(tables, state, cover, losers, 1 << digit)
            return True
    return False


@inlined
def _left_with_one(tables: Tables, state: State, digit: int, house: int, cover: int, losers: int) -> int:
    """A house of the same kind as `house` that has just one spot outside `cover`."""
    while losers:
        cell = first_cell(tables, cover, losers)
        losers &= losers - 1
        for index in range(tables.cell_house_count[cell]):
            target: int = tables.cell_houses[cell, index]
            if tables.house_kind[target] == tables.house_kind[house]:
                kept = slots_outside(tables, target, state.spots[target, digit], cover)
                # Diagonals cross, and a samurai's rows overlap: a spot shared with `house` is not lost.
                if popcount(kept) == 1 and apart(tables, state, digit, house, target):
                    return target
    return NOTHING
