r"""Drawing a grid. Lengths are points.

+-------+
| \  17 |   the sum across stands beside its run
|   \   |
| 24  \ |   and the sum down above its own
+-------+
"""

import functools
from typing import NamedTuple

from bookgen.graphics.cells import outline
from bookgen.graphics.marks import (
    Face,
    Figure,
    Ink,
    Mark,
    Paint,
    Path,
    Pen,
    Placed,
    Style,
    Text,
    polyline,
)
from bookgen.puzzles.kakuro.puzzle import BLOCK, Sums
from bookgen.puzzles.latin.shape import BLANK
from bookgen.puzzles.logic.grid import FIGURE_HEIGHT, Geometry, shade, written

# As shares of a cell.
_DIGIT, _LARGEST_DIGIT, _SUM = 0.66, 0.84, 0.37
_MIN_PAD, _PAD = 0.05, 0.1
"""From a sum to the sides of its cell."""
_CLEARANCE = 0.06
"""From a sum's inner corner to the diagonal, measured along a side."""

_SMALL_CELL = 20.0
_UNPRINTED = str.maketrans(BLOCK + BLANK, "  ")


class Metrics(NamedTuple):
    geometry: Geometry
    digit: float
    """Its type size, or 0 if the least would not fit."""
    sum: float
    """Likewise."""
    pad: float


def largest_cell(rows: int, columns: int, width: float, height: float, style: Style) -> float:
    frame = style.pen_width(Pen.SMALL_BOX)
    return min((width - frame) / columns, (height - frame) / rows)


@functools.lru_cache(maxsize=256)
def measure(rows: int, columns: int, cell: float, style: Style) -> Metrics:
    geometry = Geometry(rows, columns, cell, style.pen_width(Pen.SMALL_BOX) / 2)
    digit, total = max(_DIGIT * cell, style.min_type), max(_SUM * cell, style.min_type)
    spare = (1 - _CLEARANCE) * cell - style.text_width("44", Face.GIVEN, total) - FIGURE_HEIGHT * total
    pad = min(spare / 2, _PAD * cell)
    fits = pad >= _MIN_PAD * cell + geometry.margin / 2
    return Metrics(geometry, digit if digit <= _LARGEST_DIGIT * cell else 0, total if fits else 0, pad)


def draw_board(
    grid: Sums, values: str, metrics: Metrics, lines: Ink = Ink.TEXT, ground: Paint = Ink.SHADE
) -> Figure:
    """The puzzle with any digits of `values`, and without its sums where they do not fit."""
    geometry = metrics.geometry
    marks = [
        _shading(grid, geometry, ground),
        Placed(_ruling(geometry, lines)),
        *_clues(grid, metrics, lines),
    ]
    marks += written(values.translate(_UNPRINTED), geometry, metrics.digit, Face.SOLVED, Ink.SOLVED)
    return Figure(geometry.width, geometry.height, marks)


def _shading(grid: Sums, geometry: Geometry, paint: Paint) -> Path:
    cells = (cell for cell in range(grid.rows * grid.columns) if cell not in grid.white)
    return shade(cells, geometry, paint)


@functools.lru_cache(maxsize=256)
def _ruling(geometry: Geometry, ink: Ink) -> Figure:
    start = geometry.margin
    xs = [start + column * geometry.cell for column in range(geometry.columns + 1)]
    ys = [start + row * geometry.cell for row in range(geometry.rows + 1)]
    lines = [
        *(polyline((x, start), (x, ys[-1])) for x in xs),
        *(polyline((start, y), (xs[-1], y)) for y in ys),
    ]
    return Figure(geometry.width, geometry.height, [Path(tuple(lines), Pen.CELL, stroke=ink)], shared=True)


def _clues(grid: Sums, metrics: Metrics, ink: Ink) -> list[Mark]:
    """The frame, a firmer line round the white cells, and the sums with their diagonals."""
    geometry, cell, pad = metrics.geometry, metrics.geometry.cell, metrics.pad
    areas = [
        range(grid.rows * grid.columns),
        *([grid.white] if cell >= _SMALL_CELL and ink is Ink.TEXT else []),
    ]
    edges = [contour for cells in areas for contour in outline(cells, grid.columns, cell, geometry.margin)]
    marks: list[Mark] = [Path(tuple(edges), Pen.SMALL_BOX, stroke=ink)]
    if not metrics.sum:
        return marks
    corners = map(geometry.corner, sorted({run.clue_cell for run in grid.runs}))
    marks.append(
        Path(tuple(polyline((x, y), (x + cell, y + cell)) for x, y in corners), Pen.CELL, stroke=ink)
    )
    for run in grid.runs:
        x, y = geometry.corner(run.clue_cell)
        # A single figure stands where the middle of two would.
        middle = pad + metrics.sum / 2
        x, y = (
            (x + cell - middle, y + pad + FIGURE_HEIGHT * metrics.sum)
            if run.is_across
            else (x + middle, y + cell - pad)
        )
        marks.append(Text(str(run.sum), x, y, metrics.sum, Face.GIVEN, anchor="middle"))
    return marks
