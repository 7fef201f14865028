"""Scanning a PDF page, by PDFium and none of the code that wrote it.

A book has hundreds of thousands of marks, so this calls PDFium's C functions directly.
"""

import ctypes
import math
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from bookgen.scan.page import Area, Colour, Glyph, Mark, Path, Picture, Point, Scan, Text

Matrix = tuple[float, float, float, float, float, float]

_FILLED_TEXT = (pdfium.FPDF_TEXTRENDERMODE_FILL, pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE)


@dataclass(frozen=True)
class Sheet(Scan):
    """A whole page, with what a printer asks of it."""

    rotation: int
    annotations: int
    unembedded_fonts: list[str]


def scans(document: pypdfium2.PdfDocument, pages: Iterable[int]) -> Iterator[Sheet]:
    """Pages count from 1. Each stays open until the next is, or PDFium would load the fonts again."""
    last = None
    for page in pages:
        try:
            opened = document[page - 1]
        except pypdfium2.PdfiumError:
            raise pypdfium2.PdfiumError(f"page {page} is damaged") from None
        if last:
            last.close()
        last = opened
        yield _Scanner(opened).sheet()


def scanned(document: pypdfium2.PdfDocument, page: int) -> Sheet:
    return next(scans(document, [page]))


class _Scanner:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page
        self._text_page = page.get_textpage()
        self._floats = [ctypes.c_float() for _ in range(4)]
        self._channels = [ctypes.c_uint() for _ in range(4)]
        self._flags = ctypes.c_int(), ctypes.c_int()
        self._matrix = pdfium.FS_MATRIX()
        self._buffer = (ctypes.c_ushort * (2 * self._text_page.count_chars() + 2))()
        self._fonts: dict[int, Any] = {}
        self._left, _, _, self._top = page.get_bbox()
        self._marks: list[Mark] = []

    def sheet(self) -> Sheet:
        page = self._page
        for index in range(pdfium.FPDFPage_CountObjects(page)):
            self._add(pdfium.FPDFPage_GetObject(page.raw, index), (1, 0, 0, -1, -self._left, self._top))
        fonts = (pypdfium2.PdfFont(font) for font in self._fonts.values())
        return Sheet(
            Area(0, 0, *page.get_size()),
            self._marks,
            self._glyphs(),
            page.get_rotation(),
            pdfium.FPDFPage_GetAnnotCount(page),
            sorted({font.get_base_name() for font in fonts if not pdfium.FPDFFont_GetIsEmbedded(font)}),
        )

    def _glyphs(self) -> list[Glyph]:
        page, found = self._text_page.raw, []
        left, right, bottom, top = (ctypes.c_double() for _ in range(4))
        for index in range(pdfium.FPDFText_CountChars(page)):
            if (code := pdfium.FPDFText_GetUnicode(page, index)) > ord(" "):
                pdfium.FPDFText_GetCharBox(page, index, left, right, bottom, top)
                x, y = (left.value + right.value) / 2, (top.value + bottom.value) / 2
                found.append((self._top - y, x - self._left, chr(code), top.value - bottom.value))
        return sorted(found)

    def _add(self, handle: Any, outer: Matrix) -> None:
        kind = pdfium.FPDFPageObj_GetType(handle)
        placing = self._placing(handle, outer)
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            self._marks.append(self._text(handle, outer, placing))
        elif kind == pdfium.FPDF_PAGEOBJ_PATH:
            self._marks.append(self._path(handle, placing))
        elif kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            self._marks.append(self._picture(handle, outer, placing))
        elif kind == pdfium.FPDF_PAGEOBJ_FORM:
            for index in range(pdfium.FPDFFormObj_CountObjects(handle)):
                self._add(pdfium.FPDFFormObj_GetObject(handle, index), placing)
        else:
            # A gradient hides what is under it as a picture does, and has no pixels.
            self._marks.append(Picture(len(self._marks), self._area(handle, outer), math.inf, 0))

    def _text(self, handle: Any, outer: Matrix, placing: Matrix) -> Text:
        font = pdfium.FPDFTextObj_GetFont(handle)
        self._fonts[ctypes.addressof(font.contents)] = font
        filled = pdfium.FPDFTextObj_GetTextRenderMode(handle) in _FILLED_TEXT
        buffer = self._buffer
        length = pdfium.FPDFTextObj_GetText(handle, self._text_page.raw, buffer, 2 * len(buffer))
        return Text(
            len(self._marks),
            self._area(handle, outer),
            self._colour(pdfium.FPDFPageObj_GetFillColor, handle) if filled else None,
            self._scaled(pdfium.FPDFTextObj_GetFontSize, handle, placing),
            ctypes.string_at(buffer, max(length - 2, 0)).decode("utf-16-le", "replace").strip(),
        )

    def _path(self, handle: Any, placing: Matrix) -> Path:
        filled, stroked = self._flags
        pdfium.FPDFPath_GetDrawMode(handle, filled, stroked)
        a, b, c, d, e, f = placing
        x, y = self._floats[:2]
        contours: list[list[Point]] = []
        curved = False
        for index in range(pdfium.FPDFPath_CountSegments(handle)):
            segment = pdfium.FPDFPath_GetPathSegment(handle, index)
            pdfium.FPDFPathSegment_GetPoint(segment, x, y)
            kind = pdfium.FPDFPathSegment_GetType(segment)
            if kind == pdfium.FPDF_SEGMENT_MOVETO or not contours:
                contours.append([])
            curved |= kind == pdfium.FPDF_SEGMENT_BEZIERTO
            contours[-1].append((a * x.value + c * y.value, b * x.value + d * y.value))
        xs, ys = zip(*(point for contour in contours for point in contour), strict=True)
        left, top = min(xs), min(ys)
        return Path(
            len(self._marks),
            Area(left + e, top + f, max(xs) + e, max(ys) + f),
            self._colour(pdfium.FPDFPageObj_GetFillColor, handle) if filled.value else None,
            self._colour(pdfium.FPDFPageObj_GetStrokeColor, handle) if stroked.value else None,
            self._scaled(pdfium.FPDFPageObj_GetStrokeWidth, handle, placing) if stroked.value else 0.0,
            bool(stroked.value) and pdfium.FPDFPageObj_GetDashCount(handle) > 0,
            curved,
            tuple(tuple((x - left, y - top) for x, y in contour) for contour in contours),
        )

    def _picture(self, handle: Any, outer: Matrix, placing: Matrix) -> Picture:
        columns, rows = self._channels[:2]
        pdfium.FPDFImageObj_GetImagePixelSize(handle, columns, rows)
        a, b, c, d, _, _ = placing
        dpi = 72 * min(columns.value / (math.hypot(a, b) or 1), rows.value / (math.hypot(c, d) or 1))
        data = ctypes.create_string_buffer(pdfium.FPDFImageObj_GetImageDataRaw(handle, None, 0))
        pdfium.FPDFImageObj_GetImageDataRaw(handle, data, len(data))
        return Picture(len(self._marks), self._area(handle, outer), dpi, zlib.crc32(data))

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

    def _scaled(self, getter: Any, handle: Any, placing: Matrix) -> float:
        a, b, c, d, _, _ = placing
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
