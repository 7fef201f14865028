"""A crossword and a fill-in as plain values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeVar

from bookgen.puzzles.wordlists.letters import sort_key

Direction = Literal["across", "down"]
Cell = tuple[int, int]
"""Row and column, from 0 at the top left."""

DIRECTIONS: tuple[Direction, ...] = ("across", "down")
NO_CELL = "#"


@dataclass(frozen=True, slots=True)
class Entry:
    letters: str
    row: int
    column: int
    direction: Direction

    @property
    def cells(self) -> list[Cell]:
        down = self.direction == "down"
        return [(self.row + at * down, self.column + at * (not down)) for at in range(len(self.letters))]


@dataclass(frozen=True, slots=True)
class CluedEntry(Entry):
    clue: str
    enumeration: str
    """The length of each word in the answer, such as ``6,5``. Empty if the clue gives it."""

    @property
    def text(self) -> str:
        return clue_text(self.clue, self.enumeration)


@dataclass(frozen=True, slots=True, kw_only=True)
class Crossword:
    kind: ClassVar[str] = "crossword"

    theme: str
    grid: tuple[str, ...]
    """The answer's rows, from the top."""
    entries: tuple[CluedEntry, ...]
    """Across and then down, each in reading order."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FillIn:
    kind: ClassVar[str] = "fill-in"

    theme: str
    grid: tuple[str, ...]
    entries: tuple[Entry, ...]
    starters: tuple[int, ...]
    """Indexes of entries."""

    @property
    def given(self) -> list[Entry]:
        return [self.entries[index] for index in self.starters]

    @property
    def words(self) -> list[str]:
        """As they are listed."""
        return by_length(entry.letters for entry in self.entries)


G = TypeVar("G", Crossword, FillIn)


def by_length(words: Iterable[str]) -> list[str]:
    return sorted(words, key=lambda word: (len(word), sort_key(word, "es")))


def clue_text(clue: str, enumeration: str) -> str:
    return f"{clue}\N{NO-BREAK SPACE}({enumeration})" if enumeration else clue


def numbers(entries: Sequence[Entry]) -> dict[Cell, int]:
    """Of the cells where entries start."""
    starts = sorted({(entry.row, entry.column) for entry in entries})
    return {cell: number for number, cell in enumerate(starts, 1)}


def given_rows(grid: Sequence[str], given: Iterable[Entry], blank: str) -> tuple[str, ...]:
    """The grid with only these entries filled in."""
    shown = {cell for entry in given for cell in entry.cells}
    return tuple(
        "".join(each if each == NO_CELL or (y, x) in shown else blank for x, each in enumerate(row))
        for y, row in enumerate(grid)
    )


def grid_of(entries: Sequence[Entry]) -> tuple[str, ...]:
    letters = {cell: each for entry in entries for cell, each in zip(entry.cells, entry.letters, strict=True)}
    rows, columns = (max(axis) + 1 for axis in zip(*letters, strict=True))
    return tuple("".join([letters.get((y, x), NO_CELL) for x in range(columns)]) for y in range(rows))
