"""Patterns of givens. An orbit is a cell and its images: they are all given, or all blank."""

import functools
from collections.abc import Callable
from typing import Literal

from bookgen.puzzles.latin.shape import Shape

Symmetry = Literal["rotational", "quarter", "mirror", "diagonal", "none"]

_IMAGES: dict[Symmetry, Callable[[int, int, int], tuple[int, int]]] = {
    "rotational": lambda row, column, last: (last - row, last - column),
    "quarter": lambda row, column, last: (column, last - row),
    "mirror": lambda row, column, last: (row, last - column),
    "diagonal": lambda row, column, last: (column, row),
    "none": lambda row, column, last: (row, column),
}


@functools.cache
def orbits_of(shape: Shape, symmetry: Symmetry) -> tuple[tuple[int, ...], ...]:
    def orbit(cell: int) -> tuple[int, ...]:
        cells = []
        while cell not in cells:
            cells.append(cell)
            row, column = _IMAGES[symmetry](*divmod(cell, shape.side), shape.side - 1)
            cell = row * shape.side + column
        return tuple(sorted(cells))

    return tuple(dict.fromkeys(map(orbit, shape.cells)))


@functools.cache
def patterns_by_count(shape: Shape, symmetry: Symmetry) -> tuple[int, ...]:
    """For each number of givens from 0, how many patterns have that many."""
    patterns = [1] + [0] * len(shape.cells)
    for orbit in orbits_of(shape, symmetry):
        patterns = [
            without + within for without, within in zip(patterns, [0] * len(orbit) + patterns, strict=False)
        ]
    return tuple(patterns)
