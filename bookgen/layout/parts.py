"""A book as runs of like pages. A part knows how long it is without drawing anything."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.layout.furniture import Head
from bookgen.layout.page import Page
from bookgen.layout.sections import SectionPlan


class Run(NamedTuple):
    """A section's puzzles, hints or answers, in consecutive slots from `slot` of `page` on."""

    section: SectionPlan
    page: int
    slot: int
    per_page: int

    def page_of(self, number: int) -> int:
        return self.page + (self.slot + number - self.section.first_number) // self.per_page

    @property
    def last_page(self) -> int:
        return self.page_of(self.section.numbers[-1])

    @property
    def slots_used(self) -> int:
        """Of the last page."""
        return (self.slot + self.section.section.count - 1) % self.per_page + 1

    def on(self, page: int) -> list[tuple[int, int]]:
        """The slot and the puzzle's number of each entry on a page."""
        first = self.section.first_number - self.slot + (page - self.page) * self.per_page
        numbers = self.section.numbers
        return [(slot, first + slot) for slot in range(self.per_page) if first + slot in numbers]


@dataclass(frozen=True)
class Part:
    kind: str
    """A name from the front matter, or opener, puzzles, hints, answers, notes or blank."""
    first_page: int
    pages: int
    section: int | None = None
    """The index of its first section, for a part that has any."""
    head: Head | None = None
    folios: bool = False
    opens: bool = False
    """Its first page starts with a heading, which a running head would only repeat."""
    runs: Sequence[Run] = ()
    sheet: Callable[[int], Page] | None = None
    """Draws the text block of a page with no puzzles, given its index within the part."""

    def runs_on(self, page: int) -> Iterator[Run]:
        for run in self.runs[bisect_left(self.runs, page, key=lambda run: run.last_page) :]:
            if run.page > page:
                return
            yield run
