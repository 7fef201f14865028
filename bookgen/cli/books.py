"""Commands that make or examine a book."""

import logging
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from bookgen.cli.console import showing_progress
from bookgen.cli.options import OUTPUT, Form, Out, ReportFormat, Scheduler, Seed, SpecFile, WorkerCount
from bookgen.cli.results import reported
from bookgen.errors import JobError, Problem

log = logging.getLogger(__name__)


def build(
    spec: SpecFile,
    out: Out = OUTPUT,
    workers: WorkerCount = None,
    seed: Seed = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Draw new puzzles for an existing book.")] = False,
    scheduler: Scheduler = None,
    form: Form = ReportFormat.TEXT,
) -> None:
    """Make one book in DIR/<id>/."""
    from bookgen.pipeline import jobs

    with reported(form) as result:
        with showing_progress() as progress:
            book = jobs.build(
                spec, out, workers=workers, seed=seed, fresh=fresh, scheduler=scheduler, progress=progress
            )
        log.info("%s", book.summary)
        edition = book.edition
        result.text = "\n".join(map(str, book.files))
        result.data = {"id": edition.id, "seed": edition.seed, "puzzles": len(edition.puzzles)}
        result.data |= {"pages": book.pages, "folder": book.folder, "files": book.files}


def reprint(
    edition: Annotated[Path, typer.Argument(metavar="EDITION_JSON", help="A book's edition.json.")],
    out: Out = OUTPUT,
    workers: WorkerCount = None,
) -> None:
    """Print a stored edition again, with no generation."""
    from bookgen.pipeline import jobs

    book = jobs.reprint(edition, out, workers=workers)
    log.info("%s", book.summary)
    print(*book.files, sep="\n")


def preview(spec: SpecFile, out: Out = OUTPUT, workers: WorkerCount = None, seed: Seed = None) -> None:
    """Make a PNG of the cover and one page of each kind."""
    from bookgen.pipeline.preview import write_preview

    print(write_preview(spec, out, workers, seed))


def verify(
    folder: Annotated[Path, typer.Argument(metavar="BOOK_DIR", help="A finished book.")],
    workers: WorkerCount = None,
    form: Form = ReportFormat.TEXT,
) -> None:
    """Check a finished book's puzzles and its printer's rules."""
    from bookgen.pipeline import verifying

    with reported(form) as result:
        result.data = {"folder": folder}
        if faults := verifying.verify(folder, workers=workers):
            result.data["problems"] = [
                asdict(Problem(fault.cause, place=fault.place)) | fault._asdict() for fault in faults
            ]
            raise JobError("\n".join([f"{folder} failed its check:", *map(str, faults)]))
        result.text = f"{folder}: every puzzle and page is sound"
