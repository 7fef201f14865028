"""What the sections and the posed puzzles of the kinds with no boxes have in common."""

from typing import Annotated, Protocol, TypeVar

from pydantic import BeforeValidator, Field

from bookgen.puzzles.logic.graded import LogicSection, Posed

MIN_SIZE, MAX_SIZE = 4, 9
_PLENTY_OF_4X4 = 10_000


def square(size: object) -> object:
    """``6x6`` is 6."""
    across, _, down = size.lower().replace("×", "x").partition("x") if isinstance(size, str) else ("", "", "")
    return across if down and across.strip() == down.strip() else size


class LatinSection(LogicSection):
    size: Annotated[int, Field(ge=MIN_SIZE, le=MAX_SIZE), BeforeValidator(square)] = Field(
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
