"""Scanning a PDF page, by PDFium and none of the code that wrote it."""

import ctypes
import functools
import itertools
import math
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium

from bookgen.scan.page import Area, Colour, Glyph, Mark, Path, Picture, Point, ScannedPage, Text
from bookgen.verification.objects import (
    GLYPHS,
    HANDLE,
    KIND,
    LETTERS,
    MARKS,
    NO_COLOUR,
    PATH,
    TEXT,
    Objects,
    copy_objects,
)

_USUAL_MARKS = 1024


def scans(document: pypdfium2.PdfDocument, pages: Iterable[int]) -> Iterator[ScannedPage]:
    """Pages count from 1. Each stays open until the next is, or PDFium would load the fonts again."""
    last, objects = None, Objects.sized(_USUAL_MARKS)
    for page in pages:
        try:
            opened = document[page - 1]
        except pypdfium2.PdfiumError:
            raise pypdfium2.PdfiumError(f"page {page} is damaged") from None
        if last:
            last.close()
        last = opened
        left, _, _, top = opened.get_bbox()
        with closing(opened.get_textpage()) as text_page:
            objects = copy_objects(opened.raw, text_page.raw, left, top, objects)
        yield ScannedPage(
            Area(0, 0, *opened.get_size()),
            _marks(objects),
            _glyphs(objects),
            opened.get_rotation(),
            pdfium.FPDFPage_GetAnnotCount(opened),
            _unembedded_fonts(objects),
        )


def scanned(document: pypdfium2.PdfDocument, page: int) -> ScannedPage:
    return next(scans(document, [page]))


def _marks(objects: Objects) -> list[Mark]:
    count = objects.counts[MARKS]
    letters = objects.letters[: objects.counts[LETTERS]].tobytes().decode("utf-16-le", "replace")
    strings = iter(letters.split("\0"))
    marks: list[Mark] = []
    areas = map(Area, *objects.measures[:count, :4].T.tolist())
    rows = zip(
        areas, *objects.facts[:count].T.tolist(), *objects.measures[:count, 4:].T.tolist(), strict=True
    )
    for order, (area, kind, handle, fill, stroke, dashed, first, last, weight, wide, high) in enumerate(rows):
        if kind == TEXT:
            marks.append(Text(order, area, _colour(fill), weight, next(strings).strip()))
        elif kind != PATH:
            marks.append(Picture(order, area, *_pixels(handle, wide, high)))
        elif first < last:
            shape = _outline(objects.points[first:last].tobytes())
            marks.append(Path(order, area, _colour(fill), _colour(stroke), weight, bool(dashed), *shape))
    return marks


@functools.lru_cache(maxsize=256)
def _colour(packed: int) -> Colour | None:
    red, green, blue, opacity = (packed & 0xFFFFFFFF).to_bytes(4)
    return None if packed == NO_COLOUR else (red, green, blue, opacity)


@functools.lru_cache(maxsize=256)
def _outline(points: bytes) -> tuple[bool, tuple[tuple[Point, ...], ...]]:
    """Whether it is curved, and its contours. Most of a book's paths are repeats."""
    xs, ys, kinds = np.frombuffer(points).reshape(-1, 3).T
    starts = [0, *(np.flatnonzero(kinds[1:] == pdfium.FPDF_SEGMENT_MOVETO) + 1).tolist(), len(kinds)]
    pairs = tuple(zip(xs.tolist(), ys.tolist(), strict=True))
    return pdfium.FPDF_SEGMENT_BEZIERTO in kinds, tuple(pairs[a:b] for a, b in itertools.pairwise(starts))


def _pixels(address: int, width: float, height: float) -> tuple[float, int]:
    """A picture's dots per inch and checksum. A gradient hides things as a picture does, but has neither."""
    handle, columns, rows = ctypes.cast(address, pdfium.FPDF_PAGEOBJECT), ctypes.c_uint(), ctypes.c_uint()
    if not pdfium.FPDFImageObj_GetImagePixelSize(handle, columns, rows):
        return math.inf, 0
    data = ctypes.create_string_buffer(pdfium.FPDFImageObj_GetImageDataRaw(handle, None, 0))
    pdfium.FPDFImageObj_GetImageDataRaw(handle, data, len(data))
    return 72 * min(columns.value / (width or 1), rows.value / (height or 1)), zlib.crc32(data)


def _glyphs(objects: Objects) -> list[Glyph]:
    glyphs = objects.glyphs[: objects.counts[GLYPHS]]
    ys, xs, codes, heights = glyphs[glyphs[:, 0].argsort(kind="stable")].T
    characters = codes.astype(np.uint32).view("U1").tolist()
    return list(zip(ys.tolist(), xs.tolist(), characters, heights.tolist(), strict=True))


def _unembedded_fonts(objects: Objects) -> list[str]:
    facts = objects.facts[: objects.counts[MARKS]]
    fonts = [
        ctypes.cast(each, pdfium.FPDF_FONT) for each in set(facts[facts[:, KIND] == TEXT, HANDLE].tolist())
    ]
    lacking = (font for font in fonts if not pdfium.FPDFFont_GetIsEmbedded(font))
    return sorted({pypdfium2.PdfFont(font).get_base_name() for font in lacking})
