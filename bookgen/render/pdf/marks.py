"""Pages as PDF operators. Painting is pure: forms and pictures are named for their content.

A figure is painted with its top left corner at the origin, so y is negated on the way out.
"""

import functools
import re
import weakref
import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from bookgen.graphics.marks import (
    INCH,
    CellRows,
    Contour,
    Figure,
    Paint,
    Path,
    Pen,
    Picture,
    Placed,
    Text,
    Turned,
)
from bookgen.layout.page.page import Box, Page
from bookgen.layout.page.style import BookStyle
from bookgen.layout.plan.printers import SMALL_TYPE
from bookgen.render.pdf.text import Glyph, TextSetter, content_name

_FORM_PADDING = 4.0
"""A form clips to its box, which would shave the smoothed edge off a line that touches it."""

_Use = Literal["small type", "ground"] | None
"""On a press, black is one ink in small type, and all four in a ground, where one alone would look grey."""
_RICH_BLACK = (0.6, 0.4, 0.4, 1.0)
_NEAR_BLACK = 0.26

PLACED = re.compile(r"/(\w+) Do")

Edges = tuple[float, float, float, float]
"""Left, bottom, right and top."""


class Form(NamedTuple):
    box: Edges
    content: str


class PaintedPage(NamedTuple):
    sheet: Edges
    trim: Edges
    content: bytes | str
    """Compressed, unless it holds tokens that still need their codes."""
    forms: tuple[str, ...]
    """The names of the forms and pictures that it places."""
    links: Sequence[tuple[bytes, int]]
    """Each rectangle, and the page that it leads to."""


class Painted(NamedTuple):
    """Some pages and all that they use. It can be sent between processes."""

    pages: list[PaintedPage]
    shared: dict[str, Form | Picture]
    """Forms and pictures by name."""
    glyphs: dict[str, dict[str, Glyph]]


def paint(pages: Iterable[Page | Figure], style: BookStyle, cmyk: bool = False) -> Painted:
    painter = _Painter(style, cmyk)
    painted = [painter.page(Page(page) if isinstance(page, Figure) else page) for page in pages]
    return Painted(painted, painter.shared, dict(painter.setter.glyphs))


def compressed(content: str) -> bytes:
    return zlib.compress(content.encode(), 3)


class _Painter:
    def __init__(self, style: BookStyle, cmyk: bool) -> None:
        self._style, self._cmyk = style, cmyk
        self.setter = TextSetter(style)
        self.shared: dict[str, Form | Picture] = {}
        self._forms: weakref.WeakKeyDictionary[Figure, str] = weakref.WeakKeyDictionary()
        self._fill = functools.cache(self._colour)
        self._pen = functools.cache(self._pen_operators)

    def page(self, page: Page) -> PaintedPage:
        width, height = page.figure.width, page.figure.height
        links = [
            (b"%.0f %.0f %.0f %.0f" % (x, height - y - down, x + across, height - y), target)
            for x, y, across, down, target in page.links
        ]
        content = f"1 0 0 1 0 {height:.3f} cm\n{self._figure(page.figure)}"
        forms = tuple(dict.fromkeys(PLACED.findall(content)))
        packed = content if "{" in content else compressed(content)
        return PaintedPage(*_boxes(width, height, page.trim), packed, forms, links)

    def _figure(self, figure: Figure) -> str:
        if figure.shared:
            return f"/{self._forms.get(figure) or self._new_form(figure)} Do"
        return self._marks(figure)

    def _marks(self, figure: Figure) -> str:
        return "\n".join([_PAINTERS[type(mark)](self, mark) for mark in figure.marks])

    def _new_form(self, figure: Figure) -> str:
        pad, content = _FORM_PADDING, self._marks(figure)
        form = Form((-pad, round(-figure.height - pad, 2), round(figure.width + pad, 2), pad), content)
        name = self._forms[figure] = content_name(repr(form).encode())
        self.shared[name] = form
        return name

    def _placed(self, mark: Placed) -> str:
        return self._transformed(mark.figure, "1 0 0 1", mark.x, mark.y)

    def _turned(self, mark: Turned) -> str:
        figure, x, y, quarters = mark
        turn = {
            1: ("0 -1 1 0", x + figure.height, y),
            2: ("-1 0 0 -1", x + figure.width, y + figure.height),
            3: ("0 1 -1 0", x, y + figure.width),
        }[quarters]
        return self._transformed(figure, *turn)

    def _transformed(self, figure: Figure, turn: str, x: float, y: float) -> str:
        return f"q {turn} {x:.2f} {-y:.2f} cm\n{self._figure(figure)}\nQ"

    def _picture(self, mark: Picture) -> str:
        jpeg, x, y, width, height = mark
        name = f"{_picture_name(jpeg)}w{width:.0f}"
        self.shared.setdefault(name, mark)
        return f"q {width:.3f} 0 0 {height:.3f} {x:.3f} {-y - height:.3f} cm/{name} Do Q"

    def _path(self, mark: Path) -> str:
        contours, pen, fill, stroke = mark
        if not contours or not (pen or fill):
            return ""
        use: _Use = "ground" if self._cmyk and _is_broad(contours[0]) else None
        state = (self._fill(fill, use) if fill else "") + (self._pen(pen, stroke) if pen else "")
        operator = "B*" if pen and fill else "S" if pen else "f*"
        return f"{state}{''.join(map(_contour, contours))}{operator}"

    def _pen_operators(self, pen: Pen, paint: Paint) -> str:
        width, ends, dash = self._style.stroke(pen)
        style = int(ends == "round")
        pattern = " ".join(map(str, dash))
        return f"{self._colour(paint).upper()}{width} w {style} J {style} j [{pattern}]0 d "

    def _colour(self, paint: Paint, use: _Use = None) -> str:
        """The operator that fills with it. In capitals, it strokes."""
        colour: tuple[float, ...] = self._style.colour(paint)
        if self._cmyk and use == "small type" and len(colour) > 1 and max(colour) < _NEAR_BLACK:
            colour = (0,)
        elif self._cmyk and use == "ground" and colour == (0,) and self._style.color:
            colour = _RICH_BLACK
        elif self._cmyk and len(colour) > 1:
            from bookgen.render.pdf.inks import separated

            colour = separated(colour)
        operator = {1: "g", 3: "rg", 4: "k"}[len(colour)]
        return f"{' '.join(f'{round(part, 3):g}' for part in colour)} {operator} "

    def _text(self, mark: Text) -> str:
        return self._type(mark, self.setter.line(mark))

    def _cell_rows(self, mark: CellRows) -> str:
        return self._type(mark, self.setter.cell_rows(mark))

    def _type(self, mark: Text | CellRows, shown: str) -> str:
        return f"BT {self._fill(mark.ink, 'small type' if mark.size < SMALL_TYPE + 0.1 else None)}{shown} ET"


_picture_name = functools.lru_cache(maxsize=16)(content_name)


@functools.lru_cache(maxsize=16)
def _boxes(width: float, height: float, trim: Box | None) -> tuple[Edges, Edges]:
    """Whatever lies outside the trim is bleed."""
    x, y, across, down = trim or (0, 0, width, height)
    left, bottom, right, top = (round(edge, 3) for edge in (x, height - y - down, x + across, height - y))
    return (0, 0, round(width, 3), round(height, 3)), (left, bottom, right, top)


def _is_broad(contour: Contour) -> bool:
    xs, ys = zip(*(segment[-2:] for segment in contour.segments), strict=True)
    return bool(min(max(xs) - min(xs), max(ys) - min(ys)) > 2 * INCH)


def _contour(contour: Contour) -> str:
    (x, y), *rest = contour.segments
    operators = [f"{x:.2f} {-y:.2f} m "]
    for segment in rest:
        if len(segment) == 2:
            operators.append(f"{segment[0]:.2f} {-segment[1]:.2f} l ")
        else:
            x1, y1, x2, y2, x, y = segment
            operators.append(f"{x1:.2f} {-y1:.2f} {x2:.2f} {-y2:.2f} {x:.2f} {-y:.2f} c ")
    return "".join(operators) + ("h " if contour.closed else "")


_PAINTERS: dict[type, Callable[..., str]] = {
    Path: _Painter._path,
    Text: _Painter._text,
    CellRows: _Painter._cell_rows,
    Placed: _Painter._placed,
    Turned: _Painter._turned,
    Picture: _Painter._picture,
}
