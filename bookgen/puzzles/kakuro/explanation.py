"""Steps in plain words. Nothing here loads Numba."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bookgen.puzzles.kakuro.puzzle import Run, Sums
from bookgen.puzzles.kakuro.sums import combinations
from bookgen.puzzles.latin.shape import BLANK
from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.logic import explanation
from bookgen.puzzles.logic.explanation import cell_name
from bookgen.puzzles.logic.position import Position
from bookgen.words import Words, listed

_MAX_LISTED = 6
"""Ways to fill a run. More would bury the point."""

_REASONS = {
    "naked-single": "naked_single",
    "naked-pair": "kakuro_subset",
    "naked-triple": "kakuro_subset",
}


class Rest(NamedTuple):
    """The empty cells of a run, what they add up to, and the combinations that avoid its other digits."""

    cells: list[int]
    total: int
    ways: list[tuple[int, ...]]

    @staticmethod
    def of(run: Run, values: Sequence[str]) -> "Rest":
        cells = [cell for cell in run.cells if values[cell] == BLANK]
        placed = {int(values[cell]) for cell in run.cells if values[cell] != BLANK}
        total = run.sum - sum(placed)
        return Rest(cells, total, [way for way in combinations(len(cells), total) if placed.isdisjoint(way)])

    @property
    def usable(self) -> set[int]:
        return {digit for way in self.ways for digit in way}


def replay(grid: Sums, steps: Iterable[Step]) -> Iterator[tuple[Position, Step]]:
    """Each step, with the position before it. Candidates keep within what both their runs can use."""
    values = list(grid.givens)
    candidates = [tuple(range(1, 10)) if value == BLANK else () for value in values]

    def narrow(runs: Iterable[Run]) -> None:
        for rest in (Rest.of(run, values) for run in runs):
            usable = rest.usable
            for cell in rest.cells:
                candidates[cell] = tuple(digit for digit in candidates[cell] if digit in usable)

    narrow(grid.runs)
    for step in steps:
        yield Position("".join(values), tuple(candidates)), step
        for cell, digit in step.eliminations:
            candidates[cell] = tuple(each for each in candidates[cell] if each != digit)
        if step.placement:
            cell, digit = step.placement
            values[cell], candidates[cell] = str(digit), ()
            narrow(run for run in grid.runs if cell in run.cells)


def run_name(run: Run, columns: int, words: Words) -> str:
    """By its first cell, since a row may have the same sum twice."""
    key = "kakuro_across" if run.is_across else "kakuro_down"
    return words(key, sum=run.sum, cell=cell_name(run.cells[0], columns, words))


def argue(step: Step, position: Position, grid: Sums, words: Words) -> str:
    def name(cell: int) -> str:
        return cell_name(cell, grid.columns, words)

    runs = [grid.runs[house] for house in step.houses]
    rests = [Rest.of(run, position.values) for run in runs]
    reason, more = _REASONS.get(step.technique, f"kakuro_{step.technique.replace('-', '_')}"), {}
    if step.links:
        chain = [step.links[0].start, *(link.end for link in step.links)]
        first, *others = (words("step_is", cell=name(cell), digit=digit) for cell, digit in chain)
        more = {"supposed": first, "forced": listed(others, words), "first": name(chain[0].cell)}
    elif step.technique == "area-sum":
        for key, across in (("across", True), ("down", False)):
            totals = [rest.total for run, rest in zip(runs, rests, strict=True) if run.is_across == across]
            more[key] = f"{_added(totals)} = {sum(totals)}" if len(totals) > 1 else str(sum(totals))
    elif step.technique in ("crossing-sums", "sum-limits"):
        reason, more = "kakuro_crossing", {"one": _need(rests[0], words), "other": _need(rests[1], words)}
    else:
        ways = _ways(step.technique, rests[0], position)
        if step.technique == "arrangements" and len(ways) > _MAX_LISTED:
            reason = "kakuro_many_arrangements"
        more = {"rest": str(rests[0].total), "ways": words("kakuro_or").join(map(_added, ways))}
    return explanation.argue(
        step, reason, words, name, [run_name(run, grid.columns, words) for run in runs], **more
    )


def _ways(technique: str, rest: Rest, position: Position) -> list[tuple[int, ...]]:
    """The fillings, in the order of the cells, or the combinations that the technique leaves."""
    offers = [position.candidates[cell] for cell in rest.cells]
    if technique in ("sum-partner", "arrangements"):
        return [each for each in itertools.product(*offers) if tuple(sorted(each)) in rest.ways]
    if technique == "required-digit":
        return rest.ways
    offered = {digit for digits in offers for digit in digits}
    return [way for way in rest.ways if offered >= {*way} and all({*way} & {*digits} for digits in offers)]


def _need(rest: Rest, words: Words) -> str:
    values = {"sum": rest.total, "cells": len(rest.cells)}
    if len(rest.ways) == 1:
        return words("kakuro_need_exactly", way=_added(rest.ways[0]), **values)
    return words("kakuro_need_among", digits=listed(map(str, sorted(rest.usable)), words), **values)


def _added(numbers: Iterable[int]) -> str:
    return "+".join(map(str, numbers))
