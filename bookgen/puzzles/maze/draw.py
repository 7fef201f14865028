"""A maze as a figure: its walls, an arrow at each door, and for an answer its route."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bookgen.graphics.marks import (
    Contour,
    Face,
    Figure,
    Ink,
    Mark,
    Paint,
    Path,
    Pen,
    Segment,
    Style,
    Text,
    Tint,
    polygon,
)
from bookgen.graphics.outlines import scaled
from bookgen.puzzles.maze.grid import DOWN, UP, Grid, Side
from bookgen.puzzles.maze.lattices import Point
from bookgen.puzzles.maze.models import Maze

_PENS = (Pen.OUTLINE, Pen.EMPHASIS, Pen.BOLD, Pen.HEAVY)
_WALL, _ANSWER_WALL, _ROUTE = 0.135, 0.11, 0.42
"""The widest that each line may be, as a share of a cell."""
_DOOR_INKS = {UP: Tint("#1b7f3b", 0.0), DOWN: Tint("#c62828", 0.0)}
_PALE_WALL = Tint("#000000", 0.5)
"""In an answer with no colour, the walls step back so that the route stands out."""


@dataclass(frozen=True)
class Canvas:
    """Where a grid stands in its figure, between a band for each arrow. Lengths are points."""

    grid: Grid
    cell: float
    band: float
    edge: float
    """To the left and the right, for the width of the wall and of an arrow in a corner."""

    @property
    def size(self) -> tuple[float, float]:
        return self.grid.width * self.cell + 2 * self.edge, self.grid.height * self.cell + 2 * self.band

    def at(self, point: Point) -> Point:
        return self.edge + point[0] * self.cell, self.band + point[1] * self.cell

    def placed(self, contours: Iterable[Contour]) -> tuple[Contour, ...]:
        return scaled(contours, self.cell, self.edge, self.band)


def canvas_for(grid: Grid, cell: float, type_size: float = 0.0) -> Canvas:
    """With room for labels of this size, if any."""
    band = max(min(0.9 * cell, 28.0), 1.55 * type_size, 6.0)
    return Canvas(grid, cell, band, max(0.1 * cell + 0.4, _head(band, cell) - 0.2 * cell))


def label_size(cell: float, style: Style) -> float:
    return max(min(0.5 * cell, 18.0), 10.5, style.min_type)


def maze_figure(
    maze: Maze,
    canvas: Canvas,
    style: Style,
    labels: Sequence[str] = (),
    solved: bool = False,
    floor: Paint | None = None,
) -> Figure:
    """`labels` are those of the entrance and the exit."""
    grid, passages = maze.grid, set(maze.passages)
    entrance, way_out = grid.door(maze.route[0], UP), grid.door(maze.route[-1], DOWN)
    assert entrance, "a proved maze has its doors"
    assert way_out, "a proved maze has its doors"
    walls = [side for side in grid.outer if side not in (entrance, way_out)]
    walls += (side for pair, side in grid.inner.items() if pair not in passages)
    marks: list[Mark] = [Path(canvas.placed(_outline(grid)), fill=floor)] if floor else []
    pen = _pen((_ANSWER_WALL if solved else _WALL) * canvas.cell, style)
    marks.append(Path(canvas.placed(_joined(walls)), pen, stroke=_PALE_WALL if solved else Ink.TEXT))
    if solved:
        sides = [entrance, *(grid.inner[min(step), max(step)] for step in pairwise(maze.route)), way_out]
        line = _route([side.middle for side in sides], [grid.centres[cell] for cell in maze.route])
        marks.append(Path(canvas.placed([line]), _pen(_ROUTE * canvas.cell, style), stroke=Ink.SOLVED))
    for way, door, label in zip((UP, DOWN), (entrance, way_out), labels or ("", ""), strict=True):
        marks += _signpost(canvas, door, way, label, style)
    return Figure(*canvas.size, marks)


def _pen(widest: float, style: Style) -> Pen:
    return next((pen for pen in reversed(_PENS) if style.pen_width(pen) <= widest), _PENS[0])


@functools.lru_cache(maxsize=16)
def _outline(grid: Grid) -> list[Contour]:
    return [contour._replace(closed=True) for contour in _joined(grid.outer)]


def _joined(sides: Iterable[Side]) -> Iterator[Contour]:
    """As few strokes as following each wall to its end gives, and a straight wall as one line."""
    onward: dict[Point, dict[Point, Sequence[Point]]] = defaultdict(dict)
    for side in sides:
        onward[side.start][side.end], onward[side.end][side.start] = side.bend, side.bend[::-1]
    for first in sorted(onward, key=lambda corner: len(onward[corner]) % 2 == 0):
        while onward[first]:
            segments: list[Segment] = [first]
            corner, heading = first, None
            while onward[corner]:
                end, bend = onward[corner].popitem()
                del onward[end][corner]
                step = None if bend else (round(end[0] - corner[0], 6), round(end[1] - corner[1], 6))
                if step and step == heading:
                    segments.pop()
                segments.append(tuple(number for point in (*bend, end) for number in point))
                corner, heading = end, step
            yield Contour(tuple(segments))


def _route(doorways: Sequence[Point], centres: Sequence[Point]) -> Contour:
    """Through the middle of each doorway, and bent towards the middle of each cell."""
    segments: list[Segment] = [doorways[0]]
    for ends, (x, y) in zip(pairwise(doorways), centres, strict=True):
        pulled = [number for end_x, end_y in ends for number in ((end_x + 3 * x) / 4, (end_y + 3 * y) / 4)]
        segments.append((*pulled, *ends[1]))
    return Contour(tuple(segments))


def _head(band: float, cell: float) -> float:
    """Half the width of an arrow's head."""
    return max(min(0.33 * band, 0.42 * cell), 0.26 * band, 2.0)


def _signpost(canvas: Canvas, door: Side, way: int, label: str, style: Style) -> Iterator[Mark]:
    """An arrow between the door and the figure's edge, with its label on the side that has more room."""
    (width, height), (x, _), ink = canvas.size, canvas.at(door.middle), _DOOR_INKS[way]
    half, y = _head(canvas.band, canvas.cell), canvas.at(door.middle)[1]
    clear = 0.08 * canvas.cell + 0.25 * abs(door.end[1] - door.start[1]) * canvas.cell
    tail, tip = (0.0, y - clear) if way == UP else (y + clear, height)
    neck, shaft = tip - 1.4 * half, max(0.36 * half, 0.5)
    right = [(shaft, tail), (shaft, neck), (half, neck)]
    points = [
        *((x + out, down) for out, down in right),
        (x, tip),
        *((x - out, down) for out, down in right[::-1]),
    ]
    yield Path((polygon(*points),), fill=ink)
    size, leftwards = label_size(canvas.cell, style), x > width / 2
    start = x + (half + 0.35 * size) * (-1 if leftwards else 1)
    if label and style.text_width(label, Face.STRONG, size) <= (start if leftwards else width - start):
        middle = 0.44 * canvas.band if way == UP else height - 0.44 * canvas.band
        yield Text(
            label, start, middle + 0.33 * size, size, Face.STRONG, ink, "end" if leftwards else "start"
        )
