"""Match-3 in the browser."""

from pathlib import Path

from bookgen.graphics.symbols import symbol, symbol_name
from bookgen.puzzles.api.player import Data, PlayContext, Player
from bookgen.puzzles.api.presenter import Lesson
from bookgen.puzzles.match3 import rules
from bookgen.puzzles.match3.models import Match3, Match3Section
from bookgen.words import Words

_TILE = 28.0


class Match3Player(Player[Match3Section, Match3]):
    script = Path(__file__).parent / "web" / "match3.js"

    def section(self, section: Match3Section, context: PlayContext) -> Data:
        style, words, kinds = context.draw.style, context.draw.words, range(section.tiles)
        return {
            "tiles": [context.drawing(symbol(index, _TILE, style, "tile")) for index in kinds],
            "names": [symbol_name(index, words) for index in kinds],
        }

    def puzzle(self, puzzle: Match3, section: Match3Section, context: PlayContext) -> Data:
        """The target is how many tiles the best swap removes, or else how many swaps there are."""
        target = rules.removed(puzzle.board, puzzle.swaps[0]) if puzzle.mode == "best" else len(puzzle.swaps)
        return {"mode": puzzle.mode, "board": puzzle.board, "target": target}

    def answer(self, puzzle: Match3, section: Match3Section, words: Words) -> Data:
        width = len(puzzle.board[0])
        return {
            "swaps": [(top * width + left, low * width + right) for top, left, low, right in puzzle.swaps]
        }

    def rules(self, section: Match3Section, context: PlayContext) -> list[Lesson]:
        """The printed ones speak of a pencil and of the answer pages."""
        words, printed = context.draw.words, super().rules(section, context)[0]
        paragraphs = [words("match3_game_swap")]
        paragraphs += [] if section.mode == "swaps" else [words("match3_rules_cascade")]
        return [Lesson(printed.title, [*paragraphs, words(f"match3_game_{section.mode}")], printed.diagram)]

    def goal(self, section: Match3Section, context: PlayContext) -> str:
        return " ".join(context.draw.words(f"match3_game_{topic}") for topic in ("swap", section.mode))

    def saved_as(self, puzzle: Match3) -> str:
        return f"Match3(mode={puzzle.mode!r}, board={puzzle.board}, swaps={puzzle.swaps})"
