"""What is on a PDF page, according to PDFium and to none of the code that wrote it.

Lengths are points from the page's top left corner. A book has hundreds of thousands of marks, so this calls
PDFium's C functions directly, and reads outlines and strings only when they are asked for.
"""

import ctypes
import functools
import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
Colour = tuple[int, int, int, int]
"""Red, green, blue and opacity, each up to 255."""

_FILLED_TEXT = (pdfium.FPDF_TEXTRENDERMODE_FILL, pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE)


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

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


class Glyph(NamedTuple):
    """A character and the middle of its ink."""

    y: float
    x: float
    character: str


class Mark(NamedTuple):
    """A run of text, a path or a picture."""

    kind: int
    order: int
    """Later marks paint over earlier ones."""
    area: Area
    """Around a stroked path, PDFium leaves more room than the ink takes."""
    fill: Colour | None
    stroke: Colour | None
    weight: float
    """Of text its size, of a path its line's width, and of a picture its dots per inch."""
    handle: Any
    outer: Matrix
    """From the coordinates of the page or form that holds it."""


TEXT, PATH, PICTURE = pdfium.FPDF_PAGEOBJ_TEXT, pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE


@contextmanager
def scanned(document: pypdfium2.PdfDocument, page: int) -> Iterator["Scan"]:
    """A page, counted from 1. Its scan is good only while the page is open."""
    try:
        opened = document[page - 1]
    except pypdfium2.PdfiumError:
        raise pypdfium2.PdfiumError(f"page {page} is damaged") from None
    with closing(opened):
        yield Scan(opened)


class Scan:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page
        self._floats = [ctypes.c_float() for _ in range(4)]
        self._channels = [ctypes.c_uint() for _ in range(4)]
        self._flags = ctypes.c_int(), ctypes.c_int()
        self._matrix = pdfium.FS_MATRIX()
        self._fonts: dict[int, Any] = {}
        self.width, self.height = page.get_size()
        self.rotation: int = page.get_rotation()
        self.annotations: int = pdfium.FPDFPage_GetAnnotCount(page)
        self._left, _, _, self._top = page.get_bbox()
        self.marks: list[Mark] = []
        for index in range(pdfium.FPDFPage_CountObjects(page)):
            self._add(pdfium.FPDFPage_GetObject(page.raw, index), (1, 0, 0, -1, -self._left, self._top))
        self.texts = [mark for mark in self.marks if mark.kind == TEXT]
        self.paths = [mark for mark in self.marks if mark.kind == PATH]
        self.solids = [mark for mark in self.marks if mark.kind != TEXT and (mark.fill or mark.kind != PATH)]
        """The marks that hide what is under them."""

    @property
    def unembedded_fonts(self) -> list[str]:
        fonts = (pypdfium2.PdfFont(font) for font in self._fonts.values())
        return sorted({font.get_base_name() for font in fonts if not pdfium.FPDFFont_GetIsEmbedded(font)})

    @functools.cached_property
    def _text_page(self) -> Any:
        return self._page.get_textpage()

    @functools.cached_property
    def glyphs(self) -> list[Glyph]:
        """From the top of the page down."""
        page, found = self._text_page.raw, []
        left, right, bottom, top = (ctypes.c_double() for _ in range(4))
        for index in range(pdfium.FPDFText_CountChars(page)):
            if (code := pdfium.FPDFText_GetUnicode(page, index)) > ord(" "):
                pdfium.FPDFText_GetCharBox(page, index, left, right, bottom, top)
                x, y = (left.value + right.value) / 2, (top.value + bottom.value) / 2
                found.append(Glyph(self._top - y, x - self._left, chr(code)))
        return sorted(found)

    def string(self, text: Mark) -> str:
        """Without spaces, since PDFium guesses at them."""
        length = pdfium.FPDFTextObj_GetText(text.handle, self._text_page.raw, None, 0)
        buffer = (ctypes.c_ushort * (length // 2))()
        pdfium.FPDFTextObj_GetText(text.handle, self._text_page.raw, buffer, length)
        return "".join(bytes(buffer)[:-2].decode("utf-16-le", "replace").split())

    def contours(self, path: Mark) -> list[list[Point]]:
        """A curve is stood in for by its control points. A closed contour ends where it began."""
        a, b, c, d, e, f = self._placing(path.handle, path.outer)
        x, y = self._floats[:2]
        contours: list[list[Point]] = []
        for index in range(self.length(path)):
            segment = pdfium.FPDFPath_GetPathSegment(path.handle, index)
            pdfium.FPDFPathSegment_GetPoint(segment, x, y)
            if not contours or pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
                contours.append([])
            contours[-1].append((a * x.value + c * y.value + e, b * x.value + d * y.value + f))
        return contours

    @staticmethod
    def length(path: Mark) -> int:
        """How many points it has."""
        return int(pdfium.FPDFPath_CountSegments(path.handle))

    @staticmethod
    def is_dashed(path: Mark) -> bool:
        return bool(pdfium.FPDFPageObj_GetDashCount(path.handle) > 0)

    def _add(self, handle: Any, outer: Matrix) -> None:
        kind = pdfium.FPDFPageObj_GetType(handle)
        if kind == pdfium.FPDF_PAGEOBJ_FORM:
            inner = self._placing(handle, outer)
            for index in range(pdfium.FPDFFormObj_CountObjects(handle)):
                self._add(pdfium.FPDFFormObj_GetObject(handle, index), inner)
            return
        area, fill, stroke, weight = self._area(handle, outer), None, None, 0.0
        if kind == TEXT:
            font = pdfium.FPDFTextObj_GetFont(handle)
            self._fonts[ctypes.addressof(font.contents)] = font
            if pdfium.FPDFTextObj_GetTextRenderMode(handle) in _FILLED_TEXT:
                fill = self._colour(pdfium.FPDFPageObj_GetFillColor, handle)
            weight = self._scaled(pdfium.FPDFTextObj_GetFontSize, handle, outer)
        elif kind == PATH:
            filled, stroked = self._flags
            pdfium.FPDFPath_GetDrawMode(handle, filled, stroked)
            if filled.value:
                fill = self._colour(pdfium.FPDFPageObj_GetFillColor, handle)
            if stroked.value:
                stroke = self._colour(pdfium.FPDFPageObj_GetStrokeColor, handle)
                weight = self._scaled(pdfium.FPDFPageObj_GetStrokeWidth, handle, outer)
        elif kind == PICTURE:
            columns, rows = self._channels[:2]
            pdfium.FPDFImageObj_GetImagePixelSize(handle, columns, rows)
            a, b, c, d, _, _ = self._placing(handle, outer)
            weight = 72 * min(columns.value / (math.hypot(a, b) or 1), rows.value / (math.hypot(c, d) or 1))
        self.marks.append(Mark(kind, len(self.marks), area, fill, stroke, weight, handle, outer))

    def _area(self, handle: Any, outer: Matrix) -> Area:
        left, bottom, right, top = self._floats
        pdfium.FPDFPageObj_GetBounds(handle, left, bottom, right, top)
        a, b, c, d, e, f = outer
        x1, y1 = a * left.value + c * top.value + e, b * left.value + d * top.value + f
        x2, y2 = a * right.value + c * bottom.value + e, b * right.value + d * bottom.value + f
        return Area(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))

    def _colour(self, getter: Any, handle: Any) -> Colour:
        red, green, blue, opacity = self._channels
        getter(handle, red, green, blue, opacity)
        return red.value, green.value, blue.value, opacity.value

    def _scaled(self, getter: Any, handle: Any, outer: Matrix) -> float:
        a, b, c, d, _, _ = self._placing(handle, outer)
        getter(handle, self._floats[0])
        return self._floats[0].value * math.sqrt(abs(a * d - b * c))

    def _placing(self, handle: Any, outer: Matrix) -> Matrix:
        """From the object's own coordinates to ours."""
        own = self._matrix
        pdfium.FPDFPageObj_GetMatrix(handle, own)
        a, b, c, d, e, f = outer
        return (
            own.a * a + own.b * c,
            own.a * b + own.b * d,
            own.c * a + own.d * c,
            own.c * b + own.d * d,
            own.e * a + own.f * c + e,
            own.e * b + own.f * d + f,
        )
