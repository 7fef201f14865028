"""What the sections and the puzzles of every kind have in common."""

import json
from typing import Annotated, ClassVar, Literal, Protocol

from pydantic import BeforeValidator, Field

from bookgen.fields import MOST_PUZZLES, Keyword, Line, Model, OneOrMore

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def _short_day(value: object) -> object:
    spelt = isinstance(value, str) and len(value) > 3 and any(day.startswith(value) for day in WEEKDAYS)
    return str(value)[:3] if spelt else value


Weekday = Annotated[
    Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"], BeforeValidator(_short_day), Keyword
]


class Section(Model):
    """A run of puzzles of one kind. Each kind extends it with its own options."""

    printing_only: ClassVar[frozenset[str]] = frozenset(
        {"title", "count", "per_page", "answers_per_page", "days"}
    )
    """Options that change no puzzle. A kind adds its own, such as the symbols in the cells."""

    kind: str
    title: Line | None = Field(None, description="The heading. By default it names the kind and level.")
    count: int = Field(ge=1, le=MOST_PUZZLES, description="How many puzzles.")
    per_page: int | None = Field(None, ge=1, le=12, description="By default, a comfortable size.")
    answers_per_page: int | None = Field(None, ge=1, le=12, description="Overrides answers.per_page.")
    days: Annotated[tuple[Weekday, ...], OneOrMore] = Field(
        (), description="Print this section only on these weekdays."
    )

    @property
    def recipe(self) -> str:
        """The options that decide which puzzles are drawn.

        Defaults are left out, so that an option added in a later release changes no stored recipe.
        """
        options = self.model_dump(mode="json", exclude=set(self.printing_only), exclude_defaults=True)
        return json.dumps({**options, "kind": self.kind}, sort_keys=True)


class Puzzle(Protocol):
    """A dataclass of plain values, whose fields are the kind's fields in ``edition.json``."""

    kind: ClassVar[str]
