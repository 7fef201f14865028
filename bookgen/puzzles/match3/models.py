"""The options of a match-3 section, and a board as plain values."""

import math
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from bookgen.errors import InputError
from bookgen.fields import Keyword
from bookgen.puzzles.api.section import Section

Mode = Literal["swaps", "best", "clear"]
Swap = tuple[int, int, int, int]
"""Row, column, row, column, from 0 at the top left."""

TILES = ascii_uppercase
EMPTY = "."
SHORTEST_SIDE, LONGEST_SIDE = 5, 40
MAX_MOVES = 6
_CELLS_PER_KIND_FOR_BEST = 150

_USUAL = {
    "swaps": {"rows": 8, "columns": 8, "tiles": 6},
    "best": {"rows": 6, "columns": 6, "tiles": 5},
    "clear": {"rows": 6, "columns": 6, "tiles": 4},
}


class Match3Section(Section):
    """Match-3 boards."""

    kind: Literal["match3"] = "match3"
    mode: Annotated[Mode, Keyword] = Field(
        "swaps", description="Find all the swaps, find the best swap, or clear the board."
    )
    # These three default to 0, which stands for the mode's usual value until the mode is known.
    rows: int = Field(default_factory=int, ge=SHORTEST_SIDE, description="By default 8 for swaps, else 6.")
    columns: int = Field(default_factory=int, ge=SHORTEST_SIDE, description="By default 8 for swaps, else 6.")
    tiles: int = Field(
        default_factory=int,
        description="Kinds of tile, 3 to 26. By default 6 for swaps, 5 for best, 4 for clear.",
    )
    moves: int = Field(3, ge=1, le=MAX_MOVES, description="For mode clear: the swaps that empty the board.")

    @field_validator("rows", "columns")
    @classmethod
    def _fits_some_page(cls, side: int) -> int:
        if side > LONGEST_SIDE:
            cause = f"a board with {side} tiles to a side is too large for the page"
            raise InputError.of(cause, f"use {LONGEST_SIDE} or fewer; small trims hold fewer still")
        return side

    @field_validator("tiles")
    @classmethod
    def _enough_kinds(cls, tiles: int) -> int:
        fix = f"use 3 to {len(TILES)} kinds of tile"
        if tiles < 3:
            cause = "a board needs at least three kinds of tile: with fewer, filling it runs into three alike"
            raise InputError.of(cause, fix)
        if tiles > len(TILES):
            raise InputError.of(f"there are only {len(TILES)} symbols to tell tiles apart", fix)
        return tiles

    @model_validator(mode="after")
    def _suit_the_mode(self) -> Self:
        for name, usual in _USUAL[self.mode].items():
            object.__setattr__(self, name, getattr(self, name) or usual)
        if self.mode != "clear" and self.moves != type(self).model_fields["moves"].default:
            cause = f"moves belongs to mode clear, and this section's mode is {self.mode}"
            raise InputError.of(cause, "add mode: clear, or remove moves", ("moves",))
        enough = math.ceil(self.rows * self.columns / _CELLS_PER_KIND_FOR_BEST)
        if self.mode == "best" and self.tiles < enough:
            cause = f"with {self.tiles} kinds, a board this large has hundreds of cascades to compare"
            raise InputError.of(cause, f"use a smaller board, or tiles: {enough} or more", ("tiles",))
        return self


@dataclass(frozen=True, slots=True, kw_only=True)
class Match3:
    kind: ClassVar[str] = "match3"

    mode: Mode
    board: tuple[str, ...]
    """Rows from the top."""
    swaps: tuple[Swap, ...]
    """Every legal swap, the best one, or those that clear the board, in order."""
