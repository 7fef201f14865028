"""Opening a user's picture. Pillow is loaded only for a book that has one."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from bookgen.errors import InputError, Key

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF")


@contextmanager
def opened_picture(path: Path, key: Key) -> Iterator["Image"]:
    from PIL import Image

    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(path, formats=PICTURE_FORMATS) as image,
        ):
            yield image
    except Image.DecompressionBombError:
        cause = f"{path.name} has too many pixels: over {2 * (Image.MAX_IMAGE_PIXELS or 0) // 10**6} million"
        raise InputError.of(cause, "scale it down to 600 dpi", key) from None
    except (OSError, SyntaxError, ValueError):
        cause = f"{path.name} is damaged, or is not a picture that bookgen reads"
        raise InputError.of(cause, "save it again as JPEG or PNG", key) from None


def opaque(image: "Image", ground: str) -> "Image":
    """In sRGB and over the ground, since printers refuse transparency."""
    from PIL import Image, ImageCms

    if image.mode.startswith("I"):
        # Converting 16-bit grey directly would clip it to white.
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        srgb = ImageCms.createProfile("sRGB")
        # Viewers pass over a profile that does not suit the pixels, so the user has seen it without.
        with suppress(ImageCms.PyCMSError):
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    if not image.has_transparency_data:
        return image.convert("RGB")
    flat = Image.new("RGB", image.size, ground)
    layer = image.convert("RGBA")
    flat.paste(layer, mask=layer)
    return flat
