"""The top level of the spec."""

import datetime
import functools
import operator
import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Discriminator,
    Field,
    PrivateAttr,
    Tag,
    field_validator,
)

from bookgen.errors import InputError, Key, Problem
from bookgen.fields import MAX_PUZZLES, Asset, Keyword, Line, Model, OneOrMore, Prose, fold, suggest
from bookgen.puzzles.api.registry import DEFAULT_KIND, KINDS
from bookgen.puzzles.api.section import Section
from bookgen.spec.cover import CoverOption
from bookgen.spec.design import Answers, Print, StyleOptions
from bookgen.spec.exports import Dpi, Export
from bookgen.spec.matter import Matter, OwnPage, Series
from bookgen.spec.naming import usable_id
from bookgen.spec.places import Places
from bookgen.words import Language, catalogue

MAX_SECTIONS = 1000


def _with_kind(section: object) -> object:
    if isinstance(section, Section):
        return section
    if not isinstance(section, Mapping):
        raise InputError.of("a section is a map of keys", "write - {difficulty: easy, count: 100}")
    kind = str(fold(section.get("kind", DEFAULT_KIND))).replace("-", "")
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


def _valid_isbn(text: str) -> str:
    from stdnum import exceptions, isbn

    number = re.sub(r"(?i)^isbn(-1[03]\b)?:?\s*", "", text.strip())
    try:
        isbn.validate(number)
    except exceptions.ValidationError as error:
        fix = "copy all 13 digits again, as in 978-0-306-40615-7"
        raise InputError.of(f"{text!r} is not a valid ISBN. {error}", fix) from None
    return number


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


class Spec(Model):
    """A puzzle book."""

    id: Annotated[str, AfterValidator(usable_id)] | None = Field(
        None, description="The book's folder. By default, a slug of the title and subtitle."
    )
    title: Line = Field(
        description="May hold {count}, {date}, {series} and {volume}, as may any printed text."
    )
    subtitle: Line | None = None
    series: Series | None = None
    author: Line | None = None
    publisher: Line | None = None
    logo: Asset | None = Field(None, description="For the title page and the back cover.")
    isbn: Annotated[Line, AfterValidator(_valid_isbn)] | None = None
    date: Annotated[datetime.date, BeforeValidator(read_date)] | None = Field(
        None, description="For {date}, the copyright year and `days`. By default, the day of the first build."
    )
    copyright: Prose | None = Field(None, description="Your own text for the copyright page.")
    dedication: Prose | None = None
    introduction: Prose | None = None
    language: Annotated[Language, BeforeValidator(_language), Keyword] = "en"
    words: dict[str, Prose] = Field(default_factory=dict, description="Overrides for printed words.")
    seed: int | None = Field(None, ge=0, lt=2**64, description="By default, drawn and kept in the edition.")
    print: Print = Field(default_factory=Print)
    style: StyleOptions = Field(default_factory=StyleOptions)
    front_matter: Matter | None = Field(
        None, description="The pages before the puzzles. By default, those that suit the book."
    )
    sections: tuple[AnySection, ...] = Field(max_length=MAX_SECTIONS, description="In book order.")
    hints: bool = Field(False, description="Add a part with a hint for each puzzle.")
    answers: Answers = Field(default_factory=Answers)
    back_matter: Matter = Field((), description="The pages after the answers.")
    cover: CoverOption = None
    exports: Annotated[tuple[Export, ...], OneOrMore] = Field((), description="Files beside the PDF.")
    png_dpi: Dpi = Field(300, description="The resolution of the png export.")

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

    @field_validator("title")
    @classmethod
    def _not_blank(cls, title: str) -> str:
        if not title:
            raise InputError.of("the title is empty", "write one, such as title: Sunday Sudoku")
        return title

    @field_validator("sections")
    @classmethod
    def _within_limits(cls, sections: tuple[Section, ...]) -> tuple[Section, ...]:
        if not sections:
            raise InputError.of("the book has no sections", "add - {difficulty: easy, count: 100}")
        if (count := sum(section.count for section in sections)) > MAX_PUZZLES:
            cause = f"{count:,} puzzles are past the limit of {MAX_PUZZLES:,} a book"
            raise InputError.of(cause, "lower the counts, or split the book into volumes")
        return sections

    @field_validator("words")
    @classmethod
    def _known_words(cls, words: dict[str, str]) -> dict[str, str]:
        if unknown := [key for key in words if key not in catalogue("en")]:
            raise InputError(*(Problem("no such word", _fix_for_word(key), (key,)) for key in unknown))
        return words


def _fix_for_word(key: str) -> str:
    fix = suggest(key, catalogue("en"))
    return fix if fix.endswith("?") else "`bookgen words` lists them all"
