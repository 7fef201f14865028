"""The top level of the spec."""

import datetime
import functools
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, Self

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
from pydantic.json_schema import SkipJsonSchema

from bookgen.errors import InputError, Key
from bookgen.fields import MAX_PUZZLES, Keyword, Model, fold, is_stored
from bookgen.puzzles.api.registry import DEFAULT_KIND, KINDS, kind_spelled
from bookgen.puzzles.api.section import Section
from bookgen.spec.blocks.copies import Copies
from bookgen.spec.blocks.dates import Calendar, Date, long_date
from bookgen.spec.blocks.formats import Format, check_isbns, merged_formats
from bookgen.spec.blocks.matter import OwnPage
from bookgen.spec.ids import usable_id
from bookgen.spec.places import Places
from bookgen.words import Language

MAX_SECTIONS = 1000
MAX_FIRST_NUMBER = 9_999_999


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


class PreviousNight(Model):
    """The night whose answers this one prints. Its puzzles are in the edition."""

    date: Date
    first_number: int
    sections: tuple[AnySection, ...]
    order: tuple[int, ...] | None = None
    """The section of each puzzle, if they took turns."""

    @classmethod
    def of(cls, night: "Spec", date: datetime.date, order: tuple[int, ...] | None = None) -> "PreviousNight":
        """Its sections were checked when it was built, and may be past what a new spec could ask for."""
        return cls.model_construct(
            date=date, first_number=night.numbers[0], sections=night.sections, order=order
        )


def _numbering(value: object) -> object:
    text = str(fold(str(value)))
    if text == "continue":
        return text
    if re.fullmatch(r"\d{1,9}", text) and 1 <= int(text) <= MAX_FIRST_NUMBER:
        return int(text)
    fix = f"write continue, or the first puzzle's number, from 1 to {MAX_FIRST_NUMBER}"
    raise InputError.of(f"{str(value)[:80]!r} is no way to number puzzles", fix)


def _language(value: object) -> object:
    """``de-AT`` is printed as ``de``."""
    return value.partition("-")[0] if isinstance(value, str) else value


class Spec(Format):
    """A puzzle book."""

    id: Annotated[str, AfterValidator(usable_id)] | None = Field(
        None, description="The book's folder. By default, a slug of the title and subtitle."
    )
    date: Date | None = Field(
        None, description="For {date}, the copyright year and `days`. By default, the day of the first build."
    )
    language: Annotated[Language, BeforeValidator(_language), Keyword] = "en"
    seed: int | None = Field(None, ge=0, lt=2**64, description="By default, drawn and kept in the edition.")
    sections: tuple[AnySection, ...] = Field(max_length=MAX_SECTIONS, description="In book order.")
    interleave: bool = Field(False, description="Alternate the sections page by page, rising in level.")
    calendar: Calendar | None = Field(None, description="One book that holds every day's sections.")
    copies: Copies | None = Field(
        None, description="A different sheet for each pupil: how many, a file of names, or a list of them."
    )
    numbering: Annotated[Literal["continue"] | int, BeforeValidator(_numbering)] = Field(
        1, description="The first puzzle's number, or continue to run on across a batch's nights."
    )
    previous: SkipJsonSchema[PreviousNight | None] = None
    formats: dict[str, Format] = Field(
        default_factory=dict, description="The same puzzles again, merged over this spec, in <id>/<name>/."
    )

    _places: Places = PrivateAttr(default_factory=Places)

    @property
    def count(self) -> int:
        return sum(section.count for section in self.sections)

    @property
    def numbers(self) -> range:
        first = 1 if self.numbering == "continue" else self.numbering
        return range(first, first + self.count)

    @property
    def pupils(self) -> tuple[str, ...]:
        return self.copies if isinstance(self.copies, tuple) else ()

    @property
    def sheets(self) -> int:
        """How many different copies it has. Once it is resolved, a section counts the puzzles of them all."""
        return len(self.copies) if isinstance(self.copies, tuple) else self.copies or 1

    @property
    def is_night(self) -> bool:
        """Whether it is one of a batch's dated books."""
        return not self.calendar and (self.id or "").endswith(f"-{self.date}")

    @property
    def unsaid_date(self) -> str:
        """A night's date in words, unless its titles have it."""
        date = long_date(self.date, self.language) if self.date and self.is_night else ""
        return "" if date in f"{self.title} {self.subtitle}" else date

    @property
    def defers_answers(self) -> bool:
        """Whether they are left to another night's book."""
        return self.answers.place == "next" and not self.calendar

    @property
    def in_a_chain(self) -> bool:
        """Whether it, or any of its formats, trades answers with the nights around it."""
        return not self.calendar and any(
            each.answers.place == "next" for each in (self, *self.formats.values())
        )

    @property
    def all_sections(self) -> tuple[Section, ...]:
        """Its own, then those of the night whose answers it prints."""
        return (*self.sections, *(self.previous.sections if self.previous else ()))

    @property
    def daily_counts(self) -> list[int]:
        """Of a resolved calendar, whose sections count the puzzles of all their days."""
        dates = self.calendar.dates if self.calendar else []
        return [each.count // sum(map(each.is_printed_on, dates)) for each in self.sections]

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
        if is_stored(info) or not isinstance(formats, Mapping):
            return formats
        return merged_formats(formats, info.data) if Format.model_fields.keys() <= info.data.keys() else {}

    @field_validator("previous", mode="before")
    @classmethod
    def _never_typed(cls, previous: object, info: ValidationInfo) -> object:
        if previous is not None and not is_stored(info):
            fix = "for the previous night's answers, write answers: {place: next}"
            raise InputError.of("only an edition has this key", fix)
        return previous

    @model_validator(mode="before")
    @classmethod
    def _loose_sheets(cls, options: object) -> object:
        """A class set has no front matter unless it asks for some."""
        if isinstance(options, Mapping) and options.get("copies") and options.get("front_matter") is None:
            return {**options, "front_matter": ()}
        return options

    @model_validator(mode="before")
    @classmethod
    def _one_a_day(cls, options: object) -> object:
        """In a calendar, a file's lists or puzzles take turns, and are not all printed every day."""
        if not isinstance(options, Mapping) or not options.get("calendar"):
            return options
        if not isinstance(sections := options.get("sections"), list | tuple):
            return options
        counted = [{"count": 1, **each} if isinstance(each, Mapping) else each for each in sections]
        return {**options, "sections": counted}

    @model_validator(mode="after")
    def _suits_a_class(self) -> Self:
        printings: tuple[Format, ...] = (self, *self.formats.values())
        obstacles = {
            "a calendar has a page for each day, not for each pupil": (self.calendar, "leave out calendar"),
            "a pupil's next sheet has no room for the whole key": (
                any(each.answers.place == "next" for each in printings),
                "write answers: {place: separate}",
            ),
            "a booklet would fold every pupil's sheet into one": (
                any(each.print.booklet for each in printings),
                "leave out print.booklet",
            ),
        }
        for cause, (stands, fix) in obstacles.items():
            if self.copies and stands:
                raise InputError.of(cause, f"{fix}, or leave out copies", ("copies",))
        return self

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
