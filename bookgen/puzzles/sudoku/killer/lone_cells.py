"""The rule of 45 for one innie or outie, in every region at once, where the solution is known."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, routine
from bookgen.puzzles.latin.ladder.state import State
from bookgen.puzzles.latin.search.propagation import OPEN, Position
from bookgen.puzzles.latin.tables import MAX_HOUSES, Digits, Tables
from bookgen.puzzles.sudoku.killer.rule_of_45 import MAX_LINES, is_region

MAX_REGION_WORDS = -(-MAX_LINES * MAX_HOUSES // 64)

Regions: TypeAlias = NDArray[np.int64]
"""Each region has a bit, and `regions[word, cell]` has those of the regions that the cell is in."""


@routine
def index_regions(tables: Tables, regions: Regions) -> int:
    """Returns how many words they take."""
    count = 0
    for lines in range(1, MAX_LINES + 1):
        for first in range(tables.house_count - lines + 1):
            if not is_region(tables, first, first + lines - 1):
                continue
            for cell in range(0 if count & 63 else tables.span):
                regions[count >> 6, cell] = 0
            for house in range(first, first + lines):
                for slot in range(tables.size):
                    regions[count >> 6, tables.house_cells[house, slot]] |= 1 << (count & 63)
            count += 1
    return count + 63 >> 6


@routine
def solve_lone_cells(
    tables: Tables, state: State, every_region: Regions, position: Position, solution: Digits
) -> bool:
    """Leave only its digit to each region's one innie or outie. Every cell must have a cage."""
    found, crossed = False, state.group
    for word in range(len(every_region)):
        regions = every_region[word]
        for cage in range(tables.cage_count):
            crossed[cage] = _crossed(tables, position, regions, cage)
        innie = more_innies = outie = more_outies = 0
        for cell in tables.cells[: tables.cell_count]:
            edges = crossed[tables.cage_of[cell]] * (position[cell] & OPEN != 0)
            inside, outside = edges & regions[cell], edges & ~regions[cell]
            innie, more_innies = innie | inside, more_innies | innie & inside
            outie, more_outies = outie | outside, more_outies | outie & outside
        innie, outie = innie & ~more_innies, outie & ~more_outies
        for cell in tables.cells[: tables.cell_count if innie | outie else 0]:
            edges = crossed[tables.cage_of[cell]] * (position[cell] & OPEN != 0)
            if edges & (innie & regions[cell] | outie & ~regions[cell]):
                position[cell], found = 1 << solution[cell] - 1, True
    return found


@inlined
def _crossed(tables: Tables, position: Position, regions: NDArray[np.int64], cage: int) -> int:
    """The regions that have some of its empty cells, but not all."""
    some, every = 0, -1
    for slot in range(tables.cage_size[cage]):
        cell = tables.cage_cells[cage, slot]
        empty = 0 - (position[cell] & OPEN != 0)
        some |= regions[cell] & empty
        every &= regions[cell] | ~empty
    return some & ~every
