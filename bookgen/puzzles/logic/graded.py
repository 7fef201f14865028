"""What the sections and the solved puzzles of these kinds have in common."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, Protocol, TypeVar

from pydantic import Field

from bookgen.fields import Keyword
from bookgen.puzzles.api.grade import Hint, Level
from bookgen.puzzles.api.section import Section


@dataclass(frozen=True, kw_only=True)
class Graded:
    """Mixed into a kind's posed puzzle, to make one that has exactly one solution and a grade."""

    kind: ClassVar[str]

    solution: str
    difficulty: Level
    rating: float | None
    """None for a puzzle beyond the ladder, which is never printed."""
    technique: str
    effort: float
    hints: tuple[Hint, ...] = ()


class LogicSection(Section):
    printing_only: ClassVar[frozenset[str]] = Section.printing_only | {"order"}

    difficulty: Annotated[Literal["easy", "medium", "hard", "expert"], Keyword] = Field(
        "medium", description="The level."
    )
    order: Annotated[Literal["effort", "drawn"], Keyword] = Field(
        "effort", description="Rising effort, or as they were drawn."
    )

    @property
    def idle_options(self) -> dict[str, str]:
        return {"order": "one puzzle has no order"} if self.count == 1 else {}


class Posed(Protocol):
    kind: ClassVar[str]

    @property
    def givens(self) -> str:
        """For each cell a digit, ``.`` if it is empty, or anything else if it takes none."""


S = TypeVar("S", bound=LogicSection)
G = TypeVar("G", bound=Posed)
P = TypeVar("P", bound=Graded)
