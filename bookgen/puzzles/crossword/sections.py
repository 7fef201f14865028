"""The options of crossword and fill-in sections, and the words that each refuses."""

import functools
import logging
import math
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from bookgen.errors import Problem
from bookgen.fields import Keyword
from bookgen.puzzles.wordlists.builtin import theme_key
from bookgen.puzzles.wordlists.files import read_lists
from bookgen.puzzles.wordlists.models import Word, WordList
from bookgen.puzzles.wordlists.section import WordSection
from bookgen.words import Language

Level = Literal["easy", "medium", "hard"]

MAX_SIZE = 35
MAX_ENTRIES = 100
LEVEL_SIZES: dict[Level, int] = {"easy": 11, "medium": 13, "hard": 15}
_LEVEL_WORDS: dict[Level, int] = {"easy": 14, "medium": 18, "hard": 25}
_CELLS_A_LETTER, _SPARE_LINES, _LEAST_ROOM = 1.7, 1, 13
"""Room in which a list of ordinary words is all but sure to fit."""
_OWN_ENUMERATION = re.compile(r"\(\d[\d,\- ]*\)$")

log = logging.getLogger(__name__)


class PlacedSection(WordSection):
    """What the two kinds share."""

    min_entries: ClassVar[int]
    max_entries: ClassVar[int]

    size: int | None = Field(None, ge=5, le=MAX_SIZE, description="The most rows and columns of a grid.")
    words: int | None = Field(
        None, ge=2, le=MAX_ENTRIES, description="Words that a grid picks from a longer list."
    )

    def side(self, listed: WordList) -> int:
        """No grid of this list has more rows or columns."""
        if self.size:
            return self.size
        lengths = sorted((len(self.letters(word)) for word in listed.words), reverse=True)[: self.words]
        roomy = math.ceil(math.sqrt(_CELLS_A_LETTER * sum(lengths))) + _SPARE_LINES
        return min(max(roomy, lengths[0] + _SPARE_LINES, _LEAST_ROOM), MAX_SIZE)

    def entries(self, listed: WordList) -> tuple[int, int]:
        """The fewest and the most that a grid of this list may have."""
        count = min(self.words or len(listed.words), len(listed.words))
        return count, count

    @property
    def strict_options(self) -> list[str]:
        return ["count"] if self.has_own_words or self.size or self.words else []

    def problems(self) -> Iterator[Problem]:
        if self.words and not self.min_entries <= self.words <= self.max_entries:
            cause = f"a {self.kind} has {self.min_entries} to {self.max_entries} words"
            yield Problem(cause, "change the number, or leave it out", ("words",))
        elif self.has_own_words or self.word_lists[0].clues:
            for listed in self.word_lists:
                yield from self._problems_in(listed, self.words_of(listed))

    def _problems_in(self, listed: WordList, words: Sequence[Word]) -> Iterator[Problem]:
        least, most, side = self.min_entries, self.max_entries, self.side(listed)
        if len(words) < least:
            cause = f"ends a list of only {len(words)}, and a {self.kind} needs at least {least} words"
            yield words[-1].problem(cause, f"add {least - len(words)} more")
            return
        if self.entries(listed)[1] > most:
            fix = "split the list, or have each grid pick some of it, with words: 30"
            yield words[most].problem(f"is past the {most} words that a {self.kind} holds", fix)
        if backwards := next((word for word in words if _runs_leftwards(word.letters)), None):
            fix = f"use another script: a {self.kind} reads from left to right"
            yield backwards.problem("is written from right to left", fix)
        for word in words:
            if (length := len(word.letters)) > side:
                fix = f"shorten it, or use size: {length}" if length <= MAX_SIZE else "shorten it"
                yield word.problem(f"has {length} letters, and the grid is at most {side} cells across", fix)
        for word in _cut_off(words):
            fix = "add a word that has letters of both, or take it out"
            yield word.problem("shares no letter with the rest of its list, so it cannot cross them", fix)


class FillInSection(PlacedSection):
    """Fill-ins: listed words go into an empty grid."""

    min_entries: ClassVar[int] = 12
    max_entries: ClassVar[int] = 60

    kind: Literal["fill-in"] = "fill-in"
    difficulty: Annotated[Level, Keyword] = Field(
        "medium", description="Sets the size of a built-in theme's grid: 11, 13 or 15."
    )
    size: int | None = Field(None, ge=10, le=MAX_SIZE, description="The most rows and columns of a grid.")

    @property
    def level(self) -> Level | None:
        """None where the user's words or numbers set the grid."""
        return None if self.has_own_words or self.size or self.words else self.difficulty

    @property
    def idle_options(self) -> dict[str, str]:
        reason = "your own words, `size` or `words` set the grid"
        return super().idle_options | ({} if self.level else {"difficulty": reason})

    def side(self, listed: WordList) -> int:
        if self.has_own_words or self.words:
            return super().side(listed)
        return self.size or LEVEL_SIZES[self.difficulty]

    def entries(self, listed: WordList) -> tuple[int, int]:
        if self.has_own_words or self.words:
            return super().entries(listed)
        return self.min_entries, _LEVEL_WORDS[self.level] if self.level else len(listed.words)


class CrosswordSection(PlacedSection):
    """Crosswords, from your words and clues."""

    min_entries: ClassVar[int] = 2
    max_entries: ClassVar[int] = MAX_ENTRIES

    kind: Literal["crossword"] = "crossword"

    @property
    def word_lists(self) -> Sequence[WordList]:
        if self.has_own_words:
            return super().word_lists
        known = _clued_themes(self.language)
        return [known[key] for key in dict.fromkeys(map(theme_key, self.themes)) or known]

    def enumeration(self, word: Word) -> str:
        if _OWN_ENUMERATION.search(word.clue):
            return ""
        lengths = ([len(self.letters(part)) for part in each.split("-")] for each in word.text.split())
        return ",".join(filter(None, ("-".join(str(n) for n in parts if n) for parts in lengths)))

    def problems(self) -> Iterator[Problem]:
        known = {} if self.has_own_words else _clued_themes(self.language)
        for at, name in enumerate(self.themes):
            if theme_key(name) not in known:
                fix = f"use one that has: {', '.join(each.title for each in known.values())}"
                yield Problem(f"the theme {name!r} has no clues", fix, ("themes", at))
                return
        yield from super().problems()
        if not self.themes and 0 < len(known) < self.count:
            log.warning(_FEW_CLUES, len(known), self.count)

    def _problems_in(self, listed: WordList, words: Sequence[Word]) -> Iterator[Problem]:
        if not listed.clues:
            fix = "give `from` a table whose first row names the columns word and clue, or use kind: fill-in"
            yield words[0].problem("has no clue, nor has the rest of its list", fix)
            return
        yield from (word.problem("has no clue", "write one beside it") for word in words if not word.clue)
        yield from super()._problems_in(listed, words)


_FEW_CLUES = "%d themes have built-in clues, so %d crosswords repeat them. Give `from` for your own"


@functools.cache
def _clued_themes(language: Language) -> Mapping[str, WordList]:
    """Model-written, under the titles of built-in themes."""
    path = Path(__file__).parent / "clues" / f"{language}.csv"
    lists = read_lists(path.read_bytes(), f"built-in {path.name}")
    return {theme_key(each.title): each for each in lists}


def _runs_leftwards(letters: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters)


def _cut_off(words: Sequence[Word]) -> list[Word]:
    """The words outside the largest group that shared letters join."""
    alphabets: list[set[str]] = []
    for word in words:
        joined = set(word.letters).union(*(each for each in alphabets if not each.isdisjoint(word.letters)))
        alphabets = [each for each in alphabets if each.isdisjoint(joined)] + [joined]
    main = max(alphabets, key=lambda each: sum(word.letters[0] in each for word in words))
    return [word for word in words if word.letters[0] not in main]
