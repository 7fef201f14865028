"""Crosswords and fill-ins, as the registry sees them."""

import functools
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import TypeVar

from bookgen.puzzles.api.player import Player
from bookgen.puzzles.api.presenter import Presenter
from bookgen.puzzles.api.proof import proved
from bookgen.puzzles.api.reader import Reader
from bookgen.puzzles.crossword.check import fault
from bookgen.puzzles.crossword.codec import CrosswordCodec, FillInCodec
from bookgen.puzzles.crossword.models import CluedEntry, Crossword, Entry, FillIn, G, grid_of
from bookgen.puzzles.crossword.sections import CrosswordSection, FillInSection, PlacedSection
from bookgen.puzzles.crossword.starters import starters_for
from bookgen.puzzles.wordlists.kind import WordKind
from bookgen.puzzles.wordlists.models import Word
from bookgen.rng import candidate_random

T = TypeVar("T", bound=PlacedSection)
Placed = Sequence[tuple[Entry, Word]]


class _PlacedKind(WordKind[T, G]):
    @abstractmethod
    def _puzzle(self, section: T, theme: str, grid: tuple[str, ...], placed: Placed) -> G: ...

    def generate(self, section: T, seed: int, indices: range) -> list[G]:
        from bookgen.puzzles.crossword.layouts import Placer

        placer, puzzles = Placer(section), []
        for index, listed in zip(indices, section.lists_for(seed, indices), strict=True):
            placed = placer.place(listed, candidate_random(seed, index))
            grid = grid_of([entry for entry, _ in placed])
            puzzles.append(proved(self._puzzle(section, listed.title, grid, placed), fault))
        return puzzles

    def contents(self, puzzle: G) -> tuple[str, Iterable[str]]:
        return puzzle.theme, [entry.letters for entry in puzzle.entries]

    def options_of(self, puzzle: G) -> dict[str, object]:
        clues = [entry.text for entry in puzzle.entries if isinstance(entry, CluedEntry)]
        listed = {"title": puzzle.theme, "words": [entry.letters for entry in puzzle.entries], "clues": clues}
        return {"size": max(len(puzzle.grid), len(puzzle.grid[0]), 10), "lists": [listed]}

    def identity(self, puzzle: G) -> str:
        """The same with across and down exchanged."""
        return min("/".join(puzzle.grid), "/".join(map("".join, zip(*puzzle.grid, strict=True))))

    def faults(self, puzzles: Sequence[G]) -> list[str | None]:
        return [fault(puzzle) for puzzle in puzzles]


class FillInKind(_PlacedKind[FillInSection, FillIn]):
    name = FillIn.kind
    section_type = FillInSection
    puzzle_type = FillIn
    codec = FillInCodec(FillIn)

    @functools.cached_property
    def presenter(self) -> Presenter[FillInSection, FillIn]:
        from bookgen.puzzles.crossword.draw.fill_in import FillInPresenter

        return FillInPresenter()

    @functools.cached_property
    def reader(self) -> Reader[FillInSection, FillIn]:
        from bookgen.puzzles.crossword.readback import FillInReader

        return FillInReader()

    @functools.cached_property
    def player(self) -> Player[FillInSection, FillIn]:
        from bookgen.puzzles.crossword.players import FillInPlayer

        return FillInPlayer(self)

    def _puzzle(self, section: FillInSection, theme: str, grid: tuple[str, ...], placed: Placed) -> FillIn:
        entries = tuple(entry for entry, _ in placed)
        return FillIn(theme=theme, grid=grid, entries=entries, starters=starters_for(entries))


class CrosswordKind(_PlacedKind[CrosswordSection, Crossword]):
    name = Crossword.kind
    section_type = CrosswordSection
    puzzle_type = Crossword
    codec = CrosswordCodec(Crossword)

    @functools.cached_property
    def presenter(self) -> Presenter[CrosswordSection, Crossword]:
        from bookgen.puzzles.crossword.draw.crossword import CrosswordPresenter

        return CrosswordPresenter()

    @functools.cached_property
    def reader(self) -> Reader[CrosswordSection, Crossword]:
        from bookgen.puzzles.crossword.readback import CrosswordReader

        return CrosswordReader()

    @functools.cached_property
    def player(self) -> Player[CrosswordSection, Crossword]:
        from bookgen.puzzles.crossword.players import CrosswordPlayer

        return CrosswordPlayer(self)

    def _puzzle(
        self, section: CrosswordSection, theme: str, grid: tuple[str, ...], placed: Placed
    ) -> Crossword:
        entries = tuple(
            CluedEntry(at.letters, at.row, at.column, at.direction, word.clue, section.enumeration(word))
            for at, word in placed
        )
        return Crossword(theme=theme, grid=grid, entries=entries)


FILL_IN, CROSSWORD = FillInKind(), CrosswordKind()
