"""Three strong links on one digit: an arm on each of two bridges, and a middle house within the bridges.

The middle house takes the digit of one bridge. The arm on that bridge then has its own in its tip.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import popcount
from bookgen.puzzles.sudoku.ladder.arms import (
    list_arms,
    note_arm,
    share_watchers,
    strike_shared_watchers,
)
from bookgen.puzzles.sudoku.ladder.board import NOTHING, Board
from bookgen.puzzles.sudoku.ladder.groups import apart, first_cell, slots_outside
from bookgen.puzzles.sudoku.ladder.journal import DIGITS, note
from bookgen.puzzles.sudoku.tables import Tables

PLAIN_ARMS, ANY_ARMS = 0, 1

# Each form is the tenths that it adds to the rating.
PARALLEL, MIXED, GROUPED = 0, 1, 3


@routine
def find_three_links(tables: Tables, board: Board, digit: int, option: int) -> int:
    grouped = option == ANY_ARMS
    for bridge in range(tables.house_count):
        count = list_arms(tables, board, 0, digit, bridge, grouped)
        for middle in range(count if count > 1 else 0):
            house, tip = board.arm_house[0, middle], board.arm_tip[0, middle]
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
                far_count = list_arms(tables, board, 1, digit, far_bridge, grouped)
                form = _join(tables, board, digit, middle, count, far_count)
                if form != NOTHING:
                    return form
    return NOTHING


@inlined
def _join(tables: Tables, board: Board, digit: int, middle: int, near_count: int, far_count: int) -> int:
    house = board.arm_house[0, middle]
    for near in range(near_count):
        for far in range(far_count):
            near_house, far_house = board.arm_house[0, near], board.arm_house[1, far]
            if (
                share_watchers(tables, board, near, 1, far)
                and apart(tables, board, digit, house, near_house)
                and apart(tables, board, digit, house, far_house)
            ):
                form = _form(tables, board, digit, near_house, house, far_house)
                note(board, DIGITS, 0, 1 << digit)
                note_arm(tables, board, digit, near_house, board.arm_tip[0, near])
                note_arm(tables, board, digit, house, ~board.arm_tip[0, middle])
                note_arm(tables, board, digit, far_house, ~board.arm_tip[1, far])
                strike_shared_watchers(tables, board, digit, near, 1, far)
                return form
    return NOTHING


@inlined
def _form(tables: Tables, board: Board, digit: int, near: int, middle: int, far: int) -> int:
    spots = board.spots
    if popcount(spots[near, digit]) + popcount(spots[middle, digit]) + popcount(spots[far, digit]) > 6:
        return GROUPED
    return (
        PARALLEL if tables.house_kind[near] == tables.house_kind[middle] == tables.house_kind[far] else MIXED
    )
