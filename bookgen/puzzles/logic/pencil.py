"""Pencil marks in a lesson's diagram."""

import itertools
import math
from collections.abc import Sequence

from bookgen.graphics.marks import Contour, Face, Ink, Mark, Path, Pen, Text, circle, polyline
from bookgen.puzzles.api.grade import Candidate
from bookgen.puzzles.latin.shape import DIGITS
from bookgen.puzzles.latin.steps import Link, Step
from bookgen.puzzles.logic.grid import FIGURE_HEIGHT, Geometry

_RING = 0.52
"""A ring's radius, in type sizes. Marks stand a ring's width apart."""
_LARGEST = 0.44
"""Of a cell. A larger mark would be taken for a filled cell's digit."""
_BOW = 0.1
"""How far a link swings out, as a share of its length, to miss the marks in line with its ends."""


class Pencil:
    """Sets each cell's marks close together in its middle, all as large as the fullest cell allows."""

    def __init__(
        self, candidates: Sequence[Candidate], geometry: Geometry, border: float, top: float
    ) -> None:
        """The marks keep `top` from their cell's top, and `border` from its other sides."""
        width, height = geometry.cell - 2 * border, geometry.cell - top - border

        cells = [list(marks) for _, marks in itertools.groupby(sorted(candidates), lambda each: each.cell)]
        most = max(map(len, cells))
        in_a_row = math.ceil(math.sqrt(most))
        pitch = min(width / in_a_row, height / math.ceil(most / in_a_row))
        self.type_size = min(pitch / (2 * _RING), _LARGEST * geometry.cell)
        self._middle = geometry.width / 2
        self._centres: dict[Candidate, tuple[float, float]] = {}
        for marks in cells:
            x, y = geometry.corner(marks[0].cell)
            rows = [marks[start : start + in_a_row] for start in range(0, len(marks), in_a_row)]
            for down, row in enumerate(rows):
                for across, mark in enumerate(row):
                    self._centres[mark] = (
                        x + border + width / 2 + (across - (len(row) - 1) / 2) * pitch,
                        y + top + height / 2 + (down - (len(rows) - 1) / 2) * pitch,
                    )

    def marks(self, step: Step) -> list[Mark]:
        size, radius = self.type_size, _RING * self.type_size
        ringed = {*step.pattern, step.placement} - {*step.eliminations}
        # Links go first, so that the rings cover their ends.
        marks: list[Mark] = [self._link(link) for link in step.links if link.start.cell != link.end.cell]
        for each, (x, y) in self._centres.items():
            if each in ringed:
                marks.append(Path((circle(x, y, radius),), Pen.OUTLINE, Ink.PAPER, Ink.ACCENT))
            face = Face.GIVEN if each in ringed else Face.SOLVED
            marks.append(
                Text(DIGITS[each.digit - 1], x, y + FIGURE_HEIGHT * size / 2, size, face, anchor="middle")
            )
            if each in step.eliminations:
                slash = polyline((x - radius, y + 0.8 * radius), (x + radius, y - 0.8 * radius))
                marks.append(Path((slash,), Pen.OUTLINE, stroke=Ink.ACCENT))
        return marks

    def _link(self, link: Link) -> Path:
        (x0, y0), (x1, y1) = self._centres[link.start], self._centres[link.end]
        dx, dy = x1 - x0, y1 - y0
        # Towards the middle of the board, so that it never leaves it.
        bow = math.copysign(_BOW, dx * (self._middle - y0) - dy * (self._middle - x0))
        near, far = ((x0 + share * dx - bow * dy, y0 + share * dy + bow * dx) for share in (1 / 3, 2 / 3))
        curve = Contour(((x0, y0), (*near, *far, x1, y1)))
        return Path((curve,), Pen.EMPHASIS if link.strong else Pen.CAGE, stroke=Ink.ACCENT)
