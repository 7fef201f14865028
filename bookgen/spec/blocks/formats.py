"""A format: all that may differ between two printings of the same puzzles."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Field, field_validator

from bookgen.errors import InputError, Problem
from bookgen.fields import Asset, Line, Model, OneOrMore, Prose, suggest
from bookgen.graphics.ean import isbn_digits
from bookgen.spec.blocks.cover import Cover, CoverOption, is_off
from bookgen.spec.blocks.design import Answers, Print, StyleOptions
from bookgen.spec.blocks.exports import Dpi, Export
from bookgen.spec.blocks.lengths import parse_trim
from bookgen.spec.blocks.matter import Matter, Series
from bookgen.spec.ids import slug, usable_id
from bookgen.words import catalogue

MAX_FORMATS = 12

_NOT_INHERITED = {"isbn", "exports", "png_dpi"}
_PRINT_NOT_INHERITED = {"spine", "price", "booklet", "flip"}
_OWN_FOLDERS = ("assets", "listing", "png", "svg")


def _valid_isbn(text: str) -> str:
    from stdnum import exceptions, isbn

    number = re.sub(r"(?i)^isbn(-1[03]\b)?:?\s*", "", text.strip())
    try:
        isbn.validate(number)
    except exceptions.ValidationError as error:
        fix = "copy all 13 digits again, as in 978-0-306-40615-7"
        raise InputError.of(f"{text!r} is not a valid ISBN. {error}", fix) from None
    return number


class Format(Model):
    """The same puzzles under the same numbers, for another binding or printer."""

    title: Line = Field(
        description="May hold {count}, {date}, {series} and {volume}, as may any printed text."
    )
    subtitle: Line | None = None
    series: Series | None = None
    author: Line | None = None
    publisher: Line | None = None
    logo: Asset | None = Field(None, description="For the title page and the back cover.")
    isbn: Annotated[Line, AfterValidator(_valid_isbn)] | None = None
    copyright: Prose | None = Field(None, description="Your own text for the copyright page.")
    dedication: Prose | None = None
    introduction: Prose | None = None
    words: dict[str, Prose] = Field(default_factory=dict, description="Overrides for printed words.")
    print: Print = Field(default_factory=Print)
    style: StyleOptions = Field(default_factory=StyleOptions)
    front_matter: Matter | None = Field(
        None, description="The pages before the puzzles. By default, those that suit the book."
    )
    hints: bool = Field(False, description="Add a part with a hint for each puzzle.")
    answers: Answers = Field(default_factory=Answers)
    back_matter: Matter = Field((), description="The pages after the answers.")
    cover: CoverOption = None
    exports: Annotated[tuple[Export, ...], OneOrMore] = Field((), description="Files beside the PDF.")
    png_dpi: Dpi = Field(300, description="The resolution of the png export.")

    @field_validator("title")
    @classmethod
    def _not_blank(cls, title: str) -> str:
        if not title:
            raise InputError.of("the title is empty", "write one, such as title: Sunday Sudoku")
        return title

    @field_validator("words")
    @classmethod
    def _known_words(cls, words: dict[str, str]) -> dict[str, str]:
        if unknown := [key for key in words if key not in catalogue("en")]:
            raise InputError(*(Problem("no such word", _fix_for_word(key), (key,)) for key in unknown))
        return words


def _fix_for_word(key: str) -> str:
    fix = suggest(key, catalogue("en"))
    return fix if fix.endswith("?") else "`bookgen words` lists them all"


def merged_formats(formats: Mapping[str, Any], book: Mapping[str, Any]) -> dict[str, Any]:
    """Each as it was typed, over the book's values. `false` drops one that a house style has."""
    if len(formats) > MAX_FORMATS:
        cause = f"{len(formats):,} formats are past the limit of {MAX_FORMATS}"
        raise InputError.of(cause, "leave some out")
    if problems := [problem for name in formats for problem in _name_problems(str(name))]:
        raise InputError(*problems)
    inherited = {name: book[name] for name in Format.model_fields if name not in _NOT_INHERITED}
    inherited["print"] = {name: value for name, value in book["print"] if name not in _PRINT_NOT_INHERITED}
    return {name: _over(inherited, own) for name, own in formats.items() if not is_off(own)}


def _over(inherited: object, own: object) -> object:
    """Maps merge, anything else replaces, and an empty key takes its default."""
    if not isinstance(own, Mapping):
        return own
    base = dict(inherited) if isinstance(inherited, Model | Mapping) else {}
    merged = base | {name: _over(base.get(name), value) for name, value in own.items()}
    # An empty key that no block has stays, to be refused as unknown.
    known = {*base, *Format.model_fields, *Print.model_fields, *Cover.model_fields}
    return {name: value for name, value in merged.items() if value is not None or name not in known}


def _name_problems(name: str) -> list[Problem]:
    """Its folder lies beside the book's files, whose names all have a dot. Some disks ignore case."""
    try:
        if "." not in usable_id(name) and name == name.lower() and name not in _OWN_FOLDERS:
            return []
    except InputError:
        pass
    fix = f"use small letters, digits and hyphens, such as {slug(name)}-edition"
    return [Problem(f"{name[:80]!r} cannot name a format's folder", fix, (name,))]


def check_isbns(book: Format, formats: Mapping[str, Format]) -> None:
    """Two printers may share an ISBN, but only for the same product."""
    first: dict[str, Print] = {}
    for name, each in (("", book), *formats.items()):
        own = each.print
        other = first.setdefault(isbn_digits(each.isbn), own) if each.isbn else own
        if other.binding != own.binding or not parse_trim(other.trim).matches(parse_trim(own.trim)):
            cause = f"this is also the ISBN of the {other.binding} at {other.trim}"
            raise InputError.of(cause, "give each binding and size its own", ("formats", name, "isbn"))
