"""Solving steps, as plain values that need no solver."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.puzzles.api.grade import Candidate

TOP = 80
"""No step is rated higher. Ratings are kept in tenths, so that comparing them is exact."""


class Link(NamedTuple):
    start: Candidate
    end: Candidate
    strong: bool
    """Strong: at least one end is true. Weak: at most one is."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """One deduction. It places a digit, or removes candidates."""

    technique: str
    rating: float
    digits: tuple[int, ...] = ()
    """The digits that the reasoning is about."""
    houses: tuple[int, ...] = ()
    """Where the pattern lies, as indexes into the shape's houses."""
    cells: tuple[int, ...] = ()
    """The cells of the pattern."""
    pattern: tuple[Candidate, ...] = ()
    """The candidates of the pattern."""
    links: tuple[Link, ...] = ()
    total: int | None = None
    """What `cells` add up to, or a cage's target."""
    eliminations: tuple[Candidate, ...] = ()
    placement: Candidate | None = None


@functools.lru_cache(maxsize=1024)
def digits_in(mask: int) -> tuple[int, ...]:
    return tuple(bit + 1 for bit in range(mask.bit_length()) if mask >> bit & 1)
