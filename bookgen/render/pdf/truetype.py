"""The least TrueType file that a PDF can embed: outlines and widths, with no hinting.

fontTools builds the same, but loading and running it would add a tenth to the time of a small book.
"""

import itertools
import struct
from collections.abc import Sequence

from bookgen.graphics.font import HEAD_MAGIC, InkBox
from bookgen.graphics.shaping import Cluster

UNITS = 2000
"""To the em. A font's own may be so fine that a long ligature would overflow 16 bits."""

_CURVE_ERROR = 0.0005
"""Of the type size, where cubic curves become quadratic: a hundredth of a point in a heading."""
_FILE_CHECKSUM = 0xB1B0AFBA


class _Points:
    """A fontTools pen that gathers a glyph's points, each with 1 if it lies on the curve."""

    def __init__(self, scale: float = 1.0) -> None:
        self._scale = scale
        self.points: list[tuple[int, int, int]] = []
        self.ends: list[int] = []

    def qCurveTo(self, *points: tuple[float, float]) -> None:  # noqa: N802
        for index, (x, y) in enumerate(points, 1):
            self.points.append((round(x * self._scale), round(y * self._scale), index == len(points)))

    moveTo = lineTo = qCurveTo  # noqa: N815

    def closePath(self) -> None:  # noqa: N802
        self.ends.append(len(self.points) - 1)


def truetype(glyphs: Sequence[Cluster]) -> tuple[bytes, InkBox]:
    """The file, in which an empty glyph stands before these, and the box that holds them all."""
    drawn = [_Points(), *map(_drawn, glyphs)]
    advances = [0, *(round(glyph.advance * UNITS / glyph.font.units) for glyph in glyphs)]
    boxes = [_box(glyph.points) for glyph in drawn]
    whole = _box([corner for box in boxes for corner in (box[:2], box[2:])])
    outlines = [*map(_outline, drawn, boxes)]
    offsets = itertools.accumulate(map(len, outlines), initial=0)
    most = max(len(glyph.points) for glyph in drawn), max(len(glyph.ends) for glyph in drawn)
    tables = {
        b"glyf": b"".join(outlines),
        b"head": struct.pack(
            ">II4x4sHH16x4h2xhhh2x", 1 << 16, 1 << 16, HEAD_MAGIC, 3, UNITS, *whole, 8, 2, 1
        ),
        b"hhea": struct.pack(
            ">Ihh2xH6xh14xH", 1 << 16, whole.top, whole.bottom, max(advances), 1, len(drawn)
        ),
        b"hmtx": b"".join(
            struct.pack(">Hh", each, box.left) for each, box in zip(advances, boxes, strict=True)
        ),
        b"loca": struct.pack(f">{len(drawn) + 1}I", *offsets),
        b"maxp": struct.pack(">IHHH4xH16x", 1 << 16, len(drawn), *most, 2),
    }
    return _file(tables), whole


def _drawn(glyph: Cluster) -> _Points:
    points = _Points(UNITS / glyph.font.units)
    if "glyf" in glyph.font.source.face.table_tags:
        glyph.draw(points)
    else:
        from fontTools.pens.cu2quPen import Cu2QuPen

        glyph.draw(Cu2QuPen(points, _CURVE_ERROR * glyph.font.units, reverse_direction=True))
    return points


def _box(points: Sequence[Sequence[float]]) -> InkBox:
    xs, ys, *_ = zip(*points or [(0, 0)], strict=True)
    return InkBox(min(xs), min(ys), max(xs), max(ys))


def _outline(glyph: _Points, box: InkBox) -> bytes:
    if not glyph.ends:
        return b""
    xs, ys, flags = zip(*glyph.points, strict=True)
    steps = (after - before for axis in (xs, ys) for before, after in itertools.pairwise((0, *axis)))
    layout = f">5h{len(glyph.ends)}H2x{len(flags)}B{2 * len(flags)}h"
    return _padded(struct.pack(layout, len(glyph.ends), *box, *glyph.ends, *flags, *steps))


def _file(tables: dict[bytes, bytes]) -> bytes:
    """The tables are in the order of their tags, and there are from four to seven of them."""
    file = bytearray(struct.pack(">IHHHH", 1 << 16, len(tables), 64, 2, 16 * len(tables) - 64))
    offset, offsets = len(file) + 16 * len(tables), {}
    for tag, table in tables.items():
        file += struct.pack(">4sIII", tag, _checksum(table), offset, len(table))
        offsets[tag], offset = offset, offset + len(_padded(table))
    file += b"".join(map(_padded, tables.values()))
    struct.pack_into(">I", file, offsets[b"head"] + 8, (_FILE_CHECKSUM - _checksum(bytes(file))) % 2**32)
    return bytes(file)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _checksum(data: bytes) -> int:
    return int(sum(struct.unpack(f">{(len(data) + 3) // 4}I", _padded(data))) % 2**32)
