"""The user's art on the cover, shaded under the type as far as that needs to be legible."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bookgen.errors import InputError
from bookgen.graphics.marks import INCH, Picture
from bookgen.layout.art.file import MIN_DPI, Art
from bookgen.layout.art.fitting import crop, encoded, filling
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.cover.palette import BLACK, WHITE, Palette, luminance
from bookgen.layout.page.page import Box

if TYPE_CHECKING:
    from PIL.Image import Image

_DARK, _LIGHT = "#555555", "#dcdcdc"
"""Under type, the art is at least this dark or this light."""
_MAX_SPINE_DRIFT = 0.0625 * INCH
_MASK_UNIT = 4
"""Pixels to a unit, in the mask and in the copy of the art that is measured."""


def check_art(context: CoverContext, art: Art, place: Box) -> None:
    art.check(place.size)
    sheet = context.panels.sheet
    drift = min(abs(art.aspect * box.height - box.width) / 2 for box in (sheet, place))
    if context.cover.wrap and not context.cover.lettering and drift > _MAX_SPINE_DRIFT:
        width, height = (side / INCH for side in sheet.size)
        raise InputError.of(
            f"{art.path.name} is not the shape of this book's cover, so its lettering could be cropped",
            f"make it {width:.3f} x {height:.3f} in ({width * MIN_DPI:.0f} x {height * MIN_DPI:.0f} pixels), "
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
    return Palette.of(_LIGHT if pale else _DARK, context.cover.accent, context.design.accents)


def cover_picture(
    context: CoverContext, art: Art, place: Box, over: Palette, lettered: Sequence[Box]
) -> Picture:
    """It runs on to the edge of the sheet wherever its place meets the trim."""
    panels = context.panels
    left = place.x if place.x > panels.trim.x else 0
    top = place.y if place.y > panels.trim.y else 0
    bled = Box(left, top, panels.sheet.width - left, panels.sheet.height - top)
    image = filling(art, place, bled, context.cover.focus_point, context.palette.ground.rgb)
    if lettered:
        boxes = [box._replace(x=box.x - left, y=box.y - top) for box in lettered]
        _shade(image, boxes, bled.width / context.unit, context.unit, over)
    return encoded(image, bled, color=True)


def _shade(image: "Image", boxes: Sequence[Box], units_wide: float, unit: float, over: Palette) -> None:
    """In the pixels themselves, since printers refuse transparency. The shade fades out around each box."""
    from PIL import Image, ImageChops, ImageFilter

    width = round(_MASK_UNIT * units_wide)
    small = image.resize((width, round(width * image.height / image.width)), Image.Resampling.BOX)
    darken, limit = over.ink.rgb == WHITE, round(255 * luminance(over.ground.rgb))
    shade, mask, blur = BLACK if darken else WHITE, Image.new("L", small.size), 3 * _MASK_UNIT
    for box in boxes:
        box = Box(*(side * _MASK_UNIT / unit for side in box))
        under = small.crop(_within(box, small))
        plain = Image.new("RGB", under.size, shade)
        for strength in range(0, 256, 5):
            counts = _luminances(Image.blend(under, plain, strength / 255)).histogram()
            if not any(counts[limit + 1 :] if darken else counts[:limit]):
                break
        layer = Image.new("L", small.size)
        layer.paste(strength, _within(box.grown(2.2 * blur), small))
        mask = ImageChops.lighter(mask, layer.filter(ImageFilter.GaussianBlur(blur)))
    image.paste(shade, mask=mask.resize(image.size, Image.Resampling.BICUBIC))


def _within(box: Box, image: "Image") -> tuple[int, int, int, int]:
    left, top, right, bottom = map(round, box.edges)
    return max(left, 0), max(top, 0), min(right, image.width), min(bottom, image.height)


def _luminances(image: "Image") -> "Image":
    linear = image.point([round(255 * luminance("#" + f"{level:02x}" * 3)) for level in range(256)] * 3)
    return linear.convert("L", (0.2126, 0.7152, 0.0722, 0))
