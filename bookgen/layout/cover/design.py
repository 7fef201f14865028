"""What a theme decides about the cover. Lengths are points from the sheet's top left corner."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bookgen.graphics.marks import Mark, Path, Tint, rectangle
from bookgen.layout.cover.palette import Palette
from bookgen.layout.page.page import Box


class Scene(NamedTuple):
    """What an ornament must fit around."""

    sheet: Box
    """The front or the back with its bleed, which is on three sides."""
    safe: Box
    card: Box
    """Around all the cards."""
    unit: float
    palette: Palette


def _chequered(palette: Palette) -> Sequence[Tint | None]:
    return (palette.wash, None)


class CoverDesign(NamedTuple):
    ground: str
    accents: Sequence[str]
    """The first that stands out from the ground is used."""
    backdrop: Callable[[Scene], list[Mark]]
    mount: Callable[[Box, float, Palette], list[Mark]]
    """What lies under one card, given the unit."""
    ribbon: Callable[[Box, Palette], list[Mark]]
    rounding: float = 0.0
    """Of a card's corners, in units."""
    washes: Callable[[Palette], Sequence[Tint | None]] = _chequered
    """For the areas of a sample puzzle in turn."""


def filled(box: Box, paint: Tint, radius: float = 0.0) -> Path:
    return Path((rectangle(*box, radius),), fill=paint)
