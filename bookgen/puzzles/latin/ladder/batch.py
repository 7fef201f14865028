"""Many puzzles of one shape graded in one call."""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import kernel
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
        result = results[index]
        result[RATING] = rating = solve_logically(tables, state, givens[index])
        describe_step(state, state.hardest_event, steps[index, 0])
        journal_end = state.event_count
        result[EFFORT_TENTHS] = int(10 * effort_of(tables, state, givens[index], solutions[index], weights))
        state.event_count, result[HINT_COUNT] = journal_end, 0
        if rating != UNSOLVED and least_effort <= result[EFFORT_TENTHS] <= most_effort:
            known = 0
            for ceiling in ceilings:
                known = ceiling if ceiling < rating else known
            result[HINT_COUNT] = find_hints(tables, state, givens[index], position, known, steps[index, 1:])
