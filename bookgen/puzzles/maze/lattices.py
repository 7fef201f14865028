"""The three tilings. Lengths are cells: a corridor is 1 wide. y grows downwards.

A mask has a string for each row, with ``#`` for a cell. Hexagons stand on a point, and odd rows lie half a
cell to the right. The rows of a round maze are its rings, from the middle out and clockwise from the top.
"""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

Shape = Literal["square", "round", "hexagonal"]
Mask = tuple[str, ...]
Point = tuple[float, float]

CELL, GAP = "#", "."
ROW_PITCH = math.sqrt(3) / 2
"""Of hexagons."""

_NARROWEST_DOORWAY = 0.78
"""A ring has twice the cells of the one inside it once that leaves each this wide."""
_HEXAGON = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


class Tile(NamedTuple):
    centre: Point
    corners: list[Point]
    """Clockwise. Neighbours compute a corner from the same numbers, so it is equal in both."""


def whole_mask(shape: Shape, columns: int, rows: int) -> Mask:
    if shape == "square":
        return (CELL * columns,) * rows
    if shape == "round":
        return tuple(CELL * count for count in _ring_counts(_middle_radius(columns), (columns + 1) // 2))
    half = (columns - 1) // 2
    return tuple(
        (GAP * ((abs(row - half) + half % 2 - row % 2) // 2) + CELL * (columns - abs(row - half)))
        for row in range(2 * half + 1)
    )


def tiles(shape: Shape, mask: Mask) -> Iterator[Tile]:
    """Those of the mask's cells, in the order of their numbers."""
    for row, line in enumerate(mask):
        for place in (place for place, mark in enumerate(line) if mark == CELL):
            if shape == "square":
                corners = [(place, row), (place + 1, row), (place + 1, row + 1), (place, row + 1)]
                yield Tile((place + 0.5, row + 0.5), list(corners))
            elif shape == "hexagonal":
                x, y = 2 * place + row % 2, 3 * row
                points = [((x + right) / 2, (y + down) * ROW_PITCH / 3) for right, down in _HEXAGON]
                yield Tile((x / 2, row * ROW_PITCH), points)
            else:
                yield _sector(mask, row, place)


def _middle_radius(across: int) -> float:
    return 0.5 if across % 2 else 1.0


def _ring_counts(radius: float, rings: int) -> list[int]:
    counts = [1, 4 if radius < 1 else 6]
    for ring in range(2, rings):
        doubles = math.tau * (radius + ring - 1) / (2 * counts[-1]) >= _NARROWEST_DOORWAY
        counts.append(counts[-1] * (1 + doubles))
    return counts


def _sector(mask: Mask, ring: int, place: int) -> Tile:
    outer = (0.5 if len(mask[1]) == 4 else 1.0) + ring
    count, beyond = len(mask[ring]), len(mask[min(ring + 1, len(mask) - 1)])
    if not ring:
        return Tile((0, 0), [_polar(outer, step, beyond) for step in range(beyond)])
    parts = beyond // count
    corners = [_polar(outer, place * parts + step, beyond) for step in range(parts + 1)]
    corners += [_polar(outer - 1, place + 1, count), _polar(outer - 1, place, count)]
    return Tile(_polar(outer - 0.5, place + 0.5, count), corners)


def _polar(radius: float, step: float, steps: int) -> Point:
    angle = math.tau * (step % steps / steps)
    return radius * math.sin(angle), -radius * math.cos(angle)
