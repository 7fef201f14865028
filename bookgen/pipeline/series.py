"""The other books of a series, as the output folder has them."""

from pathlib import Path

from bookgen.fields import fold
from bookgen.spec.blocks.matter import MAX_SERIES_BOOKS
from bookgen.spec.book import Spec
from bookgen.store.editions import EDITION, read_series


def with_its_series(spec: Spec, out: Path) -> Spec:
    """They join the resolved spec, which the edition keeps, so that a reprint lists the same ones."""
    return spec.in_every_format(lambda each: _with_others(each, out))


def _with_others(spec: Spec, out: Path) -> Spec:
    series = spec.series
    if not series or all(entry != "also-in-series" for _, entry in spec.matter):
        return spec
    stored = (read_series(path) for path in sorted(out.glob(f"*/{EDITION}")) if path.parent.name != spec.id)
    found = [book for name, book in filter(None, stored) if fold(name) == fold(series.name)]
    # A volume may be there in several editions, and the user's own line for it stands.
    books = {book.title if book.volume is None else book.volume: book for book in (*found, *series.others)}
    books.pop(spec.title if series.volume is None else series.volume, None)
    others = sorted(books.values(), key=lambda book: (book.volume is None, book.volume or 0, book.title))
    listing = series.model_copy(update={"others": tuple(others[:MAX_SERIES_BOOKS])})
    return spec.model_copy(update={"series": listing})
