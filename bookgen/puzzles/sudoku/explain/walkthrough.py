"""The examples of the techniques that only Sudoku has, argued a sentence at a time."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from bookgen.puzzles.logic.walkthrough import Walkthrough
from bookgen.puzzles.logic.worked import Place, WorkedExample
from bookgen.puzzles.sudoku.explain.explanation import REASONS
from bookgen.puzzles.sudoku.explain.places import PlaceNames
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS
from bookgen.puzzles.sudoku.steps import Example
from bookgen.words import Words

_FORMS_BY_REASON = {"confined": "hidden_subset", "grouped": "links", "wing": "large_wing"}
FORMS = {name: _FORMS_BY_REASON.get(reason, reason) for name, reason in REASONS.items()} | {
    "common-neighbour": "common_neighbour",
    **dict.fromkeys(("skyscraper", "two-string-kite", "turbot-fish"), "links"),
    **dict.fromkeys(("xy-wing", "xyz-wing"), "pivot_wing"),
}
"""The method that argues each technique."""


def worked_example(example: Example, words: Words) -> WorkedExample:
    places = PlaceNames(example.grid, words)
    return WorkedExample(
        values=example.values,
        candidates=example.candidates,
        step=example.step,
        houses=[Place(places.house(house), house.cells) for house in places.shape.houses],
        cell_name=places.cell,
        cages=[cage.cells for cage in example.grid.cages or ()],
    )


def walk_through(example: Example, words: Words, names: Sequence[str] = DIGITS) -> str:
    return _SudokuWalkthrough(example, words, names).text(FORMS[example.step.technique])


class _SudokuWalkthrough(Walkthrough):
    def __init__(self, example: Example, words: Words, names: Sequence[str]) -> None:
        super().__init__(worked_example(example, words), words, names)
        self.grid = example.grid

    def loop(self) -> Iterator[str]:
        (odd,) = self.at.losers
        pairs = self.cells(sorted({*self.step.cells} - {odd}))
        either = self.digits(self.step.digits, True)
        yield self.say("loop", cells=pairs, cell=self.cells([odd]), either=either)

    def bug(self) -> Iterator[str]:
        yield self.say("bug", cell=self.cells(self.step.cells))

    def cage_remainder(self) -> Iterator[str]:
        cage = next(cage for cage in self.grid.cages or () if self.step.cells[0] in cage.cells)
        yield self.say(
            "cage_remainder", sum=cage.sum, working=self._less(cage.sum, self.at.digits_in(cage.cells))
        )

    def cage_combination(self) -> Iterator[str]:
        pool = sorted({digit for cell in self.step.cells for digit in self.at.candidates[cell]})
        sets = itertools.combinations(pool, len(self.step.cells))
        yield self._cage_total()
        yield self.say("sets", ways=self._sums(each for each in sets if sum(each) == self.step.total))

    def cage_fit(self) -> Iterator[str]:
        yield self._cage_total()
        yield self._ways()

    def cage_pointing(self) -> Iterator[str]:
        yield from self.cage_fit()
        yield from self._either_way(self.at.spots(self.step.cells, self.step.digits[0]))

    def rule_of_45(self) -> Iterator[str]:
        (house,), total = self.at.own_houses, self.grid.size * (self.grid.size + 1) // 2
        whole = [cage for cage in self.grid.cages or () if {*cage.cells} <= {*house.cells}]
        others = {*house.cells} - {cell for cage in whole for cell in cage.cells}
        working = self._less(total, [*(cage.sum for cage in whole), *self.at.digits_in(others)])
        filled = any(self.at.values[cell] != BLANK for cell in others)
        yield self.say("house_total", total=total)
        yield self.say("less_cages_and_digits" if filled else "less_cages", working=working)
        if self.step.placement:
            yield self.say("rest_is_digit")
        else:
            yield self.say("rest_is_sum", cells=self.cells(self.step.cells))
            yield self._ways()

    def _cage_total(self) -> str:
        return self.say("cage_total", cells=self.cells(self.step.cells), total=self.step.total)

    def _ways(self) -> str:
        cells = self.step.cells
        apart = [
            pair
            for pair in itertools.combinations(range(len(cells)), 2)
            if self.at.sees(*(cells[at] for at in pair))
        ]
        ways = (
            way
            for way in itertools.product(*(self.at.candidates[cell] for cell in cells))
            if sum(way) == self.step.total and all(way[one] != way[other] for one, other in apart)
        )
        return self.say("ways", ways=self._sums(ways))

    def _sums(self, ways: Iterable[Sequence[int]]) -> str:
        return self.series(["+".join(map(str, way)) for way in ways], True)

    def _less(self, total: int, parts: Sequence[int]) -> str:
        return f"{' − '.join(map(str, (total, *parts)))} = {total - sum(parts)}"
