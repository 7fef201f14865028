"""PDF pages as PNG files. This is all that a worker imports to make them."""

import io
import zlib
from typing import NamedTuple

import pypdfium2

from bookgen.graphics.marks import INCH


class Sheaf(NamedTuple):
    """A PDF with one picture on each page."""

    names: list[str]
    pdf: bytes
    dpi: int
    color: bool


def rasterise(sheaf: Sheaf) -> list[tuple[str, bytes]]:
    files = []
    with pypdfium2.PdfDocument(sheaf.pdf) as document:
        for name, page in zip(sheaf.names, document, strict=True):
            image = page.render(
                scale=sheaf.dpi / INCH, grayscale=not sheaf.color, rev_byteorder=sheaf.color
            ).to_pil()
            png = io.BytesIO()
            # Line art is long runs of one colour, so this is both quicker and smaller than the default.
            image.save(png, "PNG", dpi=(sheaf.dpi, sheaf.dpi), compress_type=zlib.Z_RLE)
            files.append((name, png.getvalue()))
    return files
