"""Common neighbour: a cell that sees all of a digit's spots in a house cannot hold that digit.

It is pointing without the shared house, which regions, extra houses and cages make possible.
"""

from bookgen.jit import routine
from bookgen.puzzles.sudoku.ladder.board import NOTHING, Board
from bookgen.puzzles.sudoku.ladder.groups import group_slots, note_slots, strike_watchers
from bookgen.puzzles.sudoku.ladder.journal import DIGITS, note
from bookgen.puzzles.sudoku.tables import Tables


@routine
def find_common_neighbour(tables: Tables, board: Board, house: int, option: int) -> int:
    for digit in range(tables.size):
        spots = board.spots[house, digit]
        if spots and strike_watchers(tables, board, group_slots(tables, board, house, spots), digit):
            note(board, DIGITS, 0, 1 << digit)
            note_slots(tables, board, house, spots, 1 << digit)
            return 0
    return NOTHING
