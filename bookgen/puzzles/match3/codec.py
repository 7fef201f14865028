"""A board on one line: its rows from the top, with a slash between them."""

from bookgen.puzzles.api.codec import Codec
from bookgen.puzzles.match3.models import Match3


class Match3Codec(Codec[Match3]):
    def line(self, puzzle: Match3) -> str:
        return "/".join(puzzle.board)
