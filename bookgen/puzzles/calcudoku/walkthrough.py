"""The examples of the lessons on cages, with their working."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import ClassVar

from bookgen.puzzles.calcudoku.grader import cage_at, cage_name, ways_of, written_ways
from bookgen.puzzles.calcudoku.puzzle import Cage, Cages
from bookgen.puzzles.latin.square.walkthrough import LatinWalkthrough


class CalcudokuWalkthrough(LatinWalkthrough[Cages]):
    forms: ClassVar[Mapping[str, str]] = {
        **LatinWalkthrough.forms,
        "cage-completion": "completion",
        "cage-arithmetic": "arithmetic",
        **dict.fromkeys(("cage-partner", "cage-candidates"), "orders"),
        "cage-line": "held_digit",
        "line-sum": "line_sum",
        "line-product": "line_product",
        "line-parity": "line_parity",
    }

    @property
    def cage(self) -> Cage:
        return cage_at(self.grid, self.step.cells[0])

    def clues_against(self, cell: int, digits: Sequence[int]) -> list[str]:
        cage = cage_at(self.grid, cell)
        assert not {*digits} & {digit for way in self._sets(cage) for digit in way}, "the sets do not show it"
        return [self._of("cage_bars", cage, self._sets(cage), digits=self.digits(digits, True))]

    def completion(self) -> Iterator[str]:
        yield self._of("cage_completed", self.cage, self._sets(self.cage), digits=self._filled())

    def arithmetic(self) -> Iterator[str]:
        yield self._of("cage_sets", self.cage, self._sets(self.cage))
        if self.at.digits_in(self.cage.cells):
            yield self.say("cage_has", digits=self._filled())

    def orders(self) -> Iterator[str]:
        clauses = self.clauses(map(self.choices, self.cage.cells))
        yield self._of("cage_orders", self.cage, self._orders(self.cage), clauses=clauses)

    def held_digit(self) -> Iterator[str]:
        yield from self.orders()
        yield self.say("cage_holds")

    def line_sum(self) -> Iterator[str]:
        return self._line("line_sum", sum, str)

    def line_product(self) -> Iterator[str]:
        return self._line("line_product", math.prod, str)

    def line_parity(self) -> Iterator[str]:
        return self._line("line_sum", sum, lambda total: self.say("odd" if total % 2 else "even"))

    def _line(
        self, key: str, total: Callable[[Iterable[int]], int], named: Callable[[int], str]
    ) -> Iterator[str]:
        """What each other cage is sure to give the line, and so what this one must."""
        line, clauses = self.at.own_houses[0].cells, []

        def share(cage: Cage, way: Sequence[int]) -> str:
            return named(total(digit for cell, digit in zip(cage.cells, way, strict=True) if cell in line))

        def cells_in_line(cage: Cage) -> str:
            return self.cells(cell for cell in cage.cells if cell in line)

        for cage in dict.fromkeys(cage_at(self.grid, cell) for cell in line):
            if cage != self.cage:
                (amount,) = {share(cage, way) for way in self._orders(cage)}
                clauses.append(self.say("share", amount=amount, cells=cells_in_line(cage)))
        yield self.say(key, whole=total(range(1, self.grid.size + 1)), clauses=self.clauses(clauses))
        due = named(self.step.total or 0)
        yield self.say("share_left", amount=due, cells=cells_in_line(self.cage))
        fitting = [way for way in self._orders(self.cage) if share(self.cage, way) == due]
        yield self._of("cage_then", self.cage, fitting, cells=self.cells(self.cage.cells))

    def _of(self, key: str, cage: Cage, ways: Sequence[Sequence[int]], **values: str) -> str:
        written = written_ways(cage, ways, in_order=key in ("cage_orders", "cage_then"))
        name, either = cage_name(cage, self.grid.size, self.words), self.words("calcudoku_or")
        return self.say(key, 0, cage=name, ways=either.join(written), **values)

    def _sets(self, cage: Cage) -> list[tuple[int, ...]]:
        return ways_of(cage, self.position, self.grid.size, in_order=False)

    def _orders(self, cage: Cage) -> list[tuple[int, ...]]:
        return ways_of(cage, self.position, self.grid.size, in_order=True)

    def _filled(self) -> str:
        return self.digits(self.at.digits_in(self.cage.cells))
