"""A word search as plain values."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from bookgen.puzzles.api.grade import Level

Cell = tuple[int, int]
"""Row and column, from 0 at the top left."""


@dataclass(slots=True, unsafe_hash=True)  # A frozen one takes three times as long to make.
class Hidden:
    word: str
    """As it is listed."""
    letters: str
    start: Cell
    end: Cell

    @property
    def cells(self) -> list[Cell]:
        (top, left), (foot, right) = self.start, self.end
        steps = max(abs(foot - top), abs(right - left), 1)
        return [
            (top + (foot - top) * at // steps, left + (right - left) * at // steps) for at in range(steps + 1)
        ]


@dataclass(frozen=True, slots=True, kw_only=True)
class WordSearch:
    kind: ClassVar[str] = "wordsearch"

    theme: str
    difficulty: Level
    grid: tuple[str, ...]
    words: tuple[Hidden, ...]
    """In the order of the printed list."""
    message: str | None = None
    """What the first of the unused cells spell."""

    def part(self, top: int, left: int, size: int) -> Self:
        """A square of the grid, with the words that lie wholly in it."""
        moved = (
            Hidden(each.word, each.letters, *((row - top, at - left) for row, at in (each.start, each.end)))
            for each in self.words
        )
        inside = tuple(each for each in moved if all(0 <= at < size for at in (*each.start, *each.end)))
        grid = tuple(row[left : left + size] for row in self.grid[top : top + size])
        return replace(self, grid=grid, words=inside, message=None)
