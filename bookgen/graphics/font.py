"""One typeface at one weight, as HarfBuzz reads it: TrueType, CFF and variable fonts alike."""

import functools
import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import uharfbuzz as hb

Outline = list[tuple[str, tuple[tuple[float, float], ...]]]
"""Calls to a fontTools pen, in font units, with y upwards."""

HEAD_MAGIC = bytes.fromhex("5f0f3cf5")
"""In the header of every font."""

_LOOKALIKES = {0x2010: ord("-"), 0x2011: ord("-"), 0x2012: ord("–"), 0x2015: ord("—")}
"""Hyphens and dashes that differ only in how a line breaks at them, and that many fonts leave out."""

_FIGURES = {"lnum": True, "tnum": True}
_EMBOLDENING = 0.05, 0.03
"""What upright and level strokes gain, of the type size: about the step from a regular weight to a bold."""
_LONGEST_GRAPHEME = 24
"""No language piles so many marks on one letter."""


class InkBox(NamedTuple):
    """With y upwards from the baseline."""

    left: float
    bottom: float
    right: float
    top: float


class FontFace(NamedTuple):
    """A font file, or one member of a collection."""

    face: Any
    digest: str
    """Of its content, which outlasts its path."""
    family: str
    weights: tuple[float, float]
    """The least and the greatest, which differ only in a variable font."""
    slanted: bool

    def nearest(self, weight: float) -> float:
        return min(max(weight, self.weights[0]), self.weights[1])


def faces_in(data: bytes) -> list[FontFace]:
    blob, digest = hb.Blob(data), hashlib.sha256(data).hexdigest()
    found = []
    for index in range(hb.Face(blob).count):
        face = hb.Face(blob, index)
        font, names = hb.Font(face), hb.OTNameIdPredefined
        fixed = (font.get_style_value(hb.StyleTag.WEIGHT),) * 2
        ranges = ((axis.min_value, axis.max_value) for axis in face.axis_infos if axis.tag == "wght")
        family = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or digest
        slanted = bool(font.get_style_value(hb.StyleTag.ITALIC))
        found.append(FontFace(face, f"{digest}-{index}", family, next(ranges, fixed), slanted))
    return found


class Font:
    """`figures` asks for digits of equal height and width, and `emboldened` for thickened outlines."""

    def __init__(self, source: FontFace, weight: float, figures: bool = False, emboldened: bool = False):
        self.source = source
        self.weight = source.nearest(weight)
        identity = f"{source.digest} {self.weight:g} {figures} {emboldened}"
        self.name = "F" + hashlib.sha256(identity.encode()).hexdigest()[:8]
        """The same in every process."""
        self.units: int = source.face.upem
        self._font = hb.Font(source.face)
        self._font.set_variations({"wght": self.weight})
        if emboldened:
            self._font.synthetic_bold = _EMBOLDENING
        self._features = _FIGURES if figures else {}
        self._lookalikes = {code: like for code, like in _LOOKALIKES.items() if not self.has(chr(code))}
        extents = self._font.get_font_extents("ltr")
        self.ascent: float = extents.ascender / self.units
        self.descent: float = -extents.descender / self.units
        self.slant: float = self._font.get_style_value(hb.StyleTag.SLANT_RATIO)
        self.advance = functools.cache(self._font.get_glyph_h_advance)
        self.glyph = functools.cache(self._glyph)
        self.outline = functools.cache(self._outline)
        self.ink = functools.cache(self._ink)
        self.covers = functools.lru_cache(maxsize=8192)(self._covers)

    @property
    def postscript_name(self) -> str:
        name = self.source.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or self.name
        low, high = self.source.weights
        return f"{name}-{self.weight:.0f}" if low < high else name

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def has_rules_for(self, script_tags: Sequence[str]) -> bool:
        """Whether it can join and reorder a script's letters, by OpenType's tables or by Apple's."""
        face = self.source.face
        return "morx" in face.table_tags or not {*script_tags}.isdisjoint(face.get_table_script_tags("GSUB"))

    def shape(self, text: str, language: str = "en", backwards: bool = False) -> Any:
        """A HarfBuzz buffer, whose clusters are indexes into the text. The text is of one script."""
        buffer = hb.Buffer()
        buffer.add_str(text.translate(self._lookalikes))
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        # Left unset, the language would come from the machine's locale.
        buffer.direction, buffer.language = "rtl" if backwards else "ltr", language
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, self._features)
        return buffer

    def _glyph(self, character: str) -> int:
        """The glyph for a character that stands alone."""
        if self._features and character.isdigit():
            return int(self.shape(character).glyph_infos[0].codepoint)
        return self._font.get_nominal_glyph(ord(character)) or 0

    def _covers(self, text: str) -> bool:
        """Whether it can print one grapheme. A colour font's glyphs may have no outlines."""
        if len(text) > _LONGEST_GRAPHEME:
            return False
        glyphs = [info.codepoint for info in self.shape(text).glyph_infos]
        return all(glyphs) and (not glyphs or text[0].isspace() or any(map(self.outline, glyphs)))

    def _outline(self, glyph: int) -> Outline:
        from fontTools.pens.recordingPen import RecordingPen

        pen = RecordingPen()
        self._font.draw_glyph_with_pen(glyph, pen)
        outline: Outline = pen.value
        return outline

    def _ink(self, glyph: int) -> InkBox:
        left, top, width, height = self._font.get_glyph_extents(glyph) or (0, 0, 0, 0)
        return InkBox(left, top + height, left + width, top)
