"""What is on a page. Lengths are points from its top left corner."""

import bisect
import functools
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

Point = tuple[float, float]
Contours = Sequence[Sequence[Point]]
"""A curve is stood in for by its control points. A closed contour ends where it began."""
Colour = tuple[int, int, int, int]
"""Red, green, blue and opacity, each up to 255."""


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(areas: Iterable["Area"]) -> "Area":
        lefts, tops, rights, bottoms = zip(*areas, strict=True)
        return Area(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def has(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def holds(self, other: "Area", slack: float = 0.0) -> bool:
        return (
            other.left >= self.left - slack
            and other.top >= self.top - slack
            and other.right <= self.right + slack
            and other.bottom <= self.bottom + slack
        )

    def meets(self, other: "Area") -> bool:
        across = other.left < self.right and other.right > self.left
        return across and other.top < self.bottom and other.bottom > self.top


Glyph = tuple[float, float, str, float]
"""The y and x of the middle of a character's ink, the character, and the height of its ink."""


class Text(NamedTuple):
    """A run of text. Its area is that of its ink."""

    order: int
    """Later marks paint over earlier ones."""
    area: Area
    fill: Colour | None
    size: float
    string: str
    """PDFium guesses at spaces, so compare it through `bare`."""


class Path(NamedTuple):
    """Its area is that of its points, without the width of its line."""

    order: int
    area: Area
    fill: Colour | None
    stroke: Colour | None
    weight: float
    """The width of its line."""
    dashed: bool
    curved: bool
    outline: tuple[tuple[Point, ...], ...]
    """Its contours from the area's top left corner, so that work on a repeated path can be cached."""

    @property
    def contours(self) -> Contours:
        left, top, _, _ = self.area
        return [[(left + x, top + y) for x, y in contour] for contour in self.outline]

    def encloses(self, x: float, y: float) -> bool:
        """By the even-odd rule."""
        if not self.area.has(x, y):
            return False
        x, y = x - self.area.left, y - self.area.top
        edges = (edge for contour in self.outline for edge in itertools.pairwise((*contour, contour[0])))
        crossed = sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges
        )
        return crossed % 2 == 1


class Picture(NamedTuple):
    order: int
    area: Area
    dpi: float
    checksum: int
    """Of its data: equal for two prints of one picture."""


Mark = Text | Path | Picture


@dataclass(frozen=True)
class Scan:
    """A page, or a part of one."""

    area: Area
    marks: Sequence[Mark]
    """In the order of painting."""
    glyphs: Sequence[Glyph]
    """The characters of its texts one by one, from the top down."""

    @functools.cached_property
    def texts(self) -> list[Text]:
        return [mark for mark in self.marks if isinstance(mark, Text)]

    @functools.cached_property
    def paths(self) -> list[Path]:
        return [mark for mark in self.marks if isinstance(mark, Path)]

    @functools.cached_property
    def pictures(self) -> list[Picture]:
        return [mark for mark in self.marks if isinstance(mark, Picture)]

    @functools.cached_property
    def solids(self) -> list[Path | Picture]:
        """The marks that hide what is under them."""
        solids: list[Path | Picture] = [*(path for path in self.paths if path.fill), *self.pictures]
        return sorted(solids, key=lambda solid: solid.order)

    def glyphs_in(self, area: Area) -> list[Glyph]:
        left, top, right, bottom = area
        first, last = bisect.bisect(self.glyphs, (top,)), bisect.bisect(self.glyphs, (bottom,))
        return [glyph for glyph in self.glyphs[first:last] if left <= glyph[1] <= right]

    def within(self, area: Area) -> "Scan":
        """The marks whose middles lie in the area."""
        return Scan(area, [mark for mark in self.marks if area.has(*mark.area.centre)], self.glyphs_in(area))

    def is_hidden(self, mark: Mark) -> bool:
        """Whether a later mark is painted over its middle."""
        x, y = mark.area.centre
        later = bisect.bisect(self.solids, mark.order, key=lambda solid: solid.order)
        return any(covers(solid, x, y) for solid in self.solids[later:])


@dataclass(frozen=True)
class ScannedPage(Scan):
    """A whole page, with what a printer asks of it."""

    rotation: int
    annotations: int
    unembedded_fonts: list[str]


def covers(solid: Path | Picture, x: float, y: float) -> bool:
    return solid.encloses(x, y) if isinstance(solid, Path) else solid.area.has(x, y)
