"""Calcudoku as a kind of puzzle."""

import functools

from bookgen.puzzles.api.player import Player
from bookgen.puzzles.api.presenter import Presenter
from bookgen.puzzles.api.reader import Reader
from bookgen.puzzles.calcudoku.codec import CalcudokuCodec
from bookgen.puzzles.calcudoku.grader import CalcudokuGrader
from bookgen.puzzles.calcudoku.puzzle import Cages, Calcudoku
from bookgen.puzzles.calcudoku.scale import LADDER
from bookgen.puzzles.calcudoku.section import CalcudokuSection
from bookgen.puzzles.latin.square.kind import LatinKind


class CalcudokuKind(LatinKind[CalcudokuSection, Calcudoku]):
    name = "calcudoku"
    section_type = CalcudokuSection
    puzzle_type = Calcudoku
    ladder = LADDER
    codec = CalcudokuCodec(Calcudoku, Cages)
    grader = CalcudokuGrader()

    @functools.cached_property
    def presenter(self) -> Presenter[CalcudokuSection, Calcudoku]:
        from bookgen.puzzles.calcudoku.presenter import CalcudokuPresenter

        return CalcudokuPresenter(self)

    @functools.cached_property
    def reader(self) -> Reader[CalcudokuSection, Calcudoku]:
        from bookgen.puzzles.calcudoku.readback import CalcudokuReader

        return CalcudokuReader()

    @property
    def player(self) -> Player[CalcudokuSection, Calcudoku]:
        from bookgen.puzzles.calcudoku.player import CalcudokuPlayer

        return CalcudokuPlayer(self)


CALCUDOKU = CalcudokuKind()
