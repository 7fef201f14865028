"""Which pages show a book best, and pictures of them, for the contact sheet and the listing."""

import io
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing
from typing import NamedTuple

import pypdfium2

from bookgen.edition import Printed
from bookgen.graphics.marks import Figure
from bookgen.layout.page.page import Page
from bookgen.layout.page.style import BookStyle
from bookgen.layout.page.volume import Volume, answers_volume, book_volume
from bookgen.layout.plan.book import Plan
from bookgen.puzzles.api.registry import presenter_of
from bookgen.render.pdf.document import write_pdf

_MAX_SORTS = 12
"""Of puzzle page, so that the sheet stays quick to make and small enough to take in."""

_NAMES = {"title": "Title page", "opener": "Section opener", "own": "Your own page"}


class Pick(NamedTuple):
    separate: bool
    """In answers.pdf."""
    page: int
    label: str


def volumes_of(plan: Plan, puzzles: Sequence[Printed]) -> tuple[Volume, Volume]:
    return book_volume(plan, puzzles), answers_volume(plan, puzzles)


def picks(plan: Plan) -> Iterator[Pick]:
    """The first page of each kind, where sections that look different count as different kinds."""
    sorts: dict[str, int] = {}
    for planned in plan.sections:
        name = presenter_of(planned.section).cover_info(planned.section, plan.context.words).name
        sorts.setdefault(
            f"{name} {planned.section.appearance} {planned.puzzles.fit.height:.0f}", planned.index
        )
    first_of_each_kind = {planned.section.kind: planned.index for planned in reversed(plan.sections)}
    shown = {*first_of_each_kind.values(), *list(sorts.values())[:_MAX_SORTS]}
    seen = {"blank"}
    for separate, volume in zip((False, True), volumes_of(plan, ()), strict=True):
        for part in volume.parts:
            name = _NAMES.get(part.kind, part.kind.capitalize().replace("-", " "))
            if part.kind in ("puzzles", "answers"):
                firsts = [
                    run
                    for run in part.runs
                    if run.section.index % len(plan.sections) in shown and not run.turn.start
                ]
                labels = {
                    run.page: "Answers: " * (run.kind == "answers") + run.section.title
                    for run in reversed(firsts)
                }
                yield from (Pick(separate, page, label) for page, label in sorted(labels.items()))
            elif part.kind == "own" or (part.pages and part.kind not in seen):
                seen.add(part.kind)
                yield Pick(separate, part.first_page, name)


def as_pdf(pages: Sequence[Page | Figure], style: BookStyle) -> AbstractContextManager[pypdfium2.PdfDocument]:
    """Open, so that they can be rendered just as they print."""
    file = io.BytesIO()
    write_pdf(file, pages, style)
    return closing(pypdfium2.PdfDocument(file.getvalue()))
