"""From grids to graded puzzles. Importing this module loads Numba."""

import functools
import itertools
from collections.abc import Iterator, Sequence
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from bookgen.puzzles.api.grade import TOO_HARD, max_hints
from bookgen.puzzles.latin.grading import ANY_EFFORT, Rated, rate_within
from bookgen.puzzles.latin.ladder.effort import WEIGHTS
from bookgen.puzzles.latin.ladder.solving import UNSOLVED
from bookgen.puzzles.latin.steps import TOP
from bookgen.puzzles.latin.tables import digits_of
from bookgen.puzzles.sudoku.explain.explanation import flaw_of
from bookgen.puzzles.sudoku.puzzle import BLANK, Grid, HardestStep, Sudoku, SudokuGrade
from bookgen.puzzles.sudoku.scale import CEILINGS, TECHNIQUES, level_of, minutes_for
from bookgen.puzzles.sudoku.solutions import count_solutions
from bookgen.puzzles.sudoku.solver import state_for, tables_of

_NAMES = tuple(TECHNIQUES)

_hardest_step = functools.lru_cache(maxsize=1 << 14)(HardestStep)

_CELLS_A_CALL = 21_000
"""Keeps a call into compiled code short, since Ctrl-C is heard only between calls."""


def grade_grids(grids: Sequence[Grid]) -> list[SudokuGrade]:
    """Count each grid's solutions, and rate those that have exactly one."""
    counted = count_solutions(grids)
    solutions = [solution if count == 1 else None for count, solution in counted]
    sudokus = iter(grade_solved([*itertools.compress(grids, solutions)], [*filter(None, solutions)]))
    grades = []
    for grid, (count, _) in zip(grids, counted, strict=True):
        if count == 1:
            sudoku = next(sudokus)
            grades.append(SudokuGrade(grid, 1, sudoku, TOO_HARD if sudoku.rating is None else ""))
        else:
            grades.append(SudokuGrade(grid, count, None, flaw_of(grid, count)))
    return grades


def grade_solved(
    grids: Sequence[Grid],
    solutions: Sequence[str],
    ceiling: int = TOP,
    weights: NDArray[np.float64] = WEIGHTS,
) -> list[Sudoku]:
    """Rate puzzles known to have one solution each. Any past `ceiling` tenths count as beyond the ladder."""
    return [sudoku for _, sudoku in grade_within(ANY_EFFORT, grids, solutions, ceiling, weights)]


def grade_within(
    efforts: range,
    grids: Sequence[Grid],
    solutions: Sequence[str],
    ceiling: int,
    weights: NDArray[np.float64] = WEIGHTS,
) -> Iterator[tuple[int, Sudoku]]:
    """Only the puzzles whose effort in tenths is in the range, each after its index."""
    for run in _runs_of_one_shape(grids):
        first, span = grids[run.start], len(grids[run.start].givens)
        tables, state = tables_of(first), state_for(first.size, first.variants, ceiling)
        givens = digits_of("".join([grid.givens for grid in grids[run]])).reshape(-1, span)
        solved = digits_of("".join(solutions[run])).reshape(-1, span)
        cells = int(tables["cell_count"])
        rows = rate_within(efforts, tables, state, givens, solved, _NAMES, CEILINGS.values(), weights)
        for row, rated in rows.items():
            index = run.start + row
            yield index, _sudoku(grids[index], solutions[index], rated, cells)


def _runs_of_one_shape(grids: Sequence[Grid]) -> Iterator[slice]:
    start = 0
    for _, alike in itertools.groupby(grids, attrgetter("size", "variants", "regions", "cages")):
        end, step = start + len(list(alike)), _CELLS_A_CALL // len(grids[start].givens)
        yield from (slice(at, min(at + step, end)) for at in range(start, end, step))
        start = end


def _sudoku(grid: Grid, solution: str, rated: Rated, cells: int) -> Sudoku:
    rating, technique, effort, hints, hardest = rated
    level = level_of(rating, cells - grid.givens.count(BLANK), cells)
    return Sudoku(
        size=grid.size,
        variants=grid.variants,
        givens=grid.givens,
        regions=grid.regions,
        cages=grid.cages,
        solution=solution,
        difficulty=level,
        rating=None if rating == UNSOLVED else rating / 10,
        technique=technique,
        effort=effort,
        minutes=minutes_for(effort),
        hint=hardest and _hardest_step(technique, *hardest),
        hints=hints[: max_hints(level)],
    )
