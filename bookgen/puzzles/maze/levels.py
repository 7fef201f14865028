"""What every maze must have, and what makes its level."""

import math
from typing import NamedTuple

from bookgen.puzzles.api.grade import Level

MIN_ROUTE, MAX_ROUTE = 10, 60
"""Percentages of the cells."""


class Settings(NamedTuple):
    size: int
    """By default."""
    waste: range
    """The percentage of the cells that the walker wastes, from the end where that is less."""
    corridor: float
    """The cells that the tree grows between two jumps, as a share of the cells along a side."""


BANDS: dict[Level, Settings] = {
    "beginner": Settings(7, range(7), 0.9),
    "easy": Settings(11, range(7, 14), 0.7),
    "medium": Settings(17, range(14, 21), 0.55),
    "hard": Settings(25, range(21, 28), 0.45),
    "expert": Settings(30, range(28, 35), 0.4),
    "extreme": Settings(35, range(35, 101), 0.33),
}


def fork_depth(cells: int) -> int:
    """How many cells deep a wrong turn must run to count as a fork."""
    return 2 if cells < 40 else 3 if cells < 200 else 5


def min_forks(cells: int) -> int:
    return max(2, math.isqrt(cells) // 3)


def spot(centre: tuple[float, float]) -> tuple[int, int]:
    """Where the walker takes a cell to be: in whole numbers, so that every machine agrees which is nearer."""
    return round(centre[0] * 64 + 0.123), round(centre[1] * 64 + 0.123)
