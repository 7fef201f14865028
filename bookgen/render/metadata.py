"""A picture without its metadata, which may say who took it, where and when."""

import io
import re
import warnings
import zlib
from collections.abc import Iterator
from pathlib import Path

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from bookgen.picture_files import PICTURE_FORMATS

_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_JPEG_COLOUR = {0xE0: b"JFIF\0", 0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}
"""The only application segments that bear on the pixels."""
_PNG_SIGNATURE_BYTES = 8
_PNG_CHUNKS = (b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"iCCP", b"sRGB", b"gAMA", b"cHRM", b"pHYs")
_PNG_MODES = ("1", "L", "LA", "P", "RGB", "RGBA", "I;16")


def without_metadata(path: Path) -> tuple[bytes, str]:
    """The bytes of a file that prints just the same, and its suffix. What is no picture is left as it is."""
    data = path.read_bytes()
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=PICTURE_FORMATS)
            if image.format in ("JPEG", "MPO"):
                return b"".join(_jpeg_parts(data, _orientation(image))), ".jpg"
            if image.format == "PNG":
                return b"".join(_png_parts(data, _orientation(image))), ".png"
            return _saved_again(image)
    except UnidentifiedImageError:
        return data, path.suffix.lower()


def png_chunk(kind: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)


def _orientation(image: Image.Image) -> bytes:
    """EXIF that says only which way is up, or nothing for an upright picture."""
    orientation = image.getexif().get(ExifTags.Base.Orientation)
    if orientation not in range(2, 9):
        return b""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return exif.tobytes()


def _jpeg_parts(data: bytes, exif: bytes) -> Iterator[bytes]:
    """Copied, since compressing again would change pixels. Phones put more pictures after the end marker."""
    yield data[:2]
    if exif:
        yield b"\xff\xe1" + (len(exif) + 2).to_bytes(2) + exif
    at = 2
    while (marker := _JPEG_MARKER.search(data, at)) and (kind := marker[0][1]) != 0xD9:
        body = marker.end() + 2
        at = marker.end() + int.from_bytes(data[marker.end() : body])
        if kind == 0xDA:  # A scan runs on to the next marker.
            at = following.start() if (following := _JPEG_MARKER.search(data, at)) else len(data)
        if kind < 0xE0 or (kind in _JPEG_COLOUR and data.startswith(_JPEG_COLOUR[kind], body)):
            yield data[marker.start() : at]
    yield b"\xff\xd9"


def _png_parts(data: bytes, exif: bytes) -> Iterator[bytes]:
    at, kind = _PNG_SIGNATURE_BYTES, b""
    yield data[:at]
    while at < len(data) and kind != b"IEND":
        kind, end = data[at + 4 : at + 8], at + 12 + int.from_bytes(data[at : at + 4])
        if kind in _PNG_CHUNKS:
            yield data[at:end]
        if kind == b"IHDR" and exif:
            yield png_chunk(b"eXIf", exif.removeprefix(b"Exif\0\0"))
        at = end


def _saved_again(stored: Image.Image) -> tuple[bytes, str]:
    image, file = ImageOps.exif_transpose(stored), io.BytesIO()
    image.info = {key: image.info[key] for key in ("icc_profile", "transparency") if key in image.info}
    if image.mode in _PNG_MODES:
        image.save(file, "PNG")
        return file.getvalue(), ".png"
    image.save(file, "TIFF", compression="tiff_adobe_deflate")
    return file.getvalue(), ".tif"
