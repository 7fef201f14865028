"""What the kinds that are made of words share: each list is a topic, which a book spreads evenly."""

import functools
from abc import abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import TypeVar

from bookgen.puzzles.api.kind import Kind
from bookgen.puzzles.api.section import P
from bookgen.puzzles.wordlists.models import WordList
from bookgen.puzzles.wordlists.section import WordSection

W = TypeVar("W", bound=WordSection)

_TURNS = 20
"""That each list may waste before its section is given up."""


class WordKind(Kind[W, P]):
    """`generate` takes each attempt's list from `WordSection.lists_for`."""

    @abstractmethod
    def contents(self, puzzle: P) -> tuple[str, Iterable[str]]:
        """The title of the puzzle's list, and the letters of each of its words."""

    def topics(self, section: W) -> Sequence[Hashable]:
        return section.word_lists

    def chosen_topics(self, section: W) -> Sequence[Hashable]:
        return section.word_lists if section.has_own_words or section.themes else ()

    def generate_on(
        self, topics: Collection[Hashable], section: W, seed: int, indices: range
    ) -> Sequence[P | None]:
        if not 0 < len(topics) < len(section.word_lists):
            return self.generate(section, seed, indices)
        return [
            self.generate(section, seed, range(index, index + 1))[0] if listed in topics else None
            for index, listed in zip(indices, section.lists_for(seed, indices), strict=True)
        ]

    def effort(self, puzzle: P) -> float:
        """The letters to find or fill in."""
        return sum(map(len, self.contents(puzzle)[1]))

    def topic_finder(self, section: W) -> Callable[[P], Hashable]:
        by_title = defaultdict(list)
        for listed in section.word_lists:
            by_title[listed.title].append(listed)

        @functools.cache
        def by_word(title: str) -> dict[str, list[WordList]]:
            found = defaultdict(list)
            for listed in by_title[title]:
                for word in listed.words:
                    found[section.letters(word)].append(listed)
            return found

        def list_of(puzzle: P) -> WordList | None:
            title, letters = self.contents(puzzle)
            if len(alike := by_title[title]) == 1:
                return alike[0]
            used = set(letters)
            alike = min((by_word(title).get(word, []) for word in used), key=len, default=alike)
            holders = (each for each in alike if used.issubset(map(section.letters, each.words)))
            return min(holders, key=lambda each: len(each.words), default=None)

        return list_of

    def max_misses(self, section: W) -> int:
        return _TURNS * max(len(section.word_lists), 10)

    def arrange(self, section: W, puzzles: Sequence[P]) -> Sequence[P]:
        """Lists that the user put in order stay in it, round after round."""
        order = {topic: at for at, topic in enumerate(self.chosen_topics(section))}
        if not order:
            return puzzles
        rounds: Counter[Hashable] = Counter()
        ranks = []
        for at, topic in enumerate(map(self.topic_finder(section), puzzles)):
            rounds[topic] += 1
            ranks.append((rounds[topic], order.get(topic, 0), at))
        return [puzzles[at] for *_, at in sorted(ranks)]
