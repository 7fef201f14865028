"""Deals on one line: each column from its first card, with a slash between columns."""

from bookgen.puzzles.api.codec import Codec
from bookgen.puzzles.solitaire.models import FreeCell, Klondike


class KlondikeCodec(Codec[Klondike]):
    def line(self, puzzle: Klondike) -> str:
        return f"{'/'.join(map(''.join, puzzle.columns))} {''.join(puzzle.stock)}"


class FreeCellCodec(Codec[FreeCell]):
    def line(self, puzzle: FreeCell) -> str:
        return f"{puzzle.deal} {'/'.join(map(''.join, puzzle.columns))}"
