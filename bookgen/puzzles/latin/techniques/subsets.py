"""Pairs, triples and quads: some cells of a house and as many digits belong to each other.

Naked: the cells have no other digits, so the digits leave the other cells.
Hidden: the digits have no other cells, so the other digits leave those cells.
Direct: a hidden subset that leaves a hidden single in the house, which is placed instead.
"""

from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.latin.ladder.journal import DIGITS, note
from bookgen.puzzles.latin.ladder.state import Options, State, place
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.latin.techniques.groups import eliminate_in_slots, first_cell, note_slots
from bookgen.puzzles.latin.techniques.sets import columns_of, locked_set, rows_of

NAKED, HIDDEN = range(2)


def find_subset(tables: Tables, state: State, house: int, options: Options) -> bool:
    degree, form = options.degree, options.form
    # In a fuller house the remaining cells form a simpler subset, which has had its turn.
    max_empty_in_vain = degree if options.direct else 2 * degree - (form == NAKED)
    if popcount(state.missing[house]) <= max_empty_in_vain:
        return False
    for row in range(tables.size):
        state.rows[row] = (
            state.candidates[tables.house_cells[house, row]] if form == NAKED else state.spots[house, row]
        )
    found, losers = locked_set(state, tables.size, degree, options.direct)
    if not losers:
        return False
    rows, columns = rows_of(found), columns_of(found)
    slots, digits = (rows, columns) if form == NAKED else (columns, rows)
    note(state, DIGITS, 0, digits)
    note_slots(tables, state, house, slots, digits)
    if options.direct:
        digit = lowest_bit(losers)
        place(tables, state, first_cell(tables, house, state.spots[house, digit] & ~slots), digit)
    elif form == NAKED:
        eliminate_in_slots(tables, state, house, losers, digits)
    else:
        eliminate_in_slots(tables, state, house, slots, losers)
    return True
