"""The options of a Kakuro section."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from bookgen.errors import InputError
from bookgen.fields import sides_of, spell_size
from bookgen.puzzles.kakuro.puzzle import MAX_SIDE
from bookgen.puzzles.logic.graded import LogicSection

MIN_SIDE = 6
_MAX_HARD_CELLS = 400
"""Beyond this, the search for a hard or expert puzzle takes seconds and mostly fails."""


def _size(typed: object) -> int | str:
    width, height = sides_of(typed)
    if not MIN_SIDE <= min(width, height) <= max(width, height) <= MAX_SIDE:
        fix = f"give each side from {MIN_SIDE} to {MAX_SIDE} cells, counting the clue border"
        raise InputError.of(f"there is no {width}x{height} Kakuro", fix)
    return spell_size(width, height)


class KakuroSection(LogicSection):
    """Kakuro of one size and level."""

    kind: Literal["kakuro"] = "kakuro"
    size: Annotated[int | str, BeforeValidator(_size)] = Field(
        10, description="Cells along each side with the clue border, or width by height as 10x14."
    )

    @property
    def columns(self) -> int:
        return sides_of(self.size)[0]

    @property
    def rows(self) -> int:
        return sides_of(self.size)[1]

    @model_validator(mode="after")
    def _level_is_in_reach(self) -> Self:
        if self.difficulty in ("hard", "expert") and self.rows * self.columns > _MAX_HARD_CELLS:
            cause = f"a {self.columns}x{self.rows} Kakuro does not reach {self.difficulty}"
            raise InputError.of(
                cause, f"use medium, or at most {_MAX_HARD_CELLS} cells, as in 20x20 or 16x24"
            )
        return self
