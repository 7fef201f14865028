"""Reading the user's font files, and refusing those that could not be printed with."""

import functools
import io
from pathlib import Path

from bookgen.errors import InputError, Key
from bookgen.graphics.font import HEAD_MAGIC, FontFace, faces_in

MAX_FONT_BYTES = 200 * 2**20
"""The largest collections of Chinese, Japanese and Korean fonts have about 130 MB."""

_FORMATS = "use a .ttf, .otf or .ttc file"
_OUTLINES = {"glyf", "CFF ", "CFF2"}
_REQUIRED = {"cmap", "head", "hhea", "hmtx", "maxp"}

# The bits of the OS/2 table's fsType. Where several of the low ones are set, the most generous counts.
_RESTRICTED, _PERMITTED, _WHOLE_OR_BITMAP_ONLY = 0x2, 0xC, 0x300


def read_faces(path: Path, key: Key) -> list[FontFace]:
    """Raises InputError, for the spec's `key`."""
    if "\0" in str(path):
        raise InputError.of(f"{path.name!r:.40} is not a path", "name another font", key)
    try:
        status = path.stat()
        if status.st_size > MAX_FONT_BYTES:
            raise InputError.of(f"{path.name} is over {MAX_FONT_BYTES >> 20} MB", "use a smaller font")
        return _read(path, status.st_size, status.st_mtime_ns)
    except OSError as error:
        raise InputError.of(f"cannot read {path.name}: {error.strerror}", "name another font", key) from None
    except InputError as refusal:
        raise InputError.of(refusal.problems[0].cause, refusal.problems[0].fix, key) from None


@functools.lru_cache(maxsize=16)
def _read(path: Path, *version: int) -> list[FontFace]:
    data = path.read_bytes()
    if data.startswith((b"wOFF", b"wOF2")):
        raise InputError.of(f"{path.name} is packed for the web", _FORMATS)
    faces = faces_in(data)
    if not (faces and all(map(_has_its_tables, faces)) and _is_whole(data)):
        raise InputError.of(f"{path.name} is damaged, or is not a font", f"fetch it again, or {_FORMATS}")
    for each in faces:
        if _OUTLINES.isdisjoint(each.face.table_tags):
            raise InputError.of(f"{path.name} holds pictures, not outlines", "use a font with outlines")
        licence = int.from_bytes(each.face.reference_table("OS/2").data[8:10])
        if (licence & _RESTRICTED and not licence & _PERMITTED) or licence & _WHOLE_OR_BITMAP_ONLY:
            fix = "use a font that may be embedded and subset, such as any under the Open Font License"
            raise InputError.of(f"the licence of {path.name} forbids embedding it", fix)
    return faces


def _has_its_tables(font: FontFace) -> bool:
    header = font.face.reference_table("head").data
    return _REQUIRED.issubset(font.face.table_tags) and header[12:16] == HEAD_MAGIC


def _is_whole(data: bytes) -> bool:
    """HarfBuzz reads a damaged table as an empty one, so the file's own checksums are the only sign."""
    from fontTools.ttLib.sfnt import SFNTReader, calcChecksum

    try:
        members = range(getattr(SFNTReader(io.BytesIO(data), fontNumber=0), "numFonts", 1))
        readers = (SFNTReader(io.BytesIO(data), fontNumber=member) for member in members)
        tables = {entry.offset: entry for reader in readers for entry in reader.tables.values()}
    except Exception:  # Parsing a damaged font can raise anything.
        return False
    # Sound fonts often have a stale checksum on a table that tools patch, such as the header or the names.
    checked = _OUTLINES | {"cmap", "loca", "hmtx", "gvar", "GSUB", "GPOS"}
    return all(
        offset + entry.length <= len(data)
        and (entry.tag not in checked or calcChecksum(data[offset : offset + entry.length]) == entry.checkSum)
        for offset, entry in tables.items()
    )
