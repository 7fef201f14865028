"""From a section to its grids: choose, place, fill and mend, and start again if a step fails."""

import functools
import string
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from bookgen.errors import Problem
from bookgen.jit import kernel
from bookgen.puzzles.chance import start
from bookgen.puzzles.wordlists.letters import script_of, sort_key
from bookgen.puzzles.wordlists.models import Word, WordList
from bookgen.puzzles.wordsearch.filling import file_patterns, fill, mend
from bookgen.puzzles.wordsearch.levels import MAX_HIDDEN, MAX_SIZE, SETTINGS
from bookgen.puzzles.wordsearch.placing import choose_words, place_words
from bookgen.puzzles.wordsearch.puzzle import Hidden, WordSearch
from bookgen.puzzles.wordsearch.section import WordSearchSection
from bookgen.puzzles.wordsearch.work import CELLS, ORIGIN, STRIDE, code_points, new_work, padded
from bookgen.words import Language

_RESTARTS, _TRIAL_RESTARTS = 2000, 300
"""A trial is the stricter, so that words which pass it will not fail a build."""
_LOOSE_RESTARTS = 40
_COVERED_PERCENT = 62
_DONE, _NO_ROOM_FOR_MESSAGE = -1, -2
_PLACES = [divmod(cell - ORIGIN, STRIDE) for cell in range(CELLS)]
_OWN_LETTERS = 3
"""How many times more often the filler takes a letter of the list than one of the alphabet."""


class _Source(NamedTuple):
    """A list as the kernel takes it, in the order of print."""

    words: list[Word]
    rows: Any
    lengths: Any
    bag: Any
    distinct: int


@kernel
def _make(work: Any, seed: int, index: int, words: Any, lengths: Any, bag: Any, distinct: int) -> int:
    """`_DONE`, `_NO_ROOM_FOR_MESSAGE`, or the word that last had no place of its own."""
    if work.patterns:
        file_patterns(work, 0, MAX_HIDDEN, work.patterns)
        work.patterns = 0
    work.count = min(work.most_words, len(lengths))
    start(work.random, seed, index)
    room, result = work.side**2 - work.message_length, _DONE
    for restart in range(work.restarts):
        choose_words(work, words, lengths, room * (_COVERED_PERCENT - restart // 4) // 100)
        placed = place_words(work, restart >= _LOOSE_RESTARTS and restart % 4 > 0)
        if placed < work.count:
            result = work.order[placed]
        elif not fill(work, bag, distinct):
            result = _NO_ROOM_FOR_MESSAGE
        else:
            stray = mend(work, bag)
            if stray < 0:
                return _DONE
            result = _NO_ROOM_FOR_MESSAGE if work.message_length else work.order[stray % work.count]
    return result


class _Maker:
    def __init__(self, section: WordSearchSection, restarts: int) -> None:
        work = self.work = new_work()
        _, work.directions, work.choices, work.decoys = SETTINGS[section.difficulty]
        message = code_points(section.letters(section.message or ""))[: len(work.message)]
        work.side, work.restarts, work.message_length = section.side, restarts, len(message)
        work.message[: len(message)] = message
        work.most_words, self._section = section.most_words, section
        self._sources = _known_sources(section)

    def source(self, listed: WordList) -> _Source:
        if not (source := self._sources.get(listed)):
            source = self._sources[listed] = _source(self._section.usable(listed), self._section.language)
        return source

    def make(self, source: _Source, seed: int, index: int) -> int:
        return _make(self.work, seed, index, *source[1:])


@functools.lru_cache(maxsize=4)
def _known_sources(_section: WordSearchSection) -> dict[WordList, _Source]:
    """Kept from one batch to the next."""
    return {}


def _source(usable: list[Word], language: Language) -> _Source:
    words = sorted(usable, key=lambda word: sort_key(word.text, language))
    letters = "".join(word.letters for word in words)
    # The rarest come first, in case the filler has no room for all.
    distinct = sorted(dict.fromkeys(letters), key=letters.count)
    scripts = set(map(script_of, distinct))
    alphabet = string.ascii_uppercase * ("LATIN" in scripts) + string.digits * (scripts == {"DIGIT"})
    bag = code_points("".join(distinct) + _OWN_LETTERS * letters + alphabet)
    lengths = np.array([len(word.letters) for word in words], np.int64)
    return _Source(words, padded([word.letters for word in words]), lengths, bag, len(distinct))


def attempts(section: WordSearchSection, seed: int, indices: range) -> Iterator[WordSearch | None]:
    maker, size = _Maker(section, _RESTARTS), section.side
    cells, placed = maker.work.grid[ORIGIN : ORIGIN + size * STRIDE], maker.work.placed[: section.most_words]
    rows = [slice(row * STRIDE, row * STRIDE + size) for row in range(size)]
    for index, listed in zip(indices, section.lists_for(seed, indices), strict=True):
        source = maker.source(listed)
        if maker.make(source, seed, index) != _DONE:
            yield None
            continue
        text, words = cells.tobytes().decode("utf-32-le"), source.words
        hidden = [
            Hidden(words[at].text, words[at].letters, _PLACES[first], _PLACES[last])
            for at, first, last in sorted(placed[: len(words)].tolist())
        ]
        yield WordSearch(
            theme=listed.title,
            difficulty=section.difficulty,
            grid=tuple([text[row] for row in rows]),
            words=tuple(hidden),
            message=section.message,
        )


def obstacle(section: WordSearchSection) -> Problem | None:
    """Why one of the section's lists makes no grid, found by trying each."""
    maker, size = _Maker(section, _TRIAL_RESTARTS), section.side
    larger = "use a larger size, or " if size < MAX_SIZE else ""
    for listed in section.word_lists:
        source = maker.source(listed)
        result = maker.make(source, 0, 0)
        if result == _NO_ROOM_FOR_MESSAGE:
            cause = f"a grid of {size}x{size} cannot hold it, and spell no listed or blocked word by it"
            return Problem(cause, f"{larger}change the message or hide fewer words", ("message",))
        if result != _DONE and not section.has_own_words:
            cause = (
                f"{section.most_words} words of the theme {listed.title!r} do not fit a grid of {size}x{size}"
            )
            return Problem(cause, f"{larger}hide fewer words", ("words",))
        if result != _DONE:
            cause = f"finds no place of its own in a grid of {size}x{size}, with the rest of its list"
            # An equal section may have been typed elsewhere, so the word's place is looked up afresh.
            word = next(each for each in section.words_of(listed) if each.text == source.words[result].text)
            return word.problem(cause, f"{larger}take out some words")
    return None
