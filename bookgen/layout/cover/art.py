"""The user's art on the cover, shaded under the type as far as that needs to be legible."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from bookgen.errors import InputError
from bookgen.graphics.marks import INCH, Picture
from bookgen.layout.art.file import MIN_DPI, Art
from bookgen.layout.art.fitting import crop, encoded, filling
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.cover.palette import BLACK, WHITE, Palette, legible_on, luminance, tint
from bookgen.layout.page.page import Box

if TYPE_CHECKING:
    from PIL.Image import Image

_DARK, _LIGHT = "#555555", "#dcdcdc"
"""Under type, the art is at least this dark or this light."""
_MAX_SPINE_DRIFT = 0.0625 * INCH
_FADE = 26
"""In units, below a band that hangs from the top of the sheet."""
_SPECK = 8
"""In pixels. Anything smaller, such as a star in a night sky, does not hinder reading."""


def check_art(context: CoverContext, art: Art, place: Box) -> None:
    art.check(place.size)
    sheet = context.panels.sheet
    drift = min(abs(art.aspect * box.height - box.width) / 2 for box in (sheet, place))
    if context.cover.wrap and not context.cover.lettering and drift > _MAX_SPINE_DRIFT:
        width, height = (side / INCH for side in sheet.size)
        pixels = " x ".join(str(math.ceil(side * MIN_DPI - 1e-4)) for side in (width, height))
        raise InputError.of(
            f"{art.path.name} is not the shape of this book's cover, so its lettering could be cropped",
            f"make it {width:.3f} x {height:.3f} in ({pixels} pixels), "
            f"with a spine of {context.panels.spine.width / INCH:.3f} in",
            art.key,
        )


def palette_over(context: CoverContext, art: Art) -> Palette:
    """Dark type on art that is pale where the title goes, and light type on any other."""
    from PIL import ImageStat

    place = context.panels.trim if context.cover.wrap else context.panels.front
    title = Box(
        1 - context.panels.front.width / place.width, 0, context.panels.front.width / place.width, 0.4
    )
    part = Box(0, 0, *art.preview.size).part(crop(art, place.size, context.cover.focus_point)).part(title)
    pale = (
        ImageStat.Stat(_luminances(art.preview.resize((32, 32), box=_within(part, art.preview)))).median[0]
        > 110
    )
    palette = Palette.of(_LIGHT if pale else _DARK, context.cover.accent, context.design.accents)
    return replace(palette, on_accent=tint(legible_on(palette.accent.rgb)))


def cover_picture(
    context: CoverContext, art: Art, place: Box, over: Palette, lettered: Sequence[Box]
) -> Picture:
    """It runs on to the edge of the sheet wherever its place meets the trim."""
    panels = context.panels
    left = place.x if place.x > panels.trim.x else 0
    top = place.y if place.y > panels.trim.y else 0
    bled = Box(left, top, panels.sheet.width - left, panels.sheet.height - top)
    image = filling(art, place, bled, context.cover.focus_point, context.palette.ground.rgb)
    scale = image.width / bled.width
    for box in lettered:
        x, y, width, height = (scale * side for side in box._replace(x=box.x - left, y=box.y - top))
        fade = _FADE * context.unit * scale if box.y <= 0 and box.height < bled.height else 0
        _shade(image, _within(Box(x, y, width, height), image), round(fade), over)
    return encoded(image, bled, color=True)


def _shade(image: "Image", edges: tuple[int, int, int, int], fade: int, over: Palette) -> None:
    """In the pixels themselves, since printers refuse transparency. It fades out over `fade` more rows."""
    from PIL import Image

    under = image.crop(edges)
    small = under.reduce(_SPECK)
    darken, limit = over.ink.rgb == WHITE, round(255 * luminance(over.ground.rgb))
    shade = BLACK if darken else WHITE
    for strength in range(0, 256, 5):
        shaded = Image.blend(small, Image.new("RGB", small.size, shade), strength / 255)
        counts = _luminances(shaded).histogram()
        if not any(counts[limit + 1 :] if darken else counts[:limit]):
            break
    fading = (round(strength * math.cos(row / fade * math.pi / 2) ** 2) for row in range(fade))
    column = Image.frombytes("L", (1, under.height + fade), bytes([*[strength] * under.height, *fading]))
    image.paste(shade, edges[:2], column.resize((under.width, column.height)))


def _within(box: Box, image: "Image") -> tuple[int, int, int, int]:
    left, top, right, bottom = map(round, box.edges)
    return max(left, 0), max(top, 0), min(right, image.width), min(bottom, image.height)


def _luminances(image: "Image") -> "Image":
    linear = image.point([round(255 * luminance("#" + f"{level:02x}" * 3)) for level in range(256)] * 3)
    return linear.convert("L", (0.2126, 0.7152, 0.0722, 0))
