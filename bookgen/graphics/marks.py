"""The neutral vocabulary that kinds and pages draw in, and that PDF and SVG render.

Lengths are points. The origin is the top left, and y grows downwards. Marks name roles; a `Style`
turns roles into widths, fonts and colours. Later marks paint over earlier ones, and nothing is transparent.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple, Protocol

INCH = 72.0
MM = INCH / 25.4

LARGE_PRINT_TYPE = 16.0

QUARTER_CIRCLE = 0.5523
"""How far a quarter circle's control points lie from its ends, as a share of its radius."""


class _Role(Enum):
    # Roles are looked up for every mark, and an enum's own hash is a Python function.
    __hash__ = object.__hash__


class Pen(_Role):
    """What a line is for."""

    CELL = auto()
    BOX = auto()
    """Boxes, regions and a grid's frame."""
    SMALL_BOX = auto()
    """The same in a small grid, such as an answer, where the full weight would crowd the digits."""
    CAGE = auto()
    """Dashed."""
    OUTLINE = auto()
    """Cards, tiles and symbols, with round joins."""
    EMPHASIS = auto()
    """A ring or arrow that points something out, with round ends."""
    BOLD = auto()
    HEAVY = auto()
    """Two wider lines with round ends, such as a maze's walls and its route."""


class Ink(_Role):
    """What a colour is for. In a black interior every ink is a grey."""

    TEXT = auto()
    SOLVED = auto()
    """The second ink, for what the reader would have written."""
    ACCENT = auto()
    MUTED = auto()
    SHADE = auto()
    """A light ground that pencil shows on."""
    DEEP_SHADE = auto()
    PAPER = auto()


class Tint(NamedTuple):
    """A colour that means something itself, such as a red suit, with its stand-in for black ink."""

    rgb: str
    """``#rrggbb``."""
    grey: float
    """0 is black and 1 is paper."""


class Face(_Role):
    """What a piece of text is for."""

    GIVEN = auto()
    """The digit font's bold, with digits of equal width."""
    SOLVED = auto()
    """The digit font's regular."""
    LABEL = auto()
    STRONG = auto()
    BODY = auto()
    HEADING = auto()
    DISPLAY = auto()
    ASIDE = auto()
    """A subtitle or dedication: italic where the theme has italics."""


Paint = Ink | Tint
Anchor = Literal["start", "middle", "end"]

Segment = tuple[float, ...]
"""``(x, y)`` for a line to a point, or ``(x1, y1, x2, y2, x, y)`` for a cubic curve."""


class Contour(NamedTuple):
    segments: tuple[Segment, ...]
    """The first is the starting point."""
    closed: bool = False


class Path(NamedTuple):
    """Contours filled by the even-odd rule, then stroked."""

    contours: tuple[Contour, ...]
    pen: Pen | None = None
    fill: Paint | None = None
    stroke: Paint = Ink.TEXT


class Text(NamedTuple):
    """One line of plain text; `y` is its baseline."""

    text: str
    x: float
    y: float
    size: float
    face: Face = Face.LABEL
    ink: Paint = Ink.TEXT
    anchor: Anchor = "start"


class CellRows(NamedTuple):
    """Rows of characters, each centred in its own square cell, with a space for an empty cell.

    `x` and `y` are the top left corner of the first cell. Where a letter takes several code points, as
    ``ẹ̀`` and ``कि`` do, a row is a tuple with one string for each cell.
    """

    rows: tuple[Sequence[str], ...]
    x: float
    y: float
    cell: float
    size: float
    face: Face
    ink: Paint = Ink.TEXT


@dataclass(frozen=True, eq=False, slots=True, weakref_slot=True)
class Figure:
    """Marks whose ink, line widths included, stays inside `width` by `height`."""

    width: float
    height: float
    marks: Sequence["Mark"]
    shared: bool = False
    """This very object is placed many times (an empty grid, a suit), so a renderer may store it once."""


class Placed(NamedTuple):
    """A figure with its top left corner at `x`, `y`. It is never scaled, so sizes in print are known."""

    figure: Figure
    x: float = 0.0
    y: float = 0.0


class Turned(NamedTuple):
    """A figure turned clockwise by quarter turns. `x`, `y` is the top left of the room that it then takes."""

    figure: Figure
    x: float
    y: float
    quarters: Literal[1, 2, 3] = 1


class Picture(NamedTuple):
    """An opaque JPEG, stretched over a rectangle."""

    jpeg: bytes
    x: float
    y: float
    width: float
    height: float


Mark = Path | Text | CellRows | Placed | Turned | Picture
"""`Turned` is for covers and imposed sheets, and no kind draws with it."""


class Style(Hashable, Protocol):
    """A theme and its fonts, as far as a drawing needs to know them. Drawings are cached on it."""

    @property
    def color(self) -> bool: ...

    @property
    def min_type(self) -> float:
        """No character may be set smaller: the printer's limit, or 16 in large print."""

    def pen_width(self, pen: Pen) -> float: ...

    def text_width(self, text: str, face: Face, size: float) -> float: ...

    def text_reach(self, text: str, face: Face) -> tuple[float, float]:
        """How far above and below its baseline a line needs room, as shares of the type size."""


def polygon(*points: tuple[float, float]) -> Contour:
    return Contour(points, closed=True)


def polyline(*points: tuple[float, float]) -> Contour:
    return Contour(points)


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0.0) -> Contour:
    right, bottom = x + width, y + height
    if not radius:
        return polygon((x, y), (right, y), (right, bottom), (x, bottom))
    near = radius * (1 - QUARTER_CIRCLE)
    return Contour(
        (
            (x + radius, y),
            (right - radius, y),
            (right - near, y, right, y + near, right, y + radius),
            (right, bottom - radius),
            (right, bottom - near, right - near, bottom, right - radius, bottom),
            (x + radius, bottom),
            (x + near, bottom, x, bottom - near, x, bottom - radius),
            (x, y + radius),
            (x, y + near, x + near, y, x + radius, y),
        ),
        closed=True,
    )


def circle(x: float, y: float, radius: float) -> Contour:
    return rectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius)
