"""The front: where its lettering goes, and the room that this leaves for puzzles or a picture."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bookgen.errors import InputError
from bookgen.graphics.marks import INCH, Mark, Placed
from bookgen.graphics.stack import stacked
from bookgen.layout.cover.claims import author, badge, count_is_said, offer, tally
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.cover.design import filled
from bookgen.layout.cover.title import heading
from bookgen.layout.page.page import Box

_MIN_CARD = 0.6 * INCH
_SHORTEN = "shorten the title, subtitle or author, or choose a larger trim"


class Front(NamedTuple):
    lettering: Sequence[Mark]
    room: Box
    """For the cards, or for the picture without its bleed."""
    on_art: Sequence[Box] = ()
    """Where type stands on the user's art."""


def plan_front(context: CoverContext) -> Front:
    """On a crowded front, the banner, the badge and the gaps shrink before anything is refused."""
    for share in (1, 0.8, 0.6):
        with suppress(InputError):
            return _front(replace(context, unit=share * context.unit))
    return _front(replace(context, unit=0.3 * context.unit))


def _front(context: CoverContext) -> Front:
    cover, front = context.cover, context.panels.front
    if cover.art and not cover.lettering:
        return Front([], front)
    if cover.art:
        return _above_a_picture(context) if cover.image else _over_art(context)
    if front.width > 1.15 * front.height:
        return _beside_cards(context)
    return _around_cards(context) if context.anchor == "middle" else _over_cornered_cards(context)


def _around_cards(context: CoverContext) -> Front:
    x, y, width, height = context.front_safe
    gap = 4 * context.unit
    foot = stacked([*offer(context, width), *author(context, width)], 0.6 * gap)
    for_cards = (0.8 if len(context.featured) == 1 else 0.95) * width
    head = heading(context, width, max(0.26 * height, height - foot.height - for_cards))
    room = _room_left(height - head.height - foot.height - 2.1 * gap, _MIN_CARD)
    side = min(room, 0.9 * width)
    spare = (room - side) / 4
    top = y + head.height + gap + 2 * spare
    lettering = [Placed(head, x, y + spare), Placed(foot, x, top + side + 1.1 * gap + spare)]
    return Front(lettering, Box(x + 0.02 * width, top, 0.96 * width, side))


def _over_cornered_cards(context: CoverContext) -> Front:
    """Cards in the lower right. The claims go above them, or beside them where height is short."""
    x, y, width, height = safe = context.front_safe
    gap = 5 * context.unit
    alone = len(context.featured) == 1
    head = stacked(
        [heading(context, width, (0.38 if alone else 0.32) * height), *author(context, width)], gap / 2
    )
    room = _room_left(height - head.height - gap, _MIN_CARD)
    with_offer = stacked([head, *offer(context, width)], 0.6 * gap)
    under_offer = height - with_offer.height - gap
    if under_offer < (0.7 if alone else 0.9) * width and not count_is_said(context):
        narrowest = max([19 * context.unit, *(each.width for each in badge(context))])
        side = min(room, width - gap - narrowest, 0.66 * width if alone else width)
        tall = side if alone else min(room, 1.12 * side)
        column = tally(context, max(min(width - side - gap, 30 * context.unit), narrowest), tall)
        if column and side > 0.45 * width:
            cards = Box(safe.right - side, safe.bottom - tall, side, tall)
            return Front([Placed(head, x, y), Placed(column, x, cards.y)], cards)
    side = min(_room_left(under_offer, _MIN_CARD), 0.85 * width)
    return Front([Placed(with_offer, x, y)], Box(x, safe.bottom - side, width, side))


def _beside_cards(context: CoverContext) -> Front:
    x, y, width, height = safe = context.front_safe
    side = min(0.9 * height, 0.48 * width)
    column = width - side - 9 * context.unit
    parts = [heading(context, column, 0.5 * height), *offer(context, column), *author(context, column)]
    text = stacked(parts, 4 * context.unit)
    top = y + _room_left(height - text.height) / 2
    return Front([Placed(text, x, top)], Box(safe.right - side - 2 * context.unit, y, side, height))


def _above_a_picture(context: CoverContext) -> Front:
    x, y, width, height = context.front_safe
    front, bled, unit = context.panels.front, context.panels.bled_front, context.unit
    head = stacked([heading(context, width, 0.3 * height), *author(context, width)], 2 * unit)
    claims = stacked(offer(context, width))
    top = y + head.height + 2 * unit
    seam = top + claims.height / 2
    _room_left(y + height - top - claims.height)
    lettering: list[Mark] = [
        filled(Box(bled.x, seam - 0.5 * unit, bled.width, unit), context.palette.accent),
        Placed(head, x, y - 2 * unit),
        Placed(claims, x, top),
    ]
    return Front(lettering, Box(front.x, seam, front.width, front.bottom - seam))


def _over_art(context: CoverContext) -> Front:
    """At the head and the foot, which leaves the middle of the art clear."""
    x, y, width, height = safe = context.front_safe
    unit = context.unit
    head = stacked([heading(context, width, 0.32 * height), *author(context, width)], 2 * unit)
    foot = stacked(offer(context, width))
    _room_left(height - head.height - foot.height)
    lettering = [Placed(head, x, y), Placed(foot, x, safe.bottom - foot.height)]
    return Front(
        lettering, context.panels.front, [context.panels.bled_front._replace(height=y + head.height)]
    )


def _room_left(room: float, least: float = 0.0) -> float:
    if room < least:
        raise InputError.of("the lettering does not fit on the front cover", _SHORTEN, ("cover",))
    return room
