"""A Kakuro as plain values: the fields of ``edition.json`` and of JSON Lines."""

import functools
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import ClassVar

from bookgen.puzzles.latin.shape import BLANK
from bookgen.puzzles.logic.graded import Graded

MAX_SIDE = 24
"""Cells, with the clue border."""

BLOCK = "#"
"""A cell that takes no digit."""


@dataclass(frozen=True, slots=True)
class Run:
    sum: int
    cells: tuple[int, ...]

    @property
    def is_across(self) -> bool:
        return self.cells[1] - self.cells[0] == 1

    @property
    def clue_cell(self) -> int:
        return 2 * self.cells[0] - self.cells[1]


@dataclass(frozen=True, kw_only=True)
class Sums:
    """A puzzle as it is posed."""

    kind: ClassVar[str] = "kakuro"

    rows: int
    columns: int
    runs: tuple[Run, ...]
    """In the order of `runs_through`."""

    @functools.cached_property
    def white(self) -> frozenset[int]:
        return frozenset(cell for run in self.runs for cell in run.cells)

    @property
    def givens(self) -> str:
        return "".join([BLANK if cell in self.white else BLOCK for cell in range(self.rows * self.columns)])


@dataclass(frozen=True, kw_only=True)
class Kakuro(Graded, Sums):
    pass


def runs_through(white: Collection[int], columns: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """The clue cell and the cells of each run: across and then down, in the order of their first cells.

    No white cell may be in the first row or column.
    """
    for step in (1, columns):
        for first in sorted(white):
            if first - step not in white:
                end = first
                while end in white:
                    end += step
                yield first - step, tuple(range(first, end, step))
