"""X-wing, swordfish and jellyfish: in some rows, a digit's spots lie in just as many columns.

. 4 . . . 4 .      Those rows use up the digit of each column, so it leaves their other cells.
. x . . . x .      Rows and columns can change roles.
. 4 . . . 4 .
"""

from bookgen.puzzles.latin.ladder.journal import DIGITS, note
from bookgen.puzzles.latin.ladder.state import Options, State
from bookgen.puzzles.latin.tables import COLUMN, ROW, Tables
from bookgen.puzzles.latin.techniques.groups import eliminate_in_slots, note_slots
from bookgen.puzzles.latin.techniques.sets import columns_of, locked_set, rows_of


def find_fish(tables: Tables, state: State, digit: int, options: Options) -> bool:
    degree = options.degree
    first = 0
    while tables.house_kind[first] != ROW:
        first += 1
    # The rows of one grid are consecutive houses, and so are its columns.
    while first < tables.house_count and tables.house_kind[first] <= COLUMN:
        open_lines = 0
        for line in range(tables.size):
            state.rows[line] = state.spots[first + line, digit]
            open_lines += state.rows[line] != 0
        # With fewer lines, the other lines would form a smaller fish the other way.
        found, losers = locked_set(state, tables.size, degree, False) if open_lines >= 2 * degree else (0, 0)
        if losers:
            note(state, DIGITS, 0, 1 << digit)
            for line in range(tables.size):
                if rows_of(found) >> line & 1:
                    note_slots(tables, state, first + line, state.rows[line], 1 << digit)
                else:
                    eliminate_in_slots(tables, state, first + line, columns_of(found), 1 << digit)
            return True
        first += tables.size
    return False
