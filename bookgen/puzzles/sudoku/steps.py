"""Solving steps and teaching positions, as plain values that need no solver."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.puzzles.api.grade import Candidate
from bookgen.puzzles.sudoku.puzzle import Grid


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
    """What `cells` add up to, in a killer technique."""
    eliminations: tuple[Candidate, ...] = ()
    placement: Candidate | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    """A position reached while solving a generated puzzle, and the ladder's next step there."""

    grid: Grid
    values: str
    """The givens and the digits placed so far, in the form of `givens`."""
    candidates: tuple[tuple[int, ...], ...]
    """For each cell, the digits still possible; none for a filled cell."""
    step: Step

    @property
    def needs_pencil_marks(self) -> bool:
        """A digit placed directly is found by scanning, so its diagram is clearer without candidates."""
        return self.step.placement is None or self.step.technique == "naked-single"


@functools.lru_cache(maxsize=1024)
def digits_in(mask: int) -> tuple[int, ...]:
    return tuple(bit + 1 for bit in range(mask.bit_length()) if mask >> bit & 1)
