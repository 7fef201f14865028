"""Small pictures, described once in a unit square and drawn at any size."""

import math
from collections.abc import Iterable
from itertools import pairwise

from bookgen.graphics.marks import Contour, Figure, Ink, Paint, Path, Pen, Segment, Style, polygon

Outline = tuple[Contour, ...]


def trace(steps: str) -> Contour:
    """A closed contour from segments in hundredths, such as ``50,0 100,100 70,80,30,80,0,100``."""
    segments = (tuple(float(number) / 100 for number in step.split(",")) for step in steps.split())
    return Contour(tuple(segments), closed=True)


def mirrored(steps: str) -> Contour:
    """A symmetric contour from its right half, which starts and ends on the centre line."""
    half = trace(steps).segments
    back: list[Segment] = []
    for before, segment in reversed(list(pairwise(half))):
        # Walked backwards, a curve meets its control points in the other order.
        numbers = (*segment[2:4], *segment[:2], *before[-2:]) if len(segment) > 2 else before[-2:]
        back.append(tuple(number if axis % 2 else 1 - number for axis, number in enumerate(numbers)))
    return Contour((*half, *back), closed=True)


def around(turn: float, radius: float, centre_y: float = 0.5) -> tuple[float, float]:
    """The point a fraction of a turn clockwise from the top."""
    return 0.5 + radius * math.sin(turn * math.tau), centre_y - radius * math.cos(turn * math.tau)


def star(points: int, inner: float, outer: float = 0.5, centre_y: float = 0.5) -> Contour:
    radii = (outer, inner) * points
    return polygon(*(around(step / len(radii), radius, centre_y) for step, radius in enumerate(radii)))


def scaled(outline: Iterable[Contour], factor: float, x: float = 0.0, y: float = 0.0) -> Outline:
    """Scaled about the origin, then moved. A negative factor turns the outline upside down."""

    def moved(segment: Segment) -> Segment:
        return tuple(number * factor + (y if axis % 2 else x) for axis, number in enumerate(segment))

    return tuple(Contour(tuple(map(moved, contour.segments)), contour.closed) for contour in outline)


def stamp(
    outline: Outline, size: float, style: Style, fill: Paint | None, edge: Paint | None = None
) -> Figure:
    """A shared square figure. With an edge the outline shrinks, so that the line stays inside."""
    line = 0.0 if edge is None else style.pen_width(Pen.OUTLINE)
    contours = scaled(outline, size - line, line / 2, line / 2)
    path = Path(contours, Pen.OUTLINE if line else None, fill, edge or Ink.TEXT)
    return Figure(size, size, (path,), shared=True)


def arrow(left: float, right: float, y: float, head: float, ink: Paint = Ink.TEXT) -> Path:
    """Pointing right, as one filled shape, so that it keeps its proportions in small type."""
    neck, shaft = right - head, max(0.13 * head, 0.375)
    upper = [(left, -shaft), (neck, -shaft), (neck, -0.5 * head), (right, 0.0)]
    points = [(x, y + rise) for x, rise in upper] + [(x, y - rise) for x, rise in upper[2::-1]]
    return Path((polygon(*points),), fill=ink)
