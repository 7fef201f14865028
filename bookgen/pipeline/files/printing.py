"""From a spec to its plan, and from an edition to its files."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from bookgen.edition import Edition, Printed
from bookgen.errors import InputError, Problem
from bookgen.exports import write_exports
from bookgen.layout.matter.chapters import Listed
from bookgen.layout.page.volume import answers_volume, book_volume
from bookgen.layout.plan.book import Plan, listed_puzzles, plan_book
from bookgen.layout.plan.offers import sales_problems
from bookgen.layout.plan.portable import PortablePlan, inheritable
from bookgen.layout.plan.turns import Order
from bookgen.pipeline.files.painting import write_volume
from bookgen.puzzles.api.section import Puzzle
from bookgen.release import release
from bookgen.spec.book import Spec
from bookgen.workers.base import Workers

log = logging.getLogger(__name__)


def plan_for(
    spec: Spec, sections: Sequence[Sequence[Puzzle]] | None = None, stored: Order | None = None
) -> Plan:
    """With a plan for each of its formats, or InputError with the problems of them all.

    The pages that teach techniques depend on the listed puzzles, once `sections` holds them.
    `stored` is the order of an edition that was printed before.
    """
    listed = None if sections is None else listed_puzzles(spec, sections)
    plans: list[Plan] = []
    problems: list[Problem] = []
    for each in (spec, *map(spec.in_format, spec.formats)):
        try:
            plans.append(_plan(each, listed, stored is not None, plans[0].order if plans else stored))
        except InputError as error:
            # A format would repeat those that it inherits.
            told = {(problem.cause, problem.fix) for problem in problems}
            problems += [
                each.places.locate(one) for one in error.problems if (one.cause, one.fix) not in told
            ]
    if problems:
        raise InputError(*problems)
    formats = dict(zip(spec.formats, map(inheritable, plans[1:]), strict=True))
    return inheritable(replace(plans[0], formats=formats))


def _plan(spec: Spec, listed: Listed | None, stored: bool, order: Order | None) -> Plan:
    plan = plan_book(spec, listed, stored, order)
    if spec.cover or "listing" in spec.exports:
        from bookgen.pipeline.files.cover import check_cover

        check_cover(spec, plan)
    for problem in map(spec.places.locate, plan.broken_rules):
        log.warning("%s is printed as it was stored, but a new book would be refused: %s", spec.id, problem)
    for problem in sales_problems(spec, plan.pages):
        log.warning("%s", spec.places.locate(problem))
    return plan


def paged(edition: Edition, plan: Plan, sections: Sequence[Sequence[Puzzle]]) -> Edition:
    """The edition with these puzzles, each in the place that this release's plan gives it."""
    in_order = plan.in_book_order(sections)
    plans = (plan, *plan.formats.values())
    places = zip(
        plan.spec.numbers, plan.turn_of_each, in_order, *(each.places() for each in plans), strict=True
    )

    def by_format(others: Sequence[tuple[int, int | None]]) -> dict[str, tuple[int, int | None]] | None:
        return dict(zip(plan.formats, others, strict=True)) or None

    puzzles = [
        Printed(number, index, page, answer_page, puzzle, by_format(others), turn.date, turn.copy)
        for number, turn, (index, puzzle), (page, answer_page), *others in places
    ]
    own, *others_pages = (each.previous_pages() for each in plans)
    previous = [
        replace(
            each,
            answer_page=own.get(each.number),
            formats=by_format([(each.page, pages.get(each.number)) for pages in others_pages]),
        )
        for each in edition.previous
    ]
    return replace(
        edition,
        puzzles=puzzles,
        previous=previous,
        pages=plan.pages,
        answer_pages=plan.answer_pages,
        formats={name: (each.pages, each.answer_pages) for name, each in plan.formats.items()} or None,
        version=release(),
    )


def write_files(edition: Edition, plan: Plan, folder: Path, workers: Workers) -> None:
    volumes = {"book.pdf": book_volume} | ({"answers.pdf": answers_volume} if plan.answer_pages else {})
    book = PortablePlan(plan, edition)
    for name, bind in volumes.items():
        with _when_whole(folder / name) as path, path.open("wb") as file:
            write_volume(file, book, bind, edition.shown, workers)
    if edition.spec.cover:
        from bookgen.pipeline.files.cover import write_cover

        with _when_whole(folder / "cover.pdf") as path:
            write_cover(edition, plan, path)
    if edition.spec.print.booklet:
        from bookgen.render.imposition import write_booklet

        with _when_whole(folder / "booklet.pdf") as path, path.open("wb") as file:
            write_booklet(file, book_volume(plan, edition.shown), plan)
    if "listing" in edition.spec.exports:
        from bookgen.pipeline.files.listing import write_listing

        write_listing(edition, plan, folder / "listing")
    write_exports(edition, plan, folder, workers.map, workers.share_files)
    for name, each in plan.formats.items():
        (folder / name).mkdir()
        write_files(edition.in_format(name), each, folder / name, workers)


@contextmanager
def _when_whole(path: Path) -> Iterator[Path]:
    """Not even the staging folder of a killed job holds half a PDF under a real name."""
    unfinished = path.with_suffix(".part")
    yield unfinished
    unfinished.replace(path)
