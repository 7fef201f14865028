"""The least TrueType file that a PDF can embed: outlines and widths, with no hinting."""

import io
from collections.abc import Sequence
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from bookgen.graphics.font import InkBox
from bookgen.graphics.shaping import Cluster

UNITS = 2000
"""To the em. A font's own may be so fine that a long ligature would overflow 16 bits."""

_CURVE_ERROR = 0.0005
"""Of the type size, where cubic curves become quadratic: a hundredth of a point in a heading."""


def truetype(clusters: Sequence[Cluster]) -> tuple[bytes, InkBox]:
    """The file, in which an empty glyph stands before these, and the box that holds them all."""
    names = [".notdef", *map(str, range(len(clusters)))]
    glyphs = [TTGlyphPen(None).glyph(), *map(_glyph, clusters)]
    advances = [0, *(round(each.advance * UNITS / each.font.units) for each in clusters)]
    builder, file = FontBuilder(UNITS), io.BytesIO()
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(names)
    builder.setupGlyf(dict(zip(names, glyphs, strict=True)))
    metrics = zip(advances, (glyph.xMin for glyph in glyphs), strict=True)
    builder.setupHorizontalMetrics(dict(zip(names, metrics, strict=True)))
    builder.setupHorizontalHeader()
    builder.save(file)
    head = builder.font["head"]
    return file.getvalue(), InkBox(head.xMin, head.yMin, head.xMax, head.yMax)


def _glyph(cluster: Cluster) -> Any:
    outline, scale = TTGlyphPen(None), UNITS / cluster.font.units
    pen = TransformPen(outline, (scale, 0, 0, scale, 0, 0))
    if "glyf" not in cluster.font.source.face.table_tags:
        from fontTools.pens.cu2quPen import Cu2QuPen

        pen = Cu2QuPen(pen, _CURVE_ERROR * cluster.font.units, reverse_direction=True)
    cluster.draw(pen)
    return outline.glyph()
