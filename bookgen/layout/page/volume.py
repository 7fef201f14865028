"""The pages of one PDF file, each drawn only when it is asked for."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bookgen.edition import Printed
from bookgen.graphics.marks import Figure, Mark, Placed
from bookgen.layout.art.pages import whole_page
from bookgen.layout.page.captions import references
from bookgen.layout.page.dated import dated_label
from bookgen.layout.page.frame import is_handout
from bookgen.layout.page.own_captions import Facts, OwnStrip
from bookgen.layout.page.page import Bookmark, Box, Link, Metadata, Page
from bookgen.layout.page.running_heads import folio, night_date
from bookgen.layout.plan.arrangement import Arrangement, has_answers, has_references
from bookgen.layout.plan.book import Plan
from bookgen.layout.plan.parts import Pagination, Part, Run
from bookgen.layout.plan.spans import puzzle_span
from bookgen.puzzles.api.registry import presenter_of
from bookgen.puzzles.api.section import View
from bookgen.spec.blocks.caption import shows_level
from bookgen.spec.blocks.copies import sheet_name
from bookgen.spec.blocks.dates import date_span

Puzzles = Sequence[Printed] | Mapping[int, Printed]
"""By their index in `Edition.shown`: all of them, or just those of the pages to be drawn."""

_DRAWN = ("puzzles", "answers")


class _Slot(NamedTuple):
    """A drawing in its place, with its caption's box within the text block."""

    run: Run
    number: int
    arrangement: Arrangement
    box: Box
    drawing: Placed
    """Within the box."""


def book_volume(plan: Plan, puzzles: Puzzles) -> "Volume":
    return Volume(plan, plan.layout.book, puzzles)


def answers_volume(plan: Plan, puzzles: Puzzles) -> "Volume":
    return Volume(plan, plan.layout.answers, puzzles)


class Volume:
    """Pages are counted from 1. Drawing one reads only its own puzzles."""

    def __init__(self, plan: Plan, pagination: Pagination, puzzles: Puzzles) -> None:
        self._plan = plan
        self._frame = plan.layout.frame
        self._pagination = pagination
        self._puzzles = puzzles

    def __len__(self) -> int:
        return self._pagination.pages

    def __iter__(self) -> Iterator[Page]:
        return map(self.page, range(1, len(self) + 1))

    @property
    def parts(self) -> Sequence[Part]:
        return self._pagination.parts

    @property
    def metadata(self) -> Metadata | None:
        if self._plan.printer.shop:
            return None
        spec = self._plan.spec
        contents = [part.first_page for part in self.parts if part.kind == "contents"]
        bookmarks = [Bookmark(self._frame.words("contents_title"), page) for page in contents]
        bookmarks += (Bookmark(entry.title, entry.page) for entry in self._pagination.entries)
        bookmarks.sort(key=lambda bookmark: bookmark.page)
        return Metadata(spec.title, spec.author, spec.subtitle, spec.language, bookmarks)

    def kind(self, page: int) -> str:
        return self._part(page).kind

    def numbers(self, page: int) -> list[int]:
        """Of the puzzles whose drawings or hints are on the page."""
        return self._part(page).numbers_on(page)

    def indices(self, page: int) -> list[int]:
        """Of the same puzzles, in `Puzzles`."""
        return self._part(page).indices_on(page)

    def figures(self, page: int) -> list[tuple[int, View, Placed]]:
        """Each puzzle or answer on the page, placed on the paper."""
        part = self._part(page)
        if part.kind not in _DRAWN:
            return []
        left, top = self._corner(page)
        return [
            (
                number,
                arrangement.view,
                Placed(drawing.figure, left + box.x + drawing.x, top + box.y + drawing.y),
            )
            for _, number, arrangement, box, drawing in self._slots(part, page)
        ]

    def page(self, page: int) -> Page:
        frame, part = self._frame, self._part(page)
        marks: list[Mark] = []
        links: list[Link] = []
        if part.head and not (part.opens and page == part.first_page):
            marks += part.head.marks(page, self._aside(part, page))
        if part.sheet:
            sheet = part.sheet(page - part.first_page)
            marks.append(Placed(sheet.figure))
            links += sheet.links
        elif part.kind == "hints":
            self._draw_hints(part, page, marks, links)
        elif part.kind in _DRAWN:
            self._draw_slots(part, page, marks, links)
        if part.folios and len(self) > 1:
            marks.append(folio(frame, page))
        return self._on_paper(part, page, marks, links)

    def _on_paper(self, part: Part, page: int, marks: list[Mark], links: list[Link]) -> Page:
        """The text block in its place, over any border, on a page with any bleed."""
        frame = self._frame
        paper, (left, top) = frame.paper(page), self._corner(page)
        art: list[Mark] = []
        if part.art:
            printable = frame.printable.box(frame.trim, page)
            art.append(
                whole_page(part.art[page - part.first_page], frame.trim, printable, paper, frame.style.color)
            )
        elif frame.border and marks:
            art.append(Placed(frame.border.figure, *frame.border_place(page)))
        layers = [(art, -paper.x, -paper.y), (marks, left, top)]
        placed = [Placed(Figure(frame.width, frame.height, layer), x, y) for layer, x, y in layers if layer]
        moved = [Link(left + x, top + y, width, height, target) for x, y, width, height, target in links]
        return Page(
            Figure(*paper.size, placed), moved, Box(-paper.x, -paper.y, *frame.trim) if frame.bleeds else None
        )

    def _corner(self, page: int) -> tuple[float, float]:
        """Of the text block, on the paper."""
        paper = self._frame.paper(page)
        return self._frame.left(page) - paper.x, self._frame.margins.top - paper.y

    def _part(self, page: int) -> Part:
        if not 1 <= page <= len(self):
            raise IndexError(f"there is no page {page}")
        return self.parts[bisect_right(self.parts, page, key=lambda part: part.first_page) - 1]

    def _aside(self, part: Part, page: int) -> str:
        """The inner half of the running head: what a reader who is leafing through looks for."""
        dates = [run.turn.date for run in part.runs_on(page) if run.turn.date]
        if (
            dates
            and part.kind != "puzzles"
            and (part.kind == "hints" or self._plan.spec.answers.place != "next")
        ):
            return date_span(dates[0], dates[-1], self._plan.spec.language)
        if part.kind in ("hints", "answers") and self._pagination is self._plan.layout.book:
            numbers = self.numbers(page)
            return puzzle_span(self._frame, [range(numbers[0], numbers[-1] + 1)])
        spec = self._plan.spec
        return "" if is_handout(spec) else night_date(spec) or " ".join(spec.title.split())

    def _slots(self, part: Part, page: int) -> Iterator[_Slot]:
        for run in part.runs_on(page):
            planned, arrangement = run.section, run.grid
            assert isinstance(arrangement, Arrangement), "only hints stand in another grid"
            presenter, view = presenter_of(planned.section), arrangement.view
            for slot, number in run.on(page):
                puzzle, box = self._puzzles[run.index_of(number)].puzzle, run.box(page, slot)
                figure = presenter.draw(puzzle, planned.section, view, arrangement.fit, self._frame.context)
                drawing = Placed(figure, (box.width - arrangement.fit.width) / 2, arrangement.strip.above)
                yield _Slot(run, number, arrangement, box, drawing)

    def _draw_slots(self, part: Part, page: int, marks: list[Mark], links: list[Link]) -> None:
        frame, foot = self._frame, part.foot
        for run, number, arrangement, box, drawing in self._slots(part, page):
            strip, section, view = arrangement.strip, run.section.section, arrangement.view
            if foot and view is View.ANSWER:
                marks += foot.marks()
                foot = None
            puzzle = self._puzzles[run.index_of(number)].puzzle
            caption = presenter_of(section).caption(puzzle, section, frame.words)
            other = "answers" if view is View.PUZZLE else "puzzles"
            pointed = has_references(frame, section)
            target = self._plan.page_of(other, number) if pointed else None
            if isinstance(strip, OwnStrip):
                answer_page = self._plan.page_of(other, number) if has_answers(frame, section) else None
                unit = [*strip.worded(Facts(number, caption, run.turn.date, answer_page)), drawing]
            else:
                caption = caption._replace(label=self._label(run, view, caption.label))
                unit = [*strip.heading(number, caption, references(frame, view, target)), drawing]
            if strip.time_lines:
                unit += strip.times(caption, drawing.y + drawing.figure.height)
            marks.append(Placed(Figure(box.width, box.height, unit), box.x, box.y))
            if target and frame.spec.answers.place != "separate":
                links.append(Link(box.x, box.y, box.width, strip.above, target))

    def _label(self, run: Run, view: View, usual: str) -> str:
        frame, turn = self._frame, run.turn
        if view is View.ANSWER and turn.copy:
            return sheet_name(frame.spec.pupils, turn.copy, frame.words)
        label = usual if shows_level(frame.spec.style.caption) else ""
        return dated_label(frame, run.section.section, view, label, turn.date)

    def _draw_hints(self, part: Part, page: int, marks: list[Mark], links: list[Link]) -> None:
        table = self._plan.layout.hint_table
        assert table, "only a book with a hint table has pages of hints"
        hints, targets, words = {}, [], self._frame.words
        for run in part.runs_on(page):
            section = run.section.section
            for _, number in run.on(page):
                puzzle = self._puzzles[run.index_of(number)].puzzle
                hints[number] = presenter_of(section).hints(puzzle, section, words)
                targets.append(self._plan.page_of("puzzles", number))
        ground, entries = table.page(hints)
        marks += ground
        for placed, target in zip(entries, targets, strict=True):
            marks.append(placed)
            links.append(Link(placed.x, placed.y, placed.figure.width, placed.figure.height, target))
