"""The user's pictures, as squares to stand in the cells."""

import functools
import io
import logging
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps

from bookgen.errors import InputError
from bookgen.picture_files import opaque, opened_picture

SIDE = 600
"""In pixels, whatever the cell: a puzzle and its answer then hold the very same picture."""

_COARSE = 150
_PAPER = 245
"""A pixel with no channel darker than this is bare paper."""

log = logging.getLogger(__name__)


def check_pictures(paths: Sequence[Path]) -> None:
    seen: dict[bytes, Path] = {}
    for path in paths:
        square, pixels = _square(path, _version(path))
        if (data := square.tobytes()) in seen:
            cause = f"{path.name} is the same picture as {seen[data].name}"
            raise InputError.of(cause, "use a different one for each symbol")
        seen[data] = path
        if pixels < _COARSE:
            log.warning("%s is only %d pixels across, and will look blurred", path, pixels)


def jpeg_of(path: Path, color: bool) -> bytes:
    return _jpeg(path, _version(path), color)


@functools.lru_cache(maxsize=256)
def _jpeg(path: Path, version: object, color: bool) -> bytes:
    square, _ = _square(path, version)
    jpeg = io.BytesIO()
    (square if color else square.convert("L")).save(jpeg, "JPEG", quality=88, subsampling=0)
    return jpeg.getvalue()


def _version(path: Path) -> tuple[int, int]:
    try:
        stat = path.stat()
    except OSError as error:
        raise InputError.of(f"cannot read {path}: {error.strerror}", "put the file back") from None
    return stat.st_mtime_ns, stat.st_size


@functools.lru_cache(maxsize=64)
def _square(path: Path, _version: object) -> tuple[Image.Image, int]:
    """Without its blank margins, so that all look as large. With how many pixels it had across."""
    with opened_picture(path, ()) as stored:
        image = opaque(ImageOps.exif_transpose(stored), "#ffffff")
    inked = image.point(lambda level: 255 * (level < _PAPER)).getbbox()
    if not inked:
        raise InputError.of(f"{path.name} is blank on white paper", "use a darker picture")
    image = image.crop(inked)
    scale = SIDE / max(image.size)
    width, height = (max(1, round(side * scale)) for side in image.size)
    # A new image carries none of the file's comments or profile into the book.
    square = Image.new("RGB", (SIDE, SIDE), "#ffffff")
    square.paste(
        image.resize((width, height), Image.Resampling.LANCZOS), ((SIDE - width) // 2, (SIDE - height) // 2)
    )
    return square, max(image.size)
