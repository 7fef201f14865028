"""Marks on a reportlab canvas.

A figure is painted with its top left corner at the origin, so y is negated on the way out. Paths and text
go in as literal operators, because the canvas's own calls format each number slowly.
"""

import functools
import io
import itertools
import weakref
from collections.abc import Callable
from typing import Any, cast

from reportlab.lib.utils import ImageReader

from bookgen.graphics.marks import (
    CellRows,
    Contour,
    Face,
    Figure,
    Paint,
    Path,
    Pen,
    Picture,
    Placed,
    Text,
    Turned,
)
from bookgen.layout.page.style import DIGIT_HEIGHT, BookStyle
from bookgen.render.fonts import Fonts

_ESCAPES = {code: f"\\{code:03o}" for code in (*range(32), *b"()\\", *range(127, 256))}

_FORM_PADDING = 4.0
"""A form clips to its box, which would shave the smoothed edge off a line that touches it."""


class _CellTable(dict[int, str]):
    """A table for `str.translate` that fills itself as characters are met."""

    def __init__(self, entry: Callable[[str], str]) -> None:
        self._entry = entry

    def __missing__(self, code: int) -> str:
        self[code] = self._entry(chr(code))
        return self[code]


class Painter:
    """Paints figures on a canvas."""

    def __init__(self, canvas: Any, style: BookStyle) -> None:
        self._canvas = canvas
        self._write = canvas.addLiteral
        self._look = style
        self._fonts = cast(Fonts, style.fonts)
        self._forms: weakref.WeakKeyDictionary[Figure, str] = weakref.WeakKeyDictionary()
        self._form_numbers = itertools.count(1)
        self._fill = functools.cache(lambda paint: self._colour(paint, "g", "rg"))
        self._pen = functools.cache(self._pen_operators)
        self._cell_table = functools.cache(self._new_cell_table)
        self._shown = functools.lru_cache(maxsize=2048)(self._show)

    def paint(self, figure: Figure) -> None:
        if figure.shared:
            self._canvas.doForm(self._forms.get(figure) or self._new_form(figure))
        else:
            self._paint_marks(figure)

    def _paint_marks(self, figure: Figure) -> None:
        for mark in figure.marks:
            _PAINTERS[type(mark)](self, mark)

    def _new_form(self, figure: Figure) -> str:
        name = self._forms[figure] = str(next(self._form_numbers))
        pad = _FORM_PADDING
        self._canvas.beginForm(name, -pad, -figure.height - pad, figure.width + pad, pad)
        self._paint_marks(figure)
        self._canvas.endForm()
        return name

    def _placed(self, mark: Placed) -> None:
        self._transformed(mark.figure, "1 0 0 1", mark.x, mark.y)

    def _turned(self, mark: Turned) -> None:
        figure, x, y, quarters = mark
        turn = {
            1: ("0 -1 1 0", x + figure.height, y),
            2: ("-1 0 0 -1", x + figure.width, y + figure.height),
            3: ("0 1 -1 0", x, y + figure.width),
        }[quarters]
        self._transformed(figure, *turn)

    def _transformed(self, figure: Figure, turn: str, x: float, y: float) -> None:
        self._write(f"q {turn} {x:.2f} {-y:.2f} cm")
        self.paint(figure)
        self._write("Q")

    def _picture(self, mark: Picture) -> None:
        picture = ImageReader(io.BytesIO(mark.jpeg))
        self._canvas.drawImage(picture, mark.x, -mark.y - mark.height, mark.width, mark.height)

    def _path(self, mark: Path) -> None:
        contours, pen, fill, stroke = mark
        if not contours or not (pen or fill):
            return
        state = (self._fill(fill) if fill else "") + (self._pen(pen, stroke) if pen else "")
        operator = "B*" if pen and fill else "S" if pen else "f*"
        self._write(f"{state}{''.join(map(_contour, contours))}{operator}")

    def _pen_operators(self, pen: Pen, paint: Paint) -> str:
        width, ends, dash = self._look.stroke(pen)
        style = int(ends == "round")
        pattern = " ".join(map(str, dash))
        return f"{self._colour(paint, 'G', 'RG')}{width} w {style} J {style} j [{pattern}]0 d "

    def _colour(self, paint: Paint, grey: str, rgb: str) -> str:
        colour = self._look.colour(paint)
        return f"{' '.join(f'{round(part, 3):g}' for part in colour)} {grey if len(colour) == 1 else rgb} "

    def _text(self, mark: Text) -> None:
        text, x, y, size, face, ink, anchor = mark
        operators, width = self._shown(text, face, size)
        if anchor != "start":
            x -= width if anchor == "end" else width / 2
        self._write(f"BT {self._fill(ink)}{x:.2f} {-y:.2f} Td{operators} ET")

    def _show(self, text: str, face: Face, size: float) -> tuple[str, float]:
        """The operators that show a text, and its width."""
        operators, width = "", 0.0
        for name, codes, advance in self._encode(text, face):
            operators += f"{name} {size:.2f} Tf({codes})Tj"
            width += advance * size
        return operators, width

    def _encode(self, text: str, face: Face) -> list[tuple[str, str, float]]:
        """The font's name, the escaped codes and the advance of each stretch that one font subset holds."""
        document = self._canvas._doc
        stretches = []
        for font, piece in self._fonts.runs(text, self._look.cut(face)):
            advance = font.width(piece)
            for subset, codes in font.truetype.splitString(piece, document):
                name = font.truetype.getSubsetInternalName(subset, document)
                stretches.append((name, codes.decode("latin-1").translate(_ESCAPES), advance))
                advance = 0.0
        return stretches

    def _cell_rows(self, mark: CellRows) -> None:
        rows, x, y, cell, size, face, ink = mark
        table, font, digit = self._cell_table(face, size, cell)
        start = f"{x + (cell - digit) / 2:.2f} {-y - (cell + DIGIT_HEIGHT * size) / 2:.2f} Td {cell:.3f} TL"
        runs = "\n".join(rows).translate(table)
        self._write(f"BT {self._fill(ink)}{start}{font}[{runs}]TJ ET")

    def _new_cell_table(self, face: Face, size: float, cell: float) -> tuple[_CellTable, str, float]:
        """Turns rows into one text run each, in which every character steps on by a cell.

        The steps are numbers in the run, so an empty cell adds no glyph for a reader of the file to find.
        """
        ((home, _, digit),) = self._encode("0", face)
        pitch = round(1000 * cell / size)

        def entry(character: str) -> str:
            if character == "\n":
                return "]TJ T*["
            if not (encoded := self._encode(character.strip(), face)) or not encoded[0][1]:
                return f" {-pitch}"
            name, code, advance = encoded[0]
            before = round(500 * (digit - advance))
            shown = f"{f' {-before}' if before else ''}({code}){before + round(1000 * advance) - pitch}"
            return shown if name == home else f"]TJ{name} {size:.2f} Tf[{shown}]TJ{home} {size:.2f} Tf["

        return _CellTable(entry), f"{home} {size:.2f} Tf", digit * size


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


_PAINTERS: dict[type, Callable[..., None]] = {
    Path: Painter._path,
    Text: Painter._text,
    CellRows: Painter._cell_rows,
    Placed: Painter._placed,
    Turned: Painter._turned,
    Picture: Painter._picture,
}
