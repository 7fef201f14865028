"""The blocks of the spec that say how the book looks and who prints it."""

from typing import Annotated, Literal

from pydantic import Field

from bookgen.fields import Asset, Keyword, Model, OneOrMore

FrontMatter = Annotated[
    Literal["title", "copyright", "dedication", "contents", "introduction", "rules", "levels", "techniques"],
    Keyword,
]


class Print(Model):
    printer: Annotated[Literal["home", "kdp", "ingramspark", "lulu"], Keyword] = "home"
    trim: str = "letter"
    paper: Annotated[Literal["white", "cream"], Keyword] = "white"
    booklet: bool = False
    flip: Annotated[Literal["short", "long"], Keyword] = "short"


class Style(Model):
    theme: Annotated[Literal["classic"], Keyword] = "classic"
    large_print: bool = False
    color: bool = False
    fonts: Annotated[tuple[Asset, ...], OneOrMore] = ()
    times: bool = Field(False, description="Print a target time, and a line for the reader's own.")


class Answers(Model):
    place: Annotated[Literal["back", "section", "separate", "none"], Keyword] = "back"
    per_page: int | None = Field(None, ge=1, le=12)
