"""From a list of words to a grid: the placer is given the least room first, and then more."""

import math
import random
from collections import Counter
from collections.abc import Sequence

from bookgen.errors import InputError
from bookgen.jit.records import new_record
from bookgen.puzzles.crossword import placer
from bookgen.puzzles.crossword.models import DIRECTIONS, Entry
from bookgen.puzzles.crossword.sections import MAX_SIZE, PlacedSection
from bookgen.puzzles.wordlists.models import Word, WordList

_FEWEST_CELLS_A_LETTER = 1.55
_SPARE_LINES_TIMES_WORDS = 16
_ROUNDS_A_WORD = 6
_RESTARTS = 40


class Placer:
    def __init__(self, section: PlacedSection) -> None:
        self._section = section
        self._work = new_record(placer.WORK)

    def place(self, listed: WordList, chance: random.Random) -> list[tuple[Entry, Word]]:
        """Across and then down, in reading order. Raises InputError with the words that found no place."""
        section, work = self._section, self._work
        side, (needed, most) = section.side(listed), section.entries(listed)
        words = section.words_of(listed)
        # With a choice of many, the placer would take the same well-crossing words every time.
        fitting = [word for word in words if len(word.letters) <= side]
        words = fitting if len(fitting) <= 3 * most else chance.sample(fitting, 2 * most)
        self._load(words, chance)
        for restart in range(_RESTARTS):
            work.best[:] = placer.UNPLACED
            rounds = _ROUNDS_A_WORD * most * (4 if restart else 1)
            rows, columns = (side, side) if restart else _least_room(words, most, side, chance)
            while (count := placer.improve(work, rows, columns, needed, most, rounds)) < most:
                if rows == columns == side:
                    break
                rows, columns = (rows + 1, columns) if rows < columns else (rows, columns + 1)
            if count >= needed:
                return self._entries(words)
        raise self._refusal(listed, words, count)

    def _load(self, words: Sequence[Word], chance: random.Random) -> None:
        work = self._work
        # Chinese may have more characters than there are codes, but only those that recur can cross.
        uses = Counter(letter for word in words for letter in dict.fromkeys(word.letters))
        shared = [letter for letter, count in uses.most_common(placer.ALPHABET - len(words)) if count > 1]
        codes = {letter: code for code, letter in enumerate(shared, len(words))}
        work.random[0], work.word_count = chance.getrandbits(63), len(words)
        work.places[:] = placer.UNPLACED
        work.lengths[: len(words)] = [len(word.letters) for word in words]
        letters = work.letters
        for index, word in enumerate(words):
            letters[index, : len(word.letters)] = [codes.get(letter, index) for letter in word.letters]

    def _entries(self, words: Sequence[Word]) -> list[tuple[Entry, Word]]:
        found = []
        for word, place in zip(words, self._work.best[: len(words)].tolist(), strict=True):
            if place != placer.UNPLACED:
                (down, line), start = divmod(place >> 6, placer.LINES), place & 63
                found.append((down, start, line - 1, word) if down else (down, line - 1, start, word))
        top, left = min(each[1] for each in found), min(each[2] for each in found)
        return [
            (Entry(word.letters, row - top, column - left, DIRECTIONS[down]), word)
            for down, row, column, word in sorted(found)
        ]

    def _refusal(self, listed: WordList, words: Sequence[Word], count: int) -> InputError:
        section, side = self._section, self._section.side(listed)
        needed, most = section.entries(listed)
        left = [word for word, place in zip(words, self._work.best, strict=False) if place == placer.UNPLACED]
        sizes = range(side + 1, MAX_SIZE + 1)
        rounds = _ROUNDS_A_WORD * most
        enough = (
            size for size in sizes if placer.improve(self._work, size, size, needed, most, rounds) >= needed
        )
        size = next(enough, None)
        larger, grid = (
            f"use size: {min(size + 1, MAX_SIZE)}, or " if size else "",
            f"a grid of {side} by {side}",
        )
        if section.words or not section.has_own_words:
            cause = f"only {count} words of {listed.title or 'the list'!r} found a place in {grid}"
            return InputError.of(f"{cause}, and it needs {needed}", f"{larger}choose other words")
        cause = f"found no place to cross the others{f' in {grid}' if size else ''}"
        fix = f"{larger}add words that share its letters, or take it out"
        return InputError(*(word.problem(cause, fix) for word in left))


def _least_room(words: Sequence[Word], most: int, side: int, chance: random.Random) -> tuple[int, int]:
    """Rows and columns. A little chance in it gives a short list more different grids."""
    lengths = [len(word.letters) for word in words]
    cells = _FEWEST_CELLS_A_LETTER * most * sum(lengths) / len(lengths)
    spare = max(1, _SPARE_LINES_TIMES_WORDS / most)
    columns = min(round(max(math.sqrt(cells), *lengths) + spare * chance.random()), side)
    return min(max(round(cells / columns + spare * chance.random()), columns // 2), columns), columns
