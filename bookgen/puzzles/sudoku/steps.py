"""Teaching positions, as plain values that need no solver."""

from dataclasses import dataclass

from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.sudoku.puzzle import Grid


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    """A position reached while solving a generated puzzle, and the ladder's next step there."""

    grid: Grid
    values: str
    """The givens and the digits placed so far, in the form of `givens`."""
    candidates: tuple[tuple[int, ...], ...]
    """For each cell, the digits still possible; none for a filled cell."""
    step: Step

    @property
    def needs_pencil_marks(self) -> bool:
        """A digit placed directly is found by scanning, so its diagram is clearer without candidates."""
        return self.step.placement is None
