"""The blocks of the spec that say how the book looks and who prints it."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from bookgen.errors import InputError
from bookgen.fields import Asset, Keyword, Model, OneOrMore
from bookgen.graphics.marks import INCH
from bookgen.puzzles.api.section import MAX_ANSWERS_A_PAGE
from bookgen.spec.blocks.caption import Template
from bookgen.spec.blocks.cover import Colour
from bookgen.spec.blocks.lengths import parse_length, spell_length, spell_trim
from bookgen.spec.blocks.themes import ThemeName
from bookgen.spec.blocks.typefaces import ChosenFont

MAX_PRICE = 250
"""The highest that KDP lists."""


def _spine(text: str) -> str:
    spelling = spell_length(text)
    if not 0 < parse_length(spelling) <= 4 * INCH:
        raise InputError.of(
            f"a spine cannot be {spelling} wide", "give up to 4 inches, with the unit, as in 0.48in or 12mm"
        )
    return spelling


def _dollars(value: object) -> float:
    figures = re.fullmatch(r"(?i)(?:US ?)?\$? *(\d{1,9}(?:[.,]\d\d?)?) *(?:\$|USD)?", str(value).strip())
    if not figures or not (price := float(figures[1].replace(",", "."))):
        raise InputError.of(f"'{value}' is not a price in US dollars", "write one such as 9.99")
    return price


class Print(Model):
    """Who prints the book, and on what."""

    printer: Annotated[Literal["home", "kdp", "ingramspark", "lulu"], Keyword] = Field(
        "home", description="Whose rules for trims, page counts and margins apply."
    )
    trim: Annotated[str, AfterValidator(spell_trim)] = Field(
        "letter", description="The page size: letter, a4, a5, or width by height, as in 6x9in or 148x210mm."
    )
    binding: Annotated[Literal["paperback", "hardcover"], Keyword] = Field(
        "paperback", description="A hardcover is for KDP or Lulu."
    )
    paper: Annotated[Literal["white", "cream", "groundwood"], Keyword] = Field(
        "white", description="Cream and KDP's groundwood widen the spine and lower the page limit."
    )
    ink: Annotated[Literal["premium", "standard"], Keyword] = Field(
        "premium", description="For a colour interior at KDP. Standard is cheaper, and paler."
    )
    price: Annotated[float, BeforeValidator(_dollars), Field(gt=0, le=MAX_PRICE)] | None = Field(
        None, description="The list price in US dollars, for `check` to show KDP's royalty."
    )
    spine: Annotated[str, AfterValidator(_spine)] | None = Field(
        None, description="The spine's width from the printer's template. An IngramSpark cover needs it."
    )
    booklet: bool = Field(False, description="Also write booklet.pdf, to print, fold and staple.")
    flip: Annotated[Literal["short", "long"], Keyword] = Field(
        "short", description="The edge on which your printer turns a booklet's sheets over."
    )


class StyleOptions(Model):
    """How the pages look."""

    theme: Annotated[ThemeName, Keyword] = Field(
        "classic", description="The typefaces, headings and ornaments."
    )
    large_print: bool = Field(False, description="Set every character at 16 pt or more, in sans serif.")
    color: bool = Field(False, description="Print the interior in colour instead of black ink.")
    accent: Colour | None = Field(
        None, description='For headings and ornaments in colour, and for the cover: "#b3001b" or a CSS name.'
    )
    border: Asset | None = Field(None, description="A picture the shape of a page, to frame every page.")
    heading_font: ChosenFont = Field(None, description="Your own font for titles, headings and numbers.")
    text_font: ChosenFont = Field(None, description="Your own font for paragraphs and captions.")
    digit_font: ChosenFont = Field(None, description="Your own font for what stands in the grids.")
    fonts: Annotated[tuple[Asset, ...], OneOrMore] = Field(
        (), max_length=32, description="Font files, tried in order for characters that the others lack."
    )
    caption: Template | None = Field(
        None,
        description="Over each puzzle: {number}, {level}, {meter}, {date}, {weekday}, {answer_page}.",
    )
    times: bool = Field(False, description="Print a target time, and a line for the reader's own.")
    name_line: bool = Field(False, description="Lines for a name and the date, above the puzzles.")
    openers: bool | None = Field(
        None, description="Open each section with a right-hand page of its own. By default, long ones."
    )


class Answers(Model):
    """Where the answers go."""

    place: Annotated[Literal["back", "section", "next", "separate", "none"], Keyword] = Field(
        "back",
        description="At the back, after each section, with the next day, in answers.pdf, or nowhere.",
    )
    per_page: int | None = Field(
        None,
        ge=1,
        le=MAX_ANSWERS_A_PAGE,
        description="Lowered for sections whose answers need more room than this leaves.",
    )
