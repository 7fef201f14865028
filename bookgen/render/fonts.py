"""The fonts: ours, then the user's fallbacks. Each file is read when it is first needed."""

import functools
import io
import itertools
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
from reportlab.pdfbase.ttfonts import TTFont

from bookgen.errors import InputError, Problem
from bookgen.layout.page.theme import Cut

_SANS = Path(font_source_sans_pro.font_directory)
_SERIF = Path(font_source_serif_pro.font_directory)

_FILES: dict[Cut, Path] = {
    "sans": _SANS / "SourceSansPro-Regular.ttf",
    "sans-semibold": _SANS / "SourceSansPro-Semibold.ttf",
    "sans-bold": _SANS / "SourceSansPro-Bold.ttf",
    "sans-black": _SANS / "SourceSansPro-Black.ttf",
    "serif": _SERIF / "SourceSerifPro-Regular.ttf",
    "serif-italic": _SERIF / "SourceSerifPro-It.ttf",
    "serif-semibold": _SERIF / "SourceSerifPro-Semibold.ttf",
}

_STAND_INS: dict[Cut, tuple[Cut, ...]] = {
    "serif": ("sans",),
    "serif-italic": ("serif", "sans"),
    "serif-semibold": ("sans-semibold",),
}
"""The italic has no Greek or Cyrillic, and the sans has more accents and signs than the serif."""


class Font:
    """One TrueType file."""

    def __init__(self, name: str, path: Path) -> None:
        self.path = path
        # Given a name instead of a file, reportlab would search other folders, and fetch URLs.
        self.truetype = TTFont(name, io.BytesIO(path.read_bytes()))
        face = self.truetype.face
        self.widths: dict[str, float] = {
            chr(code): width / 1000 for code, width in face.charWidths.items() if face.charToGlyph[code]
        }
        """The advance of each character that the font has, at a type size of 1."""

    def width(self, text: str) -> float:
        return sum(map(self.widths.__getitem__, text))


class Fonts:
    """Measures and splits text. Raises InputError, naming `style.fonts`, for a file that cannot be used."""

    def __init__(self, fallbacks: Sequence[Path] = ()) -> None:
        self._fallbacks: list[Font] = []
        problems = []
        for index, path in enumerate(fallbacks):
            try:
                self._fallbacks.append(_user_font(index, path))
            except Exception as error:  # Parsing a damaged font can raise anything.
                problems.append(_unusable(index, path, error))
        if problems:
            raise InputError(*problems)
        # Wrapping measures the same few words again and again.
        self._width = functools.lru_cache(maxsize=8192)(self._measure)

    def runs(self, text: str, cut: Cut) -> list[tuple[Font, str]]:
        """The text in pieces, each with the first font that has its characters."""
        font = our_font(cut)
        if text.isascii() and text.isprintable():
            return [(font, text)]
        pieces = itertools.groupby(_visible(text), lambda character: self._font_for(character, cut))
        return [(font, "".join(characters)) for font, characters in pieces if font]

    def width(self, text: str, cut: Cut) -> float:
        return self._width(text, cut)

    def missing(self, text: str) -> list[str]:
        # Every cut falls back on a sans, and all weights of the sans have the same characters.
        return [each for each in dict.fromkeys(_visible(text)) if not self._font_for(each, "sans")]

    def _measure(self, text: str, cut: Cut) -> float:
        return sum(font.width(piece) for font, piece in self.runs(text, cut))

    def _font_for(self, character: str, cut: Cut) -> Font | None:
        ours = map(our_font, (cut, *_STAND_INS.get(cut, ())))
        fonts = itertools.chain(ours, self._fallbacks)
        return next((font for font in fonts if character in font.widths), None)


def _visible(text: str) -> str:
    """Accents joined to their letters, any blank as a space, and no soft hyphens, joiners or selectors."""
    return "".join(
        " " if character.isspace() else character
        for character in unicodedata.normalize("NFC", text)
        if unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"
    )


@functools.cache
def our_font(cut: Cut) -> Font:
    return Font(cut, _FILES[cut])


def _user_font(index: int, path: Path) -> Font:
    font = Font(f"fallback-{index}", path)
    face = font.truetype.face
    # Outlines are read only when a book is written, which is too late to learn that they are cut short.
    size = path.stat().st_size
    if "glyf" not in face.table or any(table["offset"] + table["length"] > size for table in face.tables):
        raise ValueError("part of it is missing")
    return font


def _unusable(index: int, path: Path, error: Exception) -> Problem:
    if "postscript outlines" in str(error):
        cause = f"{path.name} has PostScript (CFF) outlines, which cannot be embedded"
    elif "does not allow" in str(error):
        cause = f"the licence of {path.name} forbids embedding it"
    else:
        cause = f"{path.name} is damaged, or is not a TrueType font"
    return Problem(cause, "use a font with TrueType outlines: a .ttf or .ttc file", ("style", "fonts", index))
