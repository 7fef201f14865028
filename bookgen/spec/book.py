"""The top level of the spec."""

import datetime
from typing import Annotated

from pydantic import Field

from bookgen.fields import Keyword, Line, Model, OneOrMore, Prose
from bookgen.puzzles.section import Section
from bookgen.spec.cover import Cover
from bookgen.spec.design import Answers, FrontMatter, Print, Style
from bookgen.spec.exports import Dpi, Export
from bookgen.words import Language


class Spec(Model):
    """A puzzle book."""

    id: str | None = None
    title: Line
    subtitle: Line | None = None
    author: Line | None = None
    publisher: Line | None = None
    isbn: str | None = None
    date: datetime.date | None = None
    copyright: Prose | None = None
    dedication: Prose | None = None
    introduction: Prose | None = None
    language: Annotated[Language, Keyword] = "en"
    words: dict[str, Prose] = Field(default_factory=dict)
    seed: int | None = None
    print: Print = Print()
    style: Style = Style()
    front_matter: Annotated[tuple[FrontMatter, ...], OneOrMore] | None = None
    sections: tuple[Section, ...]
    hints: bool = False
    answers: Answers = Answers()
    cover: Cover | None = None
    exports: Annotated[tuple[Export, ...], OneOrMore] = ()
    png_dpi: Dpi = 300

    @property
    def count(self) -> int:
        return sum(section.count for section in self.sections)
