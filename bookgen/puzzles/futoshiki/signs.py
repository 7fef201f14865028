"""Signs on the Latin-square engine: their table, their part of the search, and their techniques.

`tables.signs[house, slot]` stands between that slot and the next. Rows are the first houses, then columns.
Candidates are masks here, so "more than the least of these" and "less than the greatest" are masks too.
"""

import numpy as np

from bookgen.jit import inlined, routine
from bookgen.jit.records import extended
from bookgen.puzzles.bits import highest_bit, lowest_bit, widened
from bookgen.puzzles.latin.ladder.journal import CELL, HOUSE, note
from bookgen.puzzles.latin.ladder.state import Options, State, eliminate
from bookgen.puzzles.latin.search.backtracking import Search
from bookgen.puzzles.latin.search.propagation import ADVANCED, FILLED, OPEN, STUCK
from bookgen.puzzles.latin.tables import MAX_DIGITS, TABLES, Tables, beside

SIGN_TABLES = extended(TABLES, ("signs", np.int8, (2 * MAX_DIGITS, MAX_DIGITS)))

RISES, NO_SIGN, FALLS = 1, 0, -1

BOUNDS, RUN, CANDIDATES = range(3)
"""What limits the cell across a sign: its digit or the ends of the range; further signs; anything at all."""


@inlined
def beyond(digits: int, way: int) -> int:
    """The digits above the least of these if the way rises, and else those below the greatest."""
    return -2 << lowest_bit(digits) if way == RISES else (1 << highest_bit(digits)) - 1


def narrow_signs(search: Search, tables: Tables, row: int) -> int:
    position, changes = search.positions[row], 0
    for house in range(tables.house_count):
        for slot in range(tables.size - 1):
            way = tables.signs[house, slot]
            if way != NO_SIGN:
                small = tables.house_cells[house, slot + (way == FALLS)]
                large = tables.house_cells[house, slot + (way == RISES)]
                low, high = widened(position[small]), widened(position[large])
                if not (low and high):
                    return ADVANCED  # The next look for singles finds the contradiction.
                above = beyond((low | low >> FILLED) & OPEN, RISES) & OPEN
                below = beyond((high | high >> FILLED) & OPEN, FALLS)
                position[small] = low & (below | below << FILLED)
                position[large] = high & (above | above << FILLED)
                changes |= position[small] ^ low | position[large] ^ high
    return ADVANCED if changes else STUCK


@inlined
def digits_at(state: State, cell: int) -> int:
    """Its candidates, or the digit that it holds."""
    return widened(state.candidates[cell] | 1 << state.values[cell] >> 1)


def find_sign(tables: Tables, state: State, house: int, options: Options) -> bool:
    for slot in range(tables.size - 1):
        way = tables.signs[house, slot]
        if way != NO_SIGN:
            first, second = tables.house_cells[house, slot], tables.house_cells[house, slot + 1]
            if _limit(tables, state, first, second, way, options.form):
                return True
            if _limit(tables, state, second, first, -way, options.form):
                return True
    return False


@inlined
def _limit(tables: Tables, state: State, source: int, cell: int, way: int, form: int) -> bool:
    """Going from `source` to `cell`, the digits go this way. The step's cells start at `cell`."""
    digits = tables.all_digits if form == BOUNDS and not state.values[source] else digits_at(state, source)
    allowed = beyond(digits, way)
    if not state.candidates[cell] & ~allowed:
        return False
    limit = lowest_bit(digits) if way == RISES else highest_bit(digits)
    state.group[0] = source
    length = _trace_run(tables, state, limit, way) if form == RUN else 1
    if length:
        note(state, CELL, cell, 0)
        for index in range(length):
            note(state, CELL, state.group[index], 1 << limit if form == CANDIDATES else 0)
        eliminate(tables, state, cell, ~allowed)
    return length > 0


@routine
def _trace_run(tables: Tables, state: State, limit: int, way: int) -> int:
    """Follow signs back from `state.group[0]`, a digit at a time, to a filled cell or the end of the range.

    Returns how many cells that takes, or 0 if signs alone do not explain the first one's limit.
    """
    last, tried = 0, state.rows
    tried[0] = 0
    while last >= 0:
        cell, digit = state.group[last], limit - way * last
        if state.values[cell] == digit + 1 or digit == (0 if way == RISES else tables.size - 1):
            return last + 1
        if state.values[cell] or tried[last] == 4:
            last -= 1
            continue
        direction = tried[last]
        tried[last] += 1
        if _way_to(tables, cell, direction) == -way:
            last += 1
            state.group[last], tried[last] = beside(tables, cell, direction), 0
    return 0


@inlined
def _way_to(tables: Tables, cell: int, direction: int) -> int:
    """Whether the digits rise or fall from a cell to its neighbour, if a sign says so."""
    if beside(tables, cell, direction) < 0:
        return NO_SIGN
    house, slot = tables.cell_houses[cell, direction & 1], tables.cell_slots[cell, direction & 1]
    return widened(tables.signs[house, slot]) if direction < 2 else -widened(tables.signs[house, slot - 1])


def find_sign_pair(tables: Tables, state: State, house: int, options: Options) -> bool:
    """A cell above both of its neighbours in a line is above two different digits. So too below."""
    for slot in range(1, tables.size - 1):
        way = tables.signs[house, slot - 1]
        if way != NO_SIGN and tables.signs[house, slot] == -way:
            before, after = tables.house_cells[house, slot - 1], tables.house_cells[house, slot + 1]
            digits = digits_at(state, before) | digits_at(state, after)
            others = digits & beyond(digits, way)
            cell = tables.house_cells[house, slot]
            if eliminate(tables, state, cell, ~beyond(others, way)):
                note(state, HOUSE, house, 0)
                note(state, CELL, cell, 0)
                note(state, CELL, before, state.candidates[before] & ~beyond(others, way))
                note(state, CELL, after, state.candidates[after] & ~beyond(others, way))
                return True
    return False
