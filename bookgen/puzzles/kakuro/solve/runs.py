"""The techniques that look at one run. Each makes at most one step, notes it, and says whether it did."""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.kakuro.solve.state import State, eliminate, place
from bookgen.puzzles.kakuro.solve.tables import ANY_DIGIT, COMBINATIONS, FIRST, Tables, is_single, partners
from bookgen.puzzles.latin.ladder.journal import CELL, DIGITS, HOUSE, note
from bookgen.puzzles.latin.techniques.sets import columns_of, locked_set, rows_of

LAST_CELL, CROSSING_SUMS, SUM_LIMITS, NAKED_SINGLE = range(4)
"""The ways to see that a cell has one candidate, which are also the ladder's first techniques."""

_MAX_ARRANGED = 4
_NEVER_CHOSEN = 0xF000
"""Columns that are no cell. A row that has them is too wide to be part of a subset."""


@routine
def find_single(tables: Tables, state: State, run: int, form: int) -> bool:
    for slot in range(tables.lengths[run]):
        cell, other = tables.run_cells[run, slot], tables.crossing[run, slot]
        if popcount(state.candidates[cell]) == 1 and _form_of_single(state, run, other) == form:
            note(state, HOUSE, run, 0)
            if form in (CROSSING_SUMS, SUM_LIMITS):
                note(state, HOUSE, other, 0)
            place(tables, state, cell, state.candidates[cell])
            return True
    return False


@inlined
def _form_of_single(state: State, run: int, other: int) -> int:
    if state.left[run] == 1:
        return LAST_CELL
    if not is_single(state.usable[run] & state.usable[other]):
        return NAKED_SINGLE
    one_way_each = state.usable[run] == state.required[run] and state.usable[other] == state.required[other]
    return CROSSING_SUMS if one_way_each else SUM_LIMITS


@routine
def find_required(tables: Tables, state: State, run: int, required: int) -> bool:
    """One of the digits that the run must have has a single place."""
    once = twice = 0
    for slot in range(tables.lengths[run]):
        digits = state.candidates[tables.run_cells[run, slot]]
        once, twice = once | digits, twice | once & digits
    lone = required & once & ~twice
    for slot in range(tables.lengths[run] if lone else 0):
        cell = tables.run_cells[run, slot]
        if state.candidates[cell] & lone:
            note(state, HOUSE, run, 0)
            place(tables, state, cell, 1 << lowest_bit(state.candidates[cell] & lone))
            return True
    return False


@routine
def find_partner(tables: Tables, state: State, run: int) -> bool:
    """Of two empty cells, each can hold only what the other can make up to the sum."""
    if state.left[run] != 2:
        return False
    _list_empty(tables, state, run)
    for index in range(2):
        state.rows[index] = partners(state.candidates[state.slots[1 - index]], state.rest[run])
    return _keep_rows(tables, state, run)


@routine
def fitting(tables: Tables, state: State, run: int) -> tuple[int, int]:
    """The digits in any combination that fits, and those in every one.

    One fits if each of its digits has a cell, and each empty cell has one of its digits.
    """
    count, total, offered = _list_empty(tables, state, run), state.rest[run], 0
    for index in range(count):
        offered |= state.candidates[state.slots[index]]
    usable, required = 0, ANY_DIGIT
    for number in range(FIRST[count, total], FIRST[count, total + 1]):
        digits = COMBINATIONS[number]
        fits = not digits & ~offered
        for index in range(count):
            fits &= state.candidates[state.slots[index]] & digits != 0
        if fits:
            usable, required = usable | digits, required & digits
    return usable, required


@routine
def find_misfit(tables: Tables, state: State, run: int) -> bool:
    usable, _ = fitting(tables, state, run)
    for index in range(state.left[run]):
        state.rows[index] = usable
    return _keep_rows(tables, state, run)


@routine
def find_subset(tables: Tables, state: State, run: int, degree: int, hidden: bool) -> bool:
    """A run need not hold every digit, so only those that it must have can be a hidden subset."""
    count = _list_empty(tables, state, run)
    if count <= degree:
        return False
    required = fitting(tables, state, run)[1] if hidden else 0
    for row in range(9):
        state.rows[row] = state.candidates[state.slots[row]] if row < count and not hidden else 0
        for index in range(count if required >> row & 1 else 0):
            state.rows[row] |= (state.candidates[state.slots[index]] >> row & 1) << index
    # The run's other digits lose by a hidden subset too, so they stand together as one more row.
    if hidden:
        state.rows[9] = 0
        for index in range(count):
            state.rows[9] |= ((state.candidates[state.slots[index]] & ~required) != 0) << index
        state.rows[9] |= _NEVER_CHOSEN
    found, losers = locked_set(state, 9 + hidden, degree, False)
    if not losers:
        return False
    cells, digits = (columns_of(found), rows_of(found)) if hidden else (rows_of(found), columns_of(found))
    note(state, HOUSE, run, 0)
    note(state, DIGITS, 0, digits)
    for index in range(count):
        if cells >> index & 1:
            note(state, CELL, state.slots[index], state.candidates[state.slots[index]] & digits)
            eliminate(tables, state, state.slots[index], ~digits)
        elif not hidden:
            eliminate(tables, state, state.slots[index], digits)
    return True


@routine
def find_arrangements(tables: Tables, state: State, run: int) -> bool:
    """Write out every way to fill three or four empty cells. A candidate that none of them uses goes."""
    count = _list_empty(tables, state, run)
    if not 2 < count <= _MAX_ARRANGED:
        return False
    for index in range(count):
        state.rows[index] = 0
    last, before = state.candidates[state.slots[count - 1]], state.candidates[state.slots[count - 2]]
    for first in range(9):
        if not state.candidates[state.slots[0]] >> first & 1:
            continue
        # With three cells, the second of four is absent: it takes no digit and adds nothing.
        seconds = (state.candidates[state.slots[1]] & ~(1 << first)) << 1 if count == _MAX_ARRANGED else 1
        while seconds:
            second = lowest_bit(seconds)
            seconds &= seconds - 1
            taken, rest = 1 << first | 1 << second >> 1, state.rest[run] - first - 1 - second
            if rest > 2:
                free = ~taken & ~((rest % 2 == 0) << rest // 2 >> 1)
                kept = last & free & partners(before & free, rest)
                if kept:
                    state.rows[0] |= 1 << first
                    state.rows[1] |= 1 << second >> 1
                    state.rows[count - 2] |= partners(kept, rest)
                    state.rows[count - 1] |= kept
    return _keep_rows(tables, state, run)


@routine
def _list_empty(tables: Tables, state: State, run: int) -> int:
    """Put the run's empty cells in `state.slots`, and count them."""
    count = 0
    for slot in range(tables.lengths[run]):
        state.slots[count] = tables.run_cells[run, slot]
        count += state.candidates[state.slots[count]] != 0
    return count


@routine
def _keep_rows(tables: Tables, state: State, run: int) -> bool:
    """Leave each cell of `state.slots` only its digits in `state.rows`, if that changes anything."""
    lost = 0
    for index in range(state.left[run]):
        lost |= state.candidates[state.slots[index]] & ~state.rows[index]
    if not lost:
        return False
    note(state, HOUSE, run, 0)
    for index in range(state.left[run]):
        note(state, CELL, state.slots[index], state.candidates[state.slots[index]] & state.rows[index])
        eliminate(tables, state, state.slots[index], ~state.rows[index])
    return True
