"""How large a board and its type are in a given room. Lengths are points."""

import functools
from typing import NamedTuple

from bookgen.graphics.marks import Pen, Style
from bookgen.puzzles.logic.grid import FIGURE_HEIGHT, Geometry
from bookgen.puzzles.sudoku.puzzle import Variant
from bookgen.puzzles.sudoku.shape import shape_of

# Type sizes, as shares of a cell.
_DIGIT, _LARGEST_DIGIT, _KILLER_DIGIT, _SUM = 0.68, 0.82, 0.56, 0.26
# A line of type reaches this far below its baseline, and this far above its figures.
_DESCENT, _HEADROOM = 0.28, 0.1
_MIN_CELL = 8.0
_SMALL_CELL = 20.0
"""Below this, box lines of full weight would crowd the digits."""


class CageMetrics(NamedTuple):
    """One cell of a killer. The dashes stop `gap` short of the sum, and the digit sits clear below it.

    +-------------+
    | 17  - - - - |   `pad` from the cell's edge to the sum, `inset` to the dashes
    | :     8   : |   `Metrics.drop` below the cell's centre
    | - - - - - - |
    +-------------+
    """

    inset: float
    pad: float
    size: float
    gap: float


class Metrics(NamedTuple):
    side: int
    """Cells across."""
    cell: float
    extent: float
    """The side of the whole board, frame included."""
    margin: float
    """From the figure's edge to the first cell."""
    box_pen: Pen
    digit: float
    legible: bool
    drop: float = 0.0
    cages: CageMetrics | None = None

    @property
    def geometry(self) -> Geometry:
        return Geometry(self.side, self.side, self.cell, self.margin)


def measure(size: int, variants: tuple[Variant, ...], width: float, height: float, style: Style) -> Metrics:
    """The largest board in the room."""
    cell = (min(width, height) - style.pen_width(Pen.BOX)) / shape_of(size, variants).side
    return metrics_of(cell, size, variants, style)


@functools.lru_cache(maxsize=256)
def metrics_of(cell: float, size: int, variants: tuple[Variant, ...], style: Style) -> Metrics:
    margin = style.pen_width(Pen.BOX) / 2
    side = shape_of(size, variants).side
    extent = side * cell + 2 * margin
    pen = Pen.SMALL_BOX if cell < _SMALL_CELL else Pen.BOX
    least = style.min_type
    if "killer" not in variants:
        legible = cell >= _MIN_CELL and least <= _LARGEST_DIGIT * cell
        return Metrics(side, cell, extent, margin, pen, max(_DIGIT * cell, least), legible)

    gap = max(0.8, 0.08 * cell - 0.7)
    pad, dash = style.pen_width(pen) / 2 + gap, style.pen_width(Pen.CAGE)
    cages = CageMetrics(pad + dash / 2, pad, max(_SUM * cell, least), gap)
    below_sum = pad + (FIGURE_HEIGHT + _DESCENT) * cages.size
    room = cell - below_sum - (pad + dash + gap)
    digit = min(max(_KILLER_DIGIT * cell, least), room / (FIGURE_HEIGHT + _HEADROOM))
    drop = max(0.0, below_sum + _HEADROOM * digit - (cell - FIGURE_HEIGHT * digit) / 2)
    return Metrics(side, cell, extent, margin, pen, max(digit, least), digit >= least, drop, cages)
