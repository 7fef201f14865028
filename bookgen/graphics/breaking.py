"""Where text may be broken, by Unicode's rules as ICU has them, and in Thai by its dictionary."""

import functools
import re
import unicodedata
from collections.abc import Sequence

BLANKS = " \t\r\n\u3000"

_LONE_NUMBER = re.compile(r"\d{1,2}\W*")
_LISTED_NUMBER = re.compile(r"\d, $")
_SHORT_PREFIX = re.compile(r"\W*\w{1,2}[-–/]")
_DASHED = re.compile(r"\d[-–/]$")


def is_right_to_left(text: str) -> bool:
    """A paragraph takes the direction of its first letter."""
    if text.isascii():
        return False
    classes = map(unicodedata.bidirectional, text)
    return next((each != "L" for each in classes if each in ("L", "R", "AL")), False)


def graphemes(text: str) -> list[str]:
    """What a reader takes for one character: a letter with its marks, or a conjunct with its vowel."""
    if text.isascii():
        return list(text)
    from icu4py.breakers import CharacterBreaker

    return list(CharacterBreaker(text, ""))


@functools.lru_cache(maxsize=256)
def phrases(text: str) -> Sequence[Sequence[str]]:
    """The pieces between the places where a line may end, each with the blanks that follow it.

    They come in groups that are better kept together: ``is 9``, ``X-Wing`` and ``101-106``.
    """
    from icu4py.breakers import LineBreaker

    groups: list[list[str]] = []
    for piece in LineBreaker(text, ""):
        if groups and _belongs_to(groups[-1][-1], piece):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return groups


def _belongs_to(before: str, piece: str) -> bool:
    if before.endswith(" "):
        # A list of numbers that could not break would leave the line before it half empty.
        return bool(_LONE_NUMBER.fullmatch(piece)) and not _LISTED_NUMBER.search(before)
    # A soft hyphen is not printed, so a break there would leave half a word unmarked.
    return before.endswith("\xad") or bool(_SHORT_PREFIX.fullmatch(before) or _DASHED.search(before))
