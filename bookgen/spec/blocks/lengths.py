"""Trims and lengths as people type them."""

import re
import unicodedata
from typing import NamedTuple

from bookgen.errors import InputError
from bookgen.graphics.marks import INCH, MM

NAMED_TRIMS = {
    "letter": "8.5x11in",
    "half-letter": "5.5x8.5in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
}
SHORTEST_SIDE, LONGEST_SIDE = 3 * INCH, 24 * INCH

_UNITS = {"in": INCH, "mm": MM, "cm": 10 * MM, "pt": 1.0}
_INCH_SPELLINGS = re.compile(r"inch(es)?|[\"”]|′′|''")
_LENGTH = r"(\d{1,4}(?:\.\d{1,8})?|\.\d{1,8})(in|mm|cm|pt)?"


class Size(NamedTuple):
    """In points."""

    width: float
    height: float

    def matches(self, other: "Size") -> bool:
        """Equal but for rounding, as 8.27x11.69in is to A4."""
        return abs(self.width - other.width) < MM / 2 and abs(self.height - other.height) < MM / 2


def _tidy(text: str) -> str:
    compact = "".join(unicodedata.normalize("NFKC", text).lower().split())
    return _INCH_SPELLINGS.sub("in", compact).replace(",", ".")


def spell_trim(text: str) -> str:
    """The one spelling of a trim: ``6 X 9`` is ``6x9in``."""
    tidy = _tidy(text)
    for name in NAMED_TRIMS:
        if re.sub(r"^(us|din)|[-_]", "", tidy) == name.replace("-", ""):
            return name
    match = re.fullmatch(f"{_LENGTH}(?:[x×*]|by){_LENGTH}", tidy)
    if not match or (match[2] and match[4] and match[2] != match[4]):
        fix = (
            f"write width x height and a unit, as in 6x9in or 148x210mm, or one of: {', '.join(NAMED_TRIMS)}"
        )
        raise InputError.of(f"{text!r} is not a trim size", fix)
    width, height, unit = float(match[1]), float(match[3]), match[4] or match[2] or "in"
    spelling = f"{width:g}x{height:g}{unit}"
    if not all(SHORTEST_SIDE <= side * _UNITS[unit] <= LONGEST_SIDE for side in (width, height)):
        raise InputError.of(
            f"{spelling} is no size for a book: each side must be from 3 to 24 inches (77 to 609 mm)",
            "check the figures and the unit, as in 6x9in or 148x210mm",
        )
    return spelling


def parse_trim(text: str) -> Size:
    spelling = spell_trim(text)
    figures = NAMED_TRIMS.get(spelling, spelling)
    width, height = (float(side) * _UNITS[figures[-2:]] for side in figures[:-2].split("x"))
    return Size(width, height)


def spell_length(text: str) -> str:
    """The one spelling of a length. A bare number is in inches."""
    match = re.fullmatch(_LENGTH, _tidy(text))
    if not match:
        raise InputError.of(f"{text!r} is not a length", "write a number and a unit, as in 0.48in or 12mm")
    return f"{float(match[1]):.4f}".rstrip("0").rstrip(".") + (match[2] or "in")


def parse_length(text: str) -> float:
    spelling = spell_length(text)
    return float(spelling[:-2]) * _UNITS[spelling[-2:]]
