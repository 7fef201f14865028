"""Checking a run of pages, as a task for a worker."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from bookgen.puzzles.api.section import View
from bookgen.spec.book import Spec
from bookgen.verification.compare import Legend
from bookgen.verification.drawings import DrawingCheck, Slot
from bookgen.verification.files import Finding
from bookgen.verification.rules import Rules


class Pages(NamedTuple):
    source: Path | bytes
    spec: Spec
    numbers: range
    slots: Mapping[int, Sequence[Slot]]


@dataclass
class PageFindings:
    findings: list[Finding] = field(default_factory=list)
    blanks: set[int] = field(default_factory=set)
    matter: dict[int, list[str]] = field(default_factory=dict)
    """The runs of text on each page that has no puzzle or answer."""
    legends: dict[tuple[int, View], Legend] = field(default_factory=dict)


def check_pages(task: Pages) -> PageFindings:
    from bookgen.verification.scan import scans

    rules, drawings = Rules.of(task.spec), DrawingCheck(task.spec)
    report = PageFindings(legends=drawings.legends)
    with closing(pypdfium2.PdfDocument(task.source)) as document:
        pages = len(document)
        for page, scan in zip(task.numbers, scans(document, task.numbers), strict=True):
            causes = list(rules.page_faults(scan, page, pages))
            if not scan.marks:
                report.blanks.add(page)
            if page in task.slots:
                causes += drawings.faults(scan, page, task.slots[page])
            else:
                report.matter[page] = [text.string for text in scan.texts]
            report.findings += ((page, cause) for cause in causes)
    return report
