"""Grading, explaining and proving a puzzle, given its kind's search and ladder."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import cast

from bookgen.puzzles.api.grade import FLAWS, TOO_HARD, ExplainedStep, Grade
from bookgen.puzzles.api.grader import Grader
from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.logic.explanation import concluded, technique_name
from bookgen.puzzles.logic.graded import G, P
from bookgen.puzzles.logic.position import Position
from bookgen.words import Words


class LogicGrader(Grader[G, P]):
    @abstractmethod
    def solve(self, grid: G) -> tuple[int | None, str | None]:
        """By search: how many solutions up to two, or None if it gave up; and the first."""

    @abstractmethod
    def rated(self, grid: G, solution: str) -> P: ...

    @abstractmethod
    def positions(self, grid: G) -> Iterator[tuple[Position, Step]]:
        """The ladder's steps as far as it gets, as `replay` gives them."""

    @abstractmethod
    def argue(self, step: Step, position: Position, grid: G, words: Words) -> str:
        """Why the step holds, and what it gains. Lessons use it, so it may not load Numba."""

    @abstractmethod
    def keeps_rules(self, grid: G, solution: str) -> bool:
        """Checked in plain Python, apart from all that made the puzzle. `solution` may be any text."""

    def grade(self, grids: Sequence[G]) -> list[Grade[G, P]]:
        return [self._grade(grid) for grid in grids]

    def steps(self, puzzle: P, words: Words) -> list[ExplainedStep]:
        steps = [
            step._replace(
                text=words("step", technique=technique_name(step.technique, words), argument=step.text)
            )
            for step in self.arguments(puzzle, words)
        ]
        return concluded(steps, cast(G, puzzle).givens, words)

    def arguments(self, puzzle: P, words: Words) -> list[ExplainedStep]:
        """The steps, without their techniques' names in the text."""
        grid = cast(G, puzzle)
        return [
            ExplainedStep(
                step.technique,
                self.argue(step, position, grid, words),
                self.where_to_look(step, grid),
                step.placement,
                step.eliminations,
            )
            for position, step in self.positions(grid)
        ]

    def where_to_look(self, step: Step, grid: G) -> tuple[int, ...]:
        return step.cells

    def fault(self, grid: G, solution: str) -> str | None:
        if not self.keeps_rules(grid, solution):
            return "the answer is not the puzzle's solution"
        return FLAWS.get(self.solve(grid)[0])

    def _grade(self, grid: G) -> Grade[G, P]:
        found, solution = self.solve(grid)
        if found != 1 or solution is None:
            return Grade(grid, found, None, FLAWS[found])
        puzzle = self.rated(grid, solution)
        return Grade(grid, 1, puzzle, TOO_HARD if puzzle.rating is None else "")
