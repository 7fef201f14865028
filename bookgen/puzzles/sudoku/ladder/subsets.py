"""Pairs, triples and quads: some cells of a house and as many digits belong to each other.

Naked: the cells have no other digits, so the digits leave the other cells.
Hidden: the digits have no other cells, so the other digits leave those cells.
Direct: a hidden subset that leaves a hidden single in the house, which is placed instead.
"""

from bookgen.jit import routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.sudoku.ladder.board import NOTHING, Board, place
from bookgen.puzzles.sudoku.ladder.groups import first_cell, note_slots, strike_slots
from bookgen.puzzles.sudoku.ladder.journal import DIGITS, note
from bookgen.puzzles.sudoku.ladder.sets import columns_of, locked_set, rows_of
from bookgen.puzzles.sudoku.tables import Tables

# An option is the number of cells, plus one of these.
DEGREE, NAKED, HIDDEN, DIRECT_HIDDEN = 7, 0, 8, 16


@routine
def find_subset(tables: Tables, board: Board, house: int, option: int) -> int:
    degree, form = option & DEGREE, option & ~DEGREE
    # In a fuller house the remaining cells form a simpler subset, which has had its turn.
    max_empty_in_vain = degree if form == DIRECT_HIDDEN else 2 * degree - (form == NAKED)
    if popcount(board.missing[house]) <= max_empty_in_vain:
        return NOTHING
    for row in range(tables.size):
        board.rows[row] = (
            board.candidates[tables.house_cells[house, row]] if form == NAKED else board.spots[house, row]
        )
    found, losers = locked_set(board, tables.size, degree, form == DIRECT_HIDDEN)
    if not losers:
        return NOTHING
    rows, columns = rows_of(found), columns_of(found)
    slots, digits = (rows, columns) if form == NAKED else (columns, rows)
    note(board, DIGITS, 0, digits)
    note_slots(tables, board, house, slots, digits)
    if form == DIRECT_HIDDEN:
        digit = lowest_bit(losers)
        place(tables, board, first_cell(tables, house, board.spots[house, digit] & ~slots), digit)
    elif form == NAKED:
        strike_slots(tables, board, house, losers, digits)
    else:
        strike_slots(tables, board, house, slots, losers)
    return 0
