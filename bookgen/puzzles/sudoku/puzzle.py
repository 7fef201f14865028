"""A Sudoku as plain values: the fields of ``edition.json`` and of JSON Lines."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from bookgen.puzzles.api.grade import Grade, Hint, Level
from bookgen.puzzles.latin.shape import BLANK as BLANK
from bookgen.puzzles.latin.shape import DIGITS as DIGITS
from bookgen.puzzles.latin.shape import OUTSIDE as OUTSIDE

Variant = Literal["diagonal", "hyper", "disjoint", "jigsaw", "killer", "samurai"]


@dataclass(frozen=True, slots=True)
class Cage:
    sum: int
    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class HardestStep:
    """Where the first of the hardest steps is."""

    technique: str
    digits: tuple[int, ...]
    cell: int
    """A cell of the pattern."""
    house: int | None = None
    """The house to look in, as an index into the shape's houses, where the technique has one."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Grid:
    """A puzzle as it is posed, of which nothing is known yet."""

    kind: ClassVar[str] = "sudoku"

    size: int
    variants: tuple[Variant, ...] = ()
    givens: str
    regions: str | None = None
    cages: tuple[Cage, ...] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Sudoku(Grid):
    """A puzzle with exactly one solution, and its grade."""

    solution: str
    difficulty: Level
    rating: float | None
    """None for a puzzle beyond the ladder, which is never printed."""
    technique: str
    effort: float
    minutes: float
    hint: HardestStep | None = None
    hints: tuple[Hint, ...] | None = None
    """Release 0.1.0 stored none, so its books print `hint`."""


@dataclass(frozen=True, slots=True)
class SudokuGrade(Grade[Grid, Sudoku]):
    @property
    def sudoku(self) -> Sudoku | None:
        return self.puzzle


SMALLEST_WITH_OWN_GRID = 9
"""Smaller sizes have too few solution grids to give each puzzle its own: a 4x4 has 288."""


def identity_of(grid: Grid, solution: str) -> str:
    """Equal for two puzzles that a reader would call a repeat."""
    if grid.size >= SMALLEST_WITH_OWN_GRID:
        return solution
    cages = grid.cages and sorted((sorted(cage.cells), cage.sum) for cage in grid.cages)
    return f"{grid.givens} {'+'.join(grid.variants)} {grid.regions or ''} {cages or ''}".rstrip()
