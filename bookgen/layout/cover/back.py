"""The back and the spine."""

import re
from collections import Counter
from itertools import product

from bookgen.errors import InputError
from bookgen.graphics.marks import Face, Figure, Mark, Path, Placed, Text, Turned, circle, polygon
from bookgen.graphics.outlines import scaled
from bookgen.graphics.stack import stacked
from bookgen.graphics.text import ASCENT, LINE, Lines, anchored, fit_lines, wrap
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.cover.design import filled, grown
from bookgen.layout.cover.palette import WHITE, tint
from bookgen.layout.page.page import Box

_MIN_BLURB_TYPE = 9.0
_MAX_PARTS_LISTED = 8
_TICK = ((0.0, 0.55), (0.14, 0.41), (0.36, 0.62), (0.86, 0.1), (1.0, 0.24), (0.36, 0.9))


def barcode_area(context: CoverContext) -> Box:
    (width, height), printer = context.plan.trim, context.plan.printer
    inset, size = printer.barcode_inset, printer.barcode
    return Box(width - inset - size.width, height - inset - size.height, *size)


def draw_back(context: CoverContext) -> list[Mark]:
    x, y, width, height = context.safe
    barcode = barcode_area(context)
    room = barcode.y - 5 * context.unit - y
    text = _copy(context, width, room)
    marks: list[Mark] = [Placed(text, x, y + 0.3 * (room - text.height))]
    if context.plan.printer.shop or context.plan.spec.isbn:
        marks.append(filled(grown(barcode, 2), tint(WHITE)))
    column = barcode.x - x - 4 * context.unit
    if context.plan.spec.publisher and column > 0:
        lines = fit_lines(
            context.plan.spec.publisher,
            column,
            barcode.height / 2,
            Face.STRONG,
            3 * context.unit,
            context.style,
        )
        if lines.height <= y + height - barcode.y:
            marks += lines.marks(x, y + height - lines.height, context.palette.ink)
    return marks


def _copy(context: CoverContext, width: float, height: float) -> Figure:
    """The title, the blurb and what is inside. Our own additions give way to a long blurb."""
    unit = context.unit
    title = context.lettering(
        context.plan.spec.title,
        width,
        19 * unit,
        Face.DISPLAY,
        9 * unit,
        context.palette.highlight,
    )
    least = max(_MIN_BLURB_TYPE, context.style.min_type)
    sizes = [max(least, 4.2 * unit * 0.94**step) for step in range(20)]
    for extras, tries in (((_contents, _features), 6), ((_features,), 6), ((), len(sizes))):
        for size in sizes[:tries]:
            parts = [
                title,
                _blurb(context, width, size),
                *(extra(context, width, size) for extra in extras),
            ]
            copy = stacked([part for part in parts if part.height], 1.3 * size)
            if copy.height <= height:
                return copy
    if not context.cover.blurb:
        return Figure(0, 0, ())
    blurb = _blurb(context, width, least)
    if blurb.height > max(height, 0):
        fitting = int(len(context.cover.blurb) * 0.95 * max(height, 0) / blurb.height)
        cause = f"the blurb does not fit on the back cover, even in {least:g} pt type"
        raise InputError.of(cause, f"cut it to about {fitting:,} characters", ("cover", "blurb"))
    return blurb


def _blurb(context: CoverContext, width: float, size: float) -> Figure:
    paragraphs = re.split(r"\n\s*\n", context.cover.blurb or context.plan.spec.subtitle or "")
    lines = [
        Lines(wrap(text, width, Face.BODY, size, context.style), Face.BODY, size, 1.35) for text in paragraphs
    ]
    # Centred prose is hard to read beyond a few lines.
    anchor = context.anchor if sum(len(each.lines) for each in lines) <= 7 else "start"
    return stacked(
        [each.figure(width, context.palette.ink, anchor) for each in lines if each.lines], 0.7 * size
    )


def _contents(context: CoverContext, width: float, size: float) -> Figure:
    """How many puzzles of each sort, on a panel."""
    counts: Counter[str] = Counter()
    for part in context.plan.sections:
        counts[part.title] += part.section.count
    style, palette, pad, step = context.style, context.palette, 1.1 * size, 1.75 * size
    numbers = style.text_width(str(max(counts.values())), Face.GIVEN, size)
    names = max(style.text_width(title, Face.STRONG, size) for title in counts)
    if not 1 < len(counts) <= _MAX_PARTS_LISTED or names + numbers + 3 * pad > width:
        return Figure(0, 0, ())
    height = 2 * pad + (len(counts) - 1) * step + 0.7 * size
    marks: list[Mark] = [
        filled(Box(0, 0, width, height), palette.pattern, context.design.rounding * context.unit)
    ]
    for row, (title, count) in enumerate(counts.items()):
        baseline = pad + 0.68 * size + row * step
        marks.append(Text(title, pad, baseline, size, Face.STRONG, palette.ink))
        marks.append(Text(str(count), width - pad, baseline, size, Face.GIVEN, palette.ink, "end"))
        start = 1.5 * pad + style.text_width(title, Face.STRONG, size)
        dots = range(int((width - 1.6 * pad - numbers - start) / (0.5 * size)) + 1)
        leader = (
            circle(width - 1.6 * pad - numbers - dot * 0.5 * size, baseline - 0.08 * size, 0.07 * size)
            for dot in dots
        )
        marks.append(Path(tuple(leader), fill=palette.highlight))
    return Figure(width, height, marks)


def _features(context: CoverContext, width: float, size: float) -> Figure:
    """Only what is true of this book."""
    plan, words = context.plan, context.plan.context.words
    answered = all(part.answers for part in plan.sections) and not plan.answer_pages
    claims = {
        "cover_type_size": plan.spec.style.large_print,
        "cover_hints": plan.layout.hint_grid is not None,
        "cover_answers": answered,
    }
    indent, rows, longest = 1.6 * size, [], 0.0
    promises = dict.fromkeys(info.promise for info in context.featured.values() if info.promise)
    for claim in (*promises, *(words(key) for key in claims if claims[key])):
        lines = Lines(wrap(claim, width - indent, Face.STRONG, size, context.style), Face.STRONG, size)
        longest = max([longest, *(context.style.text_width(line, Face.STRONG, size) for line in lines.lines)])
        tick = Path(scaled([polygon(*_TICK)], size, 0, 0.08 * size), fill=context.palette.highlight)
        rows.append(Figure(width, lines.height, [tick, *lines.marks(indent, 0, context.palette.ink)]))
    ticks = stacked([row for row in rows if row.height], 0.45 * size)
    return Figure(
        width,
        ticks.height,
        [Placed(ticks, anchored(context.anchor, width - indent - longest), 0)],
    )


def draw_spine(context: CoverContext, width: float) -> Turned | None:
    """Title and author from the top down, where the printer allows text and it would be legible."""
    plan, style, palette = context.plan, context.style, context.palette
    if plan.pages < plan.printer.spine_text_from or plan.spec.print.booklet:
        return None
    length, whole = context.safe.height, plan.spec.title
    largest = min((width - 2 * plan.printer.spine_clearance(width)) / LINE, 0.6 * width, 7 * context.unit)
    # A title that is too long may still fit as far as its colon or dash.
    titles = (whole, re.split(r"[:：]| [-–—] ", whole)[0])
    for title, author in product(titles, (plan.spec.author or "", "")):
        small = max(0.68 * largest, style.min_type)
        byline = style.text_width(author, Face.STRONG, small) + 2 * small if author else 0.0
        size = min(largest, (length - byline) / max(style.text_width(title, Face.DISPLAY, 1), 1))
        if size >= (max(style.min_type, small) if author else style.min_type):
            # Centred on the ink, which leaves the same clearance at both folds.
            baseline = width / 2 + (ASCENT - LINE / 2) * size
            start = 0 if author else (length - style.text_width(title, Face.DISPLAY, size)) / 2
            marks = [Text(title, start, baseline, size, Face.DISPLAY, palette.ink)]
            if author:
                marks.append(
                    Text(
                        author,
                        length,
                        width / 2 + (ASCENT - LINE / 2) * small,
                        small,
                        Face.STRONG,
                        palette.ink,
                        "end",
                    )
                )
            return Turned(Figure(length, width, marks), plan.trim.width, context.safe.y)
    return None
