"""Embedding fonts. Each becomes a small TrueType file with one glyph for each code that the pages use."""

import re
import struct
from collections.abc import Mapping

from bookgen.errors import JobError
from bookgen.graphics.font import Font
from bookgen.graphics.shaping import Cluster
from bookgen.render.pdf.canvas import BookCanvas
from bookgen.render.pdf.text import FIRST_FREE_CODE, TOKEN, Glyph, content_name, thousandths
from bookgen.render.pdf.truetype import UNITS, truetype

_LAST_CODE = 0xFFFF
_MAX_MAPPINGS = 100
"""In one block of a CMap."""
_NOMINAL = {"Flags": 4, "ItalicAngle": 0, "Ascent": 750, "Descent": -250, "CapHeight": 660}

_TO_UNICODE = """/CIDInit/ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
/CMapName/Adobe-Identity-UCS def/CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{}endcmap CMapName currentdict/CMap defineresource pop end end"""


class UsedFonts:
    """The glyphs of one file. Tokens get their codes in the order that the pages use them."""

    def __init__(self) -> None:
        self._glyphs: dict[str, dict[int, Glyph]] = {}
        self._codes: dict[str, str] = {}
        self._free: dict[str, int] = {}

    def add(self, glyphs: Mapping[str, Mapping[str, Glyph]]) -> None:
        for font, used in glyphs.items():
            known = self._glyphs.setdefault(font, {})
            for code, glyph in used.items():
                if TOKEN.match(code) and code not in self._codes:
                    self._codes[code] = f"{self._next_code(font):04x}"
                known[int(self._codes.get(code, code), 16)] = glyph

    def resolved(self, content: str) -> str:
        return TOKEN.sub(lambda token: self._codes[token[0]], content)

    def embed(self, canvas: BookCanvas, fonts: Mapping[str, Font]) -> None:
        for name, glyphs in self._glyphs.items():
            _embed(canvas, fonts[name], dict(sorted(glyphs.items())))

    def _next_code(self, font: str) -> int:
        code = self._free.get(font, FIRST_FREE_CODE)
        if code > _LAST_CODE:
            raise JobError("the book has more different characters in one font than a PDF font can hold")
        self._free[font] = code + 1
        return code


def _embed(canvas: BookCanvas, font: Font, glyphs: Mapping[int, Glyph]) -> None:
    # A subset's name starts with six capitals that tell it from other subsets of the font.
    tag = "".join(
        chr(ord("A") + int(digit, 16)) for digit in content_name(repr((font.name, glyphs)).encode())[:6]
    )
    name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', font.postscript_name)}"
    file, box = truetype([Cluster(text, font, parts, advance) for text, parts, advance in glyphs.values()])
    indexes, codes = bytearray(2 * max(glyphs) + 2), bytearray(max(glyphs) // 8 + 1)
    for index, code in enumerate((0, *glyphs)):
        struct.pack_into(">H", indexes, 2 * code, index)
        codes[code // 8] |= 0x80 >> code % 8
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "FontBBox": [thousandths(edge, UNITS) for edge in box],
        "StemV": round(font.weight / 5),
        "CIDSet": canvas.add_object({}, bytes(codes)),
        "FontFile2": canvas.add_object({"Length1": len(file)}, file),
    }
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "FontDescriptor": canvas.add_object(descriptor | _NOMINAL),
        "W": [f"{code}[{thousandths(glyph.advance, font.units)}]" for code, glyph in glyphs.items()],
        "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
        "CIDToGIDMap": canvas.add_object({}, bytes(indexes)),
    }
    composite = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": [canvas.add_object(descendant)],
        "ToUnicode": canvas.add_object({}, _to_unicode(glyphs).encode()),
    }
    canvas.add_font(font.name, composite)


def _to_unicode(glyphs: Mapping[int, Glyph]) -> str:
    pairs = [f"<{code:04x}> <{glyph.text.encode('utf-16-be').hex()}>\n" for code, glyph in glyphs.items()]
    blocks = (pairs[start : start + _MAX_MAPPINGS] for start in range(0, len(pairs), _MAX_MAPPINGS))
    return _TO_UNICODE.format(
        "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
    )
