"""Art scaled and cropped to its place, as a mark."""

import functools
import io
import math
from typing import TYPE_CHECKING

from bookgen.graphics.marks import INCH, Figure, Picture
from bookgen.layout.art.file import ALL, MAX_DPI, MIN_DPI, Art, open_art
from bookgen.layout.page.page import Box
from bookgen.spec.blocks.lengths import Size
from bookgen.spec.book import Spec

if TYPE_CHECKING:
    from PIL.Image import Image

Focus = tuple[float, float]
"""The point of a picture that a crop keeps nearest its middle, in shares of its width and height."""

_LOGO_MIN = 0.6 * INCH


def contained(aspect: float, room: Size) -> Size:
    width = min(room.width, room.height * aspect)
    return Size(width, width / aspect)


def inset(art: Art, room: Size, least: float, color: bool) -> Figure:
    """All of it, as large as the room and its pixels allow. Its longer side must reach `least`."""
    size, smallest = contained(art.aspect, room), contained(art.aspect, Size(least, least))
    art.check(min(size, smallest))
    shrink = min(art.dpi(size) / MIN_DPI, 1)
    box = Box(0, 0, shrink * size.width, shrink * size.height)
    return Figure(box.width, box.height, [stretched(art, box, ALL, color)])


def logo_art(spec: Spec) -> Art | None:
    return open_art(spec.logo, ("logo",)) if spec.logo else None


def logo(art: Art, height: float, color: bool) -> Figure:
    """On white. A wide one is lower, so that it weighs about as much as a square one."""
    return inset(art, Size(2.4 * height, height), _LOGO_MIN, color)


@functools.lru_cache(maxsize=16)
def stretched(art: Art, place: Box, part: Box, color: bool) -> Picture:
    return encoded(scaled(art, place.size, part), place, color)


def scaled(art: Art, place: Size, part: Box, ground: str = "#ffffff") -> "Image":
    """That part of it, with as many pixels as the place can use."""
    from PIL.Image import Resampling

    per_point = min(art.dpi(place, part), MAX_DPI) / INCH
    width, height = (math.ceil(side * per_point - 1e-4) for side in place)
    image = art.image(width / part.width, ground)
    box = (
        part.x * image.width,
        part.y * image.height,
        min(part.right, 1) * image.width,
        min(part.bottom, 1) * image.height,
    )
    return image.resize((width, height), Resampling.LANCZOS, box)


def crop(art: Art, place: Size, focus: Focus) -> Box:
    """The largest part with the place's proportions."""
    width, height = contained(place.width / place.height / art.aspect, Size(1, 1))
    x, y = (min(max(at - side / 2, 0), 1 - side) for at, side in zip(focus, (width, height), strict=True))
    return Box(x, y, width, height)


def filling(art: Art, place: Box, bled: Box, focus: Focus = (0.5, 0.5), ground: str = "#ffffff") -> "Image":
    """Cropped to fill `bled`, which is the place with its bleed.

    Art that was made for the place itself, or has no pixels to spare, is mirrored into the bleed.
    """
    made_for_it = abs(art.aspect * place.height / place.width - 1) < 0.002
    if not made_for_it and art.dpi(bled.size) >= MIN_DPI:
        return scaled(art, bled.size, crop(art, bled.size, focus), ground)
    return mirrored(scaled(art, place.size, crop(art, place.size, focus), ground), place, bled)


def mirrored(image: "Image", place: Box, bled: Box) -> "Image":
    """With its edges reflected into the bleed, which the knife removes."""
    import numpy
    from PIL import Image

    scale = image.width / place.width
    edges = (
        (place.y - bled.y, bled.bottom - place.bottom),
        (place.x - bled.x, bled.right - place.right),
        (0, 0),
    )
    widths = [[math.ceil(scale * edge - 1e-4) for edge in pair] for pair in edges]
    return Image.fromarray(numpy.pad(numpy.asarray(image), widths, "symmetric"))


def encoded(image: "Image", place: Box, color: bool) -> Picture:
    jpeg = io.BytesIO()
    # A copy's `info` would carry the user's comments and profile into the book.
    plain = image.convert("RGB" if color else "L")
    plain.info.clear()
    plain.save(jpeg, "JPEG", quality=92, subsampling=0)
    return Picture(jpeg.getvalue(), *place)
