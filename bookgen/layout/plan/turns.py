"""The order of a book's puzzles, as turns: each is some consecutive puzzles of one section."""

import datetime
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from bookgen.layout.page.frame import Frame
from bookgen.layout.plan.sections import SectionPlan
from bookgen.puzzles.api.registry import presenter_of
from bookgen.spec.resolving import sections_on

Order = Sequence[int]
"""The section of each puzzle, in book order."""


class _Length(NamedTuple):
    section: int
    puzzles: int
    date: datetime.date | None = None
    copy: int | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    section: SectionPlan
    numbers: range
    start: int
    """How many of the section's puzzles come before it."""
    index: int
    """Of its first puzzle, among all that the edition shows."""
    date: datetime.date | None = None
    """Its day in a calendar, or the previous night."""
    copy: int | None = None
    """Its sheet in a class set."""


class _Page(NamedTuple):
    """A page of one section's puzzles. `due` and `until` are shares of the way through the book."""

    due: float
    level: float
    section: int
    puzzles: int
    kind: str
    until: float
    """Where its kind moves on to the next level."""


def plan_turns(frame: Frame, sections: Sequence[SectionPlan], order: Order | None) -> list[Turn]:
    """Interleaving goes by pages, so another format or a reprint is given the `order` to keep its numbers."""
    spec, counts = frame.spec, {each.index: each.section.count for each in sections}
    lengths: Iterable[_Length]
    if spec.calendar:
        daily = spec.daily_counts
        lengths = (
            _Length(at, daily[at], date) for date in spec.calendar.dates for at in sections_on(spec, date)
        )
    elif spec.copies:
        copies = range(1, spec.sheets + 1)
        lengths = (_Length(at, counts[at] // spec.sheets, copy=copy) for copy in copies for at in counts)
    elif not spec.interleave:
        lengths = _lengths(counts, None)
    else:
        if order is None or Counter(order) != counts:
            order = [page.section for page in _interleaved(frame, sections) for _ in range(page.puzzles)]
        lengths = _lengths(counts, order)
    return _numbered(sections, lengths, spec.numbers.start, 0)


def plan_previous_turns(frame: Frame, sections: Sequence[SectionPlan]) -> list[Turn]:
    """Of the night whose answers this one prints, under the numbers that they had there."""
    night = frame.spec.previous
    if not (night and sections):
        return []
    lengths = _lengths(dict(enumerate(each.count for each in night.sections)), night.order, night.date)
    return _numbered(sections, lengths, night.first_number, frame.spec.count)


def _lengths(counts: dict[int, int], order: Order | None, date: datetime.date | None = None) -> list[_Length]:
    runs = [(at, len(list(same))) for at, same in itertools.groupby(order)] if order else counts.items()
    return [_Length(at, length, date) for at, length in runs]


def _numbered(
    sections: Sequence[SectionPlan], lengths: Iterable[_Length], number: int, index: int
) -> list[Turn]:
    turns, taken = [], Counter[int]()
    for at, length, date, copy in lengths:
        turns.append(Turn(sections[at], range(number, number + length), taken[at], index, date, copy))
        number, index = number + length, index + length
        taken[at] += length
    return turns


def _interleaved(frame: Frame, sections: Sequence[SectionPlan]) -> list[_Page]:
    """Every kind is spread over the whole book, and the kinds that have several levels rise together.

    easy         | medium       | hard
    maze  maze   | maze  maze   | maze  maze
      sudoku     |   sudoku     |   sudoku       easy and hard only: easy lasts until hard begins
    """
    kinds: dict[str, dict[float, list[SectionPlan]]] = defaultdict(lambda: defaultdict(list))
    for each in sections:
        levels = presenter_of(each.section).levels([each.section], frame.words)
        kinds[each.section.kind][fmean([caption.stars for caption, _ in levels] or [0])].append(each)
    rising = Counter[float]()
    for by_level in kinds.values():
        for level, alike in by_level.items() if len(by_level) > 1 else ():
            rising[level] += sum(len(_page_lengths(each)) for each in alike)
    begins = {
        level: sum(rising[lower] for lower in rising if lower < level) / rising.total() for level in rising
    }
    pages: list[_Page] = []
    for by_level in kinds.values():
        levels_in_order = sorted(by_level)
        spans = itertools.pairwise([0, *(begins[level] for level in levels_in_order[1:]), 1])
        for level, (begin, end) in zip(levels_in_order, spans, strict=True):
            pages += _spread(by_level[level], level, begin, end)
    return _parted(sorted(pages))


def _page_lengths(planned: SectionPlan) -> list[int]:
    count, per_page = planned.section.count, planned.puzzles.per_page
    return [min(per_page, count - start) for start in range(0, count, per_page)]


def _spread(sections: Sequence[SectionPlan], level: float, begin: float, end: float) -> Iterator[_Page]:
    """The pages of one kind and level, evenly over a part of the book."""
    pages = sorted(
        ((nth + 0.5) / len(lengths), each.index, length)
        for each in sections
        for lengths in [_page_lengths(each)]
        for nth, length in enumerate(lengths)
    )
    for nth, (_, index, length) in enumerate(pages):
        due = begin + (end - begin) * (nth + 0.5) / len(pages)
        yield _Page(due, level, index, length, sections[0].section.kind, end)


def _parted(pages: list[_Page]) -> list[_Page]:
    """Where two pages of a kind meet, the next page goes between them, unless that makes another pair."""
    for at in range(1, len(pages) - 1):
        before, page, after, *beyond = pages[at - 1 : at + 3]
        alone = all(other.kind != page.kind for other in (after, *beyond))
        if before.kind == page.kind and alone and after.due < page.until:
            pages[at : at + 2] = after, page
    return pages
