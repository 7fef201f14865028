"""The back: the title, the blurb, what is inside, and the room that they leave for sample puzzles."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bookgen.errors import InputError
from bookgen.graphics.marks import Face, Figure, Mark, Path, Placed, Text, circle, polygon
from bookgen.graphics.outlines import scaled
from bookgen.graphics.stack import stacked
from bookgen.graphics.text import Lines, anchored, fit_lines
from bookgen.layout.art.fitting import logo, logo_art
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.cover.design import filled
from bookgen.layout.cover.palette import WHITE, tint
from bookgen.layout.matter.series import series_line
from bookgen.layout.page.flow import paragraph_lines
from bookgen.layout.page.page import Box
from bookgen.puzzles.api.registry import presenter_of
from bookgen.words import fill, listed

_MIN_BLURB_TYPE = 9.0
_MAX_PARTS_LISTED = 8
_SAMPLES, _LARGE_PRINT_SAMPLES = 30, 39
"""The least height for sample puzzles, in units."""
_TICK = ((0.0, 0.55), (0.14, 0.41), (0.36, 0.62), (0.86, 0.1), (1.0, 0.24), (0.36, 0.9))


class Back(NamedTuple):
    lettering: Sequence[Mark]
    panel: Box
    """What is safe for type above the barcode."""
    room: Box
    """For sample puzzles."""
    on_art: Sequence[Box]
    """Where type stands, in case the user's art is under it."""


def plan_back(context: CoverContext) -> Back:
    """The copy, with puzzles in all the room that it leaves: under it, or beside it on a wide page."""
    safe, unit = context.back_safe, context.unit
    panel = safe._replace(height=context.panels.barcode.y - 7.5 * unit - safe.y)
    gap, width = 5 * unit, 0.56 * panel.width
    if panel.width > 1.5 * panel.height and (copy := _fitted(context, width, panel.height)):
        room = panel._replace(x=panel.x + width + gap, width=panel.width - width - gap)
        top = panel.y + 0.4 * (panel.height - copy.height)
    else:
        for_samples = (
            (_LARGE_PRINT_SAMPLES if context.style.large_print else _SAMPLES) * unit + gap + 2 * unit
        )
        copy = _copy(context, panel.width, panel.height, for_samples)
        top = max(min(panel.y + unit, panel.bottom - copy.height), panel.y)
        room = panel._replace(y=top + copy.height + gap, height=panel.bottom - top - copy.height - gap - unit)
    lettering = [Placed(copy, panel.x, top), *_imprint(context)]
    on_art = [Box(x, y, figure.width, figure.height).grown(2.5 * unit) for figure, x, y in lettering]
    return Back(
        lettering,
        panel,
        room.about_middle(room.width - 2 * unit * (context.anchor == "middle"), room.height),
        on_art,
    )


def _imprint(context: CoverContext) -> list[Placed]:
    """The logo and the publisher, beside the barcode. The logo is on white, which it was surely drawn for."""
    spec, safe, barcode, unit = context.plan.spec, context.back_safe, context.panels.barcode, context.unit
    width, height = barcode.x - safe.x - 4 * unit, safe.bottom - barcode.y
    parts = []
    if spec.publisher and width > 0:
        lines = fit_lines(spec.publisher, width, height / 3, Face.STRONG, 3 * unit, context.style)
        longest = max(context.style.text_width(line, lines.face, lines.size) for line in lines.lines)
        parts += [lines.figure(longest, context.palette.ink)] * (lines.height <= height)
    if art := logo_art(spec):
        tall = min(
            height - sum(part.height + unit for part in parts), (width - 2 * unit) / 2.4 + 2 * unit, 14 * unit
        )
        if tall > 6 * unit:
            emblem = logo(art, tall - 2 * unit, color=True)
            box = Box(0, 0, emblem.width + 2 * unit, emblem.height + 2 * unit)
            parts.insert(0, Figure(*box.size, [filled(box, tint(WHITE), unit), Placed(emblem, unit, unit)]))
    imprint = stacked(parts, unit)
    return [Placed(imprint, safe.x, safe.bottom - imprint.height)] * bool(parts)


def _fitted(context: CoverContext, width: float, height: float) -> Figure | None:
    """The title, the blurb and what is inside. Our own additions give way to a long blurb."""
    spec, unit, palette = context.plan.spec, context.unit, context.palette
    title = context.lettering(spec.title, width, 15 * unit, Face.DISPLAY, 8 * unit, palette.highlight)
    if series := series_line(spec, context.words):
        title = stacked(
            [title, context.lettering(series, width, 8 * unit, Face.STRONG, 4 * unit, palette.ink)], unit
        )
    sizes = [max(_least_type(context), 4 * unit * 0.94**step) for step in range(20)]
    all_claims, few_claims = partial(_features, promises=_promises(context)), partial(_features, promises=())
    for extras, tries in (
        ((_contents, all_claims), 7),
        ((all_claims,), 7),
        ((few_claims,), 7),
        ((), len(sizes)),
    ):
        for size in dict.fromkeys(sizes[:tries]):
            parts = [title, _blurb(context, width, size), *(extra(context, width, size) for extra in extras)]
            copy = stacked([part for part in parts if part.height], 1.1 * size)
            if copy.height <= height:
                return copy
    return None


def _least_type(context: CoverContext) -> float:
    return max(_MIN_BLURB_TYPE, context.style.min_type)


def _copy(context: CoverContext, width: float, height: float, for_samples: float) -> Figure:
    """Only a blurb that needs their room takes the samples' place."""
    if copy := _fitted(context, width, height - for_samples) or _fitted(context, width, height):
        return copy
    # A blurb alone may come right up to any frame that the theme draws.
    least, height = _least_type(context), height + 2.5 * context.unit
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
        Lines(paragraph_lines(text, width, Face.BODY, size, context.style), Face.BODY, size, 1.35)
        for text in paragraphs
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
    if len(counts) > _MAX_PARTS_LISTED:
        counts.clear()
        for section in context.plan.spec.sections:
            counts[presenter_of(section).cover_info(section, context.words).name] += section.count
    style, palette, pad, step = context.style, context.palette, 0.9 * size, 1.5 * size
    numbers = style.text_width(str(max(counts.values())), Face.GIVEN, size)
    names = max(style.text_width(title, Face.STRONG, size) for title in counts)
    if not 1 < len(counts) <= _MAX_PARTS_LISTED or names + numbers + 3 * pad > width:
        return Figure(0, 0, ())
    height = 2 * pad + (len(counts) - 1) * step + 0.7 * size
    marks: list[Mark] = [
        filled(
            Box(0, 0, width, height),
            palette.shadow if palette.ink.rgb == WHITE else palette.pattern,
            context.design.rounding * context.unit,
        )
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


def _promises(context: CoverContext) -> list[str]:
    """Kinds that make the same promise share its line, in the book's order."""
    kinds: dict[str, dict[str, None]] = defaultdict(dict)
    for _, info in sorted(context.featured.items()):
        kinds[info.promise][info.keyword] = None
    return [fill(promise, kinds=listed(names, context.words)) for promise, names in kinds.items() if promise]


def _features(context: CoverContext, width: float, size: float, promises: Sequence[str]) -> Figure:
    """Only what is true of this book."""
    plan, words = context.plan, context.plan.context.words
    answered = all(part.answers for part in plan.sections) and not plan.answer_pages
    claims = {
        "cover_type_size": plan.spec.style.large_print,
        "cover_hints": plan.layout.hint_table is not None,
        "cover_answers": answered,
    }
    indent, rows, longest = 1.6 * size, [], 0.0
    for claim in (*promises, *(words(key) for key in claims if claims[key])):
        lines = Lines(
            paragraph_lines(claim, width - indent, Face.STRONG, size, context.style), Face.STRONG, size
        )
        longest = max([longest, *(context.style.text_width(line, Face.STRONG, size) for line in lines.lines)])
        tick = Path(scaled([polygon(*_TICK)], size, 0, 0.08 * size), fill=context.palette.highlight)
        rows.append(Figure(width, lines.height, [tick, *lines.marks(indent, 0, context.palette.ink)]))
    ticks = stacked([row for row in rows if row.height], 0.45 * size)
    return Figure(
        width,
        ticks.height,
        [Placed(ticks, anchored(context.anchor, width - indent - longest), 0)],
    )
