"""Checking a puzzle of any kind: it is drawn afresh from the edition, and its page must hold those marks."""

import io
from collections.abc import Iterator
from contextlib import closing

import pypdfium2

from bookgen.edition import Printed
from bookgen.layout.plan import Plan
from bookgen.puzzles.presenter import View
from bookgen.puzzles.registry import KINDS
from bookgen.render.pdf import write_pdf
from bookgen.verify.scan import TEXT, Scan, scanned


def transcript(scan: Scan) -> str:
    """The marks in the order of painting. Places and sizes are left out, so a new layout changes nothing."""
    return "".join(
        scan.string(mark) if mark.kind == TEXT else f"<{scan.length(mark)} {mark.fill}>"
        for mark in scan.marks
    )


def expected_transcripts(plan: Plan, drawings: list[tuple[Printed, View]]) -> Iterator[str]:
    figures = []
    for printed, view in drawings:
        planned = plan.sections[printed.section]
        arrangement = (view is View.ANSWER and planned.answers) or planned.puzzles
        presenter = KINDS[planned.section.kind].presenter
        figures.append(presenter.draw(printed.puzzle, planned.section, view, arrangement.fit, plan.setting))
    file = io.BytesIO()
    write_pdf(file, figures, plan.look)
    with closing(pypdfium2.PdfDocument(file.getvalue())) as document:
        for page in range(1, len(figures) + 1):
            with scanned(document, page) as scan:
                yield transcript(scan)
