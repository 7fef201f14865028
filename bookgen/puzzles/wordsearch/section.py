"""The options of a word-search section."""

import math
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ModelWrapValidatorHandler, ValidationInfo, model_validator

from bookgen.errors import InputError, Problem
from bookgen.fields import Keyword, Line, Square, is_stored
from bookgen.puzzles.api.grade import Level
from bookgen.puzzles.wordlists.models import Word, WordList
from bookgen.puzzles.wordlists.section import WordSection
from bookgen.puzzles.wordsearch.levels import MAX_HIDDEN, MAX_SIZE, MIN_SIZE, SETTINGS, usual_words

_MIN_THEMED_SIZE = 8
_LONGEST_THEMED = 13
"""Characters. One longer word would cost every page a column of its list."""
_FULLEST = 0.7
"""The share of its cells that a grid's words may fill before it grows."""


class WordSearchSection(WordSection):
    """Word searches, from built-in themes or your own lists."""

    kind: Literal["wordsearch"] = "wordsearch"
    difficulty: Annotated[Level, Keyword] = Field(
        "medium", description="Sets the size, directions, crossings and decoys."
    )
    size: Annotated[int | None, Square] = Field(
        None, ge=MIN_SIZE, le=MAX_SIZE, description="By default the level's, or more if your words need it."
    )
    words: int | None = Field(
        None,
        ge=1,
        le=MAX_HIDDEN,
        description="The most words in a grid. By default all of your own list, or to suit the size.",
    )
    message: Line | None = Field(None, description="Spelled by the first of the unused cells.")

    @property
    def side(self) -> int:
        return self.size or SETTINGS[self.difficulty].size

    @property
    def most_words(self) -> int:
        return self.words or (MAX_HIDDEN if self.has_own_words else usual_words(self.side))

    @property
    def idle_options(self) -> dict[str, str]:
        longest = max(len(each.words) for each in self.word_lists)
        return {"words": "no list has more words than that"} if self.most_words > longest else {}

    def usable(self, listed: WordList) -> list[Word]:
        """All of the user's words. Of a theme, those that suit the grid, each with a capital."""
        words = self.words_of(listed)
        if self.has_own_words:
            return words
        short = [
            each for each in words if len(each.letters) <= self.side and len(each.text) <= _LONGEST_THEMED
        ]
        inner = {word for word, _ in _nested(short)}
        return [
            each._replace(text=each.text[0].upper() + each.text[1:]) for each in short if each not in inner
        ]

    def problems(self) -> Iterator[Problem]:
        if self.message is not None and not self.letters(self.message).isalnum():
            yield Problem("a message must be of letters or digits", "take out any symbols", ("message",))
        if not self.has_own_words:
            if self.side < _MIN_THEMED_SIZE:
                fix = f"use {_MIN_THEMED_SIZE} or more, or give a list of short words"
                yield Problem("too few of the themes' words fit a grid this small", fix, ("size",))
            return
        room = self.size or MAX_SIZE
        for words in map(self.words_of, self.word_lists):
            for word in words:
                if (length := len(word.letters)) > room:
                    fix = (
                        f"use size: {length} or more, or take it out" if length <= MAX_SIZE else "shorten it"
                    )
                    yield word.problem(f"has {length} letters, and the grid only {room} to a side", fix)
            for word, outer in _nested(words):
                way = "" if word.letters in outer.letters else ", backwards"
                cause = f"lies inside {outer.text!r}{way}, so it would be found twice"
                yield word.problem(cause, "take one out, or move it to another list")
            if len(words) > MAX_HIDDEN and not self.words:
                fix = "split the list, or set `words` to hide only so many in each grid"
                yield words[MAX_HIDDEN].problem(f"is past the {MAX_HIDDEN} words that a grid can hold", fix)

    @model_validator(mode="wrap")
    @classmethod
    def _sized(cls, options: Any, validate: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        section = validate(options)
        if not isinstance(options, dict) or is_stored(info):
            return section
        if not (section.has_own_words or section.message or section.words):
            return section.model_copy(update={"size": section.side})
        from bookgen.puzzles.wordsearch.generation import obstacle

        for size in [section.size] if section.size else range(section._least_size(), MAX_SIZE + 1):
            sized = section.model_copy(update={"size": size})
            if not (problem := obstacle(sized)):
                return sized
        raise InputError(problem or Problem("no grid holds these words"))

    def _least_size(self) -> int:
        size, message = self.side, len(self.letters(self.message or ""))
        for listed in self.word_lists:
            lengths = [len(word.letters) for word in self.usable(listed)]
            letters = sum(lengths) * min(self.most_words / len(lengths), 1) + message
            size = max(size, *lengths, math.ceil(math.sqrt(letters / _FULLEST)))
        return min(size, MAX_SIZE)


def _nested(words: list[Word]) -> Iterator[tuple[Word, Word]]:
    """Each word that can be read in another, with that other. Of two that mirror each other, the later."""
    everything = " ".join(word.letters for word in words)
    for at, word in enumerate(words):
        ways = {word.letters, word.letters[::-1]}
        if sum(map(everything.count, ways)) > 1:
            others = words[:at] + [each for each in words[at:] if each.letters not in ways]
            if outer := next((each for each in others if any(way in each.letters for way in ways)), None):
                yield word, outer
