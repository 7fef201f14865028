"""The top level of the spec."""

import datetime
import functools
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Discriminator,
    Field,
    PrivateAttr,
    Tag,
    ValidationInfo,
    field_validator,
    model_validator,
)

from bookgen.errors import InputError, Key
from bookgen.fields import MAX_PUZZLES, Keyword
from bookgen.puzzles.api.registry import DEFAULT_KIND, KINDS, kind_spelled
from bookgen.puzzles.api.section import Section
from bookgen.spec.formats import Format, check_isbns, merged_formats
from bookgen.spec.matter import OwnPage
from bookgen.spec.naming import usable_id
from bookgen.spec.places import Places
from bookgen.words import Language

MAX_SECTIONS = 1000


def _with_kind(section: object, info: ValidationInfo) -> object:
    """A section that has a language takes the book's, unless it gives its own."""
    if isinstance(section, Section):
        return section
    if not isinstance(section, Mapping):
        raise InputError.of("a section is a map of keys", "write - {difficulty: easy, count: 100}")
    kind = kind_spelled(section.get("kind", DEFAULT_KIND))
    if kind in KINDS and "language" in KINDS[kind].section_type.model_fields:
        section = {"language": info.data.get("language", "en"), **section}
    return {**section, "kind": kind}


def _kind_of(section: Section | Mapping[str, str]) -> str:
    return section.kind if isinstance(section, Section) else section["kind"]


if TYPE_CHECKING:
    AnySection = Section
else:
    AnySection = Annotated[
        functools.reduce(operator.or_, (Annotated[k.section_type, Tag(k.name)] for k in KINDS.values())),
        Discriminator(_kind_of),
        BeforeValidator(_with_kind),
    ]


def read_date(value: object) -> datetime.date:
    """A date with the year first, the only order that is never ambiguous."""
    year_first = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", str(value).strip())
    try:
        return datetime.date(*map(int, year_first.groups() if year_first else (0, 0, 0)))
    except ValueError:
        raise InputError.of(f"'{value}' is not a date", "write it year first, as in 2027-01-31") from None


def _language(value: object) -> object:
    """``de-AT`` is printed as ``de``."""
    return value.partition("-")[0] if isinstance(value, str) else value


class Spec(Format):
    """A puzzle book."""

    id: Annotated[str, AfterValidator(usable_id)] | None = Field(
        None, description="The book's folder. By default, a slug of the title and subtitle."
    )
    date: Annotated[datetime.date, BeforeValidator(read_date)] | None = Field(
        None, description="For {date}, the copyright year and `days`. By default, the day of the first build."
    )
    language: Annotated[Language, BeforeValidator(_language), Keyword] = "en"
    seed: int | None = Field(None, ge=0, lt=2**64, description="By default, drawn and kept in the edition.")
    sections: tuple[AnySection, ...] = Field(max_length=MAX_SECTIONS, description="In book order.")
    interleave: bool = Field(False, description="Alternate the sections page by page, rising in level.")
    formats: dict[str, Format] = Field(
        default_factory=dict, description="The same puzzles again, merged over this spec, in <id>/<name>/."
    )

    _places: Places = PrivateAttr(default_factory=Places)

    @property
    def count(self) -> int:
        return sum(section.count for section in self.sections)

    @property
    def matter(self) -> list[tuple[Key, str | OwnPage]]:
        """Each entry of the front and back matter, after its key."""
        lists = {"front_matter": self.front_matter or (), "back_matter": self.back_matter}
        return [
            ((name, index), entry) for name, entries in lists.items() for index, entry in enumerate(entries)
        ]

    @property
    def places(self) -> Places:
        return self._places

    @property
    def source(self) -> Path | None:
        """The file that it was loaded from."""
        return self._places.files[0] if self._places.files else None

    def typed_at(self, places: Places) -> Self:
        spec = self.model_copy()
        spec._places = places
        return spec

    def in_format(self, name: str) -> Self:
        """The whole spec of one of its formats."""
        spec = self.model_copy(update={**dict(self.formats[name]), "formats": {}})
        return spec.typed_at(replace(self.places, format=name))

    def in_every_format(self, change: Callable[[Self], Self]) -> Self:
        """With the same change made to it and to each of its formats."""
        changed = change(self)
        wholes = {name: dict(change(self.in_format(name))) for name in self.formats}
        formats = {
            name: own.model_copy(update={key: wholes[name][key] for key in Format.model_fields})
            for name, own in self.formats.items()
        }
        return changed.model_copy(update={"formats": formats})

    @field_validator("formats", mode="before")
    @classmethod
    def _merged(cls, formats: object, info: ValidationInfo) -> object:
        """An edition stores each format whole. A book with a fault would only pass it on to its formats."""
        if (info.context or {}).get("stored") or not isinstance(formats, Mapping):
            return formats
        return merged_formats(formats, info.data) if Format.model_fields.keys() <= info.data.keys() else {}

    @model_validator(mode="after")
    def _own_isbns(self) -> Self:
        check_isbns(self, self.formats)
        return self

    @field_validator("sections")
    @classmethod
    def _within_limits(cls, sections: tuple[Section, ...]) -> tuple[Section, ...]:
        if not sections:
            raise InputError.of("the book has no sections", "add - {difficulty: easy, count: 100}")
        if (count := sum(section.count for section in sections)) > MAX_PUZZLES:
            cause = f"{count:,} puzzles are past the limit of {MAX_PUZZLES:,} a book"
            raise InputError.of(cause, "lower the counts, or split the book into volumes")
        return sections
