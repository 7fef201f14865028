"""A grid of letters in its frame, with or without outlines round its words."""

import functools
import math
from collections.abc import Sequence

from bookgen.graphics.marks import (
    QUARTER_CIRCLE,
    CellRows,
    Contour,
    Face,
    Figure,
    Ink,
    Mark,
    Paint,
    Path,
    Pen,
    Placed,
    Style,
    rectangle,
)
from bookgen.puzzles.wordsearch.puzzle import Cell, Hidden

MARGIN = 0.3
"""Between the cells and the figure's edge, in cells."""
_LETTER = 0.66


def extent(cells: int, cell: float) -> float:
    return (cells + 2 * MARGIN) * cell


def grid_figure(
    grid: Sequence[str], cell: float, style: Style, ringed: Sequence[Hidden] = (), wash: Paint | None = None
) -> Figure:
    """With some words ringed, only their letters stay bold. A cover's `wash` goes with no frame."""
    size, corner = max(_LETTER * cell, style.min_type), MARGIN * cell
    frame = _frame(len(grid), len(grid[0]), cell, Pen.SMALL_BOX if cell < 16 else Pen.BOX, style)
    marks: list[Mark] = [] if wash else [Placed(frame)]
    found = {place for word in ringed for place in word.cells}

    def letters(in_words: bool, face: Face, ink: Paint) -> CellRows:
        rows = (
            "".join(letter if ((row, at) in found) == in_words else " " for at, letter in enumerate(text))
            for row, text in enumerate(grid)
        )
        return CellRows(tuple(rows), corner, corner, cell, size, face, ink)

    if not ringed:
        marks.append(CellRows(tuple(grid), corner, corner, cell, size, Face.STRONG))
        return Figure(frame.width, frame.height, marks)
    radius = min(0.46 * cell, 0.58 * size)
    rings = tuple(_ring(word.start, word.end, cell, radius) for word in ringed)
    # Filled one by one, since a single path would leave a hole at each crossing.
    marks += [Path((ring,), fill=wash or Ink.SHADE) for ring in rings]
    marks.append(
        Path(rings, Pen.OUTLINE if cell < 22 else Pen.EMPHASIS, stroke=Ink.TEXT if wash else Ink.SOLVED)
    )
    marks += [letters(False, Face.LABEL, Ink.MUTED), letters(True, Face.STRONG, Ink.TEXT)]
    return Figure(frame.width, frame.height, marks)


@functools.lru_cache(maxsize=32)
def _frame(rows: int, columns: int, cell: float, pen: Pen, style: Style) -> Figure:
    width, height, line = extent(columns, cell), extent(rows, cell), style.pen_width(pen)
    border = rectangle(line / 2, line / 2, width - line, height - line, 0.45 * cell)
    return Figure(width, height, [Path((border,), pen, stroke=Ink.ACCENT)], shared=True)


def _ring(start: Cell, end: Cell, cell: float, radius: float) -> Contour:
    """Two half circles, joined by straight sides. Points are complex numbers, so 1j is a quarter turn."""
    first, last = (complex(column + 0.5 + MARGIN, row + 0.5 + MARGIN) * cell for row, column in (start, end))
    along = (last - first) * radius / (math.dist(start, end) * cell)
    segments: list[tuple[complex, ...]] = []
    for centre, out in ((last, along), (first, -along)):
        segments.append((centre - 1j * out,))
        for arm in (-1j * out, out):
            near, far = centre + arm, centre + 1j * arm
            segments.append((near + QUARTER_CIRCLE * 1j * arm, far + QUARTER_CIRCLE * arm, far))
    flat = (tuple(part for point in each for part in (point.real, point.imag)) for each in segments)
    return Contour(tuple(flat), closed=True)
