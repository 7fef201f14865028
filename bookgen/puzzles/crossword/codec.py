"""A puzzle on one line: its rows from the top, with a slash between them, and then its words or clues."""

import json

from bookgen.puzzles.api.codec import Codec
from bookgen.puzzles.crossword.models import Crossword, FillIn, given_rows


class FillInCodec(Codec[FillIn]):
    def line(self, puzzle: FillIn) -> str:
        return f"{'/'.join(given_rows(puzzle.grid, puzzle.given, '.'))} {','.join(puzzle.words)}"


class CrosswordCodec(Codec[Crossword]):
    def line(self, puzzle: Crossword) -> str:
        clues = json.dumps([each.clue for each in puzzle.entries], ensure_ascii=False, separators=(",", ":"))
        return f"{'/'.join(given_rows(puzzle.grid, (), '.'))} {clues}"
