"""A killer's part of the search."""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined
from bookgen.puzzles.bits import widened
from bookgen.puzzles.latin.combinations import MAX_SUM, SETS, STARTS
from bookgen.puzzles.latin.search.backtracking import Search
from bookgen.puzzles.latin.search.propagation import ADVANCED, BROKEN, FILLED, OPEN, STUCK, Position
from bookgen.puzzles.latin.tables import Tables


def narrow_cages(search: Search, tables: Tables, row: int) -> int:
    """Keep to the digits of the sets that can still complete each cage."""
    position, outcome = search.positions[row], STUCK
    for cage in range(tables.cage_count):
        cells, size, total = tables.cage_cells[cage], tables.cage_size[cage], tables.cage_target[cage]
        once = twice = 0
        for slot in range(size):
            twice |= once & position[cells[slot]]
            once |= position[cells[slot]]
        placed, usable, needed = once >> FILLED, 0, OPEN
        for index in range(STARTS[size, min(total, MAX_SUM + 1)], STARTS[size, min(total, MAX_SUM) + 1]):
            digits = widened(SETS[index])
            if digits > tables.all_digits:
                break
            rest = digits ^ placed
            if rest & ~(once & OPEN) == 0 and _each_cell_meets(position, cells, size, rest | ~OPEN):
                usable |= digits
                needed &= rest
        if not usable:
            for slot in range(size):
                search.blame[cells[slot]] += 2
            return BROKEN
        for slot in range(size):
            before = position[cells[slot]]
            only_here = before & needed & ~twice
            after = only_here if only_here else before & (usable | ~OPEN)
            if after != before:
                position[cells[slot]] = after
                outcome = ADVANCED
    return outcome


@inlined
def _each_cell_meets(position: Position, cells: NDArray[np.uint16], size: int, digits: int) -> bool:
    meets = True
    for slot in range(size):
        meets &= position[cells[slot]] & digits != 0
    return meets
