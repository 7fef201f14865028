"""A drawn grid of digits: where its cells are, and what shades and fills them. Lengths are points."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from bookgen.graphics.cells import outline
from bookgen.graphics.marks import (
    CellRows,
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
    circle,
    rectangle,
)

FIGURE_HEIGHT = 0.66
"""Of digits and capitals, as a share of the type size."""

STRIP = 1.1
"""The room for the numbers of rows and columns, in the least type size."""

_RING = 0.55
"""A ring's radius, in the type size of its digit."""


class Geometry(NamedTuple):
    rows: int
    columns: int
    cell: float
    margin: float
    """From the figure's edge to the first cell."""
    gap: float = 0.0
    """Between cells."""

    @property
    def width(self) -> float:
        return self.columns * (self.cell + self.gap) - self.gap + 2 * self.margin

    @property
    def height(self) -> float:
        return self.rows * (self.cell + self.gap) - self.gap + 2 * self.margin

    def corner(self, cell: int) -> tuple[float, float]:
        """The top left of a cell."""
        row, column = divmod(cell, self.columns)
        return self.margin + column * (self.cell + self.gap), self.margin + row * (self.cell + self.gap)

    def centre(self, cell: int) -> tuple[float, float]:
        x, y = self.corner(cell)
        return x + self.cell / 2, y + self.cell / 2


class Ring(NamedTuple):
    """Round a digit that has just been found."""

    radius: float
    drop: float
    """Below its cell's middle."""
    digit: float
    """The type size within it."""

    @classmethod
    def below(cls, top: float, geometry: Geometry, digit: float, style: Style) -> Self:
        """Clear of what a cell has within `top` of its top, such as a cage's number."""
        radius = min(
            _RING * digit, (geometry.cell - top - geometry.margin - style.pen_width(Pen.OUTLINE)) / 2
        )
        drop = max(top + radius + style.pen_width(Pen.OUTLINE) / 2 - geometry.cell / 2, 0.0)
        return cls(radius, drop, max(radius / _RING, style.min_type))

    def path(self, cell: int, geometry: Geometry, fill: Paint | None = None) -> Path:
        x, y = geometry.centre(cell)
        return Path((circle(x, y + self.drop, self.radius),), Pen.OUTLINE, fill, Ink.ACCENT)


def shade(cells: Iterable[int], geometry: Geometry, paint: Paint) -> Path:
    if not geometry.gap:
        return Path(tuple(outline(cells, geometry.columns, geometry.cell, geometry.margin)), fill=paint)
    return Path(
        tuple(rectangle(*geometry.corner(cell), geometry.cell, geometry.cell) for cell in cells), fill=paint
    )


def written(
    text: str, geometry: Geometry, size: float, face: Face, ink: Ink, drop: float = 0.0
) -> list[Mark]:
    """A character for each cell, `drop` below its middle. A space leaves a cell empty."""
    if not text.strip():
        return []
    columns, corner = geometry.columns, geometry.margin - geometry.gap / 2
    rows = tuple([text[start : start + columns] for start in range(0, len(text), columns)])
    return [CellRows(rows, corner, corner + drop, geometry.cell + geometry.gap, size, face, ink)]


def numbered(marks: list[Mark], geometry: Geometry, style: Style, top: int = 1, left: int = 1) -> Figure:
    """The grid with its rows and columns numbered, as a lesson's text counts them, from `top` and `left`."""
    least, strip = style.min_type, STRIP * style.min_type
    across = [(strip + geometry.centre(column)[0], 0.75 * least) for column in range(geometry.columns)]
    down = [
        (0.35 * least, strip + geometry.centre(row * geometry.columns)[1] + FIGURE_HEIGHT * least / 2)
        for row in range(geometry.rows)
    ]
    numbers = [
        Text(str(number), x, y, least, Face.LABEL, Ink.MUTED, "middle")
        for places, first in ((across, left), (down, top))
        for number, (x, y) in enumerate(places, first)
    ]
    grid = Placed(Figure(geometry.width, geometry.height, marks), strip, strip)
    return Figure(strip + geometry.width, strip + geometry.height, [grid, *numbers])
