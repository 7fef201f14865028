"""Commands for unattended runs."""

import logging
from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bookgen.cli.options import OUTPUT, Form, Out, ReportFormat, Scheduler, WorkerCount
from bookgen.cli.results import reported
from bookgen.cli.running import FAILED
from bookgen.cli.tables import aligned

Specs = Annotated[list[Path], typer.Argument(metavar="SPEC_OR_DIR...", help="Specs, or folders of them.")]

Site = Annotated[bool, typer.Option("--site", help="Also keep a website of the nights in DIR.")]

log = logging.getLogger(__name__)


class SchedulerKind(StrEnum):
    CRON = "cron"
    SYSTEMD = "systemd"
    LAUNCHD = "launchd"
    WINDOWS = "windows"
    GITHUB = "github"


def batch(
    specs: Specs,
    date: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="The night.  [default: today]")
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="Fill in every night up to this one, or `today`.")
    ] = None,
    site: Site = False,
    out: Out = OUTPUT,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
) -> None:
    """Make and verify dated books, in DIR/<id>-<date>/."""
    from bookgen.nightly import nights

    report = nights.batch(specs, out, date=date, until=until, site=site, workers=workers, scheduler=scheduler)
    for book in report.books:
        if book.status == "built":
            print(book.folder)
    tally = Counter(book.status for book in report.books)
    log.info("%s. Log: %s", ", ".join(f"{count} {status}" for status, count in tally.items()), report.log)
    if report.status != "ok":
        raise typer.Exit(FAILED)


def schedule(
    specs: Specs,
    at: Annotated[str, typer.Option(metavar="HH:MM", help="The time of day.")],
    kind: Annotated[SchedulerKind, typer.Option("--for", case_sensitive=False, help="The scheduler.")],
    out: Out = OUTPUT,
    catch_up: Annotated[bool, typer.Option("--catch-up", help="Also fill in missed nights.")] = False,
    site: Site = False,
    install_from: Annotated[
        str, typer.Option(metavar="SOURCE", help="For github: a path or git URL of bookgen, for pip.")
    ] = ".",
) -> None:
    """Print a scheduler's entry for a nightly batch."""
    from bookgen.nightly.nights import spec_files
    from bookgen.nightly.schedule import ScheduledJob, entry_for, read_time
    from bookgen.pipeline.checking import check_spec
    from bookgen.spec.reading.loading import load_spec

    # Better to hear of a bad spec now than in the night.
    for file in spec_files(specs):
        check_spec(load_spec(file))
    print(entry_for(kind, ScheduledJob(specs, out, read_time(at), catch_up, install_from, site)), end="")


def history(out: Out = OUTPUT, form: Form = ReportFormat.TEXT) -> None:
    """List the books in the output folder."""
    from bookgen.store.history import list_books

    with reported(form) as result:
        books = list_books(out)
        result.data = {"books": [book._asdict() for book in books]}
        if books:
            result.text = aligned(
                [("Id", "Date", "Puzzles", "Title"), *([*map(str, book)] for book in books)]
            )
        else:
            log.info("There are no books in %s", out)
