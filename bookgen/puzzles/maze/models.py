"""The options of a maze section, and a maze as plain values."""

import math
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator
from pydantic.json_schema import SkipJsonSchema

from bookgen.errors import InputError
from bookgen.fields import Asset, Keyword, is_stored, sides_of, spell_size
from bookgen.puzzles.api.grade import Level
from bookgen.puzzles.api.section import Section
from bookgen.puzzles.maze.grid import Grid, grid_of
from bookgen.puzzles.maze.lattices import Mask, Shape, whole_mask
from bookgen.puzzles.maze.levels import BANDS

MIN_SIZE, MAX_SIZE = 5, 80

_MIN_CURVED_SIZE = 6
_MASK_GROWTH, _MIN_MASK_SIZE = 1.1, 16
"""A silhouette covers only part of its square, and is lost in a few cells."""
_ROUND_EXTRA = 2
"""One more ring, since a circle has the fewest cells for its size."""
_UPRIGHT = math.sqrt(5 / 4)
"""Stretches a square to the shape of the room on a page, and keeps its number of cells."""
_SURE_CELLS = 100
"""A whole grid with so many has mazes of every level, and more than any book takes."""


def _read_size(typed: object) -> int | str:
    columns, rows = sides_of(typed)
    if not MIN_SIZE <= min(columns, rows) <= max(columns, rows) <= MAX_SIZE:
        raise InputError.of(
            f"a maze cannot have size {str(typed).strip()}", f"use {MIN_SIZE} to {MAX_SIZE} cells"
        )
    if max(columns, rows) > 2 * min(columns, rows):
        raise InputError.of(
            f"a maze of {columns}x{rows} is too narrow", "make one side at most twice the other"
        )
    return spell_size(columns, rows)


Size = Annotated[int | str, BeforeValidator(_read_size)]
Cell = Annotated[int, Field(ge=0, lt=2**16)]
StoredMask = Annotated[
    tuple[Annotated[str, Field(pattern=r"^[#.]{1,800}$")], ...], Field(min_length=2, max_length=2 * MAX_SIZE)
]


def grid_for(shape: Shape, size: int | str, mask: Mask | None) -> Grid:
    return grid_of(shape, mask or whole_mask(shape, *sides_of(size)))


class MazeSection(Section):
    """Mazes."""

    # The picture's path differs from machine to machine, so its cells stand for it in the recipe.
    printing_only = Section.printing_only | {"mask"}

    kind: Literal["maze"] = "maze"
    shape: Annotated[Shape, Keyword] = Field(
        "square", description="Of the cells, and of a maze with no mask."
    )
    difficulty: Annotated[Level, Keyword] = Field("medium", description="By how much a walker wastes.")
    # 0 stands for the level's usual size until the level is known.
    size: Size = Field(default_factory=int, description="Cells across, or 20x26. By default, by the level.")
    mask: Asset | None = Field(
        None, description="A picture of a silhouette, which gives the maze its outline."
    )
    mask_cells: SkipJsonSchema[StoredMask | None] = None
    """Read from `mask`. An edition keeps them, so that its mazes never depend on how a picture is read."""

    @model_validator(mode="after")
    def _complete(self, info: ValidationInfo) -> Self:
        if not self.size:
            object.__setattr__(self, "size", self._usual_size())
        if isinstance(self.size, str) and (self.mask or self.shape != "square"):
            cause = "the mask sets its own proportions" if self.mask else f"a {self.shape} maze has one size"
            raise InputError.of(cause, f"write size: {max(sides_of(self.size))}", ("size",))
        if self.shape != "square" and int(self.size) < _MIN_CURVED_SIZE:
            cause = f"a {self.shape} maze of size {self.size} has too few cells for a wrong turn"
            raise InputError.of(cause, f"use size: {_MIN_CURVED_SIZE} or more", ("size",))
        if not is_stored(info):
            self._read_mask()
        return self

    def _usual_size(self) -> int | str:
        side = BANDS[self.difficulty].size + _ROUND_EXTRA * (self.shape == "round")
        if self.mask:
            return max(int(side * _MASK_GROWTH), _MIN_MASK_SIZE)
        return f"{round(side / _UPRIGHT)}x{round(side * _UPRIGHT)}" if self.shape == "square" else side

    def _read_mask(self) -> None:
        if self.mask:
            from bookgen.puzzles.maze.silhouette import mask_from

            object.__setattr__(self, "mask_cells", mask_from(self.mask, self.shape, int(self.size)))
        elif self.mask_cells:
            raise InputError.of("bookgen sets this itself", "name a picture with `mask`", ("mask_cells",))

    @property
    def grid(self) -> Grid:
        return grid_for(self.shape, self.size, self.mask_cells)

    @property
    def strict_options(self) -> list[str]:
        if len(self.grid.centres) >= _SURE_CELLS and not self.mask:
            return []
        return ["difficulty", "size"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Maze:
    kind: ClassVar[str] = "maze"

    shape: Shape
    size: Size
    mask: StoredMask | None = None
    difficulty: Level
    cells: int
    forks: int
    waste: int
    """In cells, from the end where it is less."""
    route: tuple[Cell, ...]
    passages: tuple[tuple[Cell, Cell], ...]

    @property
    def grid(self) -> Grid:
        return grid_for(self.shape, self.size, self.mask)
