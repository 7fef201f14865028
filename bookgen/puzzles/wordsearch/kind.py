"""Word searches, as the registry sees them."""

import functools
from collections.abc import Iterable, Sequence

from bookgen.puzzles.api.player import Player
from bookgen.puzzles.api.presenter import Presenter
from bookgen.puzzles.api.proof import proved
from bookgen.puzzles.api.reader import Reader
from bookgen.puzzles.wordlists.kind import WordKind
from bookgen.puzzles.wordsearch.check import fault
from bookgen.puzzles.wordsearch.codec import WordSearchCodec
from bookgen.puzzles.wordsearch.puzzle import WordSearch
from bookgen.puzzles.wordsearch.section import WordSearchSection


class WordSearchKind(WordKind[WordSearchSection, WordSearch]):
    name = WordSearch.kind
    section_type = WordSearchSection
    puzzle_type = WordSearch
    codec = WordSearchCodec(WordSearch)

    @functools.cached_property
    def presenter(self) -> Presenter[WordSearchSection, WordSearch]:
        from bookgen.puzzles.wordsearch.presenter import WordSearchPresenter

        return WordSearchPresenter()

    @functools.cached_property
    def reader(self) -> Reader[WordSearchSection, WordSearch]:
        from bookgen.puzzles.wordsearch.readback import WordSearchReader

        return WordSearchReader()

    @functools.cached_property
    def player(self) -> Player[WordSearchSection, WordSearch]:
        from bookgen.puzzles.wordsearch.player import WordSearchPlayer

        return WordSearchPlayer(self)

    def generate(self, section: WordSearchSection, seed: int, indices: range) -> list[WordSearch | None]:
        return [puzzle and proved(puzzle, fault) for puzzle in self.stream(section, seed, indices)]

    def stream(self, section: WordSearchSection, seed: int, indices: range) -> list[WordSearch | None]:
        """The generator has searched each grid in every direction. Only a book's are proved again."""
        from bookgen.puzzles.wordsearch.generation import attempts

        return list(attempts(section, seed, indices))

    def options_of(self, puzzle: WordSearch) -> dict[str, object]:
        lists = [{"title": puzzle.theme, "words": [each.word for each in puzzle.words]}]
        return {
            "difficulty": puzzle.difficulty,
            "size": len(puzzle.grid),
            "message": puzzle.message,
            "lists": lists,
        }

    def identity(self, puzzle: WordSearch) -> str:
        return "/".join(puzzle.grid)

    def faults(self, puzzles: Sequence[WordSearch]) -> list[str | None]:
        return list(map(fault, puzzles))

    def contents(self, puzzle: WordSearch) -> tuple[str, Iterable[str]]:
        return puzzle.theme, (each.letters for each in puzzle.words)


WORDSEARCH = WordSearchKind()
