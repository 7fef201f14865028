"""From a spec to its plan, and from an edition to its files."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from bookgen.edition import Edition, Printed
from bookgen.exports import write_exports
from bookgen.layout.page.volume import answers_volume, book_volume
from bookgen.layout.plan.book import Plan, listed_puzzles, plan_book
from bookgen.puzzles.api.section import Puzzle
from bookgen.release import release
from bookgen.render.pdf.document import write_pdf
from bookgen.spec.book import Spec
from bookgen.workers.base import Workers


def plan_for(spec: Spec, sections: Sequence[Sequence[Puzzle]] | None = None) -> Plan:
    """The pages that teach techniques depend on the listed puzzles, once `sections` holds them."""
    listed = None if sections is None else listed_puzzles(spec, sections)
    with spec.places.locating():
        plan = plan_book(spec, listed)
        if spec.cover or "listing" in spec.exports:
            from bookgen.pipeline.cover import check_cover

            check_cover(spec, plan)
    return plan


def paged(edition: Edition, plan: Plan, sections: Sequence[Sequence[Puzzle]]) -> Edition:
    """The edition with these puzzles, each in the place that this release's plan gives it."""
    in_order = ((index, puzzle) for index, puzzles in enumerate(sections) for puzzle in puzzles)
    puzzles = [
        Printed(number, index, *pages, puzzle)
        for number, ((index, puzzle), pages) in enumerate(zip(in_order, plan.places(), strict=True), 1)
    ]
    return replace(
        edition,
        puzzles=puzzles,
        pages=plan.pages,
        answer_pages=plan.answer_pages,
        version=release(),
    )


def write_files(edition: Edition, plan: Plan, folder: Path, workers: Workers) -> None:
    volumes = {"book.pdf": book_volume} | ({"answers.pdf": answers_volume} if plan.answer_pages else {})
    for name, bind in volumes.items():
        volume = bind(plan, edition.puzzles)
        with _when_whole(folder / name) as path, path.open("wb") as file:
            write_pdf(file, volume, plan.style, volume.metadata)
    if edition.spec.cover:
        from bookgen.pipeline.cover import write_cover

        with _when_whole(folder / "cover.pdf") as path:
            write_cover(edition, plan, path)
    if edition.spec.print.booklet:
        from bookgen.render.imposition import write_booklet

        with _when_whole(folder / "booklet.pdf") as path, path.open("wb") as file:
            write_booklet(file, book_volume(plan, edition.puzzles), plan)
    if "listing" in edition.spec.exports:
        from bookgen.pipeline.listing import write_listing

        write_listing(edition, plan, folder / "listing")
    write_exports(edition, plan, folder, workers.map)


@contextmanager
def _when_whole(path: Path) -> Iterator[Path]:
    """Not even the staging folder of a killed job holds half a PDF under a real name."""
    unfinished = path.with_suffix(".part")
    yield unfinished
    unfinished.replace(path)
