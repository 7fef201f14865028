"""Two strong links on one digit: two arms on one bridge.

Only one arm can have the digit in the bridge, so one of the tips has it, and no cell that sees both can.
The kinds of house that the arms are give the pattern its name.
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
from bookgen.puzzles.sudoku.ladder.groups import apart
from bookgen.puzzles.sudoku.ladder.journal import DIGITS, note
from bookgen.puzzles.sudoku.tables import COLUMN, REGION, ROW, Tables

SKYSCRAPER, KITE, TURBOT_FISH, EMPTY_RECTANGLE, GROUPED_LINKS = range(5)


@routine
def find_two_links(tables: Tables, board: Board, digit: int, form: int) -> int:
    for bridge in range(tables.house_count):
        if not board.spots[bridge, digit]:
            continue
        for arm in range(list_arms(tables, board, 0, digit, bridge, form >= EMPTY_RECTANGLE)):
            for other in range(arm):
                house, other_house = board.arm_house[0, arm], board.arm_house[0, other]
                if (
                    share_watchers(tables, board, arm, 0, other)
                    and _form(tables, board, digit, house, other_house) == form
                    and apart(tables, board, digit, house, other_house)
                ):
                    note(board, DIGITS, 0, 1 << digit)
                    note_arm(tables, board, digit, other_house, board.arm_tip[0, other])
                    note_arm(tables, board, digit, house, ~board.arm_tip[0, arm])
                    strike_shared_watchers(tables, board, digit, arm, 0, other)
                    return 0
    return NOTHING


@inlined
def _form(tables: Tables, board: Board, digit: int, house: int, other: int) -> int:
    kind, other_kind = tables.house_kind[house], tables.house_kind[other]
    grouped, other_grouped = popcount(board.spots[house, digit]) > 2, popcount(board.spots[other, digit]) > 2
    if (grouped & (kind <= REGION)) | (other_grouped & (other_kind <= REGION)):
        return EMPTY_RECTANGLE
    if grouped | other_grouped:
        return GROUPED_LINKS
    if (min(kind, other_kind) < ROW) | (max(kind, other_kind) > COLUMN):
        return TURBOT_FISH
    return SKYSCRAPER if kind == other_kind else KITE
