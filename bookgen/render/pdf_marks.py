"""Marks as PDF operators.

A figure is painted with its top left corner at the origin, so y is negated on the way out.
"""

import functools
import io
import weakref
from collections.abc import Callable
from typing import cast

from PIL import Image

from bookgen.drawing import CellRows, Contour, Face, Figure, Paint, Path, Pen, Picture, Placed, Text, Turned
from bookgen.layout.look import DIGIT_HEIGHT, BookLook
from bookgen.render.fonts import Fonts
from bookgen.render.pdf_file import PdfFile, Raw, stream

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
    """Paints the figures of one file, and collects the fonts, forms and pictures that they use."""

    def __init__(self, file: PdfFile, look: BookLook) -> None:
        self._file = file
        self._look = look
        self._fonts = cast(Fonts, look.fonts)
        self._forms: weakref.WeakKeyDictionary[Figure, int] = weakref.WeakKeyDictionary()
        self._used: dict[int, None] = {}
        self._fill = functools.cache(lambda paint: self._colour(paint, "g", "rg"))
        self._pen = functools.cache(self._pen_operators)
        self._cell_table = functools.cache(self._new_cell_table)
        self._shown = functools.lru_cache(maxsize=2048)(self._show)

    def paint(self, figure: Figure) -> tuple[str, str]:
        """The figure's operators, and the resource dictionary that they need."""
        outer, self._used = self._used, {}
        operators = self._figure(figure)
        objects = "".join(f"/X{number} {number} 0 R" for number in self._used)
        self._used = outer
        # reportlab keeps its dictionary of fonts as the first object.
        return operators, f"<</Font 1 0 R/XObject<<{objects}>>>>"

    def _figure(self, figure: Figure) -> str:
        if figure.shared:
            return self._use(self._forms.get(figure) or self._new_form(figure))
        return "\n".join([_PAINTERS[type(mark)](self, mark) for mark in figure.marks])

    def _use(self, number: int) -> str:
        self._used[number] = None
        return f"/X{number} Do"

    def _new_form(self, figure: Figure) -> int:
        operators, resources = self.paint(Figure(figure.width, figure.height, figure.marks))
        pad = _FORM_PADDING
        box = f"{-pad} {-figure.height - pad:.2f} {figure.width + pad:.2f} {pad}"
        entries = f"/Type/XObject/Subtype/Form/BBox[{box}]/Resources{resources}"
        self._forms[figure] = self._file.write(stream(operators, entries))
        return self._forms[figure]

    def _placed(self, mark: Placed) -> str:
        figure, x, y = mark
        if not x and not y:
            return self._figure(figure)
        return f"q 1 0 0 1 {x:.2f} {-y:.2f} cm\n{self._figure(figure)}\nQ"

    def _turned(self, mark: Turned) -> str:
        figure, x, y, quarters = mark
        turn, x, y = {
            1: ("0 -1 1 0", x + figure.height, y),
            2: ("-1 0 0 -1", x + figure.width, y + figure.height),
            3: ("0 1 -1 0", x, y + figure.width),
        }[quarters]
        return f"q {turn} {x:.2f} {-y:.2f} cm\n{self._figure(figure)}\nQ"

    def _picture(self, mark: Picture) -> str:
        with Image.open(io.BytesIO(mark.jpeg)) as picture:
            (columns, rows), space = picture.size, {"L": "DeviceGray", "RGB": "DeviceRGB"}[picture.mode]
        head = (
            f"<</Type/XObject/Subtype/Image/Width {columns}/Height {rows}/ColorSpace/{space}"
            f"/BitsPerComponent 8/Filter/DCTDecode/Length {len(mark.jpeg)}>>\nstream\n"
        )
        image = self._use(self._file.write(Raw(head.encode() + mark.jpeg + b"\nendstream")))
        return (
            f"q {mark.width:.2f} 0 0 {mark.height:.2f} {mark.x:.2f} {-mark.y - mark.height:.2f} cm {image} Q"
        )

    def _path(self, mark: Path) -> str:
        contours, pen, fill, stroke = mark
        if not contours or not (pen or fill):
            return ""
        state = (self._fill(fill) if fill else "") + (self._pen(pen, stroke) if pen else "")
        operator = "B*" if pen and fill else "S" if pen else "f*"
        return f"{state}{''.join(map(_contour, contours))}{operator}"

    def _pen_operators(self, pen: Pen, paint: Paint) -> str:
        width, ends, dash = self._look.stroke(pen)
        style = int(ends == "round")
        pattern = " ".join(map(str, dash))
        return f"{self._colour(paint, 'G', 'RG')}{width} w {style} J {style} j [{pattern}]0 d "

    def _colour(self, paint: Paint, grey: str, rgb: str) -> str:
        colour = self._look.colour(paint)
        return f"{' '.join(f'{round(part, 3):g}' for part in colour)} {grey if len(colour) == 1 else rgb} "

    def _text(self, mark: Text) -> str:
        text, x, y, size, face, ink, anchor = mark
        operators, width = self._shown(text, face, size)
        if anchor != "start":
            x -= width if anchor == "end" else width / 2
        return f"BT {self._fill(ink)}{x:.2f} {-y:.2f} Td{operators} ET"

    def _show(self, text: str, face: Face, size: float) -> tuple[str, float]:
        """The operators that show a text, and its width."""
        operators, width = "", 0.0
        for name, codes, advance in self._encode(text, face):
            operators += f"{name} {size:.2f} Tf({codes})Tj"
            width += advance * size
        return operators, width

    def _encode(self, text: str, face: Face) -> list[tuple[str, str, float]]:
        """The font's name, the escaped codes and the advance of each stretch that one font subset holds."""
        document = self._file.document
        stretches = []
        for font, piece in self._fonts.runs(text, self._look.cut(face)):
            advance = font.width(piece)
            for subset, codes in font.truetype.splitString(piece, document):
                name = font.truetype.getSubsetInternalName(subset, document)
                stretches.append((name, codes.decode("latin-1").translate(_ESCAPES), advance))
                advance = 0.0
        return stretches

    def _cell_rows(self, mark: CellRows) -> str:
        rows, x, y, cell, size, face, ink = mark
        table, font, digit = self._cell_table(face, size, cell)
        start = f"{x + (cell - digit) / 2:.2f} {-y - (cell + DIGIT_HEIGHT * size) / 2:.2f} Td {cell:.3f} TL"
        runs = "\n".join(rows).translate(table)
        return f"BT {self._fill(ink)}{start}{font}[{runs}]TJ ET"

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


_PAINTERS: dict[type, Callable[..., str]] = {
    Path: Painter._path,
    Text: Painter._text,
    CellRows: Painter._cell_rows,
    Placed: Painter._placed,
    Turned: Painter._turned,
    Picture: Painter._picture,
}
