"""`build` and `reprint` as users call them: each opens its workers, and hands one book to the builder."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from bookgen.pipeline.choosing.selection import Progress
from bookgen.puzzles.api.registry import KINDS
from bookgen.release import release
from bookgen.spec.reading.loading import AnySpec, load_spec
from bookgen.workers.choice import open_workers

if TYPE_CHECKING:
    from bookgen.pipeline.build import Book


def build(
    spec: AnySpec,
    out: str | Path = "output",
    *,
    workers: int | None = None,
    seed: int | None = None,
    fresh: bool = False,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> "Book":
    """Make one book in ``out/<id>/``, as ``bookgen build`` does. ``workers=0`` starts no process."""
    spec = load_spec(spec)
    useful = spec.count * (len(spec.calendar.dates) if spec.calendar else spec.sheets)
    with open_workers(workers, scheduler, useful=useful) as pool:
        # Loading Numba takes as long as importing the rest and planning, so the two are done together.
        if any(KINDS[section.kind].has_kernels for section in spec.sections):
            pool.start_early(_load_numba)
        from bookgen.pipeline.build import Builder
        from bookgen.pipeline.nights import NightSeries
        from bookgen.store.output_dir import OutputDir

        # Wanted only once the puzzles exist, when the workers would be waiting for them.
        import_module("bookgen.render.pdf.fonts")
        release()
        builder = Builder(OutputDir(Path(out)), pool, progress)
        if not spec.is_night:
            return builder.build(spec, seed, fresh)
        with builder.output.locked():
            series = NightSeries.of(spec, builder)
            return series.fit_in(series.build(spec, seed, fresh))


def reprint(edition: str | Path, out: str | Path = "output", *, workers: int | None = None) -> "Book":
    """Print a stored edition again, with no generation."""
    from bookgen.pipeline.build import Builder
    from bookgen.pipeline.nights import NightSeries
    from bookgen.store.output_dir import OutputDir

    with open_workers(workers) as pool:
        builder = Builder(OutputDir(Path(out)), pool)
        book = builder.reprint(Path(edition))
        if not book.edition.spec.is_night:
            return book
        with builder.output.locked():
            return NightSeries.of(book.edition.spec, builder).fit_in(book)


def _load_numba() -> None:
    from bookgen.jit import load_compiler

    load_compiler()
