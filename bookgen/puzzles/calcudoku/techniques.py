"""Calcudoku's own techniques. Each asks which of a cage's fillings are still possible.

Completion: its last cell. Arithmetic: by its own filled cells alone. Partner and candidates: by the
candidates of two cells, or of more. Cage and line: a digit that every filling puts in one line.
Line sum, product and parity: a line has a known total, so what all its cages but one give fixes the last.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount, widened
from bookgen.puzzles.calcudoku.fillings import BY_CANDIDATES, BY_FILLED_CELLS, FIELD, ONE_FIELD, supported
from bookgen.puzzles.latin.ladder.journal import CELL, DIGITS, HOUSE, TOTAL, note
from bookgen.puzzles.latin.ladder.state import NOTHING, Options, State, eliminate, place
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.latin.techniques.groups import eliminate_in_slots

COMPLETION, ARITHMETIC, PARTNER, CANDIDATES = range(4)
SUM, PRODUCT, PARITY = range(3)


@inlined
def _packed(tables: Tables, state: State, cage: int) -> tuple[int, int]:
    """A cage's candidates and filled digits, and the whole fields of its empty cells."""
    packed = empty = 0
    for slot in range(tables.cage_size[cage]):
        cell = tables.cage_cells[cage, slot]
        packed |= (widened(state.candidates[cell]) | 1 << state.values[cell] >> 1) << FIELD * slot
        empty |= ONE_FIELD * (state.values[cell] == 0) << FIELD * slot
    return packed, empty


def find_in_cage(tables: Tables, state: State, cage: int, options: Options) -> bool:
    form = options.form
    packed, empty = _packed(tables, state, cage)
    count = popcount(empty) // FIELD
    if not (count == 1 if form == COMPLETION else count == 2 if form == PARTNER else count > 0):
        return False
    if form <= ARITHMETIC:
        used = supported(tables, cage, packed | empty, BY_FILLED_CELLS)
    else:
        used = supported(tables, cage, packed, BY_CANDIDATES)
    if form == COMPLETION:
        if popcount(used & empty) != 1:
            return False
        slot, digit = divmod(lowest_bit(used & empty), FIELD)
        place(tables, state, tables.cage_cells[cage, slot], digit)
    elif not _keep_only(tables, state, cage, packed, used):
        return False
    for slot in range(tables.cage_size[cage]):
        note(state, CELL, tables.cage_cells[cage, slot], 0)
    return True


@routine
def _keep_only(tables: Tables, state: State, cage: int, packed: int, used: int) -> bool:
    if not packed & ~used:
        return False
    for slot in range(tables.cage_size[cage]):
        eliminate(tables, state, tables.cage_cells[cage, slot], ~(used >> FIELD * slot))
    return True


def find_cage_line(tables: Tables, state: State, unit: int, options: Options) -> bool:
    """Over the whole grid, like the totals, because a line's cages can change outside it."""
    house = 0
    while house < tables.house_count and not _use_cage_line(tables, state, house):
        house += 1
    return bool(house < tables.house_count)


@inlined
def _use_cage_line(tables: Tables, state: State, house: int) -> bool:
    for slot in range(tables.size):
        cage = tables.cage_of[tables.house_cells[house, slot]]
        slots = tables.part_slots[house, slot]
        if popcount(slots) < 2:
            continue
        certain = 0
        for digit in range(tables.size):
            certain |= (
                (state.spots[house, digit] & ~slots != 0) & (state.spots[house, digit] & slots != 0)
            ) << digit
        packed, fields = _packed(tables, state, cage)[0], tables.part_fields[house, slot]
        for filling in tables.fillings[tables.fillings_from[cage] : tables.fillings_to[cage]]:
            if not certain:
                break
            if not filling & ~packed:
                folded = filling & fields | (filling & fields) >> 3 * FIELD
                certain &= folded | folded >> FIELD | folded >> 2 * FIELD
        if certain:
            note(state, DIGITS, 0, certain)
            note(state, HOUSE, house, 0)
            _note_fields(tables, state, cage, fields, certain)
            return eliminate_in_slots(tables, state, house, tables.all_digits & ~slots, certain)
    return False


@routine
def _note_fields(tables: Tables, state: State, cage: int, fields: int, digits: int) -> None:
    for slot in range(tables.cage_size[cage]):
        cell = tables.cage_cells[cage, slot]
        if fields >> FIELD * slot & 1:
            note(state, CELL, cell, digits & state.candidates[cell])


def find_line_total(tables: Tables, state: State, unit: int, options: Options) -> bool:
    house = 0
    while house < tables.house_count and not _use_line_total(tables, state, house, options.form):
        house += 1
    return bool(house < tables.house_count)


@inlined
def _use_line_total(tables: Tables, state: State, house: int, form: int) -> bool:
    due, last, fields = _total(tables.all_digits, form), NOTHING, 0
    for slot in range(tables.size):
        cage = tables.cage_of[tables.house_cells[house, slot]]
        if tables.part_fields[house, slot]:
            share = _share(tables, state, cage, tables.part_fields[house, slot], form)
            if share != NOTHING:
                due = due // share if form == PRODUCT else due - share if form == SUM else due ^ share
            elif last == NOTHING:
                last, fields = cage, tables.part_fields[house, slot]
            else:
                return False
    if last == NOTHING:
        return False
    packed, used = _packed(tables, state, last)[0], 0
    for filling in tables.fillings[tables.fillings_from[last] : tables.fillings_to[last]]:
        if not filling & ~packed and _total(filling & fields, form) == due:
            used |= filling
    if not _keep_only(tables, state, last, packed, used):
        return False
    note(state, HOUSE, house, 0)
    note(state, TOTAL, 0, due)
    _note_fields(tables, state, last, fields, 0)
    return True


@routine
def _share(tables: Tables, state: State, cage: int, fields: int, form: int) -> int:
    """What a cage's cells in a line come to, if every filling agrees."""
    packed, share = _packed(tables, state, cage)[0], NOTHING
    if popcount(packed & fields) * FIELD == popcount(fields):
        return _total(packed & fields, form)
    for filling in tables.fillings[tables.fillings_from[cage] : tables.fillings_to[cage]]:
        if not filling & ~packed:
            total = _total(filling & fields, form)
            if share != NOTHING and total != share:
                return NOTHING
            share = total
    return share


@inlined
def _total(digits: int, form: int) -> int:
    """Of packed digits."""
    total = 1 if form == PRODUCT else 0
    while digits:
        digit = lowest_bit(digits) % FIELD + 1
        total = total * digit if form == PRODUCT else total + digit
        digits &= digits - 1
    return total & 1 if form == PARITY else total
