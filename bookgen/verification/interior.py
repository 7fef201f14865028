"""book.pdf and answers.pdf. Workers read the pages, and what concerns the whole file is settled here."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import pypdfium2

from bookgen.edition import Edition
from bookgen.layout.plan.printers import MAX_BLANKS_IN_A_ROW
from bookgen.puzzles.api.section import View
from bookgen.verification.compare import Legend
from bookgen.verification.drawings import Slot
from bookgen.verification.files import Finding
from bookgen.verification.matter import matter_faults
from bookgen.verification.pages import PageFindings, Pages, check_pages
from bookgen.verification.rules import Rules
from bookgen.workers.base import Workers

_MIN_RUN, _MAX_RUN = 16, 200
"""Pages in a task. Each opens the file anew."""


class Interior:
    def __init__(self, edition: Edition, unsound: set[int], workers: Workers) -> None:
        """The puzzles whose numbers are `unsound` failed their proof."""
        self._edition = edition
        self._unsound = unsound
        self._workers = workers
        self._rules = Rules.of(edition.spec, edition.rules_date)
        self._legends: dict[int, Legend] = {}
        self._answer_pages = {printed.number: printed.answer_page for printed in edition.puzzles}

    def book_faults(self, path: Path, document: pypdfium2.PdfDocument) -> Iterator[Finding]:
        pages, whole = len(document), PageFindings()
        yield from ((None, cause) for cause in self._rules.length_faults(pages))
        views = (View.PUZZLE,) if self._edition.spec.answers.place == "separate" else tuple(View)
        yield from self._faults(path, document, views, self._edition.pages, whole)
        yield from matter_faults(self._edition, whole.matter)
        blanks = whole.blanks
        if self._rules.printer.last_page_blank and pages not in blanks:
            yield pages, f"{self._rules.printer.name} needs the last page blank"
        for page in sorted(blanks) if self._rules.printer.shop else ():
            if page - 1 not in blanks and blanks.issuperset(range(page, page + MAX_BLANKS_IN_A_ROW + 1)):
                yield page, f"more than {MAX_BLANKS_IN_A_ROW} blank pages in a row start here"

    def answers_faults(self, path: Path, document: pypdfium2.PdfDocument) -> Iterator[Finding]:
        return self._faults(path, document, (View.ANSWER,), self._edition.answer_pages, PageFindings())

    def _faults(
        self,
        path: Path,
        document: pypdfium2.PdfDocument,
        views: tuple[View, ...],
        planned: int,
        whole: PageFindings,
    ) -> Iterator[Finding]:
        pages = len(document)
        if pages != planned:
            yield min(pages, planned) + 1, f"the page count is {pages}, and the edition's is {planned}"
        yield from ((None, cause) for cause in self._rules.file_faults(document))
        slots = self._slots(views)
        for report in self._workers.map(check_pages, self._tasks(path, pages, slots)):
            yield from report.findings
            yield from self._legend_faults(report)
            whole.blanks |= report.blanks
            whole.matter |= report.matter
        for page, lost in slots.items():
            yield page, f"{lost[0]} should be on this page, which the file does not have"

    def _slots(self, views: tuple[View, ...]) -> dict[int, list[Slot]]:
        slots = defaultdict(list)
        for view in views:
            for printed in self._edition.puzzles if view is View.PUZZLE else self._edition.shown:
                if (page := printed.page if view is View.PUZZLE else printed.answer_page) is not None:
                    slots[page].append(Slot(printed, view, printed.number not in self._unsound))
        return slots

    def _tasks(self, path: Path, pages: int, slots: dict[int, list[Slot]]) -> Iterator[Pages]:
        """Each takes its own pages out of `slots`."""
        source = path.absolute() if self._workers.share_files else path.read_bytes()
        length = min(max(pages // (8 * self._workers.size), _MIN_RUN), _MAX_RUN)
        for first in range(1, pages + 1, length):
            run = range(first, min(first + length, pages + 1))
            yield Pages(
                source, self._edition.spec, run, {page: slots.pop(page) for page in run if page in slots}
            )

    def _legend_faults(self, report: PageFindings) -> Iterator[Finding]:
        """A puzzle and its answer may be read by different workers."""
        for (number, view), legend in report.legends.items():
            if view is View.PUZZLE:
                self._legends[number] = legend
                continue
            posed = self._legends.pop(number, {})
            if not all(symbol.is_like(posed.get(value, symbol)) for value, symbol in legend.items()):
                page = self._answer_pages[number]
                yield page, f"answer {number}: its shapes are not those of its puzzle"
