"""The front: a title that reads in a thumbnail, what the book offers, and a puzzle or a picture."""

import re
from typing import NamedTuple

from bookgen.errors import InputError
from bookgen.graphics.marks import INCH, Face, Figure, Mark, Placed, Tint
from bookgen.graphics.stack import stacked
from bookgen.graphics.text import anchored, fit_lines, widest_word
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.cover.design import Scene, filled
from bookgen.layout.page.page import Box

_MIN_CARD = 0.6 * INCH
_SHORTEN = "shorten the title, subtitle or author, or choose a larger trim"


class Front(NamedTuple):
    lettering: list[Mark]
    art: Box
    """The room for the card, or the picture's place without its bleed."""


def plan_front(context: CoverContext) -> Front:
    trim = context.plan.trim
    if context.cover.image:
        return _above_a_picture(context) if context.cover.lettering else Front([], Box(0, 0, *trim))
    if trim.width > 1.15 * trim.height:
        return _beside_a_card(context)
    return _around_a_card(context) if context.anchor == "middle" else _over_a_cornered_card(context)


def backdrop(context: CoverContext, card: Box) -> list[Mark]:
    (width, height), bleed = context.plan.trim, context.plan.printer.bleed
    sheet = Box(0, -bleed, width + bleed, height + 2 * bleed)
    return context.design.backdrop(Scene(sheet, context.safe, card, context.unit, context.palette))


def _around_a_card(context: CoverContext) -> Front:
    x, y, width, height = context.safe
    gap = 4 * context.unit
    foot = stacked([_ribbon(context, width), *_author(context, width)], 0.6 * gap)
    head = _heading(context, width, max(0.33 * height, height - foot.height - 0.78 * width))
    room = _room_left(height - head.height - foot.height - 2.1 * gap, _MIN_CARD)
    side = min(room, 0.9 * width)
    spare = (room - side) / 4
    top = y + head.height + gap + 2 * spare
    lettering: list[Mark] = [Placed(head, x, y + spare), Placed(foot, x, top + side + 1.1 * gap + spare)]
    return Front(lettering, Box(x + (width - side) / 2, top, side, side))


def _over_a_cornered_card(context: CoverContext) -> Front:
    """The card in the lower right. The claims go above it on a tall page, and beside it on a squat one."""
    x, y, width, height = context.safe
    gap = 5 * context.unit
    head = stacked([_heading(context, width, 0.42 * height), *_author(context, width)], gap / 2)
    room = _room_left(height - head.height - gap, _MIN_CARD)
    ribbon = _ribbon(context, width)
    if room - ribbon.height - gap > 0.7 * width:
        side = min(room - ribbon.height - gap, 0.85 * width)
        claims: Figure | None = ribbon
        top = y + head.height + 0.7 * gap
    else:
        side = min(room, 0.66 * width)
        claims = _tally(context, min(width - side - gap, 30 * context.unit), side)
        top = y + height - side
    lettering: list[Mark] = [Placed(head, x, y), *([Placed(claims, x, top)] if claims else [])]
    return Front(lettering, Box(x + width - side, y + height - side, side, side))


def _tally(context: CoverContext, width: float, height: float) -> Figure | None:
    """None where the column is too small for it."""
    unit, palette, claims = context.unit, context.palette, _claims(context)
    count, _, noun = claims[0].partition(" ")

    def lines(text: str, largest: float, ink: Tint) -> Figure:
        return context.lettering(text, width, height / 3, Face.DISPLAY, largest * unit, ink)

    counted = stacked([lines(count, 17, palette.highlight), lines(noun, 7, palette.ink)], 0)
    tally = stacked([counted, *(lines(claim, 7, palette.highlight) for claim in claims[1:])], 3 * unit)
    widest = widest_word(" ".join(claims), Face.DISPLAY, context.style.min_type, context.style)
    return tally if widest <= width and tally.height <= height else None


def _beside_a_card(context: CoverContext) -> Front:
    x, y, width, height = context.safe
    side = min(0.9 * height, 0.48 * width)
    column = width - side - 9 * context.unit
    parts = [
        _heading(context, column, 0.58 * height),
        _ribbon(context, column),
        *_author(context, column),
    ]
    text = stacked(parts, 5 * context.unit)
    top = y + _room_left(height - text.height) / 2
    return Front(
        [Placed(text, x, top)],
        Box(x + width - side - 2 * context.unit, y + (height - side) / 2, side, side),
    )


def _above_a_picture(context: CoverContext) -> Front:
    x, y, width, height = context.safe
    trim, unit = context.plan.trim, context.unit
    head = stacked([_heading(context, width, 0.3 * height), *_author(context, width)], 2 * unit)
    ribbon = _ribbon(context, width)
    ribbon_top = y - 2 * unit + head.height + 4 * unit
    seam = ribbon_top + ribbon.height / 2
    _room_left(y + height - ribbon_top - ribbon.height)
    lettering: list[Mark] = [
        filled(
            Box(0, seam - 0.5 * unit, trim.width + context.plan.printer.bleed, unit),
            context.palette.accent,
        ),
        Placed(head, x, y - 2 * unit),
        Placed(ribbon, x, ribbon_top),
    ]
    return Front(lettering, Box(0, seam, trim.width, trim.height - seam))


def _room_left(room: float, least: float = 0.0) -> float:
    if room < least:
        raise InputError.of("the lettering does not fit on the front cover", _SHORTEN, ("cover",))
    return room


def _heading(context: CoverContext, width: float, height: float) -> Figure:
    subtitle, unit = context.plan.spec.subtitle, context.unit
    if not subtitle:
        return _title(context, width, height)
    on_one_line = 0.99 * width / max(context.style.text_width(subtitle, Face.STRONG, 1), 1)
    size = min(5.2 * unit, max(on_one_line, 4.2 * unit))
    below = context.lettering(subtitle, width, 0.3 * height, Face.STRONG, size, context.palette.ink)
    return stacked([_title(context, width, height - below.height - 2 * unit), below], 2 * unit)


def _title(context: CoverContext, width: float, height: float) -> Figure:
    """The word that shoppers scan for gets a line to itself, as wide as the page."""
    title, palette = context.plan.spec.title, context.palette
    keywords = {info.keyword for info in context.featured.values()}
    # Chinese has no spaces between its words.
    patterns = (
        rf"(?<!\S){re.escape(each)}[:,!]?(?!\S)" if each.isascii() else f"{re.escape(each)}：?"
        for each in sorted(keywords)
    )
    pattern = f"({'|'.join(patterns)})"
    parts = [part.strip() for part in re.split(pattern, title, maxsplit=1, flags=re.IGNORECASE)]
    if len(parts) == 1 or not parts[1]:
        return context.lettering(title, width, height, Face.DISPLAY, 26 * context.unit, palette.ink)
    before, word, after = parts
    others = bool(before) + bool(after)
    share = (1, 0.68, 0.54)[others] * (1 if len(title) < 45 else 0.75)
    size = min(share * height, width / context.style.text_width(word, Face.DISPLAY, 1))
    main = context.lettering(word, width, 2 * size, Face.DISPLAY, size, palette.highlight)
    # The word has no descenders, so what follows can close up.
    main = Figure(width, main.height - 0.1 * size, main.marks)

    def smaller(text: str) -> list[Figure]:
        room = (height - main.height) * (len(text) + 20) / (len(before + after) + 20 * others)
        largest = 0.5 * size
        return [context.lettering(text, width, 1.13 * room, Face.DISPLAY, largest, palette.ink)]

    return stacked([*(before and smaller(before)), main, *(after and smaller(after))], 0)


def _claims(context: CoverContext) -> list[str]:
    spec, words = context.plan.spec, context.plan.context.words
    large_print = words("cover_large_print")
    unsaid = spec.style.large_print and large_print.casefold() not in spec.title.casefold()
    return [words.counted("cover_puzzles", spec.count), *[large_print] * unsaid]


def _ribbon(context: CoverContext, width: float) -> Figure:
    claims, unit = _claims(context), context.unit
    padding = 6 * unit
    lines = fit_lines(
        " · ".join(claims), width - 2 * padding, 8.5 * unit, Face.GIVEN, 7 * unit, context.style
    )
    length = max(context.style.text_width(line, lines.face, lines.size) for line in lines.lines) + 2 * padding
    box = Box(anchored(context.anchor, width - length), 0, length, lines.height + 2.4 * unit)
    text = lines.marks(
        box.x + length / 2, 1.2 * unit - 0.02 * lines.size, context.palette.on_accent, "middle"
    )
    return Figure(width, box.height, [*context.design.ribbon(box, context.palette), *text])


def _author(context: CoverContext, width: float) -> list[Figure]:
    author, unit = context.plan.spec.author, context.unit
    return (
        [context.lettering(author, width, 9 * unit, Face.HEADING, 5 * unit, context.palette.ink)]
        if author
        else []
    )
