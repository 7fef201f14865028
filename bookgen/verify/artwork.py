"""Checking a page that is not just Sudoku: it is drawn afresh from the edition, and must hold those marks."""

import io
from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2

from bookgen.edition import Edition
from bookgen.layout.page.volume import answers_volume, book_volume
from bookgen.layout.plan.book import listed_puzzles, plan_book
from bookgen.render.fonts import Fonts
from bookgen.render.pdf.document import write_pdf
from bookgen.verify.scan import TEXT, Scan, scanned


def transcript(scan: Scan) -> str:
    """The marks in the order of painting. Places and sizes are left out, so a new layout changes nothing."""
    return "".join(
        scan.string(mark) if mark.kind == TEXT else f"<{scan.length(mark)} {mark.fill}>"
        for mark in scan.marks
    )


def expected_transcripts(
    edition: Edition, pages: Sequence[int], of_answers: bool
) -> Iterator[tuple[int, str]]:
    spec = edition.spec
    plan = plan_book(spec, Fonts(spec.style.fonts), listed_puzzles(spec, edition.by_section()))
    volume = (answers_volume if of_answers else book_volume)(plan, edition.puzzles)
    pages = [page for page in pages if page <= len(volume)]
    file = io.BytesIO()
    write_pdf(file, map(volume.page, pages), plan.style)
    with closing(pypdfium2.PdfDocument(file.getvalue())) as document:
        for index, page in enumerate(pages, 1):
            with scanned(document, index) as scan:
                yield page, transcript(scan)
