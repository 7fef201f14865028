"""Spreading a book's topics, such as its lists of words, so that none repeats until all are used."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import Puzzle, Section


def in_turn(
    section: Section, kept: Sequence[Puzzle], book: Counter[Hashable], only: Sequence[Hashable] = ()
) -> Callable[[Puzzle], bool]:
    """Admits, and counts in `book`, a puzzle whose topic the section has used least, and then the book."""
    kind = KINDS[section.kind]
    topics, topic_of = only or kind.topics(section), kind.topic_finder(section)
    own = Counter(map(topic_of, kept))
    due: set[Hashable] = set()

    def admit(puzzle: Puzzle) -> bool:
        if not due:
            least = min((own[each], book[each]) for each in topics)
            due.update(each for each in topics if (own[each], book[each]) == least)
        if (topic := topic_of(puzzle)) not in due:
            return False
        due.remove(topic)
        own[topic] += 1
        book[topic] += 1
        return True

    return admit if topics else lambda _puzzle: True
