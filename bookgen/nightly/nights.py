"""One dated book for each spec and night."""

import datetime
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from bookgen.errors import InputError, describe
from bookgen.nightly.report import Outcome, Report, reporting
from bookgen.pipeline.build import Book, Builder
from bookgen.pipeline.claims import check_claim
from bookgen.pipeline.nights import NightSeries
from bookgen.spec.blocks.dates import read_date
from bookgen.spec.book import Spec
from bookgen.spec.reading.loading import AnySpec, documents_of, load_spec
from bookgen.spec.resolving import as_night, id_of, sections_on
from bookgen.store.editions import EDITION
from bookgen.store.output_dir import OutputDir
from bookgen.workers.choice import open_workers

MAX_NIGHTS = 1000

log = logging.getLogger(__name__)


def batch(
    specs: AnySpec | Sequence[AnySpec],
    out: str | Path = "output",
    *,
    date: datetime.date | str | None = None,
    until: datetime.date | str | None = None,
    site: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Report:
    """Make and verify dated books, as ``bookgen batch`` does. A night that fails is told in the report.

    With `until` alone, each spec starts from its first book in `out`, which fills in missed nights.
    """
    first, last, out = _night(date), _night(until), Path(out)
    given: Sequence[Any] = specs if isinstance(specs, list | tuple) else [specs]
    files: Sequence[Path | Spec] = spec_files([Path(each) for each in given if isinstance(each, str | Path)])
    loaded = [load_spec(each) for each in given if not isinstance(each, str | Path)]
    start = first or datetime.date.today()
    if first and last and last < first:
        raise InputError.of(f"cannot run from {first} until {last}", "put --until on or after --date")
    if last and (last - start).days >= MAX_NIGHTS:
        cause = f"cannot run from {start} until {last}, which is past the limit of {MAX_NIGHTS:,} nights"
        raise InputError.of(cause, "check the years, or make them in several runs")
    with reporting(out) as report, open_workers(workers, scheduler) as pool:
        builder = Builder(OutputDir(out), pool, verifies=True)
        ids: list[str] = []
        for spec in (*files, *loaded):
            for outcome in _books_of(spec, builder, first, last, ids):
                report.books.append(outcome)
        if site:
            report.books += _site_failures(builder.output, ids)
    return report


def _night(typed: object) -> datetime.date | None:
    if typed is None:
        return None
    return datetime.date.today() if str(typed).lower() == "today" else read_date(typed)


def _site_failures(output: OutputDir, ids: Sequence[str]) -> list[Outcome]:
    from bookgen.nightly.site import write_site

    try:
        write_site(output, ids, datetime.date.today())
    except Exception as error:
        return [_failure(output.root / "index.html", None, error)]
    return []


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
    given: Path | Spec,
    builder: Builder,
    first: datetime.date | None,
    last: datetime.date | None,
    ids: list[str],
) -> Iterator[Outcome]:
    """Nothing that goes wrong with one spec or night may stop the others. Its id joins `ids`."""
    file = given if isinstance(given, Path) else given.source or Path(id_of(given))
    try:
        spec = load_spec(given)
        # What a night takes from the others must not change under it.
        with builder.output.locked():
            series = NightSeries(id_of(spec), builder)
            _check_claim(spec, series, builder.output)
            ids.append(id_of(spec))
            today = datetime.date.today()
            start = first or (min(last, today, *series.dates) if last else today)
            days = range(start.toordinal(), (last or start).toordinal() + 1)[-MAX_NIGHTS:]
            for date in map(datetime.date.fromordinal, days):
                yield _guarded(file, date, partial(_book, file, spec, date, series, builder, last is None))
            if following := series.after(last or start):
                outcome = _guarded(file, following, partial(_mended, file, following, series))
                yield from [outcome] * (outcome.status != "unchanged")
    except Exception as error:
        yield _failure(file, None, error)


def _check_claim(spec: Spec, series: NightSeries, output: OutputDir) -> None:
    """The latest night says which spec file the series belongs to."""
    latest = None
    with suppress(InputError):
        latest = series.edition(series.dates[-1]) if series.dates else None
    with spec.places.locating():
        check_claim(spec.source and spec.source.resolve(), latest, output.root)


def _guarded(file: Path, date: datetime.date, make: Callable[[], Outcome]) -> Outcome:
    try:
        return make()
    except Exception as error:
        return _failure(file, date, error)


def _book(
    file: Path, spec: Spec, date: datetime.date, series: NightSeries, builder: Builder, restoring: bool
) -> Outcome:
    """Only a night that is asked for by itself gets back files that were deleted, perhaps to save space."""
    if not sections_on(spec, date):
        log.debug("%s has no section for %s", file, date)
        return Outcome(str(file), "day-off", str(date))
    folder, earlier = series.folder(date), series.edition(date)
    if earlier is None:
        return _built(file, date, series.build(as_night(spec, date)))
    outcome = _mended(file, date, series)
    if (
        restoring
        and outcome.status == "unchanged"
        and not all((folder / name).exists() for name in earlier.files)
    ):
        return _built(file, date, builder.reprint(folder / EDITION))
    return outcome


def _mended(file: Path, date: datetime.date, series: NightSeries) -> Outcome:
    """A night that is there is left as it is, unless it has the wrong night's answers."""
    edition = series.edition(date)
    assert edition, "it was found while the folder was locked"
    if book := series.mend(edition):
        return _built(file, date, book)
    log.debug("%s is already there", edition.id)
    folder = str(series.folder(date))
    return Outcome(str(file), "unchanged", str(date), folder, len(edition.puzzles), edition.pages)


def _built(file: Path, date: datetime.date, book: Book) -> Outcome:
    log.info("%s", book.summary)
    return Outcome(
        str(file), "built", str(date), str(book.folder.absolute()), len(book.edition.puzzles), book.pages
    )


def _failure(file: Path, date: datetime.date | None, error: Exception) -> Outcome:
    log.error("%s", describe(error))
    log.debug("%s failed", file, exc_info=error)
    return Outcome(str(file), "failed", str(date) if date else None, error=describe(error))
