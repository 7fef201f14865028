"""Calcudoku in the browser."""

from bookgen.puzzles.api.grid_player import Rule
from bookgen.puzzles.calcudoku.puzzle import Calcudoku
from bookgen.puzzles.calcudoku.section import CalcudokuSection
from bookgen.puzzles.latin.square.player import LatinPlayer
from bookgen.words import Words


class CalcudokuPlayer(LatinPlayer[CalcudokuSection, Calcudoku]):
    headroom = 0.28

    def rules_of(self, puzzle: Calcudoku, words: Words) -> list[Rule]:
        return [
            Rule(
                cage.op,
                cage.cells,
                cage.target,
                cage.label,
                words("calcudoku_spoken_cage", label=cage.label, count=len(cage.cells)),
            )
            for cage in puzzle.cages
        ]
