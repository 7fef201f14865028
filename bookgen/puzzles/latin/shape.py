"""A grid as cells and houses, and its digits as text."""

import functools
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bookgen.puzzles.api.grade import DIGITS as DIGITS

BLANK = "."
OUTSIDE = " "
"""A position that lies in none of a shape's grids."""

MAX_SIDE = 21

HouseKind = Literal["box", "region", "row", "column", "diagonal", "window", "group"]


class House(NamedTuple):
    kind: HouseKind
    number: int
    """From 1, in reading order within its grid."""
    cells: tuple[int, ...]
    grid: int = 0
    """Which of several overlapping grids, in reading order."""


@dataclass(frozen=True, eq=False)
class Shape:
    size: int
    side: int
    """Positions across: the size, or more where grids overlap."""
    cells: tuple[int, ...]
    houses: tuple[House, ...]
    """Boxes or regions, then rows, then columns, then any extra houses. Stored hints rely on this order."""


@functools.cache
def latin_square(size: int) -> Shape:
    """Rows and columns, and no boxes."""
    cells = tuple(range(size * size))
    rows = [House("row", row + 1, cells[row * size : (row + 1) * size]) for row in range(size)]
    columns = [House("column", column + 1, cells[column::size]) for column in range(size)]
    return Shape(size, size, cells, (*rows, *columns))
