"""Spreading a book's topics, such as its lists of words, so that none repeats until all are used."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence

from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import Puzzle, Section

OtherNights = Callable[[], Iterable[Puzzle]]
"""Gives the puzzles of a series' other nights, from the last printed."""


def recency(section: Section, other_nights: OtherNights) -> Counter[Hashable]:
    """Highest for the topic that was printed last, and 0 for one that never was."""
    kind = KINDS[section.kind]
    left, ranks = set(kind.topics(section)), Counter[Hashable]()
    topic_of = kind.topic_finder(section)
    for puzzle in other_nights() if len(left) > 1 else ():
        if puzzle.kind == section.kind and (topic := topic_of(puzzle)) in left:
            ranks[topic] = len(left)
            left.remove(topic)
            if not left:
                break
    return ranks


def in_turn(
    section: Section,
    kept: Sequence[Puzzle],
    book: Counter[Hashable],
    recent: Counter[Hashable],
    only: Sequence[Hashable] = (),
) -> Callable[[Puzzle], bool]:
    """Admits, and counts in `book`, a puzzle whose topic the section has used least, and then the book.

    Among those, it is the least `recent`.
    """
    kind = KINDS[section.kind]
    topics, topic_of = only or kind.topics(section), kind.topic_finder(section)
    own = Counter(map(topic_of, kept))
    due: set[Hashable] = set()

    def admit(puzzle: Puzzle) -> bool:
        if not due:
            uses = {each: (own[each], book[each], recent[each]) for each in topics}
            least = min(uses.values())
            due.update(each for each in topics if uses[each] == least)
        if (topic := topic_of(puzzle)) not in due:
            return False
        due.remove(topic)
        own[topic] += 1
        book[topic] += 1
        return True

    return admit if topics else lambda _puzzle: True
