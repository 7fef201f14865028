"""The page plan: all that follows from the spec alone, so that an impossible book fails before any work."""

import functools
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from bookgen.errors import InputError, Problem
from bookgen.graphics.fonts import Fonts
from bookgen.layout.matter.chapters import Listed, book_levels
from bookgen.layout.page.frame import Margins, frame_for
from bookgen.layout.page.style import BookStyle, book_fonts
from bookgen.layout.plan.offers import offer_problems, spine_problems
from bookgen.layout.plan.parts import Run
from bookgen.layout.plan.preflight import page_count_problems, text_problems, with_fixes
from bookgen.layout.plan.printers import PRINTERS, Printer
from bookgen.layout.plan.product import Product
from bookgen.layout.plan.sections import SectionPlan
from bookgen.layout.plan.sequence import Layout
from bookgen.layout.plan.turns import Order, Turn
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.api.registry import is_listed
from bookgen.puzzles.api.section import Puzzle
from bookgen.spec.blocks.lengths import Size
from bookgen.spec.book import Spec
from bookgen.words import Words

T = TypeVar("T")


@dataclass(frozen=True)
class Plan:
    """Lengths are points."""

    layout: Layout
    broken_rules: Sequence[Problem] = ()
    """The printer's, and limits on answers to a page, which only a stored edition may break."""
    formats: Mapping[str, "Plan"] = field(default_factory=dict)

    @property
    def spec(self) -> Spec:
        return self.layout.frame.spec

    @functools.cached_property
    def product(self) -> Product:
        return Product.of(self.spec)

    @property
    def printer(self) -> Printer:
        return self.product.printer

    @property
    def style(self) -> BookStyle:
        return self.layout.frame.style

    @property
    def context(self) -> DrawContext:
        return self.layout.frame.context

    @property
    def trim(self) -> Size:
        return self.layout.frame.trim

    @property
    def margins(self) -> Margins:
        return self.layout.frame.margins

    @property
    def sections(self) -> Sequence[SectionPlan]:
        return self.layout.sections

    @property
    def turns(self) -> Sequence[Turn]:
        return self.layout.turns

    @functools.cached_property
    def order(self) -> Order:
        return [turn.section.index for turn in self.turns for _ in turn.numbers]

    def in_book_order(self, sections: Sequence[Sequence[T]]) -> Iterator[tuple[int, T]]:
        """Each of the sections' puzzles, after its section's index."""
        for turn in self.turns:
            own = sections[turn.section.index][turn.start : turn.start + len(turn.numbers)]
            yield from ((turn.section.index, puzzle) for puzzle in own)

    @property
    def pages(self) -> int:
        return self.layout.book.pages

    @property
    def answer_pages(self) -> int:
        """Of answers.pdf, so none unless the answers are separate."""
        return self.layout.answers.pages

    @property
    def gutter(self) -> float:
        """What a shop requires for this many pages; the inside margin is wider. At home, that margin."""
        return self.printer.gutter(self.pages) if self.printer.shop else self.margins.inner

    @property
    def spine(self) -> float | None:
        return self.product.spine(self.pages)

    @functools.cached_property
    def _runs(self) -> Mapping[str, Sequence[Run]]:
        """Those of its own puzzles, by their kind and in order of their numbers."""
        runs: dict[str, list[Run]] = defaultdict(list)
        for run in self.runs:
            if run.turn.index < self._count:
                runs[run.kind].append(run)
        return runs

    @functools.cached_property
    def _count(self) -> int:
        return self.spec.count

    @property
    def runs(self) -> Iterator[Run]:
        return (run for part in (*self.layout.book.parts, *self.layout.answers.parts) for run in part.runs)

    @functools.cached_property
    def turn_of_each(self) -> Sequence[Turn]:
        """For each puzzle, in book order."""
        return [turn for turn in self.turns for _ in turn.numbers]

    def page_of(self, kind: str, number: int) -> int:
        """Where a puzzle is among the "puzzles", or among the "hints" or "answers" if it has one."""
        runs = self._runs[kind]
        return runs[bisect_right(runs, number, key=lambda run: run.turn.numbers.start) - 1].page_of(number)

    def places(self) -> Iterator[tuple[int, int | None]]:
        """The page of each puzzle and of its answer, in book order."""
        answered = {run.turn.numbers: run for run in self._runs["answers"]}
        for puzzles in self._runs["puzzles"]:
            answers = answered.get(puzzles.turn.numbers)
            for number in puzzles.turn.numbers:
                yield puzzles.page_of(number), answers.page_of(number) if answers else None

    def previous_pages(self) -> dict[int, int]:
        """Of the previous night's answers, by their numbers."""
        runs = (run for run in self.runs if run.turn.index >= self._count)
        return {number: run.page_of(number) for run in runs for number in run.turn.numbers}


def plan_book(
    spec: Spec, listed: Listed | None = None, stored: bool = False, order: Order | None = None
) -> Plan:
    """Plan a resolved spec, or raise InputError with every problem.

    `listed` holds, by section index, the puzzles that the user chose, once they are rated.
    A `stored` edition was printed before, so a rule that has changed since does not stop it.
    `order` is that of a stored edition, or of the book that this is a format of.
    """
    fonts = book_fonts(spec.style, spec.language)
    lay_out = functools.partial(_lay_out, fonts=fonts, listed=listed, order=order)
    problems, broken = list(text_problems(spec, fonts)), list(offer_problems(spec))
    try:
        layout = lay_out(spec)
        _try_openers(layout)
    except InputError as refusal:
        if stored and (roomier := _with_room_for_answers(spec, refusal.problems)):
            plan = plan_book(roomier, listed, stored, order)
            return Plan(plan.layout, [*refusal.problems, *plan.broken_rules])
        raise InputError(*problems, *broken, *with_fixes(refusal.problems, spec, lay_out)) from None
    broken += page_count_problems(layout, lay_out) or spine_problems(spec, layout.book.pages)
    if problems or (broken and not stored):
        raise InputError(*problems, *broken)
    return Plan(layout, broken)


def _with_room_for_answers(spec: Spec, problems: Sequence[Problem]) -> Spec | None:
    """Without the numbers of answers to a page that were refused, since an answer may grow in a release."""
    keys = {problem.key for problem in problems}
    sections = tuple(
        each.model_copy(update={"answers_per_page": None})
        if ("sections", at, "answers_per_page") in keys
        else each
        for at, each in enumerate(spec.sections)
    )
    answers = spec.answers.model_copy(update={"per_page": None} if ("answers", "per_page") in keys else {})
    if sections == tuple(spec.sections) and answers == spec.answers:
        return None
    return spec.model_copy(update={"sections": sections, "answers": answers})


def listed_puzzles(spec: Spec, puzzles: Sequence[Sequence[Puzzle]]) -> Listed:
    """Out of each section's puzzles, those that the user chose."""
    sections = enumerate(spec.sections)
    return {index: puzzles[index] for index, each in sections if is_listed(each)}


def _lay_out(spec: Spec, fonts: Fonts, listed: Listed | None, order: Order | None) -> Layout:
    """The gutter depends on the page count, and the page count on the gutter, so it widens until it holds."""
    printer = PRINTERS[spec.print.printer]
    style = BookStyle.of(spec.style, spec.print, fonts)
    context = DrawContext(style, Words(spec.language, spec.words), spec.answers.place != "none")
    levels = tuple(sorted({caption.stars for caption, _ in book_levels(spec, context.words, listed)} - {0}))
    gutter = printer.gutter(0)
    while True:
        layout = Layout(frame_for(spec, style, context, gutter, levels), listed, order)
        needed = printer.gutter(layout.book.pages)
        if needed <= gutter:
            return layout
        gutter = needed


def _try_openers(layout: Layout) -> None:
    """Openers are drawn only on demand, but one whose title overflows must be refused now."""
    for part in layout.book.parts:
        if part.kind == "opener" and part.sheet:
            part.sheet(0)
