"""Hints in few words: the technique, its digits and where to look, and apart from them the digit won."""

from collections.abc import Iterable, Sequence

from bookgen.puzzles.api.grade import MAX_HINTS, Hint, Level, max_hints
from bookgen.puzzles.api.presenter import HintRoom, HintText
from bookgen.puzzles.latin.shape import DIGITS
from bookgen.puzzles.logic.explanation import technique_name
from bookgen.words import Words, listed

_LARGEST_SMALL = 6
_KEYS = {
    "last-cell": "hint_cell",
    "naked-single": "hint_cell",
    "hidden-single-box": "hint_place",
    "hidden-single-line": "hint_place",
}
_DIGITS_NAMED = {"pair": 2, "triple": 3, "quad": 4, "unique": 2}
"""By a word of the technique's name. Any other nudge names one digit."""


def hint_text(
    hint: Hint, size: int, place: str, cell: str, words: Words, names: Sequence[str] = DIGITS, key: str = ""
) -> HintText:
    """`place` is where to look, and `cell` what `hint.cell` is called. `names` says what each digit is.

    `key` names the nudge's sentence, for a technique that has one of its own.
    """
    technique = technique_name(hint.technique, words, size)
    named = [names[digit - 1] for digit in hint.digits[: _digits_named(hint.technique)]]
    key = key or _KEYS.get(hint.technique, "hint_pattern" if named else "hint_cell")
    digits = listed(named, words) if named else ""
    nudge = words(key, technique=technique, digits=digits, house=place, cage=place)
    answer = words("hint_answer", cell=cell, digit=names[hint.digit - 1])
    return HintText(words("hint_when", filled=hint.filled), nudge, technique, answer)


def cell_key(size: int) -> str:
    """The words for an answer's cell, by `row` and `column`. Children's grids get no notation."""
    return "place_cell" if size > _LARGEST_SMALL else "place_cell_in_words"


def hint_room(
    level: Level,
    techniques: Iterable[str],
    size: int,
    place: str,
    cell: str,
    words: Words,
    names: Sequence[str] = DIGITS,
    cells: int | None = None,
    usual: float = MAX_HINTS,
) -> HintRoom:
    """For puzzles up to this level, given the longest name of a place and of a cell."""
    digits = tuple(sorted(range(1, size + 1), key=lambda digit: -len(names[digit - 1])))
    hints = (
        Hint(technique=name, filled=cells or size * size, cell=0, digit=digits[0], digits=digits)
        for name in techniques
    )
    samples = tuple(hint_text(each, size, place, cell, words, names) for each in hints)
    most = max_hints(level)
    return HintRoom(most, min(usual, most), samples, words("hint_notation") if size > _LARGEST_SMALL else "")


def _digits_named(technique: str) -> int:
    return max(_DIGITS_NAMED.get(word, 1) for word in technique.split("-"))
