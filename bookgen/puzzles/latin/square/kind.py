"""The kind and the grader. The engine is imported only by the methods that run it."""

import dataclasses
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from bookgen.puzzles.latin.shape import DIGITS, latin_square
from bookgen.puzzles.latin.square.section import G, S
from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.logic import explanation
from bookgen.puzzles.logic.explanation import cell_name
from bookgen.puzzles.logic.graded import P
from bookgen.puzzles.logic.grader import LogicGrader
from bookgen.puzzles.logic.kind import LogicKind
from bookgen.puzzles.logic.position import Position, replay
from bookgen.words import Words

if TYPE_CHECKING:
    from bookgen.puzzles.latin.square.engine import Engine

_MAX_MISSES = 20_000
"""The rarest puzzles on offer come once in a few hundred attempts."""

_REASONS = {
    "last-cell": "last_cell",
    "hidden-single-line": "hidden_single",
    "naked-single": "naked_single",
    "naked-pair": "naked_subset",
    "naked-triple": "naked_subset",
    "hidden-pair": "confined",
    "hidden-triple": "confined",
    "x-wing": "fish",
    "swordfish": "fish",
    "xy-wing": "wing",
    "forcing-chain": "chain",
}


def house_name(house: int, size: int, words: Words) -> str:
    return (
        words("place_row", row=house + 1) if house < size else words("place_column", column=house - size + 1)
    )


class LatinGrader(LogicGrader[G, P]):
    @property
    @abstractmethod
    def engine(self) -> "Engine[Any, G, P]": ...

    @abstractmethod
    def keeps_clues(self, grid: G, digits: Sequence[int]) -> bool: ...

    @abstractmethod
    def own_reason(self, step: Step, position: Position, grid: G, words: Words) -> tuple[str, dict[str, Any]]:
        """For one of the kind's own techniques: its sentence `step_<reason>`, and values for it."""

    def solve(self, grid: G) -> tuple[int | None, str | None]:
        return self.engine.solve(grid)

    def rated(self, grid: G, solution: str) -> P:
        posed: Any = grid
        fields = {field.name: getattr(grid, field.name) for field in dataclasses.fields(posed)}
        return self.engine.rated(grid, fields, solution)

    def positions(self, grid: G) -> Iterator[tuple[Position, Step]]:
        houses = [house.cells for house in latin_square(grid.size).houses]
        return replay(grid.givens, grid.size, houses, self.engine.trace(grid))

    def argue(self, step: Step, position: Position, grid: G, words: Words) -> str:
        shared = _REASONS.get(step.technique)
        reason, more = (shared, {}) if shared else self.own_reason(step, position, grid, words)
        houses = [house_name(house, grid.size, words) for house in step.houses]
        return explanation.argue(
            step, reason, words, lambda cell: cell_name(cell, grid.size, words), houses, **more
        )

    def where_to_look(self, step: Step, grid: G) -> tuple[int, ...]:
        """A single's line, since its cell would give it away."""
        is_single = step.houses and len(step.cells) == 1
        return latin_square(grid.size).houses[step.houses[0]].cells if is_single else step.cells

    def keeps_rules(self, grid: G, solution: str) -> bool:
        every = set(DIGITS[: grid.size])
        return (
            len(solution) == grid.size**2
            and all(
                {solution[cell] for cell in line.cells} == every for line in latin_square(grid.size).houses
            )
            and self.keeps_clues(grid, [int(digit) for digit in solution])
        )


class LatinKind(LogicKind[S, P]):
    grader: LatinGrader[Any, P]

    def generate(self, section: S, seed: int, indices: range) -> Sequence[P | None]:
        return self.grader.engine.generate(section, seed, indices)

    def stream_lines(self, section: S, seed: int, indices: range) -> Sequence[tuple[str, str] | None]:
        grids = self.grader.engine.generate_ungraded(section, seed, indices)
        lines = (grid and self.codec.line(grid) for grid in grids)
        return [(line, line) if line else None for line in lines]

    def options_of(self, puzzle: P) -> dict[str, object]:
        """The hardest level has room for any puzzle, one beyond the ladder too."""
        return super().options_of(puzzle) | {"difficulty": "expert"}

    def max_misses(self, section: S) -> int:
        return _MAX_MISSES
