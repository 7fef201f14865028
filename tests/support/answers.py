"""One answer, printed in a book and read back from its page."""

import dataclasses
from pathlib import Path

import pypdfium2

from bookgen.edition import Printed
from bookgen.layout.page.volume import book_volume
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import View
from bookgen.scan.drawings import numbered_drawings
from bookgen.store.editions import read_edition
from bookgen.verification import verify_book
from bookgen.verification.drawings import DrawingCheck, Slot
from bookgen.verification.scan import scanned
from bookgen.words import Words
from tests.support.pages import pdf_bytes, plan_of

RELEASED = Path(__file__).parents[1] / "puzzles" / "released"
"""A FreeCell deal and boards in the modes swaps and best, as release 0.1.0 printed them. It is frozen."""


def _answer_page(section, puzzle, book):
    plan = plan_of(sections=[{"count": 1, **section}], front_matter=[], **book)
    printed = Printed(1, 0, *next(iter(plan.places())), puzzle)
    document = pypdfium2.PdfDocument(pdf_bytes(book_volume(plan, [printed]), plan.style))
    return plan.spec, printed, scanned(document, printed.answer_page)


def printed_answer(section, puzzle, **book):
    spec, _, page = _answer_page(section, puzzle, book)
    body = numbered_drawings(page, [1])[0].body
    return KINDS[puzzle.kind].reader.read(body, spec.sections[0], View.ANSWER, Words())


def answer_faults(section, drawn, claimed, **book):
    spec, printed, page = _answer_page(section, drawn, book)
    slot = Slot(dataclasses.replace(printed, puzzle=claimed), View.ANSWER)
    return list(DrawingCheck(spec).faults(page, printed.answer_page, [slot]))


def released_faults(number, change):
    """Those of one released answer, if its puzzle had the fields that `change` gives."""
    edition = read_edition(RELEASED / "edition.json")
    assert verify_book(RELEASED, edition) == []
    printed = edition.puzzles[number - 1]
    changed = dataclasses.replace(printed.puzzle, **change(printed.puzzle))
    slots = [
        Slot(dataclasses.replace(each, puzzle=changed) if each is printed else each, View.ANSWER)
        for each in edition.puzzles
        if each.answer_page == printed.answer_page
    ]
    page = scanned(pypdfium2.PdfDocument(RELEASED / "book.pdf"), printed.answer_page)
    return list(DrawingCheck(edition.spec).faults(page, printed.answer_page, slots))
