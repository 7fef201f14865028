"""What ``check`` says of a book, as plain values. Lengths are inches, and money is US dollars."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from bookgen.graphics.marks import INCH, MM
from bookgen.layout.plan.arrangement import Arrangement
from bookgen.layout.plan.book import Plan
from bookgen.layout.plan.cost import least_price, printing_cost, royalty
from bookgen.layout.plan.printers import RULES_DATE
from bookgen.layout.plan.sections import SectionPlan
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import View
from bookgen.spec.book import Spec


@dataclass(frozen=True)
class SectionSummary:
    title: str
    puzzles: int
    per_page: int
    cell_mm: float
    answers_per_page: int | None

    @classmethod
    def of(cls, plan: SectionPlan, grids: Mapping[tuple[int, View], Arrangement]) -> Self:
        puzzles, answers = grids[plan.index, View.PUZZLE], grids.get((plan.index, View.ANSWER))
        cell = round(puzzles.fit.cell / MM, 1)
        return cls(
            plan.title, plan.section.count, puzzles.per_page, cell, answers.per_page if answers else None
        )


@dataclass(frozen=True, kw_only=True)
class Summary:
    """``dataclasses.asdict`` gives its JSON. What does not apply to the book is None."""

    id: str
    title: str
    days: Sequence[str]
    """The weekdays that get this book."""
    printer: str
    binding: str
    isbn: str | None
    trim: tuple[float, float]
    with_bleed: tuple[float, float] | None
    """The size of the pages, where art that runs to their edge makes them larger than the trim."""
    puzzles: int
    pages: int
    answer_pages: int
    gutter: float
    spine: float | None
    cover: tuple[float, float] | None
    spine_text: bool
    cost: float | None
    least_price: float | None
    price: float | None
    royalty: float | None
    rates_date: str | None
    notes: Sequence[str]
    sections: Sequence[SectionSummary]
    formats: Mapping[str, "Summary"]
    other_days: Sequence["Summary"] = field(default_factory=list)
    """Where sections have `days`: the week's other books."""


def summarise(plan: Plan, days: Sequence[str]) -> Summary:
    from bookgen.pipeline.files.cover import check_cover

    spec, price = plan.spec, plan.spec.print.price
    cover = check_cover(spec, plan) if spec.cover else None
    paper = plan.layout.frame.paper(1)
    cost = printing_cost(plan.product, plan.pages)
    grids = _smallest_grids(plan)
    return Summary(
        id=str(spec.id),
        title=spec.title,
        days=days,
        printer=spec.print.printer,
        binding=spec.print.binding,
        isbn=spec.isbn,
        trim=(_inches(plan.trim.width), _inches(plan.trim.height)),
        with_bleed=(_inches(paper.width), _inches(paper.height)) if paper.size != plan.trim else None,
        puzzles=spec.count,
        pages=plan.pages,
        answer_pages=plan.answer_pages,
        gutter=_inches(plan.gutter),
        spine=_inches(plan.spine) if plan.spine and (plan.printer.shop or cover) else None,
        cover=(_inches(cover.width), _inches(cover.height)) if cover else None,
        spine_text=bool(cover and cover.spine_text),
        cost=float(cost) if cost else None,
        least_price=float(least_price(cost)) if cost else None,
        price=price,
        royalty=float(royalty(cost, price)) if cost and price else None,
        rates_date=RULES_DATE.isoformat() if cost else None,
        notes=list(_notes(spec)),
        sections=[SectionSummary.of(each, grids) for each in plan.sections],
        formats={name: summarise(each, days) for name, each in plan.formats.items()},
    )


def _smallest_grids(plan: Plan) -> dict[tuple[int, View], Arrangement]:
    """By section. A calendar arranges each different day on its own."""
    used = [(run.section.index, run.grid) for run in plan.runs if isinstance(run.grid, Arrangement)]
    return {(index, grid.view): grid for index, grid in sorted(used, key=lambda each: -each[1].fit.cell)}


def _inches(points: float) -> float:
    return round(points / INCH, 4)


def _notes(spec: Spec) -> Iterator[str]:
    if spec.defers_answers:
        yield "This is a night of a batch, with the answers of the night before. `build` prints its own."
    graded = [section for section in spec.sections if KINDS[section.kind].grader]
    if any(section.count < len(KINDS[section.kind].listed(section) or ()) for section in graded):
        yield (
            "Pages are for the first puzzles of each list. If other books have used those, "
            "the next ones may need other lessons."
        )
