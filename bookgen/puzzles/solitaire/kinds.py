"""Klondike and FreeCell, as the registry sees them."""

import functools
import random
from collections.abc import Sequence
from dataclasses import replace

from bookgen.errors import Problem
from bookgen.puzzles.kind import Kind
from bookgen.puzzles.presenter import Presenter
from bookgen.puzzles.solitaire.deals import deal_freecell, deal_klondike, shuffled
from bookgen.puzzles.solitaire.models import (
    COMMON_DEALS,
    FreeCell,
    FreeCellSection,
    Klondike,
    KlondikeSection,
)
from bookgen.rng import candidate_random


class KlondikeKind(Kind[KlondikeSection, Klondike]):
    name = Klondike.kind
    section_type = KlondikeSection
    puzzle_type = Klondike

    @functools.cached_property
    def presenter(self) -> Presenter[KlondikeSection, Klondike]:
        from bookgen.puzzles.solitaire.art.klondike import KlondikePresenter

        return KlondikePresenter()

    def generate(self, section: KlondikeSection, seed: int, indices: range) -> list[Klondike | None]:
        return [self._attempt(section, candidate_random(seed, index)) for index in indices]

    def _attempt(self, section: KlondikeSection, rng: random.Random) -> Klondike | None:
        from bookgen.puzzles.solitaire import klondike_search, players

        columns, stock = deal_klondike(shuffled(rng))
        deal = Klondike(draw=section.draw, columns=columns, stock=stock)
        if not section.winnable:
            return deal
        if section.difficulty != "any":
            deal = replace(deal, difficulty=section.difficulty)
            if not players.bear_out(deal):
                return None
        moves = klondike_search.winning_line(deal)
        return replace(deal, moves=moves) if moves else None

    def patience(self, section: KlondikeSection) -> int:
        return 2000

    def identity(self, puzzle: Klondike) -> str:
        return " ".join(map("".join, (*puzzle.columns, puzzle.stock)))

    def faults(self, puzzles: Sequence[Klondike]) -> list[str | None]:
        from bookgen.puzzles.solitaire.checks import klondike_fault

        return [klondike_fault(puzzle) for puzzle in puzzles]


class FreeCellKind(Kind[FreeCellSection, FreeCell]):
    name = FreeCell.kind
    section_type = FreeCellSection
    puzzle_type = FreeCell

    def patience(self, section: FreeCellSection) -> int:
        return 500

    @functools.cached_property
    def presenter(self) -> Presenter[FreeCellSection, FreeCell]:
        from bookgen.puzzles.solitaire.art.freecell import FreeCellPresenter

        return FreeCellPresenter()

    def generate(self, section: FreeCellSection, seed: int, indices: range) -> list[FreeCell | None]:
        return [self._solved(candidate_random(seed, index).randint(1, COMMON_DEALS)) for index in indices]

    def listed(self, section: FreeCellSection) -> Sequence[int] | None:
        return section.deals or None

    def adopt(self, items: Sequence[int]) -> list[FreeCell | Problem]:
        return [self._solved(n) or Problem(f"no line for deal {n}") for n in items]

    def _solved(self, number: int) -> FreeCell | None:
        from bookgen.puzzles.solitaire import freecell_search

        columns = deal_freecell(number)
        moves = freecell_search.winning_line(columns)
        return FreeCell(deal=number, columns=columns, moves=moves) if moves else None

    def identity(self, puzzle: FreeCell) -> str:
        return str(puzzle.deal)

    def faults(self, puzzles: Sequence[FreeCell]) -> list[str | None]:
        from bookgen.puzzles.solitaire.checks import freecell_fault

        return [freecell_fault(puzzle) for puzzle in puzzles]


KLONDIKE = KlondikeKind()
FREECELL = FreeCellKind()
