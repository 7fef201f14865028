"""The one outline tracer, behind boxes, regions, shading and cages."""

import functools
from collections.abc import Iterable
from typing import NamedTuple

from bookgen.graphics.marks import Contour

Pair = tuple[int, int]


class _Corner(NamedTuple):
    x: int
    y: int
    inward_x: int
    inward_y: int


def outline(cells: Iterable[int], side: int, cell: float, margin: float, inset: float = 0.0) -> list[Contour]:
    """The boundary of some cells of a board `side` positions across, drawn `inset` inside them.

    The first contour runs clockwise from the top left corner of the first cell. Holes and separate
    pieces follow it.
    """
    places = [divmod(index, side) for index in cells]
    top, left = min(places)
    x, y = margin + left * cell, margin + top * cell
    return [
        Contour(
            tuple((x + cx * cell + dx * inset, y + cy * cell + dy * inset) for cx, cy, dx, dy in loop),
            closed=True,
        )
        for loop in _loops(frozenset((column - left, row - top) for row, column in places))
    ]


@functools.lru_cache(maxsize=4096)  # A book's cages are the same few hundred polyominoes.
def _loops(squares: frozenset[Pair]) -> list[list[_Corner]]:
    """Walk the boundary with the squares on the right hand."""
    edges: set[tuple[Pair, Pair]] = set()
    for x, y in squares:
        corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        for start, (dx, dy) in zip(corners, ((1, 0), (0, 1), (-1, 0), (0, -1)), strict=True):
            if (x + dy, y - dx) not in squares:
                edges.add((start, (dx, dy)))
    loops = []
    for edge in sorted(edges, key=lambda edge: (edge[0][::-1], edge[1])):
        if edge in edges:
            loops.append(_walk(edge, edges))
    return loops


def _walk(first: tuple[Pair, Pair], edges: set[tuple[Pair, Pair]]) -> list[_Corner]:
    """The corners of the loop that starts along `first`, whose edges are taken out of `edges`."""
    corners = []
    (x, y), (dx, dy) = first
    while True:
        x, y = x + dx, y + dy
        # Turning right first keeps two squares that touch only at a corner apart.
        nx, ny = next(way for way in ((-dy, dx), (dx, dy), (dy, -dx)) if ((x, y), way) in edges)
        if (nx, ny) != (dx, dy):
            corners.append(_Corner(x, y, -dy - ny, dx + nx))
        dx, dy = nx, ny
        edges.remove(((x, y), (dx, dy)))
        if ((x, y), (dx, dy)) == first:
            return [corners[-1], *corners[:-1]]
