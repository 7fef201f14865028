"""What the sections and the posed puzzles of the kinds with no boxes have in common."""

from typing import Annotated, Protocol, TypeVar

from pydantic import Field

from bookgen.fields import Square
from bookgen.puzzles.logic.graded import LogicSection, Posed

MIN_SIZE, MAX_SIZE = 4, 9
_PLENTY_OF_4X4 = 10_000


class LatinSection(LogicSection):
    size: Annotated[int, Field(ge=MIN_SIZE, le=MAX_SIZE), Square] = Field(
        6, description="Cells along each side."
    )

    @property
    def strict_options(self) -> list[str]:
        return ["count"] if self.size == MIN_SIZE and self.count > _PLENTY_OF_4X4 else []


class PosedSquare(Posed, Protocol):
    @property
    def size(self) -> int: ...


S = TypeVar("S", bound=LatinSection)
G = TypeVar("G", bound=PosedSquare)
