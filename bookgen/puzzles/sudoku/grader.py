"""Sudoku's grader."""

from collections.abc import Sequence

from bookgen.puzzles.api.grade import ExplainedStep
from bookgen.puzzles.api.grader import Grader
from bookgen.puzzles.logic.explanation import concluded
from bookgen.puzzles.sudoku.explain.explanation import explain_step
from bookgen.puzzles.sudoku.puzzle import Grid, Sudoku, SudokuGrade
from bookgen.words import Words


class SudokuGrader(Grader[Grid, Sudoku]):
    def grade(self, grids: Sequence[Grid]) -> list[SudokuGrade]:
        from bookgen.puzzles.sudoku.grading import grade_grids

        return grade_grids(grids)

    def steps(self, puzzle: Grid, words: Words) -> list[ExplainedStep]:
        from bookgen.puzzles.sudoku.solver import steps_of

        steps = [
            ExplainedStep(
                step.technique,
                explain_step(step, puzzle, words),
                step.cells,
                step.placement,
                step.eliminations,
            )
            for step in steps_of(puzzle)
        ]
        return concluded(steps, puzzle.givens, words)
