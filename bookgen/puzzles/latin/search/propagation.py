"""A position of any shape, and all that follows from it without guessing.

A position is one word a cell. An open cell holds its candidates, and a filled one its digit:

    bit 31 ............ 16   15 ............. 0
        the digit, if filled  candidates, if open         0 is a contradiction

so that one OR over a house tells both what is placed there and what can be.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.latin.tables import MAX_DIGITS, Tables

Position: TypeAlias = NDArray[np.uint32]

FILLED = MAX_DIGITS
"""The shift from a candidate to the same digit filled in."""
OPEN = (1 << FILLED) - 1

BROKEN, STUCK, ADVANCED = -1, 0, 1
"""What a pass over the position came to."""


@routine
def clear(position: Position, tables: Tables) -> None:
    # Positions outside the shape's grids count as filled, so that no loop need skip them.
    for cell in range(tables.span):
        position[cell] = tables.all_digits if tables.cell_house_count[cell] else 1 << FILLED


@inlined
def place(position: Position, tables: Tables, cell: int, bit: int) -> None:
    position[cell] = bit << FILLED
    for peer in range(tables.peer_count[cell]):
        position[tables.peers[cell, peer]] &= ~bit


@inlined
def digit_at(position: Position, cell: int) -> int:
    return lowest_bit(position[cell] >> FILLED) + 1


@routine
def place_naked_singles(position: Position, tables: Tables, blame: NDArray[np.int32]) -> int:
    outcome = STUCK
    for cell in range(tables.span):
        digits: Any = np.int64(position[cell])
        if (digits & digits - 1 | digits >> FILLED) == 0:
            if digits == 0:
                blame[cell] += tables.size
                return BROKEN
            place(position, tables, cell, digits)
            outcome = ADVANCED
    return outcome


@routine
def place_hidden_singles(position: Position, tables: Tables, houses: int, blame: NDArray[np.int32]) -> int:
    """One pass over the first so many houses."""
    outcome = STUCK
    for house in range(houses):
        once = twice = 0
        for slot in range(tables.size):
            digits = position[tables.house_cells[house, slot]]
            twice |= once & digits
            once |= digits
        if (once | once >> FILLED) & OPEN != tables.all_digits:
            for slot in range(tables.size):
                blame[tables.house_cells[house, slot]] += 1
            return BROKEN
        singles = once & ~twice & OPEN
        if singles:
            outcome = ADVANCED
            for slot in range(tables.size):
                cell = tables.house_cells[house, slot]
                own = position[cell] & singles
                if own:
                    # A cell that two digits need takes one, and the next pass misses the other.
                    place(position, tables, cell, own & -own)
    return outcome
