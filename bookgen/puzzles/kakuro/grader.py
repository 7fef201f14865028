"""Grading and explaining a Kakuro. The engine is imported only by the methods that run it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bookgen.puzzles.kakuro import explanation
from bookgen.puzzles.kakuro.puzzle import Kakuro, Sums
from bookgen.puzzles.latin.shape import BLANK
from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.logic.grader import LogicGrader
from bookgen.puzzles.logic.position import Position
from bookgen.words import Words

if TYPE_CHECKING:
    from bookgen.puzzles.kakuro.engine import KakuroEngine

_EMPTIED = str.maketrans("123456789" + BLANK, BLANK * 9 + "?")


class KakuroGrader(LogicGrader[Sums, Kakuro]):
    @property
    def engine(self) -> "KakuroEngine":
        from bookgen.puzzles.kakuro.engine import ENGINE

        return ENGINE

    def solve(self, grid: Sums) -> tuple[int | None, str | None]:
        return self.engine.solve(grid)

    def rated(self, grid: Sums, solution: str) -> Kakuro:
        return self.engine.rated(grid)

    def positions(self, grid: Sums) -> Iterator[tuple[Position, Step]]:
        return explanation.replay(grid, self.engine.trace(grid))

    def argue(self, step: Step, position: Position, grid: Sums, words: Words) -> str:
        return explanation.argue(step, position, grid, words)

    def where_to_look(self, step: Step, grid: Sums) -> tuple[int, ...]:
        """Whole runs, since a single's cell would give it away."""
        return tuple(sorted({cell for house in step.houses for cell in grid.runs[house].cells})) or step.cells

    def keeps_rules(self, grid: Sums, solution: str) -> bool:
        return solution.translate(_EMPTIED) == grid.givens and all(
            len(digits := {int(solution[cell]) for cell in run.cells}) == len(run.cells)
            and sum(digits) == run.sum
            for run in grid.runs
        )
