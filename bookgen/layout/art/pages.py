"""Art that takes a page: the user's whole pages, and the border round all the others.

Boxes are from the top left corner of the trim.
"""

import functools
from dataclasses import dataclass
from typing import Self

from bookgen.errors import InputError
from bookgen.graphics.marks import INCH, Figure, Picture
from bookgen.layout.art.file import ALL, Art, open_art, open_pages
from bookgen.layout.art.fitting import contained, crop, encoded, filling, mirrored, scaled, stretched
from bookgen.layout.page.page import Box
from bookgen.spec.blocks.lengths import Size
from bookgen.spec.blocks.matter import OwnPage
from bookgen.spec.book import Spec

_MAX_CROP, _MAX_STRETCH = 1.06, 1.25
"""How far the proportions of a whole page, and those of a border, may be from the page's."""
_MIN_HOLLOW = 0.5
_BAND = 0.4 * INCH
"""What shows of a picture with no bare middle of its own."""


def _unlikeness(aspect: float, place: Size) -> float:
    ratio = aspect * place.height / place.width
    return max(ratio, 1 / ratio)


def fills_the_page(art: Art, trim: Size) -> bool:
    """Art of other proportions is shown whole, within the margins."""
    return art.runs_to_the_edge and _unlikeness(art.aspect, trim) <= _MAX_CROP


def border_art(spec: Spec) -> Art | None:
    return open_art(spec.style.border, ("style", "border")) if spec.style.border else None


def needs_bleed(spec: Spec, trim: Size) -> bool:
    border = border_art(spec)
    whole = (
        art
        for key, entry in spec.matter
        if isinstance(entry, OwnPage) and entry.page
        for art in open_pages(entry.page, (*key, "page"))
    )
    return bool(border and border.runs_to_the_edge) or any(fills_the_page(art, trim) for art in whole)


def check_whole_page(art: Art, trim: Size, printable: Box, bleeds: bool) -> None:
    if bleeds and fills_the_page(art, trim):
        art.check(trim)
    else:
        art.check(_within(art, trim, printable).size, art.ink)


def whole_page(art: Art, trim: Size, printable: Box, paper: Box, color: bool) -> Picture:
    page = Box(0, 0, *trim)
    if paper != page and fills_the_page(art, trim):
        return encoded(filling(art, page, paper), paper, color)
    return stretched(art, _within(art, trim, printable), art.ink, color)


def _within(art: Art, trim: Size, printable: Box) -> Box:
    """Its ink stays where it was on the page, and moves or shrinks only as far as the margins need."""
    size, ink = contained(art.aspect, trim), art.ink
    shrink = min(printable.width / (ink.width * size.width), printable.height / (ink.height * size.height), 1)
    whole = Box(0, 0, *trim).about_middle(shrink * size.width, shrink * size.height)
    x, y, width, height = whole.part(ink)
    x = min(max(x, printable.x), printable.right - width)
    return Box(x, min(max(y, printable.y), printable.bottom - height), width, height)


@dataclass(frozen=True, eq=False)
class Border:
    art: Art
    part: Box
    room: Size
    """The whole page where it has bleed, and otherwise what is printable."""
    place: Box
    """Within the room, as is the hollow that it leaves."""
    hollow: Box
    bleed: float
    color: bool

    @classmethod
    def of(cls, art: Art, trim: Size, printable: Size, bleed: float, color: bool) -> Self:
        bleed *= art.runs_to_the_edge
        room, part = (trim, ALL) if bleed else (printable, art.ink)
        place = Box(0, 0, *room)
        if min(art.hollow.width, art.hollow.height) < _MIN_HOLLOW:
            art.check(room)
            return cls(art, crop(art, room, (0.5, 0.5)), room, place, place.grown(-_BAND), bleed, color)
        if _unlikeness(art.aspect, trim) > _MAX_STRETCH:
            cause = f"{art.path.name} would be stretched out of shape to fit the page"
            fix = f"use a border shaped like the page, {trim.width / INCH:.3g} by {trim.height / INCH:.3g}"
            raise InputError.of(cause, fix, art.key)
        # It is never larger than it was drawn for the page.
        across, down = min(room.width / part.width, trim.width), min(room.height / part.height, trim.height)
        place = place.about_middle(across * part.width, down * part.height)
        art.check(place.size, part)
        whole = Box(place.x - part.x * across, place.y - part.y * down, across, down)
        return cls(art, part, room, place, whole.part(art.hollow), bleed, color)

    @functools.cached_property
    def figure(self) -> Figure:
        """With its bleed all round, and stored once for the whole book."""
        place, image = self.place, scaled(self.art, self.place.size, self.part)
        hollow = self.hollow._replace(x=self.hollow.x - place.x, y=self.hollow.y - place.y)
        left, top, right, bottom = (round(at * image.width / place.width) for at in hollow.edges)
        image.paste("white", (left, top, right, bottom))
        bled = place.grown(self.bleed)
        picture = encoded(mirrored(image, place, bled), bled._replace(x=place.x, y=place.y), self.color)
        return Figure(*Box(0, 0, *self.room).grown(self.bleed).size, [picture], shared=True)
