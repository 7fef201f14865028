"""Sudoku's grader."""

import functools
from collections.abc import Sequence

from bookgen.puzzles.api.grade import ExplainedStep
from bookgen.puzzles.api.grader import Grader
from bookgen.puzzles.latin.steps import Step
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

        empty = Grid(size=puzzle.size, variants=puzzle.variants, regions=puzzle.regions, givens="")
        return concluded([_explained(step, empty, words) for step in steps_of(puzzle)], puzzle.givens, words)


@functools.lru_cache(maxsize=8192)
def _explained(step: Step, grid: Grid, words: Words) -> ExplainedStep:
    """The words depend only on the grid's shape, and most steps recur from puzzle to puzzle."""
    text = explain_step(step, grid, words)
    return ExplainedStep(step.technique, text, step.cells, step.placement, step.eliminations)
