"""Arms: the parts that skyscrapers, kites and their longer relatives are built from.

For one digit, an arm is a house that crosses a *bridge* house. Its spots outside the bridge are its tip.

    bridge:  5 . . . . 5 . 5      If a watcher of the tip holds the digit,
             .                    the arm must have its own in the bridge.
    tip:     5

Two lists of arms can be held at once, numbered 0 and 1.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.sudoku.ladder.board import Board, strike
from bookgen.puzzles.sudoku.ladder.groups import first_cell, note_slots, slots_outside
from bookgen.puzzles.sudoku.ladder.journal import NODE, note
from bookgen.puzzles.sudoku.tables import Tables


@routine
def list_arms(tables: Tables, board: Board, which: int, digit: int, bridge: int, grouped: bool) -> int:
    """List the arms whose tips have watchers, and count them. Unless `grouped`, an arm has two spots."""
    count = 0
    crossings = board.spots[bridge, digit]
    while crossings:
        cell = first_cell(tables, bridge, crossings)
        crossings &= crossings - 1
        for index in range(tables.cell_house_count[cell]):
            house = tables.cell_houses[cell, index]
            spots = board.spots[house, digit]
            if house == bridge or (popcount(spots) > 2 and not grouped):
                continue
            tip = slots_outside(tables, house, spots, bridge)
            # An arm with several cells in the bridge is listed at the first.
            if not tip or lowest_bit(spots ^ tip) != tables.cell_slots[cell, index]:
                continue
            board.arm_house[which, count], board.arm_tip[which, count] = house, tip
            watched = 0
            for word in range(tables.words):
                watchers = board.holders[digit, word] & ~tables.house_set[house, word]
                watchers &= ~tables.house_set[bridge, word]
                slots = tip
                while slots:
                    watchers &= tables.peer_set[first_cell(tables, house, slots), word]
                    slots &= slots - 1
                board.arm_watchers[which, count, word] = watchers
                watched |= watchers
            count += watched != 0
    return count


@inlined
def share_watchers(tables: Tables, board: Board, arm: int, which: int, other: int) -> bool:
    """Whether an arm of list 0 and one of list `which` have a watcher in common."""
    shared = 0
    for word in range(tables.words):
        shared |= board.arm_watchers[0, arm, word] & board.arm_watchers[which, other, word]
    return shared != 0


@routine
def note_arm(tables: Tables, board: Board, digit: int, house: int, start: int) -> None:
    """Note an arm as a strong link, from the spots in `start` to its other spots."""
    spots = board.spots[house, digit]
    note_slots(tables, board, house, spots, 1 << digit)
    note(board, NODE, first_cell(tables, house, spots & start), 1 << digit)
    note(board, NODE, first_cell(tables, house, spots & ~start), 1 << digit)


@routine
def strike_shared_watchers(
    tables: Tables, board: Board, digit: int, arm: int, which: int, other: int
) -> None:
    for word in range(tables.words):
        watchers = board.arm_watchers[0, arm, word] & board.arm_watchers[which, other, word]
        while watchers:
            strike(tables, board, word << 6 | lowest_bit(watchers), 1 << digit)
            watchers &= watchers - 1
