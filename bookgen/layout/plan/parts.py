"""A book as runs of like pages. A part knows how long it is without drawing anything."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from bookgen.layout.art.file import Art
from bookgen.layout.matter.chapters import ContentsEntry
from bookgen.layout.matter.hints import HintGrid
from bookgen.layout.page.dated import Foot
from bookgen.layout.page.frame import is_recto
from bookgen.layout.page.page import Box, Page
from bookgen.layout.page.running_heads import Head
from bookgen.layout.plan.arrangement import Arrangement
from bookgen.layout.plan.sections import SectionPlan
from bookgen.layout.plan.turns import Turn

Grids = Sequence[tuple[Turn, Arrangement | HintGrid]]
"""Turns, each with the rows and columns that its puzzles, hints or answers stand in."""

_GAP_BETWEEN_GRIDS = 0.03
"""Of the page's height, at most."""


class Run(NamedTuple):
    """A turn's puzzles, hints or answers, in consecutive slots from `slot` of `page` on."""

    turn: Turn
    page: int
    slot: int
    grid: Arrangement | HintGrid
    tops: Sequence[float] = ()
    """Of its rows on its first page, where other answers stand above them."""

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

    def box(self, page: int, slot: int) -> Box:
        grid = self.grid
        assert isinstance(grid, Arrangement), "the table places hints"
        if page > self.page or not self.tops:
            return grid.boxes[slot]
        return grid.boxes[slot]._replace(y=self.tops[slot // grid.columns - self.slot // grid.columns])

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
        self.entries: list[ContentsEntry] = []

    @property
    def pages(self) -> int:
        return self.parts[-1].first_page + self.parts[-1].pages - 1 if self.parts else 0

    def add(self, kind: str, pages: int = 1, **details: Any) -> None:
        self.parts.append(Part(kind, self.pages + 1, pages, **details))

    def list_next(self, title: str, detail: str = "", offset: int = 0) -> None:
        self.entries.append(ContentsEntry(title, self.pages + 1 + offset, detail))

    def turn_to_recto(self) -> None:
        if not is_recto(self.pages + 1):
            self.add("blank")

    def add_runs(self, kind: str, head: Head, grids: Grids) -> None:
        """Each turn carries on where the one before it stopped."""
        if not grids:
            return
        first = self.pages + 1
        runs = list(_packed(first, grids) if kind == "answers" else _in_slots(first, grids))
        pages = runs[-1].last_page - self.pages
        self.add(kind, pages, section=runs[0].section.index, head=head, folios=True, runs=runs)


def _in_slots(page: int, grids: Grids) -> Iterator[Run]:
    """A grid with another number to a page goes on from the same share of the page."""
    used, before = 0, grids[0][1]
    for turn, grid in grids:
        used = -(-used * grid.per_page // before.per_page)
        if used >= grid.per_page:
            page, used = page + 1, 0
        yield (run := Run(turn, page, used, grid))
        page, used, before = run.last_page, run.slots_used, grid


def _packed(page: int, grids: Grids) -> Iterator[Run]:
    """Answers of any size go on in the row that is open if they have room there, or else right under it."""
    # The open row: its top and its foot, where the next one starts, and the share of its width that is taken.
    top = foot = below = 0.0
    taken, before = Fraction(0), grids[0][1]
    for turn, grid in grids:
        assert isinstance(grid, Arrangement), "answers are arranged"
        if shape_of_grid(grid) != shape_of_grid(before):
            below = min(below, foot + _GAP_BETWEEN_GRIDS * grid.body.height)
        column, lowest = math.ceil(taken * grid.columns), grid.body.bottom - grid.boxes[0].height + 1e-6
        if column == grid.columns:
            top, column = below, 0
        rows = (max(below, top + grid.pitch) + row * grid.pitch for row in range(grid.rows - 1))
        tops = [y for y in (top, *rows) if y <= lowest] if taken else []
        slot = (grid.rows - len(tops)) * grid.columns + column
        if slot >= grid.per_page:
            page, slot, tops = page + bool(taken), 0, []
        yield (run := Run(turn, page, slot, grid, tops))
        last = run.slots_used - 1
        box = run.box(run.last_page, last)
        if not tops or run.last_page > page:
            foot = below = 0.0
        top, foot, below = box.y, max(foot, box.bottom), max(below, box.y + grid.pitch)
        page, taken, before = run.last_page, Fraction(last % grid.columns + 1, grid.columns), grid


def shape_of_grid(grid: Arrangement | HintGrid) -> tuple[int, int, int]:
    return grid.per_page, grid.columns, grid.rows
