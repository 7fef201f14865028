"""Every way to fill each cage, listed once, and the cages' part of the search.

A filling is one integer with a bit for each cell's digit. Candidates are packed likewise, so a filling
is still possible if it has no bit that they lack.

     26      18 17       9 8        0
    | 3rd cell | 2nd cell | 1st cell |      and so on, to `MAX_CAGE` cells
"""

import numpy as np

from bookgen.jit import inlined, kernel, routine
from bookgen.jit.records import extended
from bookgen.puzzles.bits import lowest_bit, widened
from bookgen.puzzles.calcudoku.puzzle import MAX_CAGE, OPERATIONS
from bookgen.puzzles.latin.search.backtracking import Search
from bookgen.puzzles.latin.search.propagation import ADVANCED, BROKEN, FILLED, OPEN, STUCK
from bookgen.puzzles.latin.square.section import MAX_SIZE
from bookgen.puzzles.latin.tables import TABLES, Tables, sees

BY_CANDIDATES, BY_FILLED_CELLS = range(2)

ADD, SUBTRACT, MULTIPLY, DIVIDE, EQUAL = range(len(OPERATIONS))

FIELD = MAX_SIZE
ONE_FIELD = (1 << FIELD) - 1
MAX_CAGES = MAX_SIZE**2
MAX_FILLINGS_OF_CAGE = MAX_SIZE ** (MAX_CAGE - 1)
"""A cage of two has fewer, and in a larger one the last digit follows from the others."""
MAX_FILLINGS = (MAX_CAGES // MAX_CAGE + 1) * MAX_FILLINGS_OF_CAGE

_LISTS = 8191  # A prime, which spreads the keys.

CAGE_TABLES = extended(
    TABLES,
    ("cage_operation", np.uint8, MAX_CAGES),
    ("fillings_from", np.int32, MAX_CAGES),
    ("fillings_to", np.int32, MAX_CAGES),
    ("filling_count", np.int64),
    ("fillings", np.int64, MAX_FILLINGS),
    ("listed", np.int64, (_LISTS, 3)),  # what was listed lately: a key, and its `fillings_from` and `_to`
    ("asked", np.int64, (2, MAX_CAGES)),  # the last questions to `supported`, and its answers
    ("answered", np.int64, (2, MAX_CAGES)),
    # The part of a cage that lies in a line, at the first of its slots there. Other slots have 0.
    ("part_slots", np.int32, (2 * MAX_SIZE, MAX_SIZE)),
    ("part_fields", np.int64, (2 * MAX_SIZE, MAX_SIZE)),
    ("untried", np.int64, MAX_CAGE),  # by `_list_fillings`, for each cell
    ("due", np.int64, MAX_CAGE),
)


@kernel
def list_all_fillings(tables: Tables) -> None:
    for cage in range(tables.cage_count):
        find_fillings(tables, cage)
    index_lines(tables)


@routine
def index_lines(tables: Tables) -> None:
    for house in range(tables.house_count):
        for slot in range(tables.size):
            tables.part_slots[house, slot] = tables.part_fields[house, slot] = 0
    for cage in range(tables.cage_count):
        for index in range(tables.cage_size[cage]):
            cell = tables.cage_cells[cage, index]
            for way in range(2):
                house, slot, first = tables.cell_houses[cell, way], tables.cell_slots[cell, way], 0
                while tables.cage_of[tables.house_cells[house, first]] != cage:
                    first += 1
                tables.part_slots[house, first] |= 1 << slot
                tables.part_fields[house, first] |= ONE_FIELD << FIELD * index


@routine
def make_room(tables: Tables, needed: int) -> None:
    """Before finding every cage's fillings afresh."""
    if tables.filling_count > MAX_FILLINGS - needed:
        tables.filling_count = 0
        for index in range(_LISTS):
            tables.listed[index, 0] = 0


@routine
def find_fillings(tables: Tables, cage: int) -> None:
    """Cages share a list if they have the same clue, and the same pairs of their cells share a line."""
    cells, key = tables.cage_cells[cage], widened(tables.cage_target[cage])
    for slot in range(tables.cage_size[cage]):
        for earlier in range(slot):
            key = key << 1 | sees(tables, cells[slot], cells[earlier])
    key = key << 8 | tables.cage_size[cage] << 4 | tables.cage_operation[cage]
    listed = tables.listed[key % _LISTS]
    if listed[0] != key:
        listed[0], listed[1] = key, tables.filling_count
        _list_fillings(tables, cage)
        listed[2] = tables.filling_count
    tables.fillings_from[cage], tables.fillings_to[cage] = listed[1], listed[2]
    for question in range(2):
        tables.asked[question, cage] = tables.answered[question, cage] = 0


@inlined
def _list_fillings(tables: Tables, cage: int) -> None:
    """Add a cage's fillings to the end of the list, by backtracking over its cells."""
    cells, last, operation = tables.cage_cells[cage], tables.cage_size[cage] - 1, tables.cage_operation[cage]
    count = tables.filling_count
    tables.due[0] = tables.cage_target[cage]
    tables.untried[0] = _digits_for(tables, operation, tables.due[0], last, 0)
    slot = filling = 0
    while slot >= 0:
        untried = tables.untried[slot]
        if not untried:
            slot -= 1
            continue
        tables.untried[slot] = untried & untried - 1
        digit = lowest_bit(untried) + 1
        filling = filling & (1 << FIELD * slot) - 1 | (untried & -untried) << FIELD * slot
        if slot == last:
            tables.fillings[count] = filling
            count += 1
            continue
        due = tables.due[slot]
        due = due - digit if operation == ADD else due // digit if operation == MULTIPLY else due
        slot += 1
        digits = _digits_for(tables, operation, due, last - slot, digit)
        for earlier in range(slot):
            digits &= ~(filling >> FIELD * earlier & -sees(tables, cells[slot], cells[earlier]))
        tables.due[slot], tables.untried[slot] = due, digits
    tables.filling_count = count


@inlined
def _digits_for(tables: Tables, operation: int, due: int, cells_after: int, previous: int) -> int:
    """What the next cell may hold, by arithmetic alone."""
    if operation == ADD:
        return _between(tables, due - cells_after * tables.size, due - cells_after)
    if not cells_after and operation in (MULTIPLY, EQUAL):
        return _between(tables, due, due)
    if operation == MULTIPLY:
        factors = 0
        for digit in range(1, tables.size + 1):
            factors |= (np.uint32(due) % np.uint32(digit) == 0) << digit - 1
        return factors
    if cells_after:
        return widened(tables.all_digits)
    larger = previous + due if operation == SUBTRACT else previous * due
    smaller = previous - due if operation == SUBTRACT else previous // due * (previous % due == 0)
    return _between(tables, larger, larger) | _between(tables, smaller, smaller)


@inlined
def _between(tables: Tables, least: int, most: int) -> int:
    least, most = max(least, 1), min(most, tables.size)
    return (1 << most) - (1 << least - 1) if least <= most else 0


@inlined
def supported(tables: Tables, cage: int, packed: int, question: int) -> int:
    """Those of the packed candidates that are in some filling. Mostly it is asked the same as last time."""
    used: int = tables.answered[question, cage]
    if packed not in (tables.asked[question, cage], used):
        used = 0
        for filling in tables.fillings[tables.fillings_from[cage] : tables.fillings_to[cage]]:
            used |= 0 if filling & ~packed else filling
        tables.asked[question, cage], tables.answered[question, cage] = packed, used
    return used


def narrow_cages(search: Search, tables: Tables, row: int) -> int:
    position, outcome = search.positions[row], STUCK
    for cage in range(tables.cage_count):
        cells, packed = tables.cage_cells[cage, : tables.cage_size[cage]], 0
        for slot, cell in enumerate(cells):
            packed |= widened((position[cell] | position[cell] >> FILLED) & OPEN) << FIELD * slot
        used = supported(tables, cage, packed, BY_CANDIDATES)
        if not used:
            for cell in cells:
                search.blame[cell] += 2
            return BROKEN
        if used != packed:
            outcome = ADVANCED
            for slot, cell in enumerate(cells):
                position[cell] &= used >> FIELD * slot & ONE_FIELD | ~OPEN
    return outcome
