"""Futoshiki's grader."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from bookgen.puzzles.futoshiki.puzzle import Futoshiki, Signs
from bookgen.puzzles.latin.shape import BLANK
from bookgen.puzzles.latin.square.kind import LatinGrader
from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.logic.explanation import cell_name
from bookgen.puzzles.logic.position import Position
from bookgen.words import Words, listed

if TYPE_CHECKING:
    from bookgen.puzzles.futoshiki.engine import FutoshikiEngine


class FutoshikiGrader(LatinGrader[Signs, Futoshiki]):
    @property
    def engine(self) -> "FutoshikiEngine":
        from bookgen.puzzles.futoshiki.engine import ENGINE

        return ENGINE

    def keeps_clues(self, grid: Signs, digits: Sequence[int]) -> bool:
        givens_kept = all(
            given in (BLANK, str(digit)) for given, digit in zip(grid.givens, digits, strict=True)
        )
        return givens_kept and all(digits[smaller] < digits[larger] for smaller, larger in grid.less)

    def own_reason(
        self, step: Step, position: Position, grid: Signs, words: Words
    ) -> tuple[str, dict[str, Any]]:
        """The step's first cell loses candidates, by the signs that join it to the others."""
        cell, *others = step.cells
        above = (others[0], cell) in grid.less
        form = {"sign-run": "run", "sign-pair": "pair"}.get(step.technique, "limit")
        if form == "limit" and position.values[others[0]] != BLANK:
            form = "filled"
        return f"sign_{form}_{'above' if above else 'below'}", {
            "first": cell_name(cell, grid.size, words),
            "others": listed([cell_name(other, grid.size, words) for other in others], words),
            "limit": _limit(step, position, above, grid.size),
        }


def _limit(step: Step, position: Position, above: bool, size: int) -> int:
    """The digit that the first cell must pass."""
    _, *others = step.cells
    held = [position.candidates[cell] or (int(position.values[cell]),) for cell in others]
    if step.technique == "sign-bounds" and position.candidates[others[0]]:
        return 1 if above else size
    if step.technique == "sign-pair":
        return sorted({*held[0], *held[1]})[1 if above else -2]
    return min(held[0]) if above else max(held[0])
