"""Klondike and FreeCell, as the registry sees them."""

import functools
import random
from collections.abc import Sequence
from dataclasses import replace

from bookgen.errors import Problem
from bookgen.puzzles.api.kind import Kind
from bookgen.puzzles.api.player import Player
from bookgen.puzzles.api.presenter import Presenter
from bookgen.puzzles.api.proof import proved
from bookgen.puzzles.api.reader import Reader
from bookgen.puzzles.solitaire.codecs import FreeCellCodec, KlondikeCodec
from bookgen.puzzles.solitaire.deals import deal_freecell, deal_klondike, shuffled
from bookgen.puzzles.solitaire.lengths import LISTED_FREECELL_LIMITS, RANDOM_FREECELL_LIMITS, LineLimits
from bookgen.puzzles.solitaire.models import (
    COMMON_DEALS,
    FreeCell,
    FreeCellSection,
    Klondike,
    KlondikeSection,
)
from bookgen.rng import candidate_random

_BEAM_WIDTHS = (6, 15, 40, 100, 250, 600, 1500, 3500)
"""A random deal gets the first. A listed one gets the next each time that the last has failed."""


class KlondikeKind(Kind[KlondikeSection, Klondike]):
    name = Klondike.kind
    has_kernels = False
    section_type = KlondikeSection
    puzzle_type = Klondike
    codec = KlondikeCodec(Klondike)

    @functools.cached_property
    def presenter(self) -> Presenter[KlondikeSection, Klondike]:
        from bookgen.puzzles.solitaire.draw.klondike import KlondikePresenter

        return KlondikePresenter()

    @functools.cached_property
    def reader(self) -> Reader[KlondikeSection, Klondike]:
        from bookgen.puzzles.solitaire.readback import KlondikeReader

        return KlondikeReader()

    @functools.cached_property
    def player(self) -> Player[KlondikeSection, Klondike]:
        from bookgen.puzzles.solitaire.player import KlondikePlayer

        return KlondikePlayer(self)

    def generate(self, section: KlondikeSection, seed: int, indices: range) -> list[Klondike | None]:
        return [self._attempt(section, candidate_random(seed, index)) for index in indices]

    def _attempt(self, section: KlondikeSection, rng: random.Random) -> Klondike | None:
        from bookgen.puzzles.solitaire import checks, klondike_search, strategies

        columns, stock = deal_klondike(shuffled(rng))
        deal = Klondike(draw=section.draw, columns=columns, stock=stock, winnable=section.winnable)
        if not section.winnable:
            return deal
        if section.difficulty != "any":
            deal = replace(deal, difficulty=section.difficulty)
            if not strategies.bear_out(deal):
                return None
        moves = klondike_search.winning_line(deal)
        return proved(replace(deal, moves=moves), checks.klondike_fault) if moves else None

    def max_misses(self, section: KlondikeSection) -> int:
        return 2000

    def effort(self, puzzle: Klondike) -> float:
        return len(puzzle.moves)

    def identity(self, puzzle: Klondike) -> str:
        return " ".join(map("".join, (*puzzle.columns, puzzle.stock)))

    def faults(self, puzzles: Sequence[Klondike]) -> list[str | None]:
        from bookgen.puzzles.solitaire.checks import klondike_fault

        return [klondike_fault(puzzle) for puzzle in puzzles]


class FreeCellKind(Kind[FreeCellSection, FreeCell]):
    name = FreeCell.kind
    has_kernels = False
    section_type = FreeCellSection
    puzzle_type = FreeCell
    codec = FreeCellCodec(FreeCell)

    def max_misses(self, section: FreeCellSection) -> int:
        return 500

    @functools.cached_property
    def presenter(self) -> Presenter[FreeCellSection, FreeCell]:
        from bookgen.puzzles.solitaire.draw.freecell import FreeCellPresenter

        return FreeCellPresenter()

    @functools.cached_property
    def reader(self) -> Reader[FreeCellSection, FreeCell]:
        from bookgen.puzzles.solitaire.readback import FreeCellReader

        return FreeCellReader()

    @functools.cached_property
    def player(self) -> Player[FreeCellSection, FreeCell]:
        from bookgen.puzzles.solitaire.player import FreeCellPlayer

        return FreeCellPlayer(self)

    def generate(self, section: FreeCellSection, seed: int, indices: range) -> list[FreeCell | None]:
        numbers = (candidate_random(seed, index).randint(1, COMMON_DEALS) for index in indices)
        return [self._solved(number, _BEAM_WIDTHS[:1], RANDOM_FREECELL_LIMITS) for number in numbers]

    def listed(self, section: FreeCellSection) -> Sequence[int] | None:
        return section.deals or None

    def import_puzzles(self, items: Sequence[int]) -> list[FreeCell | Problem]:
        return [
            self._solved(number, _BEAM_WIDTHS, LISTED_FREECELL_LIMITS) or _unsolved(number)
            for number in items
        ]

    def _solved(self, number: int, widths: Sequence[int], limits: LineLimits) -> FreeCell | None:
        from bookgen.puzzles.solitaire import checks, freecell_search

        columns = deal_freecell(number)
        moves = freecell_search.winning_line(columns, widths, limits)
        if moves is None:
            return None
        return proved(FreeCell(deal=number, columns=columns, moves=moves), checks.freecell_fault)

    def options_of(self, puzzle: FreeCell) -> dict[str, object]:
        return {"deals": [puzzle.deal]}

    def effort(self, puzzle: FreeCell) -> float:
        return len(puzzle.moves)

    def identity(self, puzzle: FreeCell) -> str:
        return str(puzzle.deal)

    def faults(self, puzzles: Sequence[FreeCell]) -> list[str | None]:
        from bookgen.puzzles.solitaire.checks import freecell_fault

        return [freecell_fault(puzzle) for puzzle in puzzles]


def _unsolved(number: int) -> Problem:
    cause = f"no line of {LISTED_FREECELL_LIMITS.moves} moves or fewer was found for FreeCell deal {number}"
    return Problem(f"{cause}; it may be unwinnable", "choose another deal", ("deals",))


KLONDIKE = KlondikeKind()
FREECELL = FreeCellKind()
