"""Proof of a deal's claims from its fields alone."""

from collections.abc import Sequence
from itertools import chain

from bookgen.puzzles.solitaire import strategies
from bookgen.puzzles.solitaire.deals import DECK, deal_freecell
from bookgen.puzzles.solitaire.models import FreeCell, Klondike
from bookgen.puzzles.solitaire.rules import FreeCellGame, IllegalMoveError, KlondikeGame


def klondike_fault(deal: Klondike) -> str | None:
    if sorted(chain(*deal.columns, deal.stock)) != sorted(DECK):
        return "the cards are not one whole deck"
    if list(map(len, deal.columns)) != list(range(1, 8)):
        return "the columns do not hold one to seven cards"
    if deal.draw not in (1, 3):
        return f"Klondike is not played with a draw of {deal.draw}"
    if deal.difficulty and not strategies.bear_out(deal):
        return f"the deal is not {deal.difficulty} for a player who sees only the face-up cards"
    if not deal.winnable and not deal.moves:
        return None
    return _line_fault(KlondikeGame(deal.columns, deal.stock, deal.draw), deal.moves)


def freecell_fault(deal: FreeCell) -> str | None:
    if deal.columns != deal_freecell(deal.deal):
        return f"the cards are not those of deal {deal.deal}"
    return _line_fault(FreeCellGame(deal.columns), deal.moves)


def _line_fault(game: KlondikeGame | FreeCellGame, moves: Sequence[str]) -> str | None:
    for number, move in enumerate(moves, 1):
        try:
            game.play(move)
        except IllegalMoveError as error:
            return f"move {number} ({move}) is illegal: {error}"
    if game.cards_home != len(DECK):
        return f"the line ends with {game.cards_home} cards home, not {len(DECK)}"
    return None
