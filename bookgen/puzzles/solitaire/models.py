"""The options of Klondike and FreeCell sections, and their deals as plain values."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from bookgen.errors import InputError, Problem
from bookgen.fields import MAX_PUZZLES, Keyword, Numeral, OneOrMore
from bookgen.puzzles.api.section import Section
from bookgen.puzzles.solitaire.deals import Cards, Columns

Difficulty = Literal["any", "easy", "hard"]

COMMON_DEALS = 1_000_000
"""FreeCell programs agree on the deals numbered up to here, so random deals stay among them."""

UNWINNABLE_DEALS = frozenset({11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948})
"""Every common deal that has no solution."""


class KlondikeSection(Section):
    """Klondike deals, with every card shown."""

    kind: Literal["klondike"] = "klondike"
    draw: Annotated[Literal[1, 3], Numeral] = Field(1, description="Cards turned from the stock at a time.")
    winnable: bool = Field(
        True, description="Prove each deal winnable and print its line. False gives plain shuffles."
    )
    difficulty: Annotated[Difficulty, Keyword] = Field(
        "any", description="A player who sees only the face-up cards wins an easy deal and loses a hard one."
    )

    @model_validator(mode="after")
    def _plain_shuffles_claim_nothing(self) -> Self:
        if not self.winnable and self.difficulty != "any":
            raise InputError.of(
                "plain shuffles (winnable: false) claim nothing, so they have no difficulty",
                "remove difficulty, or remove winnable: false",
                ("difficulty",),
            )
        return self


class FreeCellSection(Section):
    """FreeCell deals by their Microsoft numbers."""

    kind: Literal["freecell"] = "freecell"
    count: int = Field(
        default_factory=int, ge=1, le=MAX_PUZZLES, description="How many deals, unless `deals` lists them."
    )
    deals: Annotated[tuple[Annotated[int, Field(ge=1, lt=2**31)], ...], OneOrMore] = Field(
        (),
        max_length=MAX_PUZZLES,
        description="Microsoft deal numbers, in place of random ones.",
    )

    @model_validator(mode="after")
    def _deals_can_be_printed(self) -> Self:
        # The model is frozen, and this default is known only once the deals are read.
        object.__setattr__(self, "count", self.count or len(self.deals))
        if problems := list(self._problems()):
            raise InputError(*problems)
        return self

    def _problems(self) -> Iterator[Problem]:
        if not self.count:
            yield Problem("a FreeCell section needs count or deals", "add count: 4, or deals: [1, 617]")
        elif self.deals and self.count > len(self.deals):
            cause = f"count is {self.count}, but deals lists {len(self.deals)}"
            yield Problem(cause, "leave count out, or list more deals", ("count",))
        seen: Counter[int] = Counter()
        for index, deal in enumerate(self.deals):
            seen[deal] += 1
            if deal in UNWINNABLE_DEALS:
                cause = f"FreeCell deal {deal} cannot be won: it is known to be unwinnable"
                yield Problem(cause, "choose another deal", ("deals", index))
            elif seen[deal] == 2:
                yield Problem(f"deal {deal} is listed twice", "list each deal once", ("deals", index))


@dataclass(frozen=True, slots=True, kw_only=True)
class Klondike:
    kind: ClassVar[str] = "klondike"

    draw: int
    columns: Columns
    stock: Cards
    """First drawn first."""
    winnable: bool = True
    """False for a plain shuffle, which claims nothing either way and has no moves."""
    moves: tuple[str, ...] = ()
    difficulty: Literal["easy", "hard"] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class FreeCell:
    kind: ClassVar[str] = "freecell"

    deal: int
    columns: Columns
    moves: tuple[str, ...]
