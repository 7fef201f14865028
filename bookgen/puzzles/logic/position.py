"""A grid part-way through a solve, replayed from its steps with no solver."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bookgen.puzzles.latin.shape import BLANK, DIGITS
from bookgen.puzzles.latin.steps import Step


@dataclass(frozen=True, slots=True)
class Position:
    values: str
    """The givens and the digits placed so far, in the form of `givens`."""
    candidates: tuple[tuple[int, ...], ...]
    """For each cell, the digits still possible; none for a filled cell."""


def replay(
    givens: str, digits: int, groups: Sequence[Sequence[int]], steps: Iterable[Step]
) -> Iterator[tuple[Position, Step]]:
    """Each step, with the position before it. No digit repeats in a group."""
    values = list(givens)
    candidates = [tuple(range(1, digits + 1)) if value == BLANK else () for value in givens]
    peers = [{peer for group in groups if cell in group for peer in group} for cell in range(len(givens))]

    def remove(cells: Iterable[int], digit: int) -> None:
        for cell in cells:
            if digit in candidates[cell]:
                candidates[cell] = tuple(each for each in candidates[cell] if each != digit)

    for cell, value in enumerate(givens):
        remove(peers[cell], DIGITS.find(value) + 1)
    for step in steps:
        yield Position("".join(values), tuple(candidates)), step
        for cell, digit in step.eliminations:
            remove([cell], digit)
        if step.placement:
            cell, digit = step.placement
            values[cell], candidates[cell] = DIGITS[digit - 1], ()
            remove(peers[cell], digit)
