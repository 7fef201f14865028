"""What the sections and the puzzles of every kind have in common."""

import datetime
import json
import re
from enum import Enum
from typing import Annotated, ClassVar, Literal, Protocol, Self, TypeVar

from pydantic import BeforeValidator, Field

from bookgen.errors import InputError, Key
from bookgen.fields import MAX_PUZZLES, Line, Model, OneOrMore, fold

MAX_ANSWERS_A_PAGE = 30
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_SHORT_DAYS = [day[:3] for day in WEEKDAYS]
_SPANS = {"weekdays": "mon-fri", "weekend": "sat-sun", "weekends": "sat-sun"}


def _single_days(typed: object) -> object:
    """``Monday`` is ``mon``, and ``fri-sun`` or ``weekend`` is each of its days."""
    return [day for each in typed for day in _days_in(each)] if isinstance(typed, list | tuple) else typed


def _days_in(typed: object) -> list[object]:
    ends = re.findall(r"\w+", _SPANS.get(str(fold(typed)), str(fold(typed))))
    known = all(len(end) > 2 and any(day.startswith(end) for day in WEEKDAYS) for end in ends)
    if not known or len(ends) not in (1, 2):
        return [typed]
    first, last = _SHORT_DAYS.index(ends[0][:3]), _SHORT_DAYS.index(ends[-1][:3])
    return [_SHORT_DAYS[(first + step) % 7] for step in range((last - first) % 7 + 1)]


def _without_a_point(count: object) -> object:
    """``1.000`` is a thousand to many people, and would be read as one."""
    if isinstance(count, str) and "." in count:
        raise InputError.of(f"{count!r} is not a whole number", "write digits alone, such as 1000")
    return count


Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


class View(Enum):
    PUZZLE = "puzzle"
    ANSWER = "answer"


class Section(Model):
    """A run of puzzles of one kind. Each kind extends it with its own options."""

    printing_only: ClassVar[frozenset[str]] = frozenset(
        {"title", "count", "per_page", "answers_per_page", "days"}
    )
    """Options that change no puzzle. A kind adds its own, such as the symbols in the cells."""

    kind: str
    title: Line | None = Field(None, description="The heading. By default it names the kind and level.")
    count: Annotated[int, Field(ge=1, le=MAX_PUZZLES), BeforeValidator(_without_a_point)] = Field(
        description="How many puzzles."
    )
    per_page: int | None = Field(None, ge=1, le=12, description="By default, a comfortable size.")
    answers_per_page: int | None = Field(
        None, ge=1, le=MAX_ANSWERS_A_PAGE, description="Overrides answers.per_page."
    )
    days: Annotated[tuple[Weekday, ...], BeforeValidator(_single_days), OneOrMore] = Field(
        (), description="Print this section only on these weekdays."
    )

    def is_printed_on(self, date: datetime.date) -> bool:
        return not self.days or _SHORT_DAYS[date.weekday()] in self.days

    @property
    def idle_options(self) -> dict[str, str]:
        """Options that would do nothing beside the others, each with the reason."""
        return {}

    @property
    def strict_options(self) -> list[str]:
        """Options that only a search can show to be met. `check` draws a few puzzles, or for `count` all."""
        return []

    @property
    def appearance(self) -> str:
        """What sets its pages apart from others of the same name and size, so that a preview shows both."""
        return ""

    @property
    def relaxed(self) -> Self | None:
        """The section without a default that gives way if it leaves too few puzzles. Same recipe."""
        return None

    def place_of(self, key: Key) -> str:
        """``file:line`` of a value that the section read from a file of its own, and else nothing."""
        return ""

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


S = TypeVar("S", bound=Section)
P = TypeVar("P", bound=Puzzle)
