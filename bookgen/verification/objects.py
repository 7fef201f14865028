"""A page's objects and characters, copied from PDFium into arrays.

A book has millions of points and characters, and PDFium gives them one call at a time. Through ctypes those
calls cost several times the book's build, so a kernel makes them, to the same public C functions.
"""

import ctypes
import math
from typing import Any, NamedTuple

import numpy as np
import pypdfium2.raw as pdfium

from bookgen.jit import call_at, kernel, routine

TEXT, PATH, FORM = pdfium.FPDF_PAGEOBJ_TEXT, pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_FORM
NO_COLOUR = -1
_FILL, _FILL_STROKE = pdfium.FPDF_TEXTRENDERMODE_FILL, pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE
_MAX_DEPTH = 128
"""Of forms in forms. PDFium stops well before."""

# The columns of `Objects.facts`, and of `Objects.measures` after the area's four.
KIND, HANDLE, FILL, STROKE, DASHED, FIRST, LAST = range(7)
WEIGHT, WIDTH, HEIGHT = range(4, 7)
# The places of `Objects.counts`.
MARKS, POINTS, LETTERS, GLYPHS = range(4)


class _Functions(NamedTuple):
    """Their addresses."""

    FPDFPage_CountObjects: int
    FPDFPage_GetObject: int
    FPDFFormObj_CountObjects: int
    FPDFFormObj_GetObject: int
    FPDFPageObj_GetType: int
    FPDFPageObj_GetMatrix: int
    FPDFPageObj_GetBounds: int
    FPDFPageObj_GetFillColor: int
    FPDFPageObj_GetStrokeColor: int
    FPDFPageObj_GetStrokeWidth: int
    FPDFPageObj_GetDashCount: int
    FPDFPath_GetDrawMode: int
    FPDFPath_CountSegments: int
    FPDFPath_GetPathSegment: int
    FPDFPathSegment_GetPoint: int
    FPDFPathSegment_GetType: int
    FPDFTextObj_GetFont: int
    FPDFTextObj_GetFontSize: int
    FPDFTextObj_GetTextRenderMode: int
    FPDFTextObj_GetText: int
    FPDFText_CountChars: int
    FPDFText_GetUnicode: int
    FPDFText_GetCharBox: int


def address(pointer: Any) -> int:
    return ctypes.cast(pointer, ctypes.c_void_p).value or 0


_FUNCTIONS = _Functions(*(address(getattr(pdfium, name)) for name in _Functions._fields))


class Objects(NamedTuple):
    """Forms are replaced by what they hold. Lengths are points from the page's top left corner."""

    counts: np.ndarray
    facts: np.ndarray
    """A row for each mark. A colour is four bytes, red first. The handle of a text is its font's."""
    measures: np.ndarray
    """Its area; the size of its type or the width of its line; and a picture's own sides."""
    points: np.ndarray
    """x and y from its area's corner, and the kind of segment. A path's are those from FIRST to LAST."""
    letters: np.ndarray
    """The texts in UTF-16, each ended by a zero."""
    glyphs: np.ndarray
    """y, x, character and height."""
    # Where PDFium leaves its results.
    floats: np.ndarray
    doubles: np.ndarray
    integers: np.ndarray
    # For each open form, its matrix; and its handle, its length and how far it is read.
    matrices: np.ndarray
    forms: np.ndarray

    @staticmethod
    def sized(room: int) -> "Objects":
        return Objects(
            np.zeros(4, np.int64),
            np.zeros((room, 7), np.int64),
            np.zeros((room, 7)),
            np.zeros((16 * room, 3)),
            np.zeros(16 * room, "<u2"),
            np.zeros((8 * room, 4)),
            np.zeros(6, np.float32),
            np.zeros(4),
            np.zeros(4, np.uint32),
            np.zeros((_MAX_DEPTH + 1, 6)),
            np.zeros((_MAX_DEPTH, 3), np.int64),
        )


def copy_objects(page: Any, text_page: Any, left: float, top: float, out: Objects) -> Objects:
    """Into `out`, or into larger arrays if it has too little room."""
    out.matrices[0] = 1, 0, 0, -1, -left, top
    if _copy(_FUNCTIONS, address(page), address(text_page), out):
        return out
    return copy_objects(page, text_page, left, top, Objects.sized(4 * len(out.facts)))


@routine
def _int(result: int) -> int:
    """A C function that returns 32 bits leaves anything in the other 32."""
    return int(np.int32(result))


@routine
def _start(array: np.ndarray) -> int:
    return int(np.int64(array.ctypes.data))


@kernel
def _copy(api: _Functions, page: int, text_page: int, out: Objects) -> bool:
    for count in range(len(out.counts)):
        out.counts[count] = 0
    forms, depth = out.forms, 0
    forms[0, 0], forms[0, 1], forms[0, 2] = page, _int(call_at(api.FPDFPage_CountObjects, page)), 0
    while depth >= 0:
        if forms[depth, 2] >= forms[depth, 1]:
            depth -= 1
            continue
        getter = api.FPDFFormObj_GetObject if depth else api.FPDFPage_GetObject
        handle = call_at(getter, forms[depth, 0], forms[depth, 2])
        forms[depth, 2] += 1
        _place(api, handle, depth, out)
        kind = _int(call_at(api.FPDFPageObj_GetType, handle))
        if kind == FORM and depth + 1 < _MAX_DEPTH:
            depth += 1
            length = _int(call_at(api.FPDFFormObj_CountObjects, handle))
            forms[depth, 0], forms[depth, 1], forms[depth, 2] = handle, length, 0
        elif not _copy_mark(api, text_page, handle, kind, depth, out):
            return False
    return _copy_glyphs(api, text_page, out)


@routine
def _place(api: _Functions, handle: int, depth: int, out: Objects) -> None:
    """Put the matrix from the object's own coordinates to ours after that of the form which holds it."""
    own, matrices = out.floats, out.matrices
    call_at(api.FPDFPageObj_GetMatrix, handle, _start(own))
    for row in range(0, 6, 2):
        for axis in range(2):
            turned = own[row] * matrices[depth, axis] + own[row + 1] * matrices[depth, 2 + axis]
            matrices[depth + 1, row + axis] = turned + (matrices[depth, 4 + axis] if row == 4 else 0.0)


@routine
def _copy_mark(api: _Functions, text_page: int, handle: int, kind: int, depth: int, out: Objects) -> bool:
    if out.counts[MARKS] == len(out.facts):
        return False
    facts, measures = out.facts[out.counts[MARKS]], out.measures[out.counts[MARKS]]
    out.counts[MARKS] += 1
    facts[KIND], facts[HANDLE], facts[FILL], facts[STROKE] = kind, handle, NO_COLOUR, NO_COLOUR
    outer, own, floats = out.matrices[depth], out.matrices[depth + 1], out.floats
    at, scale = _start(floats), math.sqrt(abs(own[0] * own[3] - own[1] * own[2]))
    if kind == PATH:
        flags = out.integers
        call_at(api.FPDFPath_GetDrawMode, handle, _start(flags), _start(flags[1:]))
        filled, stroked = flags[0], flags[1]
        measures[WEIGHT], facts[DASHED] = 0.0, 0
        if filled:
            facts[FILL] = _colour(api.FPDFPageObj_GetFillColor, handle, out)
        if stroked:
            facts[STROKE] = _colour(api.FPDFPageObj_GetStrokeColor, handle, out)
            facts[DASHED] = _int(call_at(api.FPDFPageObj_GetDashCount, handle)) > 0
            call_at(api.FPDFPageObj_GetStrokeWidth, handle, at)
            measures[WEIGHT] = floats[0] * scale
        return _copy_points(api, handle, own, facts, measures, out)
    call_at(api.FPDFPageObj_GetBounds, handle, at, at + 4, at + 8, at + 12)
    for axis in range(2):
        one = outer[axis] * floats[0] + outer[2 + axis] * floats[1] + outer[4 + axis]
        other = outer[axis] * floats[2] + outer[2 + axis] * floats[3] + outer[4 + axis]
        measures[axis], measures[2 + axis] = min(one, other), max(one, other)
    if kind != TEXT:
        measures[WIDTH], measures[HEIGHT] = math.hypot(own[0], own[1]), math.hypot(own[2], own[3])
        return True
    facts[HANDLE] = call_at(api.FPDFTextObj_GetFont, handle)
    mode = _int(call_at(api.FPDFTextObj_GetTextRenderMode, handle))
    if mode in (_FILL, _FILL_STROKE):
        facts[FILL] = _colour(api.FPDFPageObj_GetFillColor, handle, out)
    call_at(api.FPDFTextObj_GetFontSize, handle, at)
    measures[WEIGHT] = floats[0] * scale
    return _copy_letters(api, text_page, handle, out)


@routine
def _colour(getter: int, handle: int, out: Objects) -> int:
    channels, colour = out.integers, 0
    at = _start(channels)
    if not _int(call_at(getter, handle, at, at + 4, at + 8, at + 12)):
        return 255  # A pattern has no one colour, and counts as black.
    for index in range(4):
        colour = colour << 8 | int(channels[index])
    return colour


@routine
def _copy_points(
    api: _Functions, handle: int, own: np.ndarray, facts: np.ndarray, area: np.ndarray, out: Objects
) -> bool:
    points, floats, first = out.points, out.floats, out.counts[POINTS]
    last = first + _int(call_at(api.FPDFPath_CountSegments, handle))
    if last > len(points):
        return False
    facts[FIRST], facts[LAST], out.counts[POINTS] = first, last, last
    for index in range(first, last):
        segment = call_at(api.FPDFPath_GetPathSegment, handle, index - first)
        call_at(api.FPDFPathSegment_GetPoint, segment, _start(floats), _start(floats[1:]))
        points[index, 2] = _int(call_at(api.FPDFPathSegment_GetType, segment))
        for axis in range(2):
            points[index, axis] = own[axis] * floats[0] + own[2 + axis] * floats[1]
    for axis in range(2):
        least, most = math.inf, -math.inf
        for index in range(first, last):
            least, most = min(least, points[index, axis]), max(most, points[index, axis])
        for index in range(first, last):
            points[index, axis] -= least
        area[axis], area[2 + axis] = least + own[4 + axis], most + own[4 + axis]
    return True


@routine
def _copy_letters(api: _Functions, text_page: int, handle: int, out: Objects) -> bool:
    room = out.letters[out.counts[LETTERS] :]
    length = max(
        _int(call_at(api.FPDFTextObj_GetText, handle, text_page, _start(room), 2 * len(room))) // 2, 1
    )
    if length > len(room):
        return False
    for index in range(length - 1):
        if room[index] == 0:
            room[index] = 0xFFFD
    room[length - 1] = 0
    out.counts[LETTERS] += length
    return True


@routine
def _copy_glyphs(api: _Functions, text_page: int, out: Objects) -> bool:
    box, page, count = out.doubles, out.matrices[0], _int(call_at(api.FPDFText_CountChars, text_page))
    if count > len(out.glyphs):
        return False
    at = _start(box)
    for index in range(count):
        code = _int(call_at(api.FPDFText_GetUnicode, text_page, index))
        if 0x20 < code <= 0x10FFFF:
            call_at(api.FPDFText_GetCharBox, text_page, index, at, at + 8, at + 16, at + 24)
            left, right, bottom, top = box[0], box[1], box[2], box[3]
            glyph = out.glyphs[out.counts[GLYPHS]]
            glyph[0], glyph[1] = page[5] - (top + bottom) / 2, page[4] + (left + right) / 2
            glyph[2], glyph[3] = code, top - bottom
            out.counts[GLYPHS] += 1
    return True
