"""The examples of a square with no boxes, where a clue often does what a box does in Sudoku."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Generic

from bookgen.puzzles.latin.shape import latin_square
from bookgen.puzzles.latin.square.kind import house_name
from bookgen.puzzles.latin.square.section import G
from bookgen.puzzles.logic.examples import Example
from bookgen.puzzles.logic.explanation import cell_name
from bookgen.puzzles.logic.walkthrough import Walkthrough
from bookgen.puzzles.logic.worked import Place, WorkedExample
from bookgen.words import Words


class LatinWalkthrough(Walkthrough, ABC, Generic[G]):
    forms: ClassVar[Mapping[str, str]] = {
        "last-cell": "last_cell",
        "hidden-single-line": "hidden_single",
        "naked-single": "naked_single",
        **dict.fromkeys(("naked-pair", "naked-triple"), "naked_subset"),
        **dict.fromkeys(("hidden-pair", "hidden-triple"), "hidden_subset"),
        **dict.fromkeys(("x-wing", "swordfish"), "fish"),
        "xy-wing": "pivot_wing",
        "forcing-chain": "chain",
    }
    """The method that argues each technique."""

    def __init__(self, example: Example, grid: G, words: Words) -> None:
        self.grid, self.position = grid, example.position
        houses = enumerate(latin_square(grid.size).houses)
        worked = WorkedExample(
            values=example.position.values,
            candidates=example.position.candidates,
            step=example.step,
            houses=[Place(house_name(index, grid.size, words), house.cells) for index, house in houses],
            cell_name=lambda cell: cell_name(cell, grid.size, words),
        )
        super().__init__(worked, words)

    @abstractmethod
    def clues_against(self, cell: int, digits: Sequence[int]) -> list[str]:
        """Clauses that say how the cell's own clues rule out these digits."""

    def hidden_single(self) -> Iterator[str]:
        assert self.step.placement
        found, digit = self.step.placement
        clauses = (
            self.say("not_in", cell=self.at.cell_name(cell), reason=self._against(cell, [digit])[0])
            for cell in self.at.own_houses[0].cells
            if self.at.candidates[cell] and cell != found
        )
        yield self.say("line_needs", clauses=self.clauses(clauses))
        yield self.say("one_left")

    def naked_single(self) -> Iterator[str]:
        assert self.step.placement
        cell, digit = self.step.placement
        others = [each for each in range(1, self.grid.size + 1) if each != digit]
        clauses = self.clauses(self._against(cell, others))
        yield self.say("each_digit", cell=self.at.cell_name(cell), clauses=clauses)

    def _against(self, cell: int, digits: Sequence[int]) -> list[str]:
        clauses = []
        for line in (house for house in self.at.houses if cell in house.cells):
            if met := [digit for digit in self.at.digits_in(line.cells) if digit in digits]:
                clauses.append(self.say("line_has", house=line.name, digits=self.digits(met)))
                digits = [digit for digit in digits if digit not in met]
        return clauses + self.clues_against(cell, digits) if digits else clauses
