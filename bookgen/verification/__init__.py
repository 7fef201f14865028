"""Checking a finished book from its files alone."""

import functools
import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from bookgen.edition import Edition, Printed
from bookgen.layout.plan.offers import offer_problems, spine_problems
from bookgen.puzzles.api.registry import KINDS, presenter_of
from bookgen.verification.files import Fault, file_faults
from bookgen.verification.interior import Interior
from bookgen.verification.rules import Rules
from bookgen.workers.base import InProcess, Workers

__all__ = ["Fault", "verify_book"]

_BOOK, _ANSWERS, _COVER = "book.pdf", "answers.pdf", "cover.pdf"
_PROOFS_A_TASK = 2500
"""Many, since each worker that proves any must load the kernels."""
_MAX_REPEATS = 10


def verify_book(folder: Path, edition: Edition, workers: Workers | None = None) -> list[Fault]:
    """Everything that is wrong with the book in the folder. Nothing is, if the list is empty."""
    workers = workers or InProcess()
    disproved = list(_disproved(edition, workers))
    faults = [
        Fault(_BOOK, printed.page, f"puzzle {printed.number}: {cause}")
        for printed, cause in (*disproved, *_repeated(edition))
    ]
    unsound = {printed.number for printed, _ in disproved}
    faults += _format_faults(folder, edition, unsound, workers)
    for name in edition.spec.formats:
        found = _format_faults(folder / name, edition.in_format(name), unsound, workers)
        faults += (fault._replace(file=f"{name}/{fault.file}") for fault in found)
    return list(_abridged(faults))


def _format_faults(folder: Path, edition: Edition, unsound: set[int], workers: Workers) -> list[Fault]:
    spec, rules = edition.spec, Rules.of(edition.spec, edition.rules_date)
    interior = Interior(edition, unsound, workers)
    in_book = list(file_faults(folder / _BOOK, functools.partial(interior.book_faults, folder / _BOOK)))
    faults = [*in_book, *_unanswered(edition)]
    if edition.answer_pages:
        faults += file_faults(
            folder / _ANSWERS, functools.partial(interior.answers_faults, folder / _ANSWERS)
        )
    for problem in (*offer_problems(spec), *spine_problems(spec, edition.pages)):
        faults += (Fault(_BOOK, None, cause) for cause in rules.corrected(problem.cause))
    if spec.cover:
        from bookgen.verification.outside import cover_faults

        faults += file_faults(folder / _COVER, functools.partial(cover_faults, rules, edition.pages))
    if rules.printer.shop:
        from bookgen.verification.press import press_faults

        unreadable = {fault.file for fault in faults if fault.cause.startswith("the file ")}
        for name in (_BOOK, *[_ANSWERS] * bool(edition.answer_pages), *[_COVER] * bool(spec.cover)):
            faults += () if name in unreadable else press_faults(folder / name, rules, name == _COVER)
    # A booklet is checked against the book, so the book's faults would be blamed on it too.
    if spec.print.booklet and not in_book:
        from bookgen.verification.outside import booklet_faults

        faults += file_faults(
            folder / "booklet.pdf", functools.partial(booklet_faults, rules, folder / _BOOK)
        )
    return faults


def _abridged(faults: list[Fault]) -> Iterator[Fault]:
    """What is wrong with every page is said once, so that it does not bury the rest."""
    pages = Counter((fault.file, fault.cause) for fault in faults)
    for fault in faults:
        count = pages[fault.file, fault.cause]
        if count > _MAX_REPEATS:
            pages[fault.file, fault.cause] = 0
            yield fault._replace(cause=f"{fault.cause}; the same on {count - 1:,} more pages")
        elif count:
            yield fault


def _disproved(edition: Edition, workers: Workers) -> Iterator[tuple[Printed, str]]:
    puzzles = edition.shown
    tasks = (puzzles[start : start + _PROOFS_A_TASK] for start in range(0, len(puzzles), _PROOFS_A_TASK))
    return itertools.chain.from_iterable(workers.map(_prove, tasks))


def _prove(puzzles: Sequence[Printed]) -> list[tuple[Printed, str]]:
    failed: list[tuple[Printed, str]] = []
    for kind in KINDS.values():
        if of_kind := [printed for printed in puzzles if printed.puzzle.kind == kind.name]:
            causes = kind.faults([printed.puzzle for printed in of_kind])
            failed += ((printed, cause) for printed, cause in zip(of_kind, causes, strict=True) if cause)
    return failed


def _unanswered(edition: Edition) -> Iterator[Fault]:
    spec = edition.spec
    due = edition.previous if spec.defers_answers else edition.puzzles
    for printed in due if spec.answers.place != "none" else ():
        section = spec.all_sections[printed.section]
        if printed.answer_page is None and presenter_of(section).has_answers(section):
            yield Fault(_BOOK, printed.page, f"puzzle {printed.number}: the edition gives its answer no page")


def _repeated(edition: Edition) -> Iterator[tuple[Printed, str]]:
    first_seen: dict[str, int] = {}
    for printed in edition.puzzles:
        section = edition.spec.sections[printed.section]
        kind = KINDS[section.kind]
        # Puzzles that the user chose are printed as chosen.
        if kind.listed(section) is None:
            first = first_seen.setdefault(f"{kind.name} {kind.identity(printed.puzzle)}", printed.number)
            if first != printed.number:
                yield printed, f"it repeats puzzle {first}"
