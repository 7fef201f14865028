"""Strong links: the parts that skyscrapers, kites and their longer relatives are built from.

For one digit, a link is a house that crosses a *bridge* house. Its spots outside the bridge are its tip.

    bridge:  5 . . . . 5 . 5      If a common peer of the tip holds the digit,
             .                    the link must have its own in the bridge.
    tip:     5

Two lists of links can be held at once, numbered 0 and 1.
"""

from bookgen.jit import inlined, routine
from bookgen.jit.bitsets import Bitset, row, set_row
from bookgen.jit.simd import any_set
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.latin.ladder.journal import NODE, note
from bookgen.puzzles.latin.ladder.state import State
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.latin.techniques.groups import first_cell, note_slots, slots_outside


@routine
def list_links(tables: Tables, state: State, which: int, digit: int, bridge: int, grouped: bool) -> int:
    """List and count the links whose tips have common peers. Unless `grouped`, a link has two spots."""
    count = 0
    crossings = state.spots[bridge, digit]
    while crossings:
        cell = first_cell(tables, bridge, crossings)
        crossings &= crossings - 1
        for index in range(tables.cell_house_count[cell]):
            house = tables.cell_houses[cell, index]
            spots = state.spots[house, digit]
            if house == bridge or (popcount(spots) > 2 and not grouped):
                continue
            tip = slots_outside(tables, house, spots, bridge)
            # A link with several cells in the bridge is listed at the first.
            if not tip or lowest_bit(spots ^ tip) != tables.cell_slots[cell, index]:
                continue
            state.link_house[which, count], state.link_tip[which, count] = house, tip
            common_peers = row(state.holders, digit) & ~row(tables.house_set, house)
            common_peers &= ~row(tables.house_set, bridge)
            while tip:
                common_peers &= row(tables.peer_set, first_cell(tables, house, tip))
                tip &= tip - 1
            set_row(state.link_peers[which], count, common_peers)
            count += any_set(common_peers)
    return count


@inlined
def shared_peers(state: State, link: int, which: int, other: int) -> Bitset:
    """The common peers of the tips of a link of list 0 and one of list `which`."""
    return row(state.link_peers[0], link) & row(state.link_peers[which], other)


@routine
def note_link(tables: Tables, state: State, digit: int, house: int, start: int) -> None:
    """Note a strong link, from the spots in `start` to its other spots."""
    spots = state.spots[house, digit]
    note_slots(tables, state, house, spots, 1 << digit)
    note(state, NODE, first_cell(tables, house, spots & start), 1 << digit)
    note(state, NODE, first_cell(tables, house, spots & ~start), 1 << digit)
