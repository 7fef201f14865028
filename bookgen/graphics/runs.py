"""A line of text as runs, each in one font, script and direction, in the order that they are seen."""

import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookgen.graphics.breaking import graphemes
from bookgen.graphics.font import Font

_LATIN = re.compile("[ -~\xa0-\xac\xae-\u024f\u2010-\u2027\u2190-\u2199\u2212]*")
_COMMON = ("Zyyy", "Zinh", "Zzzz")
"""The scripts of digits, punctuation and loose marks, which go with any other."""

_NEED_RULES = {
    *("Arab", "Syrc", "Nkoo", "Mong", "Tibt", "Mymr", "Khmr", "Sinh", "Deva"),
    *("Beng", "Guru", "Gujr", "Orya", "Taml", "Telu", "Knda", "Mlym"),
}
"""Scripts that are misspelt unless the font joins or reorders their letters."""


class TextRun(NamedTuple):
    text: str
    font: Font | None
    """None for a character that no font can set."""
    script: str = "Latn"
    level: int = 0
    """Of the bidi algorithm: odd runs go from right to left."""


def runs(text: str, fonts: Sequence[Font]) -> list[TextRun]:
    """From left to right."""
    if _LATIN.fullmatch(text) and all(map(fonts[0].covers, text)):
        return [TextRun(text, fonts[0])]
    joined: list[TextRun] = []
    for run in _words(text, fonts):
        last = joined[-1] if joined else None
        if not last or not run.font or (last.font, last.level) != (run.font, run.level):
            joined.append(run)
        elif run.script in (last.script, *_COMMON):
            joined[-1] = last._replace(text=last.text + run.text)
        elif last.script in _COMMON:
            joined[-1] = run._replace(text=last.text + run.text)
        else:
            joined.append(run)
    for level in range(max((run.level for run in joined), default=0), 0, -1):
        joined = _turned(joined, level)
    return joined


def _turned(line: Sequence[TextRun], level: int) -> list[TextRun]:
    """With each stretch of runs at this level or deeper reversed: the bidi algorithm's rule L2."""
    groups = itertools.groupby(line, lambda run: run.level >= level)
    return [run for deep, group in groups for run in list(group)[:: -1 if deep else 1]]


def _words(text: str, fonts: Sequence[Font]) -> Iterator[TextRun]:
    """A word stays in one font if any has all of it, and a space takes the font of the word before it."""
    from fontTools import unicodedata as scripts

    levels, start, letters = _levels(text), 0, []
    for grapheme in graphemes(text):
        blank = grapheme.isspace() or unicodedata.category(grapheme[0]) == "Cf"
        letters.append((scripts.script(grapheme[0]), levels[start], blank, grapheme))
        start += len(grapheme)
    font: Font | None = None
    for (script, level, blank), group in itertools.groupby(letters, lambda letter: letter[:3]):
        pieces = [letter[3] for letter in group]
        able = [font, *fonts] if blank and font else fonts
        if script in _NEED_RULES:
            able = [each for each in able if each.has_rules_for(scripts.ot_tags_from_script(script))]
        whole = [each for each in able if all(map(each.covers, pieces))] if script not in _COMMON else []
        for piece in pieces:
            font = next((each for each in whole or able if each.covers(piece)), None)
            yield TextRun(piece, font, script, level)


def _levels(text: str) -> list[int]:
    """Of each character."""
    if {"R", "AL", "AN", "RLE", "RLO", "RLI"}.isdisjoint(map(unicodedata.bidirectional, text)):
        return [0] * len(text)
    from bidi import get_display

    # python-bidi gives its levels only in this report, one for each byte of UTF-8.
    report = str(get_display(text, debug=True)).rpartition("levels:")[2]
    levels = re.findall(r"Level\(\s*(\d+)", report)
    starts = itertools.accumulate((len(character.encode()) for character in text[:-1]), initial=0)
    return [int(levels[start]) for start in starts]
