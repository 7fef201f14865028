"""The options of a Kakuro section."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from bookgen.errors import InputError
from bookgen.fields import fold
from bookgen.puzzles.kakuro.puzzle import MAX_SIDE
from bookgen.puzzles.logic.graded import LogicSection

MIN_SIDE = 6
_MAX_HARD_CELLS = 400
"""Beyond this, the search for a hard or expert puzzle takes seconds and mostly fails."""

_SIZE = re.compile(r"([0-9]{1,4})(?:-?(?:[x×*]|by)-?([0-9]{1,4}))?")


def _size(typed: object) -> int | str:
    """``10 X 10`` is 10, and ``10 by 14`` is ``10x14``."""
    if not (parts := _SIZE.fullmatch(str(fold(typed)))):
        raise InputError.of(f"{typed!r:.40} is not a size", "write a number, or width by height as 10x14")
    width, height = int(parts[1]), int(parts[2] or parts[1])
    if not MIN_SIDE <= min(width, height) <= max(width, height) <= MAX_SIDE:
        fix = f"give each side from {MIN_SIDE} to {MAX_SIDE} cells, counting the clue border"
        raise InputError.of(f"there is no {width}x{height} Kakuro", fix)
    return width if width == height else f"{width}x{height}"


class KakuroSection(LogicSection):
    """Kakuro of one size and level."""

    kind: Literal["kakuro"] = "kakuro"
    size: Annotated[int | str, BeforeValidator(_size)] = Field(
        10, description="Cells along each side with the clue border, or width by height as 10x14."
    )

    @property
    def columns(self) -> int:
        return int(str(self.size).partition("x")[0])

    @property
    def rows(self) -> int:
        return int(str(self.size).rpartition("x")[2])

    @model_validator(mode="after")
    def _level_is_in_reach(self) -> Self:
        if self.difficulty in ("hard", "expert") and self.rows * self.columns > _MAX_HARD_CELLS:
            cause = f"a {self.columns}x{self.rows} Kakuro does not reach {self.difficulty}"
            raise InputError.of(
                cause, f"use medium, or at most {_MAX_HARD_CELLS} cells, as in 20x20 or 16x24"
            )
        return self
