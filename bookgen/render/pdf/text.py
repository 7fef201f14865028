"""Shaped text as PDF operators, in codes that do not depend on what else the book holds.

A code stands for a whole cluster, so a reader that copies it gets the characters that were typed. A lone
character in its ordinary glyph has its own code point for a code. Anything else, such as a ligature or a
syllable, is written as a token in braces, and gets its code when the pages are put together.
"""

import functools
import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from bookgen.graphics.breaking import is_right_to_left
from bookgen.graphics.marks import CellRows, Face, Text
from bookgen.graphics.shaping import Cluster, Part, Shaped
from bookgen.layout.page.style import BookStyle

FIRST_FREE_CODE = 0x2E00
TOKEN = re.compile(r"\{\w+\}")


class Glyph(NamedTuple):
    """What one code shows and means: a cluster without its font, which cannot leave its process."""

    text: str
    parts: tuple[Part, ...]
    advance: int


class _Cells(dict[str, str]):
    """The operators for each character in a cell, made as it is first met."""

    def __init__(self, entry: Callable[[str], str]) -> None:
        self._entry = entry

    def __missing__(self, character: str) -> str:
        self[character] = self._entry(character)
        return self[character]


class TextSetter:
    def __init__(self, style: BookStyle) -> None:
        self._style = style
        self.glyphs: dict[str, dict[str, Glyph]] = defaultdict(dict)
        """All that have been used, by font name and then by code or token."""
        self._encoded = functools.cache(self._encode)
        self._shown = functools.lru_cache(maxsize=2048)(self._show)
        self._cells = functools.cache(self._new_cells)

    def line(self, mark: Text) -> str:
        text, x, y, size, face, _, anchor = mark
        operators, width = self._shown(text, face, size)
        if anchor != "start":
            x -= width if anchor == "end" else width / 2
        return f"{x:.2f} {-y:.2f} Td{operators}"

    def cell_rows(self, mark: CellRows) -> str:
        rows, x, y, cell, size, face, _ = mark
        cells, font, start, drop = self._cells(face, size, cell)
        shown = "]TJ T*[".join(["".join(map(cells.__getitem__, row)) for row in rows])
        baseline = y + cell / 2 + drop
        return f"{x + start:.2f} {-baseline:.2f} Td {cell:.3f} TL{font}[{shown}]TJ"

    def _show(self, text: str, face: Face, size: float) -> tuple[str, float]:
        """The operators that show a text, and its width."""
        shaped = self._style.shape(text, face)
        if not shaped.clusters:
            return "", 0.0
        font = shaped.clusters[0].font.name
        shown = "".join(self._placed(shaped, font, size)).replace("><", "")
        return f"/{font} {size:.2f} Tf[{shown}]TJ", shaped.width * size

    def _new_cells(self, face: Face, size: float, cell: float) -> tuple[_Cells, str, float, float]:
        """A row is one run, in which every character steps on by a cell from where a nought would start.

        The steps are numbers in the run, so an empty cell adds no glyph for a reader of the file to find.
        """
        nought, lead = self._style.centred("0", face)
        font, pitch = nought.clusters[0].font.name, round(1000 * cell / size)

        def entry(character: str) -> str:
            if character.isspace():
                return f" {-pitch}"
            shaped, own = self._style.centred(character, face)
            return "".join(self._placed(shaped, font, size, round(1000 * (own - lead)), pitch))

        return (
            _Cells(entry),
            f"/{font} {size:.2f} Tf",
            cell / 2 + lead * size,
            self._style.cell_drop(face) * size,
        )

    def _placed(
        self, shaped: Shaped, font: str, size: float, indent: int = 0, end: int | None = None
    ) -> Iterator[str]:
        """A TJ array's items, in thousandths of the size. Given an `end`, it ends there, in `font`."""
        pen, current = -indent, font
        for cluster, start in zip(shaped.clusters, shaped.starts, strict=True):
            name, codes, advance = self._encoded(cluster)
            if name != current:
                current = name
                yield f"]TJ/{name} {size:.2f} Tf["
            place = round(1000 * start)
            yield f" {pen - place}{codes}" if pen != place else codes
            pen = place + advance
        if end is not None:
            yield f" {pen + indent - end}" + (f"]TJ/{font} {size:.2f} Tf[" if current != font else "")

    def _encode(self, cluster: Cluster) -> tuple[str, str, int]:
        text, font, parts, advance = cluster
        glyphs = [Glyph(text, parts, advance)]
        if len(text) > 1 and is_right_to_left(text):
            # Readers reverse such text character by character, so each gets a code, and all but one no ink.
            glyphs = [*(Glyph(each, (), 0) for each in text[:0:-1]), Glyph(text[0], parts, advance)]
        codes = ""
        for glyph in glyphs:
            plain = len(glyph.text) == 1 and glyph.parts == ((font.glyph(glyph.text), 0, 0),)
            if plain and ord(glyph.text) < FIRST_FREE_CODE:
                code = f"{ord(glyph.text):04x}"
            else:
                code = f"{{{content_name(repr((font.name, glyph)).encode())}}}"
            self.glyphs[font.name][code] = glyph
            codes += code
        return font.name, f"<{codes}>", thousandths(advance, font.units)


def thousandths(length: float, units: int) -> int:
    return round(1000 * length / units)


def content_name(content: bytes) -> str:
    """The same for the same content, whichever worker meets it first."""
    return hashlib.blake2b(content, digest_size=8).hexdigest()
