"""Which puzzles each sheet of a class set gets: those that its pupil had, and others of like effort."""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, cycle, islice

from bookgen.edition import Edition, Printed
from bookgen.errors import BookgenError, InputError
from bookgen.pipeline.choosing.dealing import TOLERANCE, deal, spread
from bookgen.pipeline.choosing.rebuild import kept_puzzles
from bookgen.pipeline.choosing.selection import Selection
from bookgen.pipeline.choosing.topics import recency
from bookgen.puzzles.api.records import fingerprint_of
from bookgen.puzzles.api.registry import KINDS, is_listed
from bookgen.puzzles.api.section import Puzzle, Section
from bookgen.spec.book import Spec

Hands = list[list[Puzzle]]
"""One section's puzzles on each sheet."""

_MAX_SPARE_TIMES, _MAX_SPARE = 40, 2000
"""The search for even sheets draws at most so many times what they lack, and so many more."""

log = logging.getLogger(__name__)


@dataclass
class ClassSelection(Selection):
    """Each section is evened out by itself, since efforts of different kinds do not compare."""

    _sheets: list[Edition | None] = field(default_factory=list)
    _hands: dict[int, Hands] = field(default_factory=dict)

    def import_listed(self, earlier: Edition | None = None) -> list[list[Puzzle]]:
        self._sheets = _earlier_sheets(self.spec, earlier)
        return super().import_listed(earlier)

    def choose(self, earlier: Edition | None = None) -> list[Sequence[Puzzle]]:
        self.import_listed(earlier)
        sections = self.spec.sections
        generated = {
            index: section.model_copy(update={"count": section.count // self.spec.sheets})
            for index, section in enumerate(sections)
            if not is_listed(section)
        }
        kept = [kept_puzzles(generated, sheet) for sheet in self._sheets]
        for index in generated:
            self._hands[index] = [
                [puzzle for puzzle in sheet[index] if self._is_first(fingerprint_of(puzzle))]
                for sheet in kept
            ]
        for index, section in generated.items():
            self._hands[index] = self._filled(index, section, self._hands[index])
        self.drawn = {section.recipe: self.drawn.get(section.recipe, 0) for section in generated.values()}
        return [
            [puzzle for hand in self._hands[index] for puzzle in KINDS[section.kind].arrange(section, hand)]
            for index, section in enumerate(sections)
        ]

    def _filled(self, index: int, section: Section, kept: Hands) -> Hands:
        """`section` counts the puzzles of one sheet, and all sheets have the same topics that it names."""
        kind, sizes = KINDS[section.kind], _topic_counts(self._chosen_topics(section), section.count)
        finder = kind.topic_finder(section)

        def only(topic: Hashable, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
            return [puzzle for puzzle in puzzles if topic is None or finder(puzzle) == topic]

        held = {
            topic: _if_even([only(topic, hand)[:size] for hand in kept], size, kind.effort)
            for topic, size in sizes.items()
        }
        lacking = {topic: size * len(kept) - sum(map(len, held[topic])) for topic, size in sizes.items()}
        self._advance(section.count * len(kept) - sum(lacking.values()))
        least = len(sizes) * max(lacking.values())
        pool = self._more(index, section, least, [])
        while True:
            dealt = [deal(held[topic], size, only(topic, pool), kind.effort) for topic, size in sizes.items()]
            hands = [list(chain(*parts)) for parts in zip(*dealt, strict=True)]
            if (found := spread(hands, kind.effort)) <= TOLERANCE:
                return hands
            if len(pool) > _MAX_SPARE_TIMES * least + _MAX_SPARE:
                raise _uneven(index, found)
            try:
                pool += self._more(index, section, len(pool) // 8 + 4, pool)
            except BookgenError:
                raise _uneven(index, found) from None

    def _more(self, index: int, section: Section, count: int, pool: Sequence[Puzzle]) -> list[Puzzle]:
        return self._draw(index, section.model_copy(update={"count": len(pool) + count}), pool)

    def _only_topics(self, index: int) -> Sequence[Hashable]:
        section = self.spec.sections[index]
        return self._chosen_topics(section)[: section.count // self.spec.sheets]

    def _chosen_topics(self, section: Section) -> list[Hashable]:
        recent = recency(section, self.other_nights)
        return sorted(KINDS[section.kind].chosen_topics(section), key=recent.__getitem__)

    def _taken(self, index: int, puzzles: list[Puzzle]) -> list[Puzzle]:
        """The user's own list stands, even if it cannot be dealt evenly."""
        section = self.spec.sections[index]
        effort, size = KINDS[section.kind].effort, section.count // self.spec.sheets
        places = {fingerprint_of(puzzle): at for at, puzzle in enumerate(puzzles)}
        kept = []
        for sheet in self._sheets:
            marks = (fingerprint_of(each.puzzle) for each in (sheet.puzzles if sheet else ()))
            kept.append([places.pop(mark) for mark in islice(filter(places.__contains__, marks), size)])
        free = sorted(set(range(len(puzzles))).difference(*kept))
        dealt = deal(kept, size, free, lambda at: effort(puzzles[at]))
        hands = self._hands[index] = [[puzzles[at] for at in sorted(hand)] for hand in dealt]
        if (found := spread(hands, effort)) > TOLERANCE:
            fix = "list more puzzles, of more like difficulty"
            log.warning("Section %d: %s; %s", index + 1, _difference(found), fix)
        return list(chain(*hands))


def _topic_counts(chosen: Sequence[Hashable], count: int) -> Counter[Hashable]:
    """How many of a sheet's puzzles have each topic. None stands for any."""
    topics: Sequence[Hashable] = chosen or [None]
    return Counter(islice(cycle(topics), count))


def _if_even(hands: Hands, size: int, effort: Callable[[Puzzle], float]) -> Hands:
    """Sheets that a lower count has cut short may no longer be even, and then each gives up a puzzle."""
    full = [hand for hand in hands if len(hand) == size]
    return hands if spread(full, effort) <= TOLERANCE else [hand[: size - 1] for hand in hands]


def _earlier_sheets(spec: Spec, earlier: Edition | None) -> list[Edition | None]:
    """Each pupil's own, by name. A new name takes over a sheet whose name has gone, as a correction does."""
    if not earlier:
        return [None] * spec.sheets
    puzzles: dict[int, list[Printed]] = defaultdict(list)
    for printed in earlier.puzzles:
        puzzles[printed.copy or 1].append(printed)
    by_name = defaultdict(list)
    for copy, name in enumerate(earlier.spec.pupils, 1):
        by_name[name].append(copy)
    own = [puzzles.pop(by_name[name].pop(0)) if by_name[name] else None for name in spec.pupils]
    spare = iter(puzzles.values())
    sheets = (each or next(spare, None) for each in own or [None] * spec.sheets)
    return [replace(earlier, puzzles=each) if each else None for each in sheets]


def _difference(found: float) -> str:
    return f"the hardest sheet takes {found - 1:.0%} more effort than the easiest"


def _uneven(index: int, found: float) -> InputError:
    cause = f"there are too few puzzles of like effort for these sheets: {_difference(found)}"
    fix = "use a larger size or fewer copies, or build with --fresh in another output folder"
    return InputError.of(cause, fix, ("sections", index))
