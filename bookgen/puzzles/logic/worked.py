"""A position that teaches a technique, and what a lesson needs to know of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.puzzles.latin.shape import DIGITS
from bookgen.puzzles.latin.steps import Step


class Place(NamedTuple):
    """A house, with what a sentence calls it."""

    name: str
    cells: Sequence[int]


class StrongLink(NamedTuple):
    """One strong link of a pattern on one digit: if it is not in `off`, it is in `on`."""

    house: Place
    off: list[int]
    on: list[int]


@dataclass(frozen=True, kw_only=True)
class WorkedExample:
    values: str
    candidates: Sequence[Sequence[int]]
    step: Step
    houses: Sequence[Place]
    """All of the shape's, as `step.houses` counts them."""
    cell_name: Callable[[int], str]
    cages: Sequence[Sequence[int]] = ()
    """Those in which no digit repeats."""

    @property
    def own_houses(self) -> list[Place]:
        return [self.houses[index] for index in self.step.houses]

    @property
    def losers(self) -> list[int]:
        return sorted({cell for cell, _ in self.step.eliminations})

    def sees(self, cell: int, other: int) -> bool:
        units = (*(house.cells for house in self.houses), *self.cages)
        return cell != other and any(cell in unit and other in unit for unit in units)

    def spots(self, cells: Iterable[int], digit: int) -> list[int]:
        return [cell for cell in cells if digit in self.candidates[cell]]

    def digits_in(self, cells: Iterable[int]) -> list[int]:
        """Those that are written in."""
        return sorted(DIGITS.index(self.values[cell]) + 1 for cell in cells if self.values[cell] in DIGITS)

    def turns(self) -> Iterator[StrongLink]:
        """Of a pattern of strong links, from an end that the losers see."""
        (digit,), before = self.step.digits, self.losers
        for house in self.own_houses:
            spots = self.spots(house.cells, digit)
            off = [spot for spot in spots if all(self.sees(spot, cell) for cell in before)]
            before = [spot for spot in spots if spot not in off]
            yield StrongLink(house, off, before)

    def crossed_out(self) -> dict[int, int | None]:
        """For a digit that is placed by scanning: each cell where it cannot go, and a copy that bars it."""
        step = self.step
        assert step.placement
        digit, houses = DIGITS[step.placement.digit - 1], self.own_houses
        copies = [cell for cell, value in enumerate(self.values) if value == digit]
        scanned = {cell for house in houses[:1] + houses[2:] for cell in house.cells}
        return {
            cell: min(
                (copy for copy in copies if self.sees(cell, copy)),
                key=lambda copy: self._nearness(cell, copy),
                default=None,
            )
            for cell in sorted(scanned - {*step.cells, step.placement.cell})
            if self.candidates[cell]
        }

    def _nearness(self, cell: int, copy: int) -> tuple[int, int]:
        """A copy along a row or column is the easiest to follow."""
        side = round(len(self.values) ** 0.5)
        down, across = abs(cell // side - copy // side), abs(cell % side - copy % side)
        return bool(down and across), down + across
