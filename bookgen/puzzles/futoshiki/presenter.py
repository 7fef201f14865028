"""Futoshiki as a book prints it: squares set apart, with the signs drawn in the gaps."""

from collections.abc import Sequence

from bookgen.graphics.marks import Contour, Figure, Ink, Mark, Path, Pen, Placed, Style, polygon, rectangle
from bookgen.puzzles.api.presenter import DrawContext, Fit
from bookgen.puzzles.api.section import View
from bookgen.puzzles.futoshiki.puzzle import Futoshiki, Signs
from bookgen.puzzles.futoshiki.section import FutoshikiSection
from bookgen.puzzles.futoshiki.walkthrough import FutoshikiWalkthrough
from bookgen.puzzles.latin.square.presenter import LatinPresenter, Metrics
from bookgen.puzzles.logic.grid import Geometry
from bookgen.words import Words

_DIGIT, _LARGEST_DIGIT = 0.7, 0.92
"""Type sizes, as shares of a cell."""
_MIN_CELL, _SMALL_CELL = 9.0, 18.0
_INSIDE_FRAME = 0.93
"""The squares' share of the frame's side."""

_SIGN = ((-0.29, 0.07), (-0.29, -0.07), (0.27, -0.46), (0.27, -0.26), (-0.1, 0.0), (0.27, 0.26), (0.27, 0.46))
"""In gaps, from the middle of one: towards the larger cell, and across."""


class FutoshikiPresenter(LatinPresenter[FutoshikiSection, Futoshiki]):
    walkthrough = FutoshikiWalkthrough
    gap = 0.44

    def metrics(
        self, geometry: Geometry, style: Style, view: View, section: FutoshikiSection | None = None
    ) -> Metrics:
        cell = geometry.cell
        legible = cell >= _MIN_CELL and style.min_type <= _LARGEST_DIGIT * cell
        return Metrics(geometry, max(_DIGIT * cell, style.min_type), legible)

    def fit(
        self, section: FutoshikiSection, view: View, width: float, height: float, context: DrawContext
    ) -> Fit:
        """The frame does not change how many a page holds by default."""
        whole = super().fit(section, view, width, height, context)
        inside = super().fit(
            section, view, _INSIDE_FRAME * whole.width, _INSIDE_FRAME * whole.height, context
        )
        return whole._replace(cell=inside.cell)

    def draw(
        self, puzzle: Futoshiki, section: FutoshikiSection, view: View, fit: Fit, context: DrawContext
    ) -> Figure:
        """In a frame, without which the squares of neighbouring puzzles read as one grid."""
        squares = super().draw(puzzle, section, view, fit, context)
        pad, edge = (fit.width - squares.width) / 2, context.style.pen_width(Pen.SMALL_BOX)
        frame = rectangle(edge / 2, edge / 2, fit.width - edge, fit.height - edge, pad)
        pen = Pen.CELL if fit.cell < _SMALL_CELL else Pen.SMALL_BOX
        return Figure(
            fit.width, fit.height, [Placed(squares, pad, pad), Path((frame,), pen, stroke=Ink.ACCENT)]
        )

    def backdrop(self, geometry: Geometry, style: Style) -> list[Mark]:
        side = geometry.cell
        squares = (rectangle(*geometry.corner(cell), side, side) for cell in range(geometry.rows**2))
        return [Path(tuple(squares), Pen.CELL if side < _SMALL_CELL else Pen.OUTLINE)]

    def clues(self, grid: Signs, metrics: Metrics, style: Style) -> list[Mark]:
        signs = tuple(_sign(smaller, larger, metrics.geometry) for smaller, larger in grid.less)
        return [Path(signs, fill=Ink.TEXT)] if signs else []

    def rule_texts(self, sections: Sequence[FutoshikiSection], words: Words) -> list[str]:
        return [words("futoshiki_rule"), words("futoshiki_rule_no_sign")]

    def example_for(self, sections: Sequence[FutoshikiSection]) -> tuple[str, str]:
        return "4:0,0,0,0L,0R,0R,0,0D,0,0DL,0D,0,0,0,3R,0,", "1423321423414132"


def _sign(smaller: int, larger: int, geometry: Geometry) -> Contour:
    (x0, y0), (x1, y1) = geometry.centre(smaller), geometry.centre(larger)
    scale = geometry.gap / (geometry.cell + geometry.gap)
    x, y, dx, dy = (x0 + x1) / 2, (y0 + y1) / 2, (x1 - x0) * scale, (y1 - y0) * scale
    return polygon(*((x + along * dx - across * dy, y + along * dy + across * dx) for along, across in _SIGN))
