"""Commands that make or examine a book."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from bookgen.cli.console import showing_progress
from bookgen.cli.options import OUTPUT, Out, Scheduler, Seed, SpecFile, WorkerCount
from bookgen.errors import JobError

log = logging.getLogger(__name__)


def build(
    spec: SpecFile,
    out: Out = OUTPUT,
    workers: WorkerCount = None,
    seed: Seed = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Draw new puzzles for an existing book.")] = False,
    scheduler: Scheduler = None,
) -> None:
    """Make one book in DIR/<id>/."""
    from bookgen.pipeline import build as building

    with showing_progress() as progress:
        book = building.build(
            spec, out, workers=workers, seed=seed, fresh=fresh, scheduler=scheduler, progress=progress
        )
    log.info("%s", book.summary)
    print(*book.files, sep="\n")


def reprint(
    edition: Annotated[Path, typer.Argument(metavar="EDITION_JSON", help="A book's edition.json.")],
    out: Out = OUTPUT,
    workers: WorkerCount = None,
) -> None:
    """Print a stored edition again, with no generation."""
    from bookgen.pipeline import build as building

    book = building.reprint(edition, out, workers=workers)
    log.info("%s", book.summary)
    print(*book.files, sep="\n")


def preview(spec: SpecFile, out: Out = OUTPUT, workers: WorkerCount = None, seed: Seed = None) -> None:
    """Make a PNG of the cover and one page of each kind."""
    from bookgen.pipeline.preview import write_preview

    print(write_preview(spec, out, workers, seed))


def verify(
    folder: Annotated[Path, typer.Argument(metavar="BOOK_DIR", help="A finished book.")],
    workers: WorkerCount = None,
) -> None:
    """Check a finished book's puzzles and its printer's rules."""
    from bookgen.errors import InputError
    from bookgen.store.editions import EDITION
    from bookgen.store.output_dir import open_edition
    from bookgen.verify import verify_book
    from bookgen.workers.choice import open_workers

    home = folder.absolute().parent
    # A format's folder has no edition of its own, and is checked with its book.
    if not (folder / EDITION).exists() and (home / EDITION).exists():
        folder = home if folder.absolute().name in open_edition(home / EDITION).spec.formats else folder
    try:
        edition = open_edition(folder / EDITION)
    except InputError as error:
        # A damaged edition is a finding of the check; a folder with none is no book.
        raise (JobError(error) if (folder / EDITION).exists() else error) from None
    with open_workers(workers, useful=1 + edition.pages // 100) as pool:
        faults = verify_book(folder, edition, pool)
    if faults:
        raise JobError("\n".join([f"{folder} failed its check:", *map(str, faults)]))
    print(f"{folder}: every puzzle and page is sound")
