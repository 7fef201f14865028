"""A kind whose levels come from a ladder, and whose puzzles are not timed."""

from collections.abc import Sequence
from typing import Any

from bookgen.errors import InputError
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.api.kind import Kind
from bookgen.puzzles.logic.graded import P, S
from bookgen.puzzles.logic.grader import LogicGrader
from bookgen.puzzles.logic.ladder import Ladder


class LogicKind(Kind[S, P]):
    ladder: Ladder
    grader: LogicGrader[Any, P]

    def identity(self, puzzle: P) -> str:
        return self.codec.line(puzzle)

    def faults(self, puzzles: Sequence[P]) -> list[str | None]:
        return [self._fault(puzzle) for puzzle in puzzles]

    def arrange(self, section: S, puzzles: Sequence[P]) -> Sequence[P]:
        return sorted(puzzles, key=lambda puzzle: puzzle.effort) if section.order == "effort" else puzzles

    def _fault(self, puzzle: P) -> str | None:
        try:
            grid = self.codec.posed(to_fields(puzzle))
        except InputError as error:
            return error.problems[0].cause
        return self.grader.fault(grid, puzzle.solution)
