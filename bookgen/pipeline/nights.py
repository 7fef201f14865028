"""The nights that one spec has in an output folder, and what each takes from the one before."""

import datetime
import functools
import logging
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bookgen.edition import Edition, Printed
from bookgen.errors import InputError
from bookgen.pipeline.build import Book, Builder
from bookgen.pipeline.choosing.rebuild import prove
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import Puzzle
from bookgen.spec.book import PreviousNight, Spec
from bookgen.spec.resolving import resolve
from bookgen.store.editions import EDITION, read_outline

_NIGHTS_RECALLED = 2000
"""Each is read once a run, while the series has a topic that it has yet to print."""

log = logging.getLogger(__name__)


def dates_of(series_id: str, root: Path) -> list[datetime.date]:
    """Of the nights that have an edition, from the earliest."""
    dated, dates = re.compile(rf"{re.escape(series_id)}-(\d{{4}}-\d\d-\d\d)"), []
    for folder in root.iterdir():
        with suppress(ValueError):
            if (match := dated.fullmatch(folder.name)) and (folder / EDITION).exists():
                dates.append(datetime.date.fromisoformat(match[1]))
    return sorted(dates)


class NightSeries:
    """Use it while the output folder is locked."""

    def __init__(self, series_id: str, builder: Builder) -> None:
        self._id = series_id
        self._builder = builder
        self.dates = dates_of(series_id, builder.output.root)
        self._with_topics: dict[datetime.date, list[Puzzle]] = {}

    @classmethod
    def of(cls, night: Spec, builder: Builder) -> "NightSeries":
        return cls(str(night.id).removesuffix(f"-{night.date}"), builder)

    def folder(self, date: datetime.date) -> Path:
        return self._builder.output.root.absolute() / f"{self._id}-{date}"

    def edition(self, date: datetime.date) -> Edition | None:
        return self._builder.output.edition(self.folder(date).name)

    def after(self, date: datetime.date) -> datetime.date | None:
        at = bisect_right(self.dates, date)
        return self.dates[at] if at < len(self.dates) else None

    def build(self, night: Spec, seed: int | None = None, fresh: bool = False) -> Book:
        date, runs_on = night.date, night.numbering == "continue"
        assert date, "a night has its date"
        if runs_on:
            night = night.model_copy(
                update={"numbering": self._first_number(date, resolve(night, date).count)}
            )
        previous, puzzles = self._due(self._before(date) if night.in_a_chain else None)
        night = night.model_copy(update={"previous": previous})
        book = self._builder.build(night, seed, fresh, puzzles, functools.partial(self._puzzles_but, date))
        self.dates = sorted({*self.dates, date})
        if runs_on:
            self._numbers[date] = book.edition.spec.numbers
        return book

    def mend(self, edition: Edition) -> "Book | None":
        """Print a night again if the night before has since been filled in or rebuilt. Its puzzles stay."""
        spec = edition.spec
        before = self._before(spec.date) if spec.date and spec.in_a_chain else None
        # The answers of a night that was deleted are still the right ones for their date.
        if not before or (spec.previous and str(spec.previous.date) > str(before.spec.date)):
            return None
        wanted = before.puzzles if before.spec.in_a_chain else ()
        same_night = not wanted or (spec.previous and spec.previous.date == before.spec.date)
        if same_night and _contents(wanted) == _contents(edition.previous):
            return None
        previous, puzzles = self._due(before)
        log.info("%s is printed again, since the night before it has changed", edition.id)
        return self._builder.revise(
            replace(edition, spec=spec.model_copy(update={"previous": previous})), puzzles
        )

    def fit_in(self, book: Book) -> Book:
        """Put right the answers in a night that was printed outside a batch, and in the one after it."""
        date = book.edition.spec.date
        book = self.mend(book.edition) or book
        if date and (day := self.after(date)):
            try:
                if following := self.edition(day):
                    self.mend(following)
            except InputError as error:
                log.warning("%s may have the wrong answers: %s", self.folder(day).name, error)
        return book

    def _puzzles_but(self, date: datetime.date) -> Iterator[Puzzle]:
        """Those of the other nights that have a topic, from the last."""
        for day in reversed([day for day in self.dates if day != date][-_NIGHTS_RECALLED:]):
            if day not in self._with_topics:
                self._with_topics[day] = []
                with suppress(InputError):
                    self._with_topics[day] = _with_topics(self.edition(day))
            yield from reversed(self._with_topics[day])

    def _before(self, date: datetime.date) -> Edition | None:
        """The last night that was made, which is the one that readers have."""
        at = bisect_left(self.dates, date)
        try:
            return self.edition(self.dates[at - 1]) if at else None
        except InputError as error:
            log.warning("%s goes without the answers of the night before: %s", self.folder(date).name, error)
            return None

    def _due(self, before: Edition | None) -> tuple[PreviousNight | None, Sequence[Printed]]:
        """Its puzzles, if it left their answers to the next night."""
        if not (before and before.spec.date and before.spec.in_a_chain):
            return None, ()
        spec, date = before.spec, before.spec.date
        prove(before, self.folder(date) / EDITION, self._builder.workers)
        order = tuple(each.section for each in before.puzzles) if spec.interleave else None
        return PreviousNight.of(spec, date, order), before.puzzles

    @functools.cached_property
    def _numbers(self) -> dict[datetime.date, range]:
        outlines = {date: read_outline(self.folder(date) / EDITION) for date in self.dates}
        return {date: outline.numbers for date, outline in outlines.items() if outline}

    def _first_number(self, date: datetime.date, count: int) -> int:
        """The one that it has, or else the next after the night before that no other night has printed."""
        earlier = [day for day in self._numbers if day < date]
        first = self._numbers[max(earlier)].stop if earlier else 1
        if date in self._numbers:
            first = self._numbers[date].start
        others = (numbers for day, numbers in self._numbers.items() if day != date)
        for taken in sorted(others, key=lambda numbers: numbers.start):
            if taken.start < first + count and first < taken.stop:
                first = taken.stop
        return first


def _with_topics(night: Edition | None) -> list[Puzzle]:
    sections = zip(night.spec.sections, night.by_section(), strict=True) if night else ()
    return [each for section, own in sections if KINDS[section.kind].topics(section) for each in own]


def _contents(puzzles: Sequence[Printed]) -> list[object]:
    return [(each.number, each.puzzle) for each in puzzles]
