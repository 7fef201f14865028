"""The durable form of a book: its resolved spec and the puzzles themselves."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from bookgen.puzzles.api.section import Puzzle
from bookgen.release import release
from bookgen.spec.book import Spec


@dataclass(frozen=True, slots=True)
class Printed:
    """A puzzle in its place in the book."""

    number: int
    section: int
    """An index into the spec's `all_sections`."""
    page: int
    """Its page in book.pdf, from 1."""
    answer_page: int | None
    """In book.pdf, or in answers.pdf when the answers are separate."""
    puzzle: Puzzle
    formats: Mapping[str, tuple[int, int | None]] | None = None
    """Its page and its answer's in each of the spec's formats."""
    date: datetime.date | None = None
    """Its day in a calendar, or the night that it is from."""
    copy: int | None = None
    """Its sheet in a class set, from 1."""


@dataclass(frozen=True)
class Edition:
    id: str
    seed: int
    spec: Spec
    """Resolved: it has its date, its placeholders are filled, and it holds only that day's sections."""
    puzzles: Sequence[Printed] = ()
    pages: int = 0
    answer_pages: int = 0
    """Those of answers.pdf, if there is one."""
    formats: Mapping[str, tuple[int, int]] | None = None
    """The same two counts for each of the spec's formats."""
    drawn: Mapping[str, int] = field(default_factory=dict)
    """For each recipe, how many candidates are used up, so that a later build goes on from there."""
    source: Path | None = None
    """The spec file that owns this id: just its name, if its folder is not known on this machine."""
    owner: str | None = None
    """A digest of the way from the book's folder to that file."""
    version: str = field(default_factory=release)
    """The release that printed it."""
    rules_date: datetime.date | None = None
    """That of the printers' rules which its spec was held to. Release 0.1.0 stored none."""
    files: Sequence[str] = ()
    """What bookgen wrote beside it. Anything else in the folder is the user's."""
    digests: Mapping[str, str] = field(default_factory=dict)
    """The SHA-256 of each of those files, which proves that it has not been changed since."""
    previous: Sequence[Printed] = ()
    """The puzzles of the night whose answers it prints. Their `page` is in that night's book."""

    @property
    def shown(self) -> Sequence[Printed]:
        return [*self.puzzles, *self.previous]

    def after(self, previous: Sequence[Printed]) -> "Edition":
        """With the puzzles of its spec's previous night, given as that night's own edition has them."""
        own, date = len(self.spec.sections), self.spec.previous.date if self.spec.previous else None
        return replace(
            self, previous=[replace(each, section=own + each.section, date=date) for each in previous]
        )

    def in_format(self, name: str) -> "Edition":
        """As it is printed in the folder of that name."""
        pages, answer_pages = (self.formats or {})[name]
        puzzles = []
        for each in self.shown:
            page, answer_page = (each.formats or {})[name]
            puzzles.append(replace(each, page=page, answer_page=answer_page, formats=None))
        spec = self.spec.in_format(name)
        own, previous = puzzles[: len(self.puzzles)], puzzles[len(self.puzzles) :]
        return replace(
            self,
            spec=spec,
            puzzles=own,
            previous=previous,
            pages=pages,
            answer_pages=answer_pages,
            formats=None,
        )

    def by_section(self) -> list[Sequence[Puzzle]]:
        sections: list[list[Puzzle]] = [[] for _ in self.spec.sections]
        for printed in self.puzzles:
            sections[printed.section].append(printed.puzzle)
        return list(sections)
