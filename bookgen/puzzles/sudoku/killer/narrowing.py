"""A killer's part of the search."""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined
from bookgen.puzzles.bits import widened
from bookgen.puzzles.latin.combinations import MAX_SUM, SETS, STARTS
from bookgen.puzzles.latin.search.backtracking import Search
from bookgen.puzzles.latin.search.propagation import ADVANCED, BROKEN, FILLED, OPEN, STUCK, Position
from bookgen.puzzles.latin.tables import Tables

_FIELD, _MAX_PACKED, _TOTAL_BITS = 9, 6, 8


def narrow_cages(search: Search, tables: Tables, row: int) -> int:
    """Keep to the digits of the sets that can still complete each cage."""
    position, outcome = search.positions[row], STUCK
    for cage in range(tables.cage_count):
        cells, size, total = tables.cage_cells[cage], tables.cage_size[cage], tables.cage_target[cage]
        # The cage in one integer, where it fits. Most cages stand as they did at the last look.
        once, twice, packed = 0, 0, 1 << _TOTAL_BITS | min(total, MAX_SUM + 1)
        for slot in range(size):
            held = widened(position[cells[slot]])
            once, twice = once | held, twice | once & held
            packed = packed << _FIELD | (held | held >> FILLED) & OPEN
        packs = size <= _MAX_PACKED and tables.size <= _FIELD
        if packs and packed == search.settled[cage]:
            continue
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
        search.settled[cage] = packed * packs
        for slot in range(size):
            before = position[cells[slot]]
            only_here = before & needed & ~twice
            after = only_here if only_here else before & (usable | ~OPEN)
            if after != before:
                position[cells[slot]], search.settled[cage] = after, 0
                outcome = ADVANCED
    return outcome


@inlined
def _each_cell_meets(position: Position, cells: NDArray[np.uint16], size: int, digits: int) -> bool:
    meets = True
    for slot in range(size):
        meets &= position[cells[slot]] & digits != 0
    return meets
