"""X-wing, swordfish and jellyfish: in some rows, a digit's spots lie in just as many columns.

. 4 . . . 4 .      Those rows use up the digit of each column, so it leaves their other cells.
. x . . . x .      Rows and columns can change roles.
. 4 . . . 4 .
"""

from bookgen.jit import routine
from bookgen.puzzles.sudoku.ladder.board import NOTHING, Board
from bookgen.puzzles.sudoku.ladder.groups import note_slots, strike_slots
from bookgen.puzzles.sudoku.ladder.journal import DIGITS, note
from bookgen.puzzles.sudoku.ladder.sets import columns_of, locked_set, rows_of
from bookgen.puzzles.sudoku.tables import COLUMN, ROW, Tables


@routine
def find_fish(tables: Tables, board: Board, digit: int, degree: int) -> int:
    first = 0
    while tables.house_kind[first] != ROW:
        first += 1
    # The rows of one grid are consecutive houses, and so are its columns.
    while first < tables.house_count and tables.house_kind[first] <= COLUMN:
        open_lines = 0
        for line in range(tables.size):
            board.rows[line] = board.spots[first + line, digit]
            open_lines += board.rows[line] != 0
        # With fewer lines, the other lines would form a smaller fish the other way.
        found, losers = locked_set(board, tables.size, degree, False) if open_lines >= 2 * degree else (0, 0)
        if losers:
            note(board, DIGITS, 0, 1 << digit)
            for line in range(tables.size):
                if rows_of(found) >> line & 1:
                    note_slots(tables, board, first + line, board.rows[line], 1 << digit)
                else:
                    strike_slots(tables, board, first + line, columns_of(found), 1 << digit)
            return 0
        first += tables.size
    return NOTHING
