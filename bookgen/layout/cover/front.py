"""The front: a title that reads in a thumbnail, what the book offers, and a puzzle or a picture."""

import re
from typing import NamedTuple

from bookgen.drawing import INCH, Face, Figure, Mark, Placed, Tint
from bookgen.errors import InputError
from bookgen.layout.cover.designs import Scene, filled
from bookgen.layout.cover.jacket import Jacket, stacked
from bookgen.layout.page import Box
from bookgen.text import anchored, fit_lines, widest_word

_LEAST_CARD = 0.6 * INCH
_SHORTEN = "shorten the title, subtitle or author, or choose a larger trim"


class Front(NamedTuple):
    lettering: list[Mark]
    art: Box
    """The room for the card, or the picture's place without its bleed."""


def plan_front(jacket: Jacket) -> Front:
    trim = jacket.plan.trim
    if jacket.cover.image:
        return _above_a_picture(jacket) if jacket.cover.lettering else Front([], Box(0, 0, *trim))
    if trim.width > 1.15 * trim.height:
        return _beside_a_card(jacket)
    return _around_a_card(jacket) if jacket.design.anchor == "middle" else _over_a_cornered_card(jacket)


def backdrop(jacket: Jacket, card: Box) -> list[Mark]:
    (width, height), bleed = jacket.plan.trim, jacket.plan.printer.bleed
    sheet = Box(0, -bleed, width + bleed, height + 2 * bleed)
    return jacket.design.backdrop(Scene(sheet, jacket.safe, card, jacket.unit, jacket.palette))


def _around_a_card(jacket: Jacket) -> Front:
    x, y, width, height = jacket.safe
    gap = 4 * jacket.unit
    foot = stacked([_ribbon(jacket, width), *_author(jacket, width)], 0.6 * gap)
    head = _heading(jacket, width, max(0.33 * height, height - foot.height - 0.78 * width))
    room = _room_left(height - head.height - foot.height - 2.1 * gap, _LEAST_CARD)
    side = min(room, 0.9 * width)
    spare = (room - side) / 4
    top = y + head.height + gap + 2 * spare
    lettering: list[Mark] = [Placed(head, x, y + spare), Placed(foot, x, top + side + 1.1 * gap + spare)]
    return Front(lettering, Box(x + (width - side) / 2, top, side, side))


def _over_a_cornered_card(jacket: Jacket) -> Front:
    """The card in the lower right. The claims go above it on a tall page, and beside it on a squat one."""
    x, y, width, height = jacket.safe
    gap = 5 * jacket.unit
    head = stacked([_heading(jacket, width, 0.42 * height), *_author(jacket, width)], gap / 2)
    room = _room_left(height - head.height - gap, _LEAST_CARD)
    ribbon = _ribbon(jacket, width)
    if room - ribbon.height - gap > 0.7 * width:
        side = min(room - ribbon.height - gap, 0.85 * width)
        claims: Figure | None = ribbon
        top = y + head.height + 0.7 * gap
    else:
        side = min(room, 0.66 * width)
        claims = _tally(jacket, min(width - side - gap, 30 * jacket.unit), side)
        top = y + height - side
    lettering: list[Mark] = [Placed(head, x, y), *([Placed(claims, x, top)] if claims else [])]
    return Front(lettering, Box(x + width - side, y + height - side, side, side))


def _tally(jacket: Jacket, width: float, height: float) -> Figure | None:
    """None where the column is too small for it."""
    unit, palette, claims = jacket.unit, jacket.palette, _claims(jacket)
    count, _, noun = claims[0].partition(" ")

    def lines(text: str, largest: float, ink: Tint) -> Figure:
        return jacket.lettering(text, width, height / 3, Face.DISPLAY, largest * unit, ink)

    counted = stacked([lines(count, 17, palette.highlight), lines(noun, 7, palette.ink)], 0)
    tally = stacked([counted, *(lines(claim, 7, palette.highlight) for claim in claims[1:])], 3 * unit)
    widest = widest_word(" ".join(claims), Face.DISPLAY, jacket.look.least_type, jacket.look)
    return tally if widest <= width and tally.height <= height else None


def _beside_a_card(jacket: Jacket) -> Front:
    x, y, width, height = jacket.safe
    side = min(0.9 * height, 0.48 * width)
    column = width - side - 9 * jacket.unit
    parts = [_heading(jacket, column, 0.58 * height), _ribbon(jacket, column), *_author(jacket, column)]
    text = stacked(parts, 5 * jacket.unit)
    top = y + _room_left(height - text.height) / 2
    return Front(
        [Placed(text, x, top)], Box(x + width - side - 2 * jacket.unit, y + (height - side) / 2, side, side)
    )


def _above_a_picture(jacket: Jacket) -> Front:
    x, y, width, height = jacket.safe
    trim, unit = jacket.plan.trim, jacket.unit
    head = stacked([_heading(jacket, width, 0.3 * height), *_author(jacket, width)], 2 * unit)
    ribbon = _ribbon(jacket, width)
    ribbon_top = y - 2 * unit + head.height + 4 * unit
    seam = ribbon_top + ribbon.height / 2
    _room_left(y + height - ribbon_top - ribbon.height)
    lettering: list[Mark] = [
        filled(
            Box(0, seam - 0.5 * unit, trim.width + jacket.plan.printer.bleed, unit), jacket.palette.accent
        ),
        Placed(head, x, y - 2 * unit),
        Placed(ribbon, x, ribbon_top),
    ]
    return Front(lettering, Box(0, seam, trim.width, trim.height - seam))


def _room_left(room: float, least: float = 0.0) -> float:
    if room < least:
        raise InputError.of("the lettering does not fit on the front cover", _SHORTEN, ("cover",))
    return room


def _heading(jacket: Jacket, width: float, height: float) -> Figure:
    subtitle, unit = jacket.plan.spec.subtitle, jacket.unit
    if not subtitle:
        return _title(jacket, width, height)
    on_one_line = 0.99 * width / max(jacket.look.text_width(subtitle, Face.STRONG, 1), 1)
    size = min(5.2 * unit, max(on_one_line, 4.2 * unit))
    below = jacket.lettering(subtitle, width, 0.3 * height, Face.STRONG, size, jacket.palette.ink)
    return stacked([_title(jacket, width, height - below.height - 2 * unit), below], 2 * unit)


def _title(jacket: Jacket, width: float, height: float) -> Figure:
    """The word that shoppers scan for gets a line to itself, as wide as the page."""
    title, palette = jacket.plan.spec.title, jacket.palette
    keyword = jacket.plan.setting.words("cover_keyword")
    # Chinese has no spaces between its words.
    pattern = (
        rf"(?<!\S)({re.escape(keyword)}[:,!]?)(?!\S)" if keyword.isascii() else f"({re.escape(keyword)}：?)"
    )
    parts = [part.strip() for part in re.split(pattern, title, maxsplit=1, flags=re.IGNORECASE)]
    if len(parts) == 1 or not parts[1]:
        return jacket.lettering(title, width, height, Face.DISPLAY, 26 * jacket.unit, palette.ink)
    before, word, after = parts
    others = bool(before) + bool(after)
    share = (1, 0.68, 0.54)[others] * (1 if len(title) < 45 else 0.75)
    size = min(share * height, width / jacket.look.text_width(word, Face.DISPLAY, 1))
    main = jacket.lettering(word, width, 2 * size, Face.DISPLAY, size, palette.highlight)
    # The word has no descenders, so what follows can close up.
    main = Figure(width, main.height - 0.1 * size, main.marks)

    def smaller(text: str) -> list[Figure]:
        room = (height - main.height) * (len(text) + 20) / (len(before + after) + 20 * others)
        largest = 0.5 * size
        return [jacket.lettering(text, width, 1.13 * room, Face.DISPLAY, largest, palette.ink)]

    return stacked([*(before and smaller(before)), main, *(after and smaller(after))], 0)


def _claims(jacket: Jacket) -> list[str]:
    spec, words = jacket.plan.spec, jacket.plan.setting.words
    large_print = words("cover_large_print")
    unsaid = spec.style.large_print and large_print.casefold() not in spec.title.casefold()
    return [words.counted("cover_puzzles", spec.count), *[large_print] * unsaid]


def _ribbon(jacket: Jacket, width: float) -> Figure:
    claims, unit = _claims(jacket), jacket.unit
    padding = 6 * unit
    lines = fit_lines(" · ".join(claims), width - 2 * padding, 8.5 * unit, Face.GIVEN, 7 * unit, jacket.look)
    length = max(jacket.look.text_width(line, lines.face, lines.size) for line in lines.lines) + 2 * padding
    box = Box(anchored(jacket.design.anchor, width - length), 0, length, lines.height + 2.4 * unit)
    text = lines.marks(box.x + length / 2, 1.2 * unit - 0.02 * lines.size, jacket.palette.on_accent, "middle")
    return Figure(width, box.height, [*jacket.design.ribbon(box, jacket.palette), *text])


def _author(jacket: Jacket, width: float) -> list[Figure]:
    author, unit = jacket.plan.spec.author, jacket.unit
    return (
        [jacket.lettering(author, width, 9 * unit, Face.HEADING, 5 * unit, jacket.palette.ink)]
        if author
        else []
    )
