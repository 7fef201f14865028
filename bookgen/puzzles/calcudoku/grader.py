"""Calcudoku's grader."""

import itertools
import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from bookgen.puzzles.calcudoku.puzzle import PRINTED, Cage, Cages, Calcudoku
from bookgen.puzzles.latin.shape import BLANK
from bookgen.puzzles.latin.square.kind import LatinGrader
from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.logic.position import Position
from bookgen.words import Words

if TYPE_CHECKING:
    from bookgen.puzzles.calcudoku.engine import CalcudokuEngine

_MAX_TRIED, _MAX_LISTED = 1500, 5
"""A sentence lists the ways to fill a cage only if they are few."""


def cage_at(grid: Cages, cell: int) -> Cage:
    return next(cage for cage in grid.cages if cell in cage.cells)


def cage_name(cage: Cage, size: int, words: Words) -> str:
    return words("calcudoku_cage", label=cage.label, row=cage.cells[0] // size + 1)


class CalcudokuGrader(LatinGrader[Cages, Calcudoku]):
    @property
    def engine(self) -> "CalcudokuEngine":
        from bookgen.puzzles.calcudoku.engine import ENGINE

        return ENGINE

    def keeps_clues(self, grid: Cages, digits: Sequence[int]) -> bool:
        return all(cage.is_met_by([digits[cell] for cell in cage.cells]) for cage in grid.cages)

    def own_reason(
        self, step: Step, position: Position, grid: Cages, words: Words
    ) -> tuple[str, dict[str, Any]]:
        cage, reason, digits = (
            cage_at(grid, step.cells[0]),
            step.technique.replace("-", "_"),
            range(1, grid.size + 1),
        )
        values: dict[str, Any] = {"cage": cage_name(cage, grid.size, words), "whole": sum(digits)}
        if reason == "line_sum":
            values["rest"] = sum(digits) - (step.total or 0)
        elif reason == "line_product":
            values |= {"whole": math.prod(digits), "rest": math.prod(digits) // (step.total or 1)}
        elif reason == "line_parity":
            parities = [words("calcudoku_even"), words("calcudoku_odd")]
            values |= {
                "own": parities[step.total or 0],
                "others": parities[(sum(digits) + (step.total or 0)) % 2],
            }
        elif reason == "cage_completion":
            reason = "cage_lone" if len(cage.cells) == 1 else reason
        elif reason != "cage_line":
            in_order = reason != "cage_arithmetic"
            ways = ways_of(cage, position, grid.size, in_order)
            ways = ways if len(ways) <= _MAX_LISTED else []
            reason = "cage_unused" if not ways else "cage_orders" if in_order else "cage_sets"
            values["ways"] = words("calcudoku_or").join(written_ways(cage, ways, in_order))
        return reason, values


def ways_of(cage: Cage, position: Position, size: int, in_order: bool) -> list[tuple[int, ...]]:
    """By the candidates and cell by cell, or else by the cage's filled cells alone and as sums."""
    choices = [
        (int(value),)
        if (value := position.values[cell]) != BLANK
        else position.candidates[cell]
        if in_order
        else range(1, size + 1)
        for cell in cage.cells
    ]
    if math.prod(map(len, choices)) > _MAX_TRIED:
        return []
    peers = [
        (first, second)
        for (first, one), (second, other) in itertools.combinations(enumerate(cage.cells), 2)
        if one // size == other // size or one % size == other % size
    ]
    ways = {
        digits if in_order else tuple(sorted(digits, reverse=cage.op in "-/"))
        for digits in itertools.product(*choices)
        if cage.is_met_by(digits) and all(digits[first] != digits[second] for first, second in peers)
    }
    return sorted(ways)


def written_ways(cage: Cage, ways: Iterable[Sequence[int]], in_order: bool) -> list[str]:
    joiner, form = (",\u00a0", "({})") if in_order else (PRINTED[cage.op], "{}")
    return [form.format(joiner.join(map(str, way))) for way in ways]
