"""Ways to play Klondike that see only the face-up cards, and so tell an easy deal from a hard one.

One strategy's luck would make a poor label, so three with different habits must agree.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bookgen.puzzles.solitaire.deals import DECK
from bookgen.puzzles.solitaire.models import Klondike
from bookgen.puzzles.solitaire.rules import KlondikeGame, goes_on

_HOSTS = {card: {host for host in DECK if goes_on(card, host)} for card in DECK}


class Strategy(NamedTuple):
    """Always takes the first move on offer, and draws when there is none."""

    habits: tuple[str, ...]
    """Sorts of move, the favourite first."""
    deepest_first: bool
    """Looks first at the column with the most face-down cards, instead of from the left."""

    def moves(self, game: KlondikeGame) -> Iterator[str]:
        """Plays the game. No move can be undone, so it ends once a whole pass of the stock offers none."""
        idle_turns = 0
        while idle_turns < 2:
            if move := self._choice(game):
                idle_turns = 0
            elif game.stock:
                move = "draw1"
            elif game.waste:
                move, idle_turns = "turn", idle_turns + 1
            else:
                return
            game.play(move)
            yield move

    def wins(self, deal: Klondike) -> bool:
        game = KlondikeGame(deal.columns, deal.stock, deal.draw)
        return any(game.cards_home == len(DECK) for _ in self.moves(game))

    def _choice(self, game: KlondikeGame) -> str | None:
        # Of the face-down cards, only how many there are is ever looked at.
        piles = [
            (len(hidden), column) for hidden, column in zip(game.hidden, game.columns, strict=True) if column
        ]
        if self.deepest_first:
            piles.sort(key=lambda pile: -pile[0])
        tops = [column[-1] for _, column in piles]
        offers = {
            "home": (f"{card}>h" for card in tops + game.waste[-1:] if game.goes_home(card)),
            "uncover": _placings(
                [column[0] for hidden, column in piles if hidden or column[0][0] != "K"], tops, game
            ),
            "waste": _placings(game.waste[-1:], tops, game),
        }
        return next((move for habit in self.habits for move in offers[habit]), None)


def _placings(cards: list[str], tops: list[str], game: KlondikeGame) -> Iterator[str]:
    for card in cards:
        if not _HOSTS[card].isdisjoint(tops):
            yield from (f"{card}>{top}" for top in tops if top in _HOSTS[card])
        elif card[0] == "K" and [] in game.columns:
            yield f"{card}>col{game.columns.index([]) + 1}"


STRATEGIES = (
    Strategy(("home", "uncover", "waste"), deepest_first=True),
    Strategy(("uncover", "home", "waste"), deepest_first=True),
    Strategy(("home", "waste", "uncover"), deepest_first=False),
)


def bear_out(deal: Klondike) -> bool:
    """Whether every player wins a deal that is called easy, or loses one that is called hard."""
    return all(strategy.wins(deal) == (deal.difficulty == "easy") for strategy in STRATEGIES)
