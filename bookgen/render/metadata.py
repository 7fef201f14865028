"""A picture or PDF without its metadata, which may say who made it, where and when."""

import io
import re
import warnings
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from bookgen.picture_files import PICTURE_FORMATS

_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_JPEG_COLOUR = {0xE0: b"JFIF\0", 0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}
"""The only application segments that bear on the pixels."""
_PNG_SIGNATURE_BYTES = 8
_PNG_CHUNKS = (b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"iCCP", b"sRGB", b"gAMA", b"cHRM", b"pHYs")
_PNG_MODES = ("1", "L", "LA", "P", "RGB", "RGBA", "I;16")
_PDF_PRIVATE = ("/Metadata", "/PieceInfo", "/AF", "/PTEX.FileName", "/PTEX.InfoDict")
"""XMP, a design program's own data, attached files, and the origin of a page that TeX placed."""
_PDF_PRINTED = ("/Type", "/Pages", "/OCProperties", "/OutputIntents", "/AcroForm")
"""The entries of a catalogue that bear on its pages."""


def without_metadata(path: Path) -> tuple[bytes, str]:
    """The bytes of a file that prints just the same, and its suffix. A font is left as it is."""
    data = path.read_bytes()
    if path.suffix.lower() == ".pdf":
        return _bare_pdf(data), ".pdf"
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


def _bare_pdf(data: bytes) -> bytes:
    """PDFium, which prints it, first mends its structure and drops any encryption and earlier revisions."""
    import pypdf
    import pypdfium2

    mended, bare = io.BytesIO(), io.BytesIO()
    with closing(pypdfium2.PdfDocument(data)) as document:
        document.save(mended, flags=pypdfium2.raw.FPDF_REMOVE_SECURITY)
    reader = pypdf.PdfReader(mended)
    for name in reader.root_object.keys() - _PDF_PRINTED:
        del reader.root_object[name]
    _strip(reader.root_object)
    for name in ("/Info", "/ID"):
        reader.trailer.pop(name, None)
    # Only what the catalogue still leads to is copied.
    writer = pypdf.PdfWriter(clone_from=reader)
    writer.metadata = None
    writer.write(bare)
    return bare.getvalue()


def _strip(root: Any) -> None:
    waiting, seen = [root], set()
    while waiting:
        item = waiting.pop().get_object()
        if not isinstance(item, dict | list) or id(item) in seen:
            continue
        seen.add(id(item))
        if isinstance(item, dict):
            # A comment's /T is its author, and a form field's is its name.
            is_comment = "/Rect" in item and item.get("/Subtype") != "/Widget"
            for name in (*_PDF_PRIVATE, *["/T"] * is_comment):
                item.pop(name, None)
            _strip_photograph(item)
        waiting += item.values() if isinstance(item, dict) else item


def _strip_photograph(item: Any) -> None:
    """A JPEG is embedded whole, with its EXIF. pypdf sets a stream's data only if it is not encoded."""
    from pypdf.generic import StreamObject

    if isinstance(item, StreamObject) and item.get("/Filter") in ("/DCTDecode", ["/DCTDecode"]):
        StreamObject.set_data(item, b"".join(_jpeg_parts(StreamObject.get_data(item), b"")))


def _saved_again(stored: Image.Image) -> tuple[bytes, str]:
    image, file = ImageOps.exif_transpose(stored), io.BytesIO()
    image.info = {key: image.info[key] for key in ("icc_profile", "transparency") if key in image.info}
    if image.mode in _PNG_MODES:
        image.save(file, "PNG")
        return file.getvalue(), ".png"
    image.save(file, "TIFF", compression="tiff_adobe_deflate")
    return file.getvalue(), ".tif"
