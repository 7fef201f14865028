"""The spec's front and back matter, and its series."""

import functools
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, TypeAdapter, ValidationInfo, WrapValidator, model_validator

from bookgen.errors import InputError
from bookgen.fields import Asset, Keyword, Line, Model, OneOrMore, Prose

MAX_ENTRIES = 100
MAX_SERIES_BOOKS = 10_000

PageName = Annotated[
    Literal[
        "title",
        "belongs-to",
        "copyright",
        "dedication",
        "contents",
        "introduction",
        "rules",
        "how-to-play",
        "levels",
        "techniques",
        "also-in-series",
        "notes",
    ],
    Keyword,
]


class OwnPage(Model):
    """A page of your own: any of a title, a picture, text and a QR code, or else a whole `page`."""

    title: Line | None = Field(None, description="Its heading, and its line in the contents.")
    image: Asset | None = Field(None, description="A picture, under the title.")
    text: Prose | None = Field(None, description="An empty line starts a paragraph.")
    qr: Prose | None = Field(None, description="A link, printed as a QR code under the text.")
    page: Asset | None = Field(None, description="A picture or a PDF that is the whole page.")

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        parts = [name for name in ("image", "text", "qr") if getattr(self, name)]
        if self.page and parts:
            fix = "start a new entry with `- ` for one of them"
            raise InputError.of(f"`page` is the whole page, which leaves no room for `{parts[0]}`", fix)
        if not (self.page or self.title or parts):
            raise InputError.of("this page is empty", "give it a title, text, image, qr or page")
        return self


@functools.cache
def _names() -> TypeAdapter[str]:
    return TypeAdapter(PageName)


def _name_or_page(value: object, _: object, info: ValidationInfo) -> object:
    """Its shape says which it is, so that the user hears only of what they meant."""
    if isinstance(value, Mapping | OwnPage):
        return OwnPage.model_validate(value, context=info.context)
    return _names().validate_python(value)


Matter = Annotated[
    tuple[Annotated[PageName | OwnPage, WrapValidator(_name_or_page)], ...],
    Field(max_length=MAX_ENTRIES),
    OneOrMore,
]

VolumeNumber = Annotated[int, Field(ge=0, le=9999)]


class SeriesBook(Model):
    """A line of `also-in-series`."""

    title: Line
    subtitle: Line | None = None
    volume: VolumeNumber | None = None


class Series(Model):
    """The series that the book belongs to."""

    name: Annotated[Line, Field(min_length=1)] = Field(description="Gives {series}.")
    volume: VolumeNumber | None = Field(None, description="Gives {volume}, and a badge on the cover.")
    others: tuple[SeriesBook, ...] = Field(
        (),
        max_length=MAX_SERIES_BOOKS,
        description="For also-in-series: its books that are not in the output folder.",
    )
