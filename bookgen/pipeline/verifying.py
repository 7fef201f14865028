"""Checking a book's folder."""

from pathlib import Path

from bookgen.errors import InputError
from bookgen.store.editions import EDITION
from bookgen.store.output_dir import open_edition
from bookgen.verification import Fault, verify_book
from bookgen.workers.choice import open_workers

_PAGES_A_WORKER = 100


def verify(folder: str | Path, *, workers: int | None = None) -> list[Fault]:
    """Everything that is wrong with a finished book. Nothing is, if the list is empty."""
    folder = Path(folder)
    home = folder.absolute().parent
    # A format's folder has no edition of its own, and is checked with its book.
    if not (folder / EDITION).exists() and (home / EDITION).exists():
        folder = home if folder.absolute().name in open_edition(home / EDITION).spec.formats else folder
    try:
        edition = open_edition(folder / EDITION)
    except InputError as error:
        # A damaged edition is a finding of the check; a folder with none is no book.
        if not (folder / EDITION).exists():
            cause = f"{folder} is not a book's folder: it has no {EDITION}"
            raise InputError.of(cause, "name the folder that holds book.pdf, as in output/my-book") from None
        return [Fault(EDITION, None, f"{problem.cause}; {problem.fix}") for problem in error.problems]
    with open_workers(workers, useful=1 + edition.pages // _PAGES_A_WORKER) as pool:
        return verify_book(folder, edition, pool)
