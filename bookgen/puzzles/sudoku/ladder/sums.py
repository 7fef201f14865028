"""What cages and the rule of 45 share: the cells in `board.group` add up to a known total."""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.sudoku.ladder.board import Board, place, strike
from bookgen.puzzles.sudoku.ladder.groups import note_group
from bookgen.puzzles.sudoku.ladder.journal import TOTAL, note
from bookgen.puzzles.sudoku.tables import Tables, sees

MAX_FITTED = 4
"""Nobody lists the ways to fill more cells than this."""


@inlined
def note_sum(board: Board, count: int, total: int, digits: int) -> None:
    note(board, TOTAL, 0, total)
    note_group(board, count, digits)


@routine
def fit_sum(tables: Tables, board: Board, count: int, total: int) -> bool:
    """Keep only the candidates that are in some way of making the total. A lone cell is filled with it."""
    if count == 1:
        if not 0 < total <= tables.size:
            return False
        place(tables, board, board.group[0], total - 1)
    else:
        _list_supported(tables, board, count, total)
        struck = False
        for index in range(count):
            struck |= strike(tables, board, board.group[index], ~board.rows[index])
        if not struck:
            return False
    note_sum(board, count, total, 0)
    return True


@inlined
def _list_supported(tables: Tables, board: Board, count: int, total: int) -> None:
    """Set `board.rows` to each cell's digits that work, by growing the ways in `board.sets` a cell at a time.

     63            16 15  12 11   8 7    4 3    0
    | total still due | 4th  | 3rd  | 2nd  | 1st  |  digits
    """
    board.sets[0] = total << 16
    start, end = 0, 1
    for index in range(count):
        cell = board.group[index]
        grown = end
        for at in range(start, end):
            way = board.sets[at]
            due = min(way >> 16, tables.size + 1)
            # The last cell takes all that is due, and the others must leave something.
            digits = board.candidates[cell] & (1 << due - 1 if index == count - 1 else (1 << due - 1) - 1)
            for earlier in range(index):
                digits &= ~(sees(tables, cell, board.group[earlier]) << (way >> 4 * earlier & 15))
            while digits:
                digit = lowest_bit(digits)
                digits &= digits - 1
                board.sets[grown] = way - (digit + 1 << 16) | digit << 4 * index
                grown += 1
        start, end = end, grown
    for index in range(count):
        board.rows[index] = 0
        for at in range(start, end):
            board.rows[index] |= 1 << (board.sets[at] >> 4 * index & 15)
