"""Which entries of a fill-in must be printed, so that its words fit in one way only."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from bookgen.puzzles.crossword.models import Cell, Entry

_STEPS = 1500
"""A search longer than this is beyond a reader too, who then needs a starter as much."""


def starters_for(entries: Sequence[Entry]) -> tuple[int, ...]:
    """None of them can be left out."""
    search = _Search(entries)
    starters: list[int] = []
    while doubtful := search.doubtful(starters):
        starters.append(max(doubtful, key=lambda index: len(entries[index].letters)))
    for starter in starters[:-1]:
        if not search.doubtful(others := [each for each in starters if each != starter]):
            starters = others
    return tuple(sorted(starters))


class _Search:
    """Word n is right for place n. The words that a place may still take are the bits of a number."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._words = [entry.letters for entry in entries]
        self._of_length: dict[int, int] = defaultdict(int)
        self._having: dict[tuple[int, str], int] = defaultdict(int)
        self._crossings: list[list[tuple[int, int, int]]] = [[] for _ in entries]
        self._steps = 0
        first: dict[Cell, tuple[int, int]] = {}
        for index, entry in enumerate(entries):
            self._of_length[len(entry.letters)] |= 1 << index
            for at, cell in enumerate(entry.cells):
                self._having[at, entry.letters[at]] |= 1 << index
                other, other_at = first.setdefault(cell, (index, at))
                if other != index:
                    self._crossings[index].append((at, other, other_at))
                    self._crossings[other].append((other_at, index, at))

    def doubtful(self, starters: Collection[int]) -> list[int]:
        """Places that another fitting fills otherwise. Empty if there is no other."""
        self._steps = _STEPS
        choices = {
            place: 1 << place if place in starters else self._of_length[len(word)]
            for place, word in enumerate(self._words)
        }
        return [place for place in self._other_fitting(choices, []) if place not in starters]

    def _other_fitting(self, choices: dict[int, int], moved: list[int]) -> list[int]:
        self._steps -= 1
        if not choices or self._steps < 0:
            return moved + list(choices)
        place = min(choices, key=lambda each: choices[each].bit_count())
        untried = choices.pop(place)
        while untried:
            # The right word goes first, since other fittings mostly differ from it in a few places.
            word = place if untried >> place & 1 else untried.bit_length() - 1
            untried ^= 1 << word
            rest = {other: words & ~(1 << word) for other, words in choices.items()}
            for at, other, other_at in self._crossings[place]:
                if other in rest:
                    rest[other] &= self._having[other_at, self._words[word][at]]
            if all(rest.values()) and (found := self._other_fitting(rest, moved + [place] * (word != place))):
                return found
        return []
