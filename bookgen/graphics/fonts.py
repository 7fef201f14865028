"""Which fonts set each face: the user's own, then ours, then the user's fallbacks."""

import functools
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import font_source_sans_pro
import font_source_serif_pro

from bookgen.errors import InputError, Key, Problem
from bookgen.graphics.font import Font, FontFace, faces_in
from bookgen.graphics.font_files import read_faces
from bookgen.graphics.marks import Face
from bookgen.graphics.shaping import Shaped, shape

FontStyle = Literal[
    "sans", "sans-semibold", "sans-bold", "sans-black", "serif", "serif-italic", "serif-semibold"
]
"""One weight and slant of a typeface that comes with bookgen."""

Role = Literal["heading_font", "text_font", "digit_font"]

REGULAR, SEMIBOLD, BOLD = 400, 600, 700

_SANS = Path(font_source_sans_pro.font_directory)
_SERIF = Path(font_source_serif_pro.font_directory)

_OURS: dict[FontStyle, tuple[Path, int]] = {
    "sans": (_SANS / "SourceSansPro-Regular.ttf", REGULAR),
    "sans-semibold": (_SANS / "SourceSansPro-Semibold.ttf", SEMIBOLD),
    "sans-bold": (_SANS / "SourceSansPro-Bold.ttf", BOLD),
    "sans-black": (_SANS / "SourceSansPro-Black.ttf", 900),
    "serif": (_SERIF / "SourceSerifPro-Regular.ttf", REGULAR),
    "serif-italic": (_SERIF / "SourceSerifPro-It.ttf", REGULAR),
    "serif-semibold": (_SERIF / "SourceSerifPro-Semibold.ttf", SEMIBOLD),
}

_STAND_INS: dict[FontStyle, tuple[FontStyle, ...]] = {
    "serif": ("sans",),
    "serif-italic": ("serif", "sans"),
    "serif-semibold": ("sans-semibold",),
}
"""The italic has no Greek or Cyrillic, and the sans has more accents and signs than the serif."""

_ROLES: dict[Face, Role] = {
    Face.GIVEN: "digit_font",
    Face.SOLVED: "digit_font",
    Face.HEADING: "heading_font",
    Face.DISPLAY: "heading_font",
}
"""Every other face is text."""

_CONTRAST = 200
"""The least difference in weight that is plain at a glance."""


@dataclass(frozen=True)
class Typeface:
    """The user's choice for a role."""

    file: Path
    weight: int | None = None
    bold: Path | None = None
    index: int = 0
    """Which member of a collection."""


class Fonts:
    """Raises InputError, naming the key under `style`, for each file that cannot be used."""

    def __init__(
        self, fallbacks: Sequence[Path] = (), chosen: dict[Role, Typeface] | None = None, language: str = "en"
    ) -> None:
        self._language = language
        self._problems: list[Problem] = []
        self._chosen = {
            role: (
                self._family(typeface.file, ("style", role), typeface.index)
                + (self._family(typeface.bold, ("style", role, "bold")) if typeface.bold else []),
                typeface.weight,
            )
            for role, typeface in (chosen or {}).items()
        }
        self._fallbacks: dict[tuple[str, bool], list[FontFace]] = {}
        for index, path in enumerate(fallbacks):
            for face in self._family(path, ("style", "fonts", index)):
                self._fallbacks.setdefault((face.family, face.slanted), []).append(face)
        for face in self._chosen.get("digit_font", ([], None))[0]:
            if not all(map(Font(face, REGULAR).covers, string.digits)):
                fix = "use a font with 0 to 9, or list this one under style.fonts"
                self._problems.append(Problem(f"{face.family} lacks digits", fix, ("style", "digit_font")))
        if self._problems:
            raise InputError(*self._problems)
        self._font = functools.cache(Font)
        self.stack = functools.cache(self._stack)
        # Wrapping measures the same few words again and again.
        self.shape = functools.lru_cache(maxsize=4096)(self._shape)

    def missing(self, text: str) -> str:
        """The characters that no font can set, each once."""
        if text.isascii() and text.isprintable():
            return ""
        words = (word for word in dict.fromkeys(text.split()) if not (word.isascii() and word.isprintable()))
        # Every face falls back on a sans and on all the user's fonts, so any one stands for the rest.
        return "".join(dict.fromkeys("".join(self.shape(word, Face.LABEL, "sans").missing for word in words)))

    def refusal(self, missing: str, key: Key = (), about: str = "") -> Problem:
        names = [f"{each if each.isprintable() else ''} (U+{ord(each):04X})".strip() for each in missing[:3]]
        named = ", ".join(names) + (f" and {len(missing) - 3} more" if len(missing) > 3 else "")
        present = any(font.has(missing[0]) for font in self.stack(Face.LABEL, "sans"))
        return Problem(
            f"no font {'can print' if present else 'has'} {named}{about}"
            + (": one lists them, but lacks their outlines or the rules that join them" if present else ""),
            "add a font that has them to style.fonts, as in style: {fonts: [fonts/Extra.ttf]}"
            + ("" if about else ", or take them out"),
            key,
        )

    def _shape(self, text: str, face: Face, style: FontStyle) -> Shaped:
        return shape(text, self.stack(face, style), self._language)

    def _stack(self, face: Face, style: FontStyle) -> tuple[Font, ...]:
        """The fonts to try, in order."""
        weight = _OURS[style][1]
        ours = map(our_font, (style, *_STAND_INS.get(style, ())))
        families = (*self._fallbacks.values(), *(family for family, _ in self._chosen.values()))
        others = (self._font(member, weight) for family in families for member in _by_weight(family, weight))
        return (*self._own(face, weight), *ours, *others)

    def _own(self, face: Face, theme_weight: int) -> Iterator[Font]:
        """The font that the user chose for this face, if any."""
        role = _ROLES.get(face, "text_font")
        if role not in self._chosen:
            return
        family, asked = self._chosen[role]

        def at(weight: float, emboldened: bool = False) -> Font:
            return self._font(_by_weight(family, weight)[0], weight, role == "digit_font", emboldened)

        if role == "heading_font":
            font = at(asked or theme_weight)
            yield at(asked, emboldened=True) if asked and asked - font.weight >= _CONTRAST else font
            return
        regular = at(asked or REGULAR)
        bold = at(max(regular.weight + BOLD - REGULAR, BOLD))
        if role == "digit_font" and regular.weight >= SEMIBOLD:
            regular, bold = at(REGULAR), regular
        if bold.weight - regular.weight < _CONTRAST:
            if regular.weight < SEMIBOLD:
                bold = at(regular.weight, emboldened=True)
            elif face is Face.SOLVED:
                return  # A bold font cannot be thinned, so our regular sets the solved digits.
        yield bold if face in (Face.GIVEN, Face.STRONG) else regular

    def _family(self, path: Path, key: Key, index: int = 0) -> list[FontFace]:
        """One member of the file, and then its other weights."""
        try:
            faces = read_faces(path, key)
        except InputError as refusal:
            self._problems += refusal.problems
            return []
        if index >= len(faces):
            members = ", ".join(f"{number} ({face.family})" for number, face in enumerate(faces))
            self._problems.append(
                Problem(f"{path.name} has no font {index}", f"use {members}", (*key, "index"))
            )
            return []
        first = faces[index]
        alike = (face for face in faces if (face.family, face.slanted) == (first.family, first.slanted))
        return [first, *(face for face in alike if face.weights != first.weights)]


def _by_weight(family: Sequence[FontFace], weight: float) -> list[FontFace]:
    return sorted(family, key=lambda face: abs(face.nearest(weight) - weight))


@functools.cache
def our_font(style: FontStyle) -> Font:
    path, weight = _OURS[style]
    font = Font(faces_in(path.read_bytes())[0], weight)
    # The pages are designed for these fonts, whose stated height is more than their ink needs.
    font.ascent = font.descent = 0.0
    return font
