"""Klondike and FreeCell in the browser.

The script is given a winning line by its cards, so that it fits whichever cell or column a reader chose:
a move is ``["draw"]``, or a card and what it goes onto: a card, ``home``, ``cell`` or ``column``.
"""

from pathlib import Path

from bookgen.puzzles.api.player import Data, PlayContext, Player
from bookgen.puzzles.api.presenter import Lesson
from bookgen.puzzles.api.section import P, S
from bookgen.puzzles.solitaire.deals import RANKS, SUITS
from bookgen.puzzles.solitaire.draw.labels import rank_text, suit_mark
from bookgen.puzzles.solitaire.models import FreeCell, FreeCellSection, Klondike, KlondikeSection
from bookgen.puzzles.solitaire.rules import FreeCellGame
from bookgen.words import Words

_WEB = Path(__file__).parent / "web"
_SUIT = 60.0


class _CardPlayer(Player[S, P]):
    def section(self, section: S, context: PlayContext) -> Data:
        draw = context.draw
        return {
            "ranks": [rank_text(rank + SUITS[0], 0, 0, _SUIT, draw).text for rank in RANKS],
            "suits": {suit: context.drawing(suit_mark(suit, _SUIT, draw.style)) for suit in SUITS},
        }

    def rules(self, section: S, context: PlayContext) -> list[Lesson]:
        """The other lessons are about the printed sheet and its notation."""
        return list(super().rules(section, context)[:1])

    def goal(self, section: S, context: PlayContext) -> str:
        return f"{super().goal(section, context)} {context.draw.words('solitaire_game_touch')}"


class KlondikePlayer(_CardPlayer[KlondikeSection, Klondike]):
    script = _WEB / "klondike.js"

    def puzzle(self, puzzle: Klondike, section: KlondikeSection, context: PlayContext) -> Data:
        columns = list(map("".join, puzzle.columns))
        return {
            "columns": columns,
            "stock": "".join(puzzle.stock),
            "draw": puzzle.draw,
            "line": puzzle.winnable,
        }

    def answer(self, puzzle: Klondike, section: KlondikeSection, words: Words) -> Data:
        line = []
        for move in puzzle.moves:
            if ">" in move:
                line.append(_card_move(move))
            else:
                line += [["draw"]] * (1 if move == "turn" else int(move.removeprefix("draw")))
        return {"line": line}

    def saved_as(self, puzzle: Klondike) -> str:
        return (
            f"Klondike(draw={puzzle.draw}, columns={puzzle.columns}, stock={puzzle.stock}, "
            f"winnable={puzzle.winnable}, moves={puzzle.moves}, difficulty={puzzle.difficulty!r})"
        )


class FreeCellPlayer(_CardPlayer[FreeCellSection, FreeCell]):
    script = _WEB / "freecell.js"

    def puzzle(self, puzzle: FreeCell, section: FreeCellSection, context: PlayContext) -> Data:
        return {"columns": list(map("".join, puzzle.columns)), "line": True}

    def answer(self, puzzle: FreeCell, section: FreeCellSection, words: Words) -> Data:
        return {"line": list(map(_card_move, map(FreeCellGame(puzzle.columns).play_by_cards, puzzle.moves)))}

    def saved_as(self, puzzle: FreeCell) -> str:
        return f"FreeCell(deal={puzzle.deal}, columns={puzzle.columns}, moves={puzzle.moves})"


def _card_move(move: str) -> list[str]:
    card, place = move.split(">")
    if place.startswith("col"):
        return [card, "column"]
    return [card, "home" if place == "h" else "cell" if place.islower() else place]
