"""A picture, or a page of a PDF, as pixels. Pillow and PDFium are loaded only for a book that has one."""

import functools
import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from bookgen.errors import InputError, Key
from bookgen.graphics.marks import INCH
from bookgen.layout.page.page import Box
from bookgen.picture_files import opaque, opened_picture
from bookgen.spec.blocks.lengths import Size

if TYPE_CHECKING:
    from PIL.Image import Image
    from pypdfium2 import PdfDocument, PdfPage

MIN_DPI, MAX_DPI = 300, 600
MAX_PDF_PAGES = 24
MAX_ASPECT = 20
ALL = Box(0, 0, 1, 1)
"""A part of a picture is a box in shares of its width and height."""

_MAX_DRAWN_PIXELS = 150e6
_PREVIEW = 600
_PAPER = 250
"""A pixel with no channel darker than this is bare paper."""


@dataclass(frozen=True, eq=False)
class Art:
    path: Path
    key: Key
    """Where the spec names it."""
    page: int | None
    """Its index in a PDF."""
    aspect: float
    """Width over height."""
    pixels: Size
    """Endless for a PDF of type and lines."""

    def dpi(self, place: Size, part: Box = ALL) -> float:
        across, down = self.pixels.width * part.width, self.pixels.height * part.height
        return round(INCH * min(across / place.width, down / place.height), 4)

    def check(self, place: Size, part: Box = ALL) -> None:
        """Refuse it if it is too coarse once that part of it fills the place."""
        if (dpi := self.dpi(place, part)) >= MIN_DPI:
            return
        size = Size(place.width / part.width / INCH, place.height / part.height / INCH)
        width, height = (math.ceil(side * MIN_DPI - 1e-4) for side in size)
        name = (
            self.path.name
            if self.page is None
            else f"the picture on page {self.page + 1} of {self.path.name}"
        )
        raise InputError.of(
            f"{name} has {self.pixels.width:.0f} x {self.pixels.height:.0f} pixels, which is {int(dpi)} dpi "
            f"at its printed size of {size.width:.2f} x {size.height:.2f} inches; print needs {MIN_DPI} dpi",
            f"use a picture of at least {width} x {height} pixels",
            self.key,
        )

    def image(self, width: float, ground: str = "#ffffff") -> "Image":
        """All of it, in sRGB. A PDF is drawn `width` pixels wide, and a picture keeps its own size."""
        from PIL import ImageOps

        if self.page is None:
            with opened_picture(self.path, self.key) as stored:
                return opaque(ImageOps.exif_transpose(stored), ground)
        with _pdf(self.path, self.key) as pages:
            page = pages[self.page]
            width = min(width, math.sqrt(_MAX_DRAWN_PIXELS * self.aspect))
            return opaque(page.render(width / page.get_width()).to_pil(), ground)

    @functools.cached_property
    def preview(self) -> "Image":
        image = self.image(_PREVIEW * min(self.aspect, 1))
        image.thumbnail((_PREVIEW, _PREVIEW))
        return image

    @functools.cached_property
    def _inked(self) -> "Image":
        return self.preview.point(lambda level: 255 * (level < _PAPER))

    @functools.cached_property
    def ink(self) -> Box:
        """The part that is not bare paper, with a pixel to spare for faint edges."""
        width, height = self._inked.size
        left, top, right, bottom = self._inked.getbbox() or (0, 0, width, height)
        return self._part([max(left - 1, 0), max(top - 1, 0), min(right + 1, width), min(bottom + 1, height)])

    @property
    def runs_to_the_edge(self) -> bool:
        ink = self.ink
        return bool(self._inked.getbbox()) and min(ink.x, ink.y, 1 - ink.right, 1 - ink.bottom) < 1e-6

    @functools.cached_property
    def hollow(self) -> Box:
        """The largest rectangle of bare paper about its middle."""
        import numpy

        inked = numpy.asarray(self._inked).max(axis=2) > 0
        y, x = inked.shape[0] // 2, inked.shape[1] // 2
        # For each possible top (down) and bottom (across), the bare run to each side of the middle.
        reach = []
        for half in (inked[:, x - 1 :: -1], inked[:, x:]):
            runs = numpy.where(half.any(axis=1), half.argmax(axis=1), half.shape[1])
            upwards, downwards = (numpy.minimum.accumulate(rows) for rows in (runs[y - 1 :: -1], runs[y:]))
            reach.append(numpy.minimum.outer(upwards, downwards))
        areas = (reach[0] + reach[1]) * (numpy.indices(reach[0].shape).sum(axis=0) + 2)
        up, down = divmod(int(areas.argmax()), areas.shape[1])
        return self._part(
            [x - int(reach[0][up, down]), y - up - 1, x + int(reach[1][up, down]), y + down + 1]
        )

    def _part(self, edges: list[int]) -> Box:
        (left, top, right, bottom), (width, height) = edges, self._inked.size
        return Box(left / width, top / height, (right - left) / width, (bottom - top) / height)


def open_pages(path: Path, key: Key) -> tuple[Art, ...]:
    """A picture, or every page of a PDF. Raises InputError if the file is missing or damaged."""
    try:
        stat = path.stat()
    except OSError as error:
        raise InputError.of(f"cannot read {path}: {error.strerror}", "put the file back", key) from None
    pages = _pages(path, key, (stat.st_mtime_ns, stat.st_size))
    if any(max(art.aspect, 1 / art.aspect) > MAX_ASPECT for art in pages):
        cause = f"{path.name} is a strip, more than {MAX_ASPECT} times as long as it is wide"
        raise InputError.of(cause, "crop it to the part that you want", key)
    return pages


def open_art(path: Path, key: Key) -> Art:
    art, *others = open_pages(path, key)
    if others:
        cause = f"{path.name} has {len(others) + 1} pages, and there is room for one"
        raise InputError.of(cause, "save the page that you want as a file of its own", key)
    return art


@functools.lru_cache(maxsize=64)
def _pages(path: Path, key: Key, _version: object) -> tuple[Art, ...]:
    """Kept, since a book is planned several times over."""
    if path.suffix.lower() != ".pdf":
        from PIL import ImageOps

        with opened_picture(path, key) as stored:
            size = Size(*ImageOps.exif_transpose(stored).size)
        return (Art(path, key, None, size.width / size.height, size),)
    with _pdf(path, key) as pages:
        if len(pages) > MAX_PDF_PAGES:
            cause = f"{path.name} has {len(pages):,} pages, past the limit of {MAX_PDF_PAGES}"
            raise InputError.of(cause, "save the pages that you want as a file of their own", key)
        return tuple(
            Art(path, key, index, page.get_width() / page.get_height(), _pixels_of(page))
            for index, page in enumerate(pages)
        )


def _pixels_of(page: "PdfPage") -> Size:
    """A page is as coarse as any large picture on it. Small ones are often shadows, blurred on purpose."""
    from pypdfium2 import raw

    width, height = page.get_size()
    per_point = math.inf
    for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=1):
        left, bottom, right, top = picture.get_bounds()
        if (area := (right - left) * (top - bottom)) > 0.25 * width * height:
            per_point = min(per_point, math.sqrt(math.prod(picture.get_px_size()) / area))
    # A page's size is rounded, which must not cost a picture of just 300 dpi its last one.
    return Size(*(side * per_point + 0.4 for side in (width, height)))


@contextmanager
def _pdf(path: Path, key: Key) -> Iterator["PdfDocument"]:
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(path)) as document:
            yield document
    except (OSError, pypdfium2.PdfiumError):
        cause = f"{path.name} is damaged, is locked with a password, or is not a PDF"
        raise InputError.of(cause, "export it again as PDF, with no password", key) from None
