"""A list of words as plain values."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from bookgen.errors import Key, Problem
from bookgen.fields import Line


@dataclass(frozen=True, slots=True)
class WordList:
    """Words under a title."""

    title: Line
    words: tuple[Line, ...]
    clues: tuple[Line, ...] = ()
    """One for each word, or none at all."""
    # Where it was typed is no part of its value, and an edition names no folder of this machine.
    file: SkipJsonSchema[Annotated[str, Field(exclude=True)]] = field(default="", compare=False)
    lines: SkipJsonSchema[Annotated[tuple[int, ...], Field(exclude=True)]] = field(default=(), compare=False)


class Word(NamedTuple):
    text: str
    """As it was typed."""
    letters: str
    clue: str = ""
    place: str = ""
    """``file:line``, for a word from a file."""
    key: Key = ()
    """Within its section."""

    def problem(self, cause: str, fix: str) -> Problem:
        """`cause` goes on from the word: "is too long"."""
        return Problem(f"{self.text[:60]!r} {cause}", fix, self.key, self.place)
