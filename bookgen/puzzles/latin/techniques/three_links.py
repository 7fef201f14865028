"""Three strong links on one digit: a link on each of two bridges, and a middle house within the bridges.

The middle house takes the digit of one bridge. The link on that bridge then has its own in its tip.
"""

from bookgen.jit import inlined
from bookgen.jit.simd import any_set
from bookgen.puzzles.bits import popcount
from bookgen.puzzles.latin.ladder.journal import DIGITS, note
from bookgen.puzzles.latin.ladder.state import NOTHING, Options, State
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.latin.techniques.groups import apart, eliminate_in_cells, first_cell, slots_outside
from bookgen.puzzles.latin.techniques.strong_links import list_links, note_link, shared_peers

PLAIN_LINKS, ANY_LINKS = 0, 1

# Each form is the tenths that it adds to the rating.
PARALLEL, MIXED, GROUPED = 0, 1, 3


def find_three_links(tables: Tables, state: State, digit: int, options: Options) -> bool:
    grouped = options.form == ANY_LINKS
    for bridge in range(tables.house_count):
        count = list_links(tables, state, 0, digit, bridge, grouped)
        for middle in range(count if count > 1 else 0):
            house, tip = state.link_house[0, middle], state.link_tip[0, middle]
            cell = first_cell(tables, house, tip)
            for index in range(tables.cell_house_count[cell]):
                far_bridge = tables.cell_houses[cell, index]
                # The same pattern read backwards has the bridges the other way round.
                if (
                    far_bridge < bridge
                    or far_bridge == house
                    or slots_outside(tables, house, tip, far_bridge)
                ):
                    continue
                far_count = list_links(tables, state, 1, digit, far_bridge, grouped)
                form = _join(tables, state, digit, middle, count, far_count)
                if form != NOTHING:
                    state.extra = form
                    return True
    return False


@inlined
def _join(tables: Tables, state: State, digit: int, middle: int, near_count: int, far_count: int) -> int:
    house = state.link_house[0, middle]
    for near in range(near_count):
        for far in range(far_count):
            near_house, far_house = state.link_house[0, near], state.link_house[1, far]
            if (
                any_set(shared_peers(state, near, 1, far))
                and apart(tables, state, digit, house, near_house)
                and apart(tables, state, digit, house, far_house)
            ):
                form = _form(tables, state, digit, near_house, house, far_house)
                note(state, DIGITS, 0, 1 << digit)
                note_link(tables, state, digit, near_house, state.link_tip[0, near])
                note_link(tables, state, digit, house, ~state.link_tip[0, middle])
                note_link(tables, state, digit, far_house, ~state.link_tip[1, far])
                eliminate_in_cells(tables, state, shared_peers(state, near, 1, far), digit)
                return form
    return NOTHING


@inlined
def _form(tables: Tables, state: State, digit: int, near: int, middle: int, far: int) -> int:
    spots = state.spots
    if popcount(spots[near, digit]) + popcount(spots[middle, digit]) + popcount(spots[far, digit]) > 6:
        return GROUPED
    return (
        PARALLEL if tables.house_kind[near] == tables.house_kind[middle] == tables.house_kind[far] else MIXED
    )
