"""What a theme decides about the cover. Lengths are points from the front's top left trim corner."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bookgen.graphics.marks import Mark, Path, Tint, rectangle
from bookgen.layout.cover.palette import Palette
from bookgen.layout.page.page import Box


class Scene(NamedTuple):
    """What an ornament must fit around."""

    sheet: Box
    """The front with its bleed, which is on three sides."""
    safe: Box
    card: Box
    unit: float
    palette: Palette


def _chequered(palette: Palette) -> Sequence[Tint | None]:
    return (palette.wash, None)


class CoverDesign(NamedTuple):
    ground: str
    accents: Sequence[str]
    """The first that stands out from the ground is used."""
    backdrop: Callable[[Scene], list[Mark]]
    ribbon: Callable[[Box, Palette], list[Mark]]
    rounding: float = 0.0
    """Of a card's corners, in units."""
    washes: Callable[[Palette], Sequence[Tint | None]] = _chequered
    """For the areas of a sample puzzle in turn."""


def grown(box: Box, by: float) -> Box:
    return Box(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by)


def filled(box: Box, paint: Tint, radius: float = 0.0) -> Path:
    return Path((rectangle(*box, radius),), fill=paint)
