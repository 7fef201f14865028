"""Word searches in the browser."""

from pathlib import Path

from bookgen.puzzles.api.player import Data, PlayContext, Player
from bookgen.puzzles.api.presenter import Lesson
from bookgen.puzzles.wordsearch import rules
from bookgen.puzzles.wordsearch.puzzle import WordSearch
from bookgen.puzzles.wordsearch.section import WordSearchSection
from bookgen.words import Words


class WordSearchPlayer(Player[WordSearchSection, WordSearch]):
    script = Path(__file__).parent / "web" / "wordsearch.js"

    def puzzle(self, puzzle: WordSearch, section: WordSearchSection, context: PlayContext) -> Data:
        words = [(each.word, each.letters) for each in puzzle.words]
        return {"theme": puzzle.theme, "grid": puzzle.grid, "words": words, "message": puzzle.message}

    def answer(self, puzzle: WordSearch, section: WordSearchSection, words: Words) -> Data:
        size = len(puzzle.grid)
        return {"lines": [[row * size + at for row, at in (each.start, each.end)] for each in puzzle.words]}

    def rules(self, section: WordSearchSection, context: PlayContext) -> list[Lesson]:
        """The page shows a message by itself, so its rule is left out."""
        return [
            rules.lesson([section.model_copy(update={"message": None})], context.draw, "wordsearch_game_goal")
        ]
