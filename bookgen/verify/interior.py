"""book.pdf and answers.pdf, page by page."""

from collections import defaultdict
from collections.abc import Iterator

import pypdfium2

from bookgen.edition import Edition, Printed
from bookgen.errors import InputError
from bookgen.layout.plan.printers import MAX_BLANKS_IN_A_ROW
from bookgen.puzzles.api.presenter import View
from bookgen.puzzles.sudoku.formats.validation import flaw_in_form
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import Sudoku
from bookgen.release import release
from bookgen.verify.artwork import expected_transcripts, transcript
from bookgen.verify.files import Finding
from bookgen.verify.rules import Rules
from bookgen.verify.scan import Scan, scanned
from bookgen.verify.sudoku import Legend, SudokuPage

Drawing = tuple[Printed, View]


def name_of(printed: Printed, view: View) -> str:
    return f"{view.value} {printed.number}"


def _difference(drawings: list[Drawing]) -> str:
    names = ", ".join(name_of(*drawing) for drawing in drawings)
    return f"what is drawn differs from the edition{f' ({names})' if names else ''}"


class Interior:
    def __init__(self, edition: Edition, unsound: set[int]) -> None:
        """The puzzles whose numbers are `unsound` failed their proof, so they may not even be drawable."""
        self._edition = edition
        self._unsound = unsound
        self._rules = Rules.of(edition.spec)
        self._legends: dict[int, Legend] = defaultdict(dict)

    def book_faults(self, document: pypdfium2.PdfDocument) -> Iterator[Finding]:
        pages = len(document)
        yield from ((None, cause) for cause in self._rules.length_faults(pages))
        views = (View.PUZZLE,) if self._edition.spec.answers.place == "separate" else tuple(View)
        blanks: set[int] = set()
        yield from self._faults(document, views, self._edition.pages, blanks)
        if self._rules.printer.last_page_blank and pages not in blanks:
            yield pages, f"{self._rules.printer.name} needs the last page blank"
        for page in sorted(blanks) if self._rules.printer.shop else ():
            if page - 1 not in blanks and blanks.issuperset(range(page, page + MAX_BLANKS_IN_A_ROW + 1)):
                yield page, f"more than {MAX_BLANKS_IN_A_ROW} blank pages in a row start here"

    def answers_faults(self, document: pypdfium2.PdfDocument) -> Iterator[Finding]:
        return self._faults(document, (View.ANSWER,), self._edition.answer_pages, set())

    def _faults(
        self, document: pypdfium2.PdfDocument, views: tuple[View, ...], planned: int, blanks: set[int]
    ) -> Iterator[Finding]:
        pages = len(document)
        if pages != planned:
            yield min(pages, planned) + 1, f"the page count is {pages}, and the edition's is {planned}"
        yield from ((None, cause) for cause in self._rules.file_faults(document))
        drawings: dict[int, list[Drawing]] = defaultdict(list)
        for printed in self._edition.puzzles:
            for view in views:
                if (page := printed.page if view is View.PUZZLE else printed.answer_page) is not None:
                    drawings[page].append((printed, view))
        expected: dict[int, str] = {}
        try:
            # With a page lost or added, every later one would be blamed.
            if pages == planned:
                expected = self._redrawn(pages, drawings, of_answers=View.PUZZLE not in views)
        except InputError as error:
            yield None, f"it cannot be compared with the edition: {error.problems[0].cause}"
        for page in range(1, pages + 1):
            with scanned(document, page) as scan:
                if not scan.marks:
                    blanks.add(page)
                yield from ((page, cause) for cause in self._rules.page_faults(scan, page, pages))
                if page in expected and transcript(scan) != expected[page]:
                    yield page, _difference(drawings.get(page, []))
                yield from ((page, cause) for cause in self._drawing_faults(scan, drawings.pop(page, [])))
        for page, lost in drawings.items():
            yield page, f"{name_of(*lost[0])} should be on this page, which the file does not have"

    def _drawing_faults(self, scan: Scan, drawings: list[Drawing]) -> Iterator[str]:
        boards, others = None, []
        for printed, view in drawings:
            section = self._edition.spec.sections[printed.section]
            if isinstance(printed.puzzle, Sudoku) and isinstance(section, SudokuSection):
                if printed.number in self._unsound and flaw_in_form(printed.puzzle):
                    continue
                boards = boards or SudokuPage(scan)
                legend = self._legends[printed.number]
                causes = boards.faults(printed.number, printed.puzzle, view, section.symbols, legend)
                yield from (f"{name_of(printed, view)}: {cause}" for cause in causes)
            else:
                others.append((printed, view))
        labels = set(map(scan.string, scan.texts)) if others else set()
        for printed, view in others:
            if str(printed.number) not in labels:
                yield f"{name_of(printed, view)}: its number is not on the page"

    def _redrawn(self, pages: int, drawings: dict[int, list[Drawing]], of_answers: bool) -> dict[int, str]:
        """What each page should hold, but for those of Sudoku alone, which are read cell by cell."""
        wanted = [
            page
            for page in range(1, pages + 1)
            if {printed.puzzle.kind for printed, _ in drawings.get(page, ())} != {Sudoku.kind}
        ]
        # Another release may draw or word a page differently.
        if not wanted or self._unsound or self._edition.version != release():
            return {}
        return dict(expected_transcripts(self._edition, wanted, of_answers))
