"""Cutting a full grid into cages that the ladder solves.

Cages are grown at random. Where solving stops, a cage and its neighbour are cut afresh, and the change is
kept unless it leaves more open than before. Each cage takes the operation that the puzzle has least of.

`work.cages[:, cell]` describes a cell's cage, in the rows named below.
"""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, routine
from bookgen.jit.records import extended
from bookgen.puzzles import chance
from bookgen.puzzles.bits import popcount, widened
from bookgen.puzzles.calcudoku.fillings import (
    ADD,
    DIVIDE,
    EQUAL,
    MAX_CAGES,
    MAX_FILLINGS_OF_CAGE,
    MULTIPLY,
    SUBTRACT,
    find_fillings,
    index_lines,
    make_room,
)
from bookgen.puzzles.calcudoku.puzzle import MAX_CAGE, MAX_PRODUCT
from bookgen.puzzles.latin.ladder.solving import UNSOLVED, solve_logically
from bookgen.puzzles.latin.ladder.state import NOTHING, State
from bookgen.puzzles.latin.search import backtracking
from bookgen.puzzles.latin.search.propagation import OPEN
from bookgen.puzzles.latin.square.drafting import WORK, Work, solve_the_rest
from bookgen.puzzles.latin.tables import Tables, beside

# A cage is labelled by one of its cells. The other rows are kept at that cell alone.
LABEL, SIZE, OPERATION, TARGET = _ROWS = range(4)
_ROW_COUNT = len(_ROWS)

CAGE_WORK = extended(
    WORK,
    ("operations", np.int64),  # a bit for each that is allowed
    ("size_shares", np.int64, MAX_CAGE),  # in a hundred cages, how many are grown to each size from 1
    ("largest", np.int64),
    ("max_lone", np.int64),  # cages of one cell
    ("cages", np.int32, (_ROW_COUNT, MAX_CAGES)),
    ("kept", np.int32, (_ROW_COUNT, MAX_CAGES)),
    ("open_cells", np.uint8, MAX_CAGES),
    ("freedom", np.uint8, MAX_CAGES),  # how many candidates each cell was left with
    ("members", np.int64, MAX_CAGE),
    ("uses", np.int64, EQUAL + 1),
)

CAGE_BITS, OPERATION_BITS = 8, 3
"""`work.clues` has each cell's cage number, then its operation, then its target."""

_CUTS_A_CELL = 3
_MAX_FILLINGS_OF_GRID = 2 * MAX_FILLINGS_OF_CAGE
"""Our cages are a cell short of the largest, so each has a ninth as many."""
_UNCUT = 1 << 30


def set_clues(work: Work, tables: Tables, state: State) -> bool:
    least_open, open_count = _UNCUT, 0
    for cell in range(tables.span):
        work.cages[LABEL, cell] = NOTHING
    for _ in range(_CUTS_A_CELL * tables.span):
        if _cut(work, tables) <= work.max_lone:
            _write_cages(work, tables)
            left = _left_open(work, tables, state)
            if not left:
                _write_clues(work, tables)
                return bool(state.rating >= work.floor)
            if left <= least_open:
                least_open, open_count = left, _list_open_cells(work, tables, state, left)
                _copy(work.cages, work.kept, tables)
        if least_open == _UNCUT:
            return False
        _copy(work.kept, work.cages, tables)
        # Of two open cells, the one with more candidates.
        first = work.open_cells[chance.below(work.random, open_count)]
        second = work.open_cells[chance.below(work.random, open_count)]
        _dissolve(work, tables, first if work.freedom[first] >= work.freedom[second] else second)
    return False


@routine
def _left_open(work: Work, tables: Tables, state: State) -> int:
    """The candidates that solving leaves. Those left by propagation alone count as more than any others."""
    left = backtracking.left_open(work.search, tables, work.givens)
    if left and state.ceiling <= work.screened:
        return left + widened(tables.span * tables.size)
    index_lines(tables)
    if (left == 0 or solve_the_rest(work, tables, state) != UNSOLVED) and (
        solve_logically(tables, state, work.givens) != UNSOLVED
    ):
        return 0
    left = 0
    for cell in range(tables.span):
        left += popcount(state.candidates[cell])
    return left


@routine
def _list_open_cells(work: Work, tables: Tables, state: State, left: int) -> int:
    count, screened = 0, left > tables.span * tables.size
    for cell in range(tables.span):
        work.open_cells[count] = cell
        work.freedom[cell] = popcount(
            work.search.positions[0, cell] & OPEN if screened else state.candidates[cell]
        )
        count += work.freedom[cell] != 0
    return count


@inlined
def _copy(source: NDArray[np.int32], target: NDArray[np.int32], tables: Tables) -> None:
    for row in range(_ROW_COUNT):
        for cell in range(tables.span):
            target[row, cell] = source[row, cell]


@routine
def _dissolve(work: Work, tables: Tables, cell: int) -> None:
    """Free the cells of this cell's cage, and of the cage on one side of it."""
    labels, other = work.cages[LABEL], beside(tables, cell, chance.below(work.random, 4))
    ours, theirs = labels[cell], labels[cell if other < 0 else other]
    for each in range(tables.span):
        labels[each] = NOTHING if labels[each] in (ours, theirs) else labels[each]


@routine
def _cut(work: Work, tables: Tables) -> int:
    """Put every free cell in a cage. Returns how many cages in the grid have one cell."""
    labels, sizes, free, count = work.cages[LABEL], work.cages[SIZE], work.turns, 0
    for cell in range(tables.span):
        if labels[cell] == NOTHING:
            place = chance.below(work.random, count + 1)
            free[count], free[place] = free[place], cell
            count += 1
    for cell in free[:count]:
        if labels[cell] == NOTHING:
            _grow(work, tables, cell)
    lone = 0
    for cell in range(tables.span):
        lone += labels[cell] == cell and sizes[cell] == 1
    return lone


@routine
def _grow(work: Work, tables: Tables, first: int) -> None:
    """A cell that is left with no free neighbour joins the smallest cage beside it."""
    labels, sizes = work.cages[LABEL], work.cages[SIZE]
    wanted, draw = 0, chance.below(work.random, 100)
    while draw >= 0:
        draw -= work.size_shares[wanted]
        wanted += 1
    labels[first], work.members[0], size = first, first, 1
    while size < min(wanted, work.largest):
        choices = 0
        for side in range(4 * size):
            other = beside(tables, work.members[side >> 2], side & 3)
            choices |= (other >= 0 and labels[other] == NOTHING) << side
        if not choices:
            break
        side = chance.one_bit_of(work.random, choices)
        work.members[size] = beside(tables, work.members[side >> 2], side & 3)
        labels[work.members[size]] = first
        size += 1
    label, least = first, work.largest
    for direction in range(4 if size == 1 < wanted else 0):
        other = beside(tables, first, direction)
        if other >= 0 and sizes[labels[other]] < least:
            label, least = labels[other], sizes[labels[other]]
    labels[first], sizes[label] = label, size if label == first else least + 1
    work.cages[OPERATION, label] = NOTHING


@routine
def _write_cages(work: Work, tables: Tables) -> None:
    """List the cages in reading order. A new one gets its operation and its fillings."""
    cages, numbers = work.cages, work.turns
    for operation in range(EQUAL + 1):
        work.uses[operation] = 0
    for cell in range(tables.span):
        numbers[cell] = MAX_CAGES
        if cages[LABEL, cell] == cell and cages[OPERATION, cell] != NOTHING:
            work.uses[cages[OPERATION, cell]] += 1
    tables.cage_count = 0
    for cell in range(tables.span):
        label = cages[LABEL, cell]
        if numbers[label] == MAX_CAGES:
            numbers[label], tables.cage_size[tables.cage_count] = tables.cage_count, 0
            tables.cage_count += 1
        cage = tables.cage_of[cell] = numbers[label]
        tables.cage_cells[cage, tables.cage_size[cage]] = cell
        tables.cage_size[cage] += 1
    make_room(tables, _MAX_FILLINGS_OF_GRID)
    # Large cages have less choice, so they choose first.
    for pairs in range(2):
        for cage in range(tables.cage_count):
            if (tables.cage_size[cage] == 2) == pairs:
                _write_cage(work, tables, cage, cages[LABEL, tables.cage_cells[cage, 0]])


@inlined
def _write_cage(work: Work, tables: Tables, cage: int, label: int) -> None:
    cages = work.cages
    if cages[OPERATION, label] == NOTHING:
        cages[OPERATION, label] = _choose_operation(work, tables, cage)
        cages[TARGET, label] = _target(work, tables, cage, cages[OPERATION, label])
        work.uses[cages[OPERATION, label]] += 1
    tables.cage_operation[cage], tables.cage_target[cage] = cages[OPERATION, label], cages[TARGET, label]
    find_fillings(tables, cage)


@inlined
def _choose_operation(work: Work, tables: Tables, cage: int) -> int:
    best, least = EQUAL, _UNCUT
    for operation in range(EQUAL if tables.cage_size[cage] > 1 else 0):
        if work.operations >> operation & 1 and _target(work, tables, cage, operation):
            uses = 4 * work.uses[operation] + chance.below(work.random, 4 + tables.span // 3)
            if uses < least:
                best, least = operation, uses
    return best


@routine
def _target(work: Work, tables: Tables, cage: int, operation: int) -> int:
    """Or 0, if the operation does not suit the cage."""
    total, product, largest = 0, 1, 0
    for slot in range(tables.cage_size[cage]):
        digit = widened(work.solution[tables.cage_cells[cage, slot]])
        total, product, largest = total + digit, product * digit, max(largest, digit)
    if operation in (ADD, EQUAL):
        return total
    if operation == MULTIPLY:
        return product if product <= MAX_PRODUCT else 0
    other = total - largest
    if tables.cage_size[cage] != 2 or (operation == DIVIDE and largest % other):
        return 0
    return largest - other if operation == SUBTRACT else largest // other


@inlined
def _write_clues(work: Work, tables: Tables) -> None:
    for cell in range(tables.span):
        cage = tables.cage_of[cell]
        clue = tables.cage_target[cage] << OPERATION_BITS | tables.cage_operation[cage]
        work.clues[cell] = clue << CAGE_BITS | cage
