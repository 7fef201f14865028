"""Many puzzles of one shape graded in one call."""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import kernel, routine
from bookgen.puzzles.latin.ladder.effort import effort_of
from bookgen.puzzles.latin.ladder.hints import describe_step, find_hints
from bookgen.puzzles.latin.ladder.solving import UNSOLVED, solve_logically
from bookgen.puzzles.latin.ladder.state import State
from bookgen.puzzles.latin.tables import Digits, Tables

RATING, EFFORT_TENTHS, HINT_COUNT = range(3)
COLUMNS = HINT_COUNT + 1


@kernel
def grade_batch(
    tables: Tables,
    state: State,
    givens: Digits,
    solutions: Digits,
    weights: NDArray[np.float64],
    ceilings: NDArray[np.int64],
    least_effort: int,
    most_effort: int,
    position: Digits,
    results: NDArray[np.int64],
    steps: NDArray[np.int64],
) -> None:
    """For each row of `givens`, fill a row of `results`, and `steps` with its hardest step and its hints.

    A puzzle whose effort in tenths is out of the range gets no hints.
    """
    for index in range(len(givens)):
        puzzle, efforts = (givens[index], solutions[index]), (least_effort, most_effort)
        rating = solve_logically(tables, state, givens[index])
        grade_solved(
            tables, state, rating, puzzle, weights, ceilings, efforts, position, results[index], steps[index]
        )


@routine
def grade_solved(
    tables: Tables,
    state: State,
    rating: int,
    puzzle: tuple[Digits, Digits],
    weights: NDArray[np.float64],
    ceilings: NDArray[np.int64],
    efforts: tuple[int, int],
    position: Digits,
    result: NDArray[np.int64],
    steps: NDArray[np.int64],
) -> None:
    """The same for the one puzzle, as its givens and its solution, that the state has just solved."""
    givens, solution = puzzle
    describe_step(state, state.hardest_event, steps[0])
    journal_end, result[RATING] = state.event_count, rating
    result[EFFORT_TENTHS] = int(10 * effort_of(tables, state, givens, solution, weights))
    state.event_count, result[HINT_COUNT] = journal_end, 0
    if rating != UNSOLVED and efforts[0] <= result[EFFORT_TENTHS] <= efforts[1]:
        known = 0
        for ceiling in ceilings:
            known = ceiling if ceiling < rating else known
        result[HINT_COUNT] = find_hints(tables, state, givens, position, known, steps[1:])
