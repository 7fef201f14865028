"""PDF pages as PNG files."""

import functools
import math
import struct
import threading
from collections.abc import Iterable
from contextlib import closing

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
from numpy.typing import NDArray
from zlib_ng import zlib_ng

from bookgen.graphics.marks import INCH
from bookgen.render.metadata import png_chunk

Pixels = NDArray[np.uint8]
"""Rows, columns and channels."""

_METRES_AN_INCH = 0.0254
_UP = 2
"""PNG's filter that subtracts the row above."""

# PDFium serves one thread at a time, and a Dask worker may have several.
_PDFIUM = threading.Lock()


def rasterise(pdf: bytes, layers: Iterable[tuple[int, int]], dpi: int, color: bool) -> list[bytes]:
    """A file for each pair of page indexes: the second page, painted over the first."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:

        @functools.lru_cache(maxsize=2)
        def ground(index: int) -> Pixels:
            width, height = (math.ceil(side * dpi / INCH) for side in document.get_page_size(index))
            return _paint(document, index, np.full((height, width, 3 if color else 1), 255, np.uint8))

        return [_png(_paint(document, page, ground(under).copy()), dpi) for under, page in layers]


def _paint(document: pypdfium2.PdfDocument, index: int, pixels: Pixels) -> Pixels:
    height, width, channels = pixels.shape
    form, flags = pdfium.FPDFBitmap_Gray, 0
    if channels > 1:
        form, flags = pdfium.FPDFBitmap_BGR, pdfium.FPDF_REVERSE_BYTE_ORDER
    bitmap = pdfium.FPDFBitmap_CreateEx(width, height, form, pixels.ctypes.data, width * channels)
    with closing(document[index]) as page:
        pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
    pdfium.FPDFBitmap_Destroy(bitmap)
    return pixels


def _png(pixels: Pixels, dpi: int) -> bytes:
    """Not by Pillow, which tries every filter on every row: 3.5 ms a Sudoku, against 0.8 for the same size.

    Line art mostly repeats the row above. With Python's own zlib, the whole export takes 40% longer.
    """
    height, width, channels = pixels.shape
    rows = pixels.reshape(height, -1)
    filtered = np.empty((height, 1 + width * channels), np.uint8)
    filtered[:, 0], filtered[0, 1:] = _UP, rows[0]
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    packer = zlib_ng.compressobj(1, strategy=zlib_ng.Z_RLE)
    density = round(dpi / _METRES_AN_INCH)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 2 if channels > 1 else 0, 0, 0, 0),
        b"pHYs": struct.pack(">IIB", density, density, 1),
        b"IDAT": packer.compress(filtered.data) + packer.flush(),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(png_chunk, chunks, chunks.values()))
