"""The user's own picture, made ready for the front cover."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageOps

from bookgen.errors import InputError
from bookgen.graphics.marks import INCH, Picture
from bookgen.layout.art.file import PICTURE_FORMATS
from bookgen.layout.page.page import Box

MIN_DPI, MAX_DPI = 300, 600

_KEY = ("cover", "image")
_SIDEWAYS = (5, 6, 7, 8)
"""The EXIF orientations of a photograph that is stored on its side."""


def check_picture(path: Path, place: Box) -> None:
    """Refuse a picture that is damaged, or too coarse once it is cropped to fill its place."""
    with _opened(path) as image:
        size = image.size[::-1] if image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS else image.size
        image.draft(None, (1, 1))
        image.load()
    if (dpi := _dpi(size, place)) < MIN_DPI:
        width, height = (math.ceil(side * MIN_DPI / INCH - 1e-6) for side in place[2:])
        raise InputError.of(
            f"{path.name} has {size[0]} x {size[1]} pixels, which is {int(dpi)} dpi at its printed size of "
            f"{place.width / INCH:.2f} x {place.height / INCH:.2f} inches; print needs {MIN_DPI} dpi",
            f"use a picture of at least {width} x {height} pixels",
            _KEY,
        )


def prepare_picture(path: Path, place: Box, bleed: float, ground: str) -> Picture:
    """Cropped about its middle to fill the place, and run on past the trim at the right and the foot.

    A place that starts at the top of the page bleeds there too.
    """
    above = 0.0 if place.y else bleed
    whole = Box(place.x, place.y - above, place.width + bleed, place.height + above + bleed)
    with _opened(path) as stored:
        image = _opaque(ImageOps.exif_transpose(stored), ground)
    has_own_bleed = _dpi(image.size, whole) >= MIN_DPI
    scale = min(_dpi(image.size, whole if has_own_bleed else place), MAX_DPI) / INCH
    size = (math.ceil(whole.width * scale), math.ceil(whole.height * scale))
    if has_own_bleed:
        image = ImageOps.fit(image, size, Image.Resampling.LANCZOS)
    else:
        trimmed = (math.ceil(place.width * scale), math.ceil(place.height * scale))
        image = _mirrored(ImageOps.fit(image, trimmed, Image.Resampling.LANCZOS), size, round(above * scale))
    jpeg = io.BytesIO()
    # Pillow would pass a photograph's comment on into the PDF.
    image.info = {}
    image.save(jpeg, "JPEG", quality=92, subsampling=0)
    return Picture(jpeg.getvalue(), *whole)


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(path, formats=PICTURE_FORMATS) as image,
        ):
            yield image
    except Image.DecompressionBombError:
        raise InputError.of(
            f"{path.name} has too many pixels", f"scale it down to {MAX_DPI} dpi", _KEY
        ) from None
    except (OSError, SyntaxError, ValueError):
        cause = f"{path.name} is damaged, or is not a picture that bookgen reads"
        raise InputError.of(cause, "save it again as JPEG or PNG", _KEY) from None


def _dpi(pixels: tuple[int, ...], place: Box) -> float:
    return round(INCH * min(pixels[0] / place.width, pixels[1] / place.height), 6)


def _opaque(image: Image.Image, ground: str) -> Image.Image:
    """In sRGB and over the cover's colour, since printers refuse transparency."""
    if image.mode.startswith("I"):
        # Converting 16-bit grey directly would clip it to white.
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        srgb = ImageCms.createProfile("sRGB")
        # Viewers ignore a profile that is damaged or meant for other colours, such as a grey one on RGB.
        with suppress(ImageCms.PyCMSError):
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    if not image.has_transparency_data:
        return image.convert("RGB")
    flat = Image.new("RGB", image.size, ground)
    layer = image.convert("RGBA")
    flat.paste(layer, mask=layer)
    return flat


def _mirrored(image: Image.Image, size: tuple[int, int], top: int) -> Image.Image:
    """The picture with its edges reflected into the bleed, which the knife removes."""
    strip = Image.new("RGB", (size[0], image.height))
    strip.paste(image)
    strip.paste(ImageOps.mirror(image), (image.width, 0))
    whole = Image.new("RGB", size)
    for row, part in enumerate((ImageOps.flip(strip), strip, ImageOps.flip(strip)), -1):
        whole.paste(part, (0, top + row * image.height))
    return whole
