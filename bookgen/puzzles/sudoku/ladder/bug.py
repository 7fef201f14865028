"""The bivalue universal grave: two candidates in every cell, and two spots for every digit in every house.

Such a position has no solution or several. Where only one digit's extra candidates prevent it, one is true.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.sudoku.ladder.board import NOTHING, Board, strike
from bookgen.puzzles.sudoku.ladder.groups import note_group, strike_watchers
from bookgen.puzzles.sudoku.ladder.journal import DIGITS, note
from bookgen.puzzles.sudoku.tables import Tables, in_house


@routine
def find_bug(tables: Tables, board: Board, unit: int, option: int) -> int:
    count, shared = 0, tables.all_digits
    for index in range(tables.cell_count):
        digits = board.candidates[tables.cells[index]]
        if popcount(digits) > 3:
            return NOTHING
        if popcount(digits) == 3:
            board.group[count] = tables.cells[index]
            count += 1
            shared &= digits
    while count and shared:
        digit = lowest_bit(shared)
        shared &= shared - 1
        if _grave_without(tables, board, count, digit) and (
            strike(tables, board, board.group[0], ~(1 << digit))
            if count == 1
            else strike_watchers(tables, board, count, digit)
        ):
            note(board, DIGITS, 0, 1 << digit)
            note_group(board, count, 1 << digit)
            return 0 if count == 1 else 1
    return NOTHING


@inlined
def _grave_without(tables: Tables, board: Board, count: int, extra: int) -> bool:
    for house in range(tables.house_count):
        extras = 0
        for index in range(count):
            extras += in_house(tables, house, board.group[index])
        for digit in range(tables.size):
            spots = popcount(board.spots[house, digit])
            if spots and spots - extras * (digit == extra) != 2:
                return False
    return True
