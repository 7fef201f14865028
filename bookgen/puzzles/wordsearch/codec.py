"""A word search on one line: its rows with a slash between them, a space, and its words' letters."""

from bookgen.puzzles.api.codec import Codec
from bookgen.puzzles.wordsearch.puzzle import WordSearch


class WordSearchCodec(Codec[WordSearch]):
    def line(self, puzzle: WordSearch) -> str:
        return f"{'/'.join(puzzle.grid)} {','.join([each.letters for each in puzzle.words])}"
