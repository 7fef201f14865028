"""Futoshiki in the browser."""

from bookgen.puzzles.api.grid_player import Rule
from bookgen.puzzles.futoshiki.puzzle import Futoshiki
from bookgen.puzzles.futoshiki.section import FutoshikiSection
from bookgen.puzzles.latin.square.player import LatinPlayer
from bookgen.puzzles.logic.explanation import cell_name
from bookgen.words import Words


class FutoshikiPlayer(LatinPlayer[FutoshikiSection, Futoshiki]):
    def rules_of(self, puzzle: Futoshiki, words: Words) -> list[Rule]:
        def spoken(smaller: int, larger: int) -> str:
            names = [cell_name(cell, puzzle.size, words, "place_cell_in_words") for cell in (smaller, larger)]
            return words("futoshiki_spoken_sign", smaller=names[0], larger=names[1])

        return [Rule("<", sign, name=spoken(*sign)) for sign in puzzle.less]
