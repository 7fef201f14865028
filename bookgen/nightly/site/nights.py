"""A night as the site shows it."""

import datetime
import functools
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import quote

from bookgen.spec.blocks.dates import long_date
from bookgen.store.editions import Outline
from bookgen.words import Language, Words

PAGE, PDF, GAME = "index.html", "book.pdf", "book.html"


class Night(NamedTuple):
    series: str
    date: datetime.date
    outline: Outline
    day: str
    """The date in words."""
    links: Sequence[str]
    """The files in its folder that readers get."""

    @classmethod
    def of(cls, series: str, date: datetime.date, outline: Outline, home: Path) -> Self:
        links = [name for name in (GAME, PDF) if name in outline.files and (home / name).is_file()]
        return cls(series, date, outline, long_date(date, outline.language), links)

    @property
    def id(self) -> str:
        return f"{self.series}-{self.date}"

    @property
    def words(self) -> Words:
        return _words(self.outline.language, tuple(self.outline.words.items()))

    @property
    def name(self) -> str:
        """Its title, with its date unless the title has it."""
        title = self.outline.title
        return title if self.day in title else f"{title} · {self.day}"

    @property
    def span(self) -> str:
        numbers = self.outline.numbers
        return self.words.counted("puzzle_span", len(numbers), first=numbers.start, last=numbers.stop - 1)

    @property
    def series_title(self) -> str:
        return self.outline.title.replace(self.day, "").strip(" ,:·-\N{EN DASH}—") or self.series

    def url(self, name: str = PAGE) -> str:
        """From the site's root."""
        return f"{quote(self.id)}/{name}"


Nights = Sequence[Night]
"""Those of one series, from the earliest."""


@functools.lru_cache(maxsize=16)
def _words(language: Language, overrides: tuple[tuple[str, str], ...]) -> Words:
    return Words(language, dict(overrides))


def site_title(series: Sequence[Nights]) -> str:
    return " · ".join(nights[-1].series_title for nights in series) or Words()("site_archive")
