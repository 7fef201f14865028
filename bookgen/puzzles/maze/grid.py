"""A maze's cells as a graph, with the place of each side."""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.puzzles.maze.lattices import Mask, Point, Shape, tiles

Pair = tuple[int, int]
"""Two cells, the lower number first."""

UP, DOWN = -1, 1

_DOOR_DEPTH = 0.1
"""A door lies within this share of the height from the top or the bottom, so that its arrow is short."""
_ARROW_ROOM = 0.45


class Side(NamedTuple):
    """It runs clockwise about `cell`."""

    cell: int
    start: Point
    middle: Point
    end: Point
    bend: tuple[Point, ...]
    """The two control points of an arc."""

    def faces(self, way: int) -> float:
        """1 if it looks straight `UP` or `DOWN` out of its cell, 0 if sideways."""
        return way * (self.start[0] - self.end[0]) / math.dist(self.start, self.end)


@dataclass(frozen=True, eq=False)
class Grid:
    """Its top left corner is at 0, 0."""

    width: float
    height: float
    centres: Sequence[Point]
    inner: dict[Pair, Side]
    """Between neighbours, in order of their cells."""
    outer: Sequence[Side]

    def door(self, cell: int, way: int) -> Side | None:
        """The outer side of a cell that best faces `UP` or `DOWN`. Of two alike, that nearer the middle."""
        return max(
            (side for side in self.outer if side.cell == cell and side.faces(way) > 0.5),
            key=lambda side: (round(side.faces(way), 3), -round(abs(side.middle[0] - self.width / 2), 3)),
            default=None,
        )

    def door_cells(self, way: int) -> list[int]:
        """Those that an arrow reaches from above or from below."""

        def depth(point: Point) -> float:
            return point[1] if way == UP else self.height - point[1]

        deepest = max(_DOOR_DEPTH * self.height, 0.6)
        near = [side for side in self.outer if depth(side.middle) <= deepest]
        doors = filter(None, (self.door(cell, way) for cell in sorted({side.cell for side in near})))
        return [
            door.cell
            for door in doors
            if door in near
            and not any(
                abs(side.middle[0] - door.middle[0]) < _ARROW_ROOM
                and depth(side.middle) < depth(door.middle) - 0.1
                for side in near
            )
        ]


@functools.lru_cache(maxsize=64)
def grid_of(shape: Shape, mask: Mask) -> Grid:
    cells = list(tiles(shape, mask))
    unpaired: dict[tuple[Point, Point], Side] = {}
    inner: dict[Pair, Side] = {}
    for cell, (_, corners) in enumerate(cells):
        for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
            if other := unpaired.pop((end, start), None):
                inner[other.cell, cell] = other
            else:
                unpaired[start, end] = _side(cell, start, end, shape)
    xs, ys = zip(*(point for side in unpaired.values() for point in (side.start, side.middle)), strict=True)
    left, top = min(xs), min(ys)

    def moved(point: Point) -> Point:
        return point[0] - left, point[1] - top

    def placed(side: Side) -> Side:
        return Side(
            side.cell, moved(side.start), moved(side.middle), moved(side.end), (*map(moved, side.bend),)
        )

    return Grid(
        max(xs) - left,
        max(ys) - top,
        [moved(tile.centre) for tile in cells],
        {pair: placed(inner[pair]) for pair in sorted(inner)},
        list(map(placed, unpaired.values())),
    )


def _side(cell: int, start: Point, end: Point, shape: Shape) -> Side:
    first, last = complex(*start), complex(*end)
    middle, bend = (first + last) / 2, []
    if shape == "round" and math.isclose(abs(first), abs(last)):
        turn = last / first
        middle *= abs(first) / abs(middle)
        handle = 4j / 3 * math.tan(math.atan2(turn.imag, turn.real) / 4)
        bend = [first * (1 + handle), last * (1 - handle)]
    return Side(cell, start, (middle.real, middle.imag), end, tuple((each.real, each.imag) for each in bend))
