"""The spine, which reads from the top down. The volume has its place first, and the title gives way."""

import re
from collections.abc import Iterator

from bookgen.graphics.marks import Face, Figure, Mark, Text, Tint, Turned
from bookgen.graphics.text import Line, Lines, fit_lines, wrap
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.cover.design import filled
from bookgen.layout.matter.series import split_volume
from bookgen.layout.page.page import Box

_SPARE = 0.03
"""Of the type size. A preflight measures a glyph by its control points, which lie a little outside it."""


def draw_spine(context: CoverContext) -> Turned | None:
    """None where the printer allows no text, or it would not be legible."""
    plan, style, palette, spine = context.plan, context.style, context.palette, context.panels.spine
    thickness = spine.width - 2 * context.panels.spine_clearance
    # Some scripts and fonts reach further above or below their line than ours do.
    inks = [style.text_ink(context.title, Face.DISPLAY)]
    inks += (
        style.text_ink(text or "", Face.STRONG) for text in (context.title, context.volume, plan.spec.author)
    )
    band = Line("", _SPARE + max(ink.top for ink in inks), _SPARE - min(ink.bottom for ink in inks))
    largest = min(thickness / (band.ascent + band.descent), 0.6 * spine.width, 7 * context.unit)
    if plan.pages < plan.printer.spine_text_from or plan.spec.print.booklet or largest < style.min_type:
        return None
    length, small = context.front_safe.height, max(0.68 * largest, style.min_type)
    title, volume = (
        (context.title, context.volume) if context.volume else split_volume(context.title, context.words)
    )

    def ending(text: str, x: float, ink: Tint) -> Text:
        # Centred on the ink, which leaves the same clearance at both folds.
        baseline = spine.width / 2 + (band.ascent - band.descent) / 2 * small
        return Text(text, x, baseline, small, Face.STRONG, ink, "end")

    marks: list[Mark] = []
    end = length
    tag = style.text_width(volume, Face.STRONG, small) + 1.2 * small
    if volume and tag < length / 2:
        box = Box(length - tag, 0, tag, spine.width).about_middle(tag, min(thickness, 1.6 * small))
        marks += [
            filled(box, palette.accent, min(context.design.rounding * context.unit, box.height / 2)),
            ending(volume, length - 0.6 * small, palette.on_accent),
        ]
        end -= tag + 1.5 * small
    else:
        title = context.title
    author = plan.spec.author or ""
    byline = style.text_width(author, Face.STRONG, small) + 2 * small
    if author and style.text_width(title, Face.DISPLAY, small) <= end - byline:
        marks.append(ending(author, end, palette.ink))
        end -= byline
    lines = next(_fitting(context, title, end, thickness, largest))
    if len(lines.lines) == 1:
        lines = lines._replace(lines=[Line(lines.lines[0], band.ascent, band.descent)])
    top = (spine.width - lines.height) / 2
    marks[:0] = (
        lines.marks(0, top, palette.ink) if marks else lines.marks(length / 2, top, palette.ink, "middle")
    )
    return Turned(Figure(length, spine.width, marks), spine.x, context.front_safe.y)


def _fitting(
    context: CoverContext, title: str, length: float, thickness: float, largest: float
) -> Iterator[Lines]:
    """All of the title, or as far as its colon or dash, or else its first words."""
    style = context.style
    for text in (title, re.split(r"[:：]| [-–—] ", title)[0]):
        on_one_line = min(largest, length / max(style.text_width(text, Face.DISPLAY, 1), 1))
        lines = fit_lines(text, length, thickness, Face.DISPLAY, 0.68 * largest, style)
        if on_one_line >= max(lines.size, style.min_type):
            yield Lines([text], Face.DISPLAY, on_one_line)
        elif lines.height <= thickness:
            yield lines
    first = wrap(title, length - style.min_type, Face.DISPLAY, style.min_type, style)[0]
    yield Lines([f"{first}…"], Face.DISPLAY, style.min_type)
