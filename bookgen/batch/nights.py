"""One dated book for each spec and night."""

import datetime
import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from bookgen.batch.report import Outcome, Report, reporting
from bookgen.errors import InputError, describe
from bookgen.pipeline.build import Builder
from bookgen.pipeline.claims import check_claim
from bookgen.spec.book import Spec
from bookgen.spec.loading import documents_of, load_spec
from bookgen.spec.resolving import id_of, sections_on
from bookgen.store.editions import EDITION
from bookgen.store.output_dir import OutputDir
from bookgen.workers.choice import open_workers

MAX_NIGHTS = 1000

log = logging.getLogger(__name__)


def run_batch(
    paths: Sequence[Path],
    out: Path,
    first: datetime.date | None = None,
    last: datetime.date | None = None,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Report:
    """With `last` alone, each spec starts from its first book in `out`, which fills in missed nights."""
    start = first or datetime.date.today()
    if last and ((last - start).days >= MAX_NIGHTS or (first and last < first)):
        fix = f"put --until on or after --date, by less than {MAX_NIGHTS:,} nights"
        raise InputError.of(f"cannot run from {start} until {last}", fix)
    with reporting(out) as report, open_workers(workers, scheduler) as pool:
        builder = Builder(OutputDir(out), pool, verifies=True)
        for file in spec_files(paths):
            for outcome in _books_of(file, builder, first, last):
                report.books.append(outcome)
    return report


def spec_files(paths: Sequence[Path]) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in paths:
        for file in _specs_in(path) if path.is_dir() else [path]:
            files.setdefault(file.resolve(), file)
    return list(files.values())


def _specs_in(folder: Path) -> list[Path]:
    """Its YAML files, but for house styles: those that others extend, and that are no book themselves."""
    found = sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    extended, whole = set(), set()
    for path in found:
        with suppress(InputError):
            documents = documents_of(path)
            extended |= {base.path.resolve() for base in documents[1:]}
            if {"title", "sections"} <= {key for document in documents for key in document.values}:
                whole.add(path)
    # With none, the folder stands for itself, and fails as one bad spec does.
    return [path for path in found if path in whole or path.resolve() not in extended] or [folder]


def _books_of(
    file: Path, builder: Builder, first: datetime.date | None, last: datetime.date | None
) -> Iterator[Outcome]:
    """Nothing that goes wrong with one spec or night may stop the others."""
    try:
        spec = load_spec(file)
        past = _past_nights(spec, builder.output)
    except Exception as error:
        yield _failure(file, None, error)
        return
    today = datetime.date.today()
    start = first or (min(last, today, *past) if last else today)
    for day in range(start.toordinal(), (last or start).toordinal() + 1)[-MAX_NIGHTS:]:
        date = datetime.date.fromordinal(day)
        try:
            yield _book(file, spec, date, builder, restoring=last is None)
        except Exception as error:
            yield _failure(file, date, error)


def _past_nights(spec: Spec, output: OutputDir) -> list[datetime.date]:
    """The dates of the books with this id. The latest says which spec file the series belongs to."""
    dated = re.compile(rf"{re.escape(id_of(spec))}-(\d{{4}}-\d\d-\d\d)")
    nights, latest = [], None
    for folder in output.root.iterdir():
        with suppress(ValueError):
            if match := dated.fullmatch(folder.name):
                nights.append(datetime.date.fromisoformat(match[1]))
    with suppress(InputError):
        latest = output.edition(f"{id_of(spec)}-{max(nights)}") if nights else None
    with spec.places.locating():
        check_claim(spec.source and spec.source.resolve(), latest, output.root)
    return nights


def _book(file: Path, spec: Spec, date: datetime.date, builder: Builder, restoring: bool) -> Outcome:
    """Only a night that is asked for by itself gets back files that were deleted, perhaps to save space."""
    if not sections_on(spec, date):
        log.debug("%s has no section for %s", file, date)
        return Outcome(str(file), "day-off", str(date))
    folder = builder.output.root.absolute() / f"{id_of(spec)}-{date}"
    earlier = builder.output.edition(folder.name)
    if earlier is None:
        book = builder.build(spec.model_copy(update={"id": folder.name, "date": date}))
    elif restoring and not all((folder / name).exists() for name in earlier.files):
        book = builder.reprint(folder / EDITION)
    else:
        log.debug("%s is already there", folder)
        return Outcome(str(file), "unchanged", str(date), str(folder), len(earlier.puzzles), earlier.pages)
    log.info("%s", book.summary)
    return Outcome(str(file), "built", str(date), str(folder), len(book.edition.puzzles), book.pages)


def _failure(file: Path, date: datetime.date | None, error: Exception) -> Outcome:
    log.error("%s", describe(error))
    log.debug("%s failed", file, exc_info=error)
    return Outcome(str(file), "failed", str(date) if date else None, error=describe(error))
