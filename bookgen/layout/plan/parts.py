"""A book as runs of like pages. A part knows how long it is without drawing anything."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bookgen.layout.art.file import Art
from bookgen.layout.matter.chapters import Entry
from bookgen.layout.matter.hints import HintGrid
from bookgen.layout.page.dated import Foot
from bookgen.layout.page.frame import is_recto
from bookgen.layout.page.page import Page
from bookgen.layout.page.running_heads import Head
from bookgen.layout.plan.arrangement import Arrangement
from bookgen.layout.plan.sections import SectionPlan
from bookgen.layout.plan.turns import Turn

Grids = Sequence[tuple[Turn, Arrangement | HintGrid]]
"""Turns, each with the rows and columns that its puzzles, hints or answers stand in."""


class Run(NamedTuple):
    """A turn's puzzles, hints or answers, in consecutive slots from `slot` of `page` on."""

    turn: Turn
    page: int
    slot: int
    grid: Arrangement | HintGrid

    @property
    def section(self) -> SectionPlan:
        return self.turn.section

    @property
    def kind(self) -> str:
        """Whether it is of "puzzles", "hints" or "answers"."""
        return f"{self.grid.view.value}s" if isinstance(self.grid, Arrangement) else "hints"

    def index_of(self, number: int) -> int:
        return self.turn.index + number - self.turn.numbers.start

    def page_of(self, number: int) -> int:
        return self.page + (self.slot + number - self.turn.numbers.start) // self.grid.per_page

    @property
    def last_page(self) -> int:
        return self.page_of(self.turn.numbers[-1])

    @property
    def slots_used(self) -> int:
        """Of the last page."""
        return (self.slot + len(self.turn.numbers) - 1) % self.grid.per_page + 1

    def on(self, page: int) -> list[tuple[int, int]]:
        """The slot and the puzzle's number of each entry on a page."""
        numbers, per_page = self.turn.numbers, self.grid.per_page
        first = numbers.start - self.slot + (page - self.page) * per_page
        return [(slot, first + slot) for slot in range(per_page) if first + slot in numbers]


@dataclass(frozen=True)
class Part:
    kind: str
    """A name from the front matter, or own, opener, puzzles, hints, answers, notes or blank."""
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

    art: Sequence[Art] = ()
    """For each of its pages, if they are the user's whole pages."""
    foot: Foot | None = None
    """Over the answers, on a page of puzzles that has some."""

    def runs_on(self, page: int) -> Iterator[Run]:
        for run in self.runs[bisect_left(self.runs, page, key=lambda run: run.last_page) :]:
            if run.page > page:
                return
            yield run

    def numbers_on(self, page: int) -> list[int]:
        return [number for run in self.runs_on(page) for _, number in run.on(page)]

    def indices_on(self, page: int) -> list[int]:
        return [run.index_of(number) for run in self.runs_on(page) for _, number in run.on(page)]


class Pagination:
    """The parts of one PDF file, added in order."""

    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.entries: list[Entry] = []

    @property
    def pages(self) -> int:
        return self.parts[-1].first_page + self.parts[-1].pages - 1 if self.parts else 0

    def add(self, kind: str, pages: int = 1, **details: Any) -> None:
        self.parts.append(Part(kind, self.pages + 1, pages, **details))

    def list_next(self, title: str, detail: str = "", offset: int = 0) -> None:
        self.entries.append(Entry(title, self.pages + 1 + offset, detail))

    def turn_to_recto(self) -> None:
        if not is_recto(self.pages + 1):
            self.add("blank")

    def add_runs(self, kind: str, head: Head, grids: Grids) -> None:
        """Each turn carries on where the one before it stopped, in a new row if its grid differs."""
        if not grids:
            return
        runs: list[Run] = []
        page, used, before = self.pages + 1, 0, grids[0][1]
        for turn, grid in grids:
            if shape_of_grid(grid) != shape_of_grid(before):
                rows_used = -(-used // before.columns)
                used = -(-rows_used * grid.rows // before.rows) * grid.columns
            if used >= grid.per_page:
                page, used = page + 1, 0
            runs.append(Run(turn, page, used, grid))
            page, used, before = runs[-1].last_page, runs[-1].slots_used, grid
        self.add(kind, page - self.pages, section=runs[0].section.index, head=head, folios=True, runs=runs)


def shape_of_grid(grid: Arrangement | HintGrid) -> tuple[int, int, int]:
    return grid.per_page, grid.columns, grid.rows
