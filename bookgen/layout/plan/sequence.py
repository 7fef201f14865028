"""The order of the book: every part with its page numbers, in time that grows with the turns alone."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Sequence

from bookgen.layout.matter import display
from bookgen.layout.matter.chapters import Listed
from bookgen.layout.matter.hints import HintGrid, HintTable
from bookgen.layout.matter.leaves import Leaves, contents_leaves, leaves_of, notes_leaves
from bookgen.layout.matter.order import order_of
from bookgen.layout.page.flow import under_head
from bookgen.layout.page.frame import Frame, is_handout, is_recto
from bookgen.layout.page.page import Page
from bookgen.layout.page.running_heads import Head, head_for
from bookgen.layout.page.sheets import sheet_heads
from bookgen.layout.plan.arrangement import USUAL_DENSITIES, Arrangement, likeness
from bookgen.layout.plan.days import DayPages
from bookgen.layout.plan.parts import Grids, Pagination, shape_of_grid
from bookgen.layout.plan.product import Product
from bookgen.layout.plan.sections import SectionPlan, answers_place, plan_previous_sections, plan_sections
from bookgen.layout.plan.spans import puzzle_span
from bookgen.layout.plan.turns import Order, Turn, plan_previous_turns, plan_turns
from bookgen.puzzles.api.presenter import HintRoom
from bookgen.puzzles.api.registry import presenter_of
from bookgen.puzzles.api.section import View
from bookgen.spec.blocks.caption import shows_level
from bookgen.spec.blocks.copies import sheet_name
from bookgen.spec.blocks.dates import month_and_year

_PAGES_WORTH_OPENERS = 60
"""Of puzzles, in a book printed at home."""
_PAGES_WORTH_AN_OPENER = 12
"""Of one part. Its opener costs up to two pages, with the blank that puts it on the right."""


class Layout:
    """A whole book in one frame. Raises InputError if something in it does not fit a page."""

    def __init__(self, frame: Frame, listed: Listed | None, order: Order | None = None) -> None:
        self.frame = frame
        self.sections = plan_sections(frame)
        self.turns = plan_turns(frame, self.sections, order)
        previous = plan_previous_sections(frame)
        self._previous = plan_previous_turns(frame, previous)
        self._days = DayPages(frame, [*self.sections, *previous])
        self._turns_of: dict[int, list[Turn]] = defaultdict(list)
        for turn in self.turns:
            self._turns_of[turn.section.index].append(turn)
        self._printer = Product.of(frame.spec).printer
        self._bound = self._is_bound()
        self._opened = {each.index for each in self.sections if self._opens_section(each)}
        self._answers_head = head_for(frame, frame.words("answers_title"))
        short_turns = frame.spec.interleave or frame.spec.calendar or frame.spec.copies
        self._answers = self._shared_answer_grids() if short_turns else _answer_grids(self.turns)
        self._hints_head = head_for(frame, frame.words("hints_title"))
        self.hint_table: HintTable | None = None
        self._hinted: dict[int, HintGrid] = {}
        if rooms := self._hint_rooms():
            self.hint_table, self._hinted = HintTable.planned(frame, under_head(self._hints_head), rooms)

        self.book = self._paginate_with_contents(
            [leaves_of(frame, each, listed) for each in order_of(frame.spec)]
        )
        self.answers = Pagination()
        if frame.spec.answers.place == "separate":
            self._add_back_part(self.answers, "answers", self._answers_head, self._answers, False)

    def _shared_answer_grids(self) -> Grids:
        """A change of grid can leave a row part empty, so short turns may pack better at one density."""

        def pages(grids: Grids) -> int:
            trial = Pagination()
            trial.add_runs("answers", self._answers_head, grids)
            return trial.pages

        return min(
            (_answer_grids(self.turns, most) for most in (*USUAL_DENSITIES[View.ANSWER][::-1], None)),
            key=pages,
        )

    def _paginate_with_contents(self, matter: Sequence[Sequence[Leaves]]) -> Pagination:
        """The entries fix the length of the contents, and that fixes the entries' page numbers."""
        book = self._paginate(*matter)
        if any(part.kind == "contents" for part in book.parts):
            for _ in ("length", "page numbers"):
                contents = contents_leaves(self.frame, book.entries)
                book = self._paginate(
                    *([contents if each.kind == "contents" else each for each in run] for run in matter)
                )
        return book

    def _paginate(
        self, front: Sequence[Leaves], lessons: Sequence[Leaves], back: Sequence[Leaves]
    ) -> Pagination:
        book, place = Pagination(), answers_place(self.frame.spec)
        self._add_leaves(book, front)
        groups = self._groups()
        listed = self._contents(groups)
        # The turns whose answers are due with the next day's puzzles.
        due: Sequence[Turn] = self._previous
        for group in groups:
            if self.frame.spec.calendar:
                due = self._add_month(book, group, due)
            elif copy := group[0].copy:
                self._add_sheet(book, group, copy)
            else:
                last = group is groups[-1]
                self._add_puzzles(book, group, listed.get(group[0].numbers, ()), due if last else ())
            if place == "section":
                for kind, head, grids in (
                    ("hints", self._hints_head, self._hint_grids(group)),
                    ("answers", self._answers_head, _answer_grids(group)),
                ):
                    self._keep_from_facing(book, head, grids)
                    book.add_runs(kind, head, grids)
        self._add_leaves(book, lessons)
        if place != "section":
            self._add_back_part(book, "hints", self._hints_head, self._hint_grids(self.turns), True)
        if place == "back":
            self._add_back_part(book, "answers", self._answers_head, self._answers, True)
        if self.frame.spec.calendar:
            self._days.add_answers(book, due)
        self._add_leaves(book, back)
        self._pad(book)
        return book

    def _opens_section(self, planned: SectionPlan) -> bool:
        """By default, an only section has the title page for its opener."""
        alone = len(self.sections) == 1 and self.frame.spec.style.openers is None
        spec = self.frame.spec
        if planned.needs_opener or alone or spec.interleave or spec.calendar or spec.copies:
            return planned.needs_opener
        return self._opens([(turn, planned.puzzles) for turn in self._turns_of[planned.index]])

    def _opens(self, grids: Grids) -> bool:
        pages = sum(len(turn.numbers) / grid.per_page for turn, grid in grids)
        return self._bound and (bool(self.frame.spec.style.openers) or pages >= _PAGES_WORTH_AN_OPENER)

    def _is_bound(self) -> bool:
        """Whether it is laid out as a bound book, whose long parts open on a right-hand page."""
        spec = self.frame.spec
        if spec.style.openers is not None:
            return spec.style.openers
        pages = sum(each.section.count / each.puzzles.per_page for each in self.sections)
        long_book = len(self.sections) > 1 and pages >= _PAGES_WORTH_OPENERS
        return self._printer.shop or (
            long_book and not spec.copies and spec.front_matter != () and not spec.print.booklet
        )

    def _hint_rooms(self) -> dict[int, HintRoom]:
        if not self.frame.spec.hints:
            return {}
        sections, words = self.frame.spec.sections, self.frame.words
        alike = {likeness(section): section for section in sections}
        rooms = {key: presenter_of(each).hint_room(each, words) for key, each in alike.items()}
        return {index: room for index, each in enumerate(sections) if (room := rooms[likeness(each)])}

    def _groups(self) -> list[list[Turn]]:
        """Turns start on a new page, except that a handout's untitled ones fill its sheets together."""
        spec = self.frame.spec
        if spec.calendar:
            months = itertools.groupby(self.turns, lambda turn: turn.date and turn.date.month)
            return [list(month) for _, month in months]
        if spec.copies:
            return [list(sheet) for _, sheet in itertools.groupby(self.turns, lambda turn: turn.copy)]
        may_share = is_handout(spec) and not self._bound and answers_place(spec) != "section"
        groups: list[list[Turn]] = []
        for turn in self.turns:
            each, before = turn.section, groups[-1][-1].section if groups and may_share else None
            if before and (before.section.title, shape_of_grid(before.puzzles)) == (
                each.section.title,
                shape_of_grid(each.puzzles),
            ):
                groups[-1].append(turn)
            else:
                groups.append([turn])
        return groups

    def _contents(self, groups: Sequence[Sequence[Turn]]) -> dict[range, list[Turn]]:
        """The turns of each entry, by the numbers of its first. A title that comes back is listed once."""
        entries: dict[object, list[Turn]] = defaultdict(list)
        for index, group in enumerate(groups):
            entries[group[0].section.title if self.frame.spec.interleave else index] += group
        return {turns[0].numbers: turns for turns in entries.values()}

    def _add_leaves(self, book: Pagination, run: Sequence[Leaves]) -> None:
        for leaves in run:
            if leaves.recto and (self._printer.shop or self._bound):
                book.turn_to_recto()
            for title, index in leaves.chapters:
                book.list_next(title, offset=index)
            book.add(
                leaves.kind,
                len(leaves.pages),
                head=leaves.head,
                folios=leaves.folios,
                sheet=None if leaves.art else leaves.pages.__getitem__,
                opens=leaves.opens,
                art=leaves.art,
            )

    def _add_puzzles(
        self, book: Pagination, group: Sequence[Turn], listed: Sequence[Turn], due: Sequence[Turn]
    ) -> None:
        first = group[0].section
        opener = first.index in self._opened and not group[0].start
        if opener:
            book.turn_to_recto()
        if listed:
            book.list_next(first.title, self._span(listed))
        if opener:
            book.add("opener", section=first.index, sheet=self._opener(self._section_display(first)))
        if due:
            self._days.add(book, first.head, group, due)
        else:
            book.add_runs("puzzles", first.head, [(turn, turn.section.puzzles) for turn in group])

    def _add_month(self, book: Pagination, turns: Sequence[Turn], due: Sequence[Turn]) -> Sequence[Turn]:
        frame, first = self.frame, turns[0].date
        assert first, "a calendar's turns have dates"
        title, span = month_and_year(first, frame.spec.language), self._span(turns)
        if frame.spec.style.openers:
            book.turn_to_recto()
        book.list_next(title)
        if frame.spec.style.openers:
            book.add("opener", sheet=self._opener(display.Display(title, ("calendar",), subtitle=span)))
        return self._days.add_days(book, turns, due)

    def _add_sheet(self, book: Pagination, turns: Sequence[Turn], copy: int) -> None:
        """One pupil's pages. As in a handout, a section with a title of its own starts another."""
        frame = self.frame
        if frame.spec.style.openers:
            book.turn_to_recto()
        book.list_next(sheet_name(frame.spec.pupils, copy, frame.words), self._span(turns))
        for title, same in itertools.groupby(turns, lambda turn: turn.section.section.title):
            self._days.add(book, sheet_heads(frame, title)[copy - 1], list(same), ())

    def _hint_grids(self, turns: Sequence[Turn]) -> Grids:
        return [(turn, grid) for turn in turns if (grid := self._hinted.get(turn.section.index))]

    def _add_back_part(self, book: Pagination, kind: str, head: Head, grids: Grids, may_open: bool) -> None:
        """The hints or the answers of the whole book."""
        if not grids:
            return
        words = self.frame.words
        title, opener = words(f"{kind}_title"), may_open and self._opens(grids)
        if opener:
            book.turn_to_recto()
        else:
            self._keep_from_facing(book, head, grids)
        book.list_next(title)
        if opener:
            span = puzzle_span(self.frame, [range(grids[0][0].numbers.start, grids[-1][0].numbers.stop)])
            note = words("hints_note") if kind == "hints" else ""
            shown = display.Display(title, ("words",), subtitle=span, note=note)
            book.add("opener", sheet=self._opener(shown))
        book.add_runs(kind, head, grids)

    def _keep_from_facing(self, book: Pagination, head: Head, grids: Grids) -> None:
        """Put a page for notes before hints or answers that would lie open beside their own puzzles."""
        after_puzzles = book.parts and book.parts[-1].kind == "puzzles"
        if not (grids and after_puzzles and is_recto(book.pages + 1)) or is_handout(self.frame.spec):
            return
        alone = Pagination()
        alone.add_runs("answers" if isinstance(grids[0][1], Arrangement) else "hints", head, grids)
        if set(alone.parts[0].numbers_on(1)) & set(book.parts[-1].numbers_on(book.pages)):
            self._add_leaves(book, [notes_leaves(self.frame)])

    def _opener(self, shown: display.Display) -> Callable[[int], Page]:
        return lambda _: Page(display.opener(self.frame, shown))

    def _section_display(self, planned: SectionPlan) -> display.Display:
        words = self.frame.words
        levels = presenter_of(planned.section).levels([planned.section], words)
        named = len(levels) == 1 and shows_level(self.frame.spec.style.caption)
        stars, meaning = (levels[0][0].stars, levels[0][1]) if named else (0, "")
        return display.Display(
            planned.title,
            ("sections", planned.index, "title"),
            eyebrow=words("part_number", number=planned.index + 1)
            if len(self._opened) == len(self.sections) > 1
            else "",
            subtitle=self._span(self._turns_of[planned.index]),
            stars=stars,
            note=meaning,
        )

    def _span(self, turns: Sequence[Turn]) -> str:
        return puzzle_span(self.frame, [turn.numbers for turn in turns])

    def _pad(self, book: Pagination) -> None:
        """Fill the last sheet. The very last page is blank, and any before it are ruled for notes."""
        booklet = self.frame.spec.print.booklet
        spoiler_on_back = booklet and book.parts[-1].kind in ("hints", "answers")
        least = int(spoiler_on_back or self._printer.last_page_blank)
        sheet = 4 if booklet else 2 if self._printer.shop else 1
        # The pages that short parts save by having no opener must not cost a thin book its binding.
        openers = sum(part.kind == "opener" for part in book.parts)
        saved = 2 * (len({(part.kind, part.section) for part in book.parts if part.runs}) - openers + 2)
        short = Product.of(self.frame.spec).stock.min_pages - book.pages
        if short <= saved and self.frame.spec.style.openers is None:
            least = max(least, short)
        spare = least + -(book.pages + least) % sheet
        if spare > 1:
            self._add_leaves(book, [notes_leaves(self.frame, spare - 1)])
        if spare:
            book.add("blank")


def _answer_grids(turns: Sequence[Turn], most: int | None = None) -> Grids:
    grids = []
    for turn in turns:
        if usual := turn.section.answers:
            roomier = turn.section.roomier_answers
            grids.append((turn, roomier(most) if roomier and most and most < usual.per_page else usual))
    return grids
