"""Reading text: its lines, and whether it says a phrase."""

import functools
import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Protocol, TypeVar

from bookgen.scan.page import Area, Path, Scan, Text, covers

_UNSET = {"Zs", "Zl", "Zp", "Cc", "Cf", "Cn", "Pd"}
_NUMBER = re.compile("[0-9]+")
_FAINTEST_INK = 200


class _Placed(Protocol):
    @property
    def area(self) -> Area: ...


M = TypeVar("M", bound=_Placed)


@functools.lru_cache(maxsize=1024)
def bare(text: str) -> str:
    """Without what typesetting may change: spaces, hyphens, invisible controls, ligatures and case."""
    letters = unicodedata.normalize("NFKC", text).casefold()
    return "".join(each for each in letters if unicodedata.category(each) not in _UNSET)


def wording(texts: Iterable[Text]) -> str:
    return " ".join([text.string for text in texts])


def numbers_in(text: str) -> list[str]:
    return _NUMBER.findall(text)


def says(text: str, phrase: str) -> bool:
    """A number must stand whole: 12 does not say 1."""
    if phrase.isdecimal():
        return phrase in numbers_in(text)
    return phrase in text or bare(phrase) in bare(text)


def spells(runs: Iterable[str], phrase: str) -> bool:
    """Whether some whole runs in a row hold just the phrase's letters and digits.

    Their order is not compared, since shaped and right-to-left text is not painted as it was typed.
    """
    wanted, pieces = _letters(phrase), [_letters(run) for run in runs]
    for start in range(len(pieces)):
        totals = itertools.accumulate(pieces[start:])
        if wanted in itertools.takewhile(lambda total: total <= wanted, totals):
            return True
    return not wanted


def _letters(text: str) -> Counter[str]:
    return Counter(filter(str.isalnum, unicodedata.normalize("NFKD", bare(text))))


def pattern_of(template: str) -> str:
    """A regular expression for a catalogue's entry made `bare`, with a group for each number in it."""
    return "([0-9]+)".join(re.escape(bare(part)) for part in re.split(r"\{\w+\}", template))


def is_legible(scan: Scan) -> bool:
    """No character is painted over, and pale ones have something dark under them."""
    if not scan.texts:
        return True
    pale = {fill for fill in {text.fill for text in scan.texts} if not fill or min(fill[:3]) > _FAINTEST_INK}
    faint = [text for text in scan.texts if text.fill in pale]
    if not all(text.fill and _is_backed(scan, text) for text in faint):
        return False
    for solid in scan.solids:
        under = [text.area for text in scan.texts if text.order < solid.order and text.area.meets(solid.area)]
        if any(covers(solid, x, y) for area in under for y, x, _, _ in scan.glyphs_in(area)):
            return False
    return True


def _is_backed(scan: Scan, text: Text) -> bool:
    under = (solid for solid in scan.solids if solid.order < text.order and solid.area.meets(text.area))
    return any(
        not isinstance(solid, Path) or (solid.fill and min(solid.fill[:3]) <= _FAINTEST_INK)
        for solid in under
    )


def in_rows(marks: Iterable[M]) -> list[list[M]]:
    """Marks, grids or cards in reading order. A row ends where the next one's middle is below it."""
    rows: list[list[M]] = []
    for mark in sorted(marks, key=lambda mark: mark.area.centre[1]):
        if rows and mark.area.centre[1] <= max(each.area.bottom for each in rows[-1]):
            rows[-1].append(mark)
        else:
            rows.append([mark])
    return [sorted(row, key=lambda mark: mark.area.left) for row in rows]
