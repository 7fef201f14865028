"""What techniques about sums share: the cells in `state.group` add up to a known total."""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.latin.ladder.journal import TOTAL, note
from bookgen.puzzles.latin.ladder.state import State, eliminate, place
from bookgen.puzzles.latin.tables import Tables, sees
from bookgen.puzzles.latin.techniques.groups import note_group

MAX_FITTED = 4
"""Nobody lists the ways to fill more cells than this."""


@inlined
def note_sum(state: State, count: int, total: int, digits: int) -> None:
    note(state, TOTAL, 0, total)
    note_group(state, count, digits)


@routine
def fit_sum(tables: Tables, state: State, count: int, total: int) -> bool:
    """Keep only the candidates that are in some way of making the total. A lone cell is filled with it."""
    if count == 1:
        if not 0 < total <= tables.size:
            return False
        place(tables, state, state.group[0], total - 1)
    else:
        _list_supported(tables, state, count, total)
        eliminated = False
        for index in range(count):
            eliminated |= eliminate(tables, state, state.group[index], ~state.rows[index])
        if not eliminated:
            return False
    note_sum(state, count, total, 0)
    return True


@inlined
def _list_supported(tables: Tables, state: State, count: int, total: int) -> None:
    """Set `state.rows` to each cell's digits that work, by growing the ways in `state.sets` a cell at a time.

     63            16 15  12 11   8 7    4 3    0
    | total still due | 4th  | 3rd  | 2nd  | 1st  |  digits
    """
    state.sets[0] = total << 16
    start, end = 0, 1
    for index in range(count):
        cell = state.group[index]
        grown = end
        for at in range(start, end):
            way = state.sets[at]
            due = min(way >> 16, tables.size + 1)
            # The last cell takes all that is due, and the others must leave something.
            digits = state.candidates[cell] & (1 << due - 1 if index == count - 1 else (1 << due - 1) - 1)
            for earlier in range(index):
                digits &= ~(sees(tables, cell, state.group[earlier]) << (way >> 4 * earlier & 15))
            while digits:
                digit = lowest_bit(digits)
                digits &= digits - 1
                state.sets[grown] = way - (digit + 1 << 16) | digit << 4 * index
                grown += 1
        start, end = end, grown
    for index in range(count):
        state.rows[index] = 0
        for at in range(start, end):
            state.rows[index] |= 1 << (state.sets[at] >> 4 * index & 15)
