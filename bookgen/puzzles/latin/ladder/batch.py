"""Many puzzles of one shape graded in one call."""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, kernel
from bookgen.puzzles.latin.ladder import journal
from bookgen.puzzles.latin.ladder.effort import effort_of
from bookgen.puzzles.latin.ladder.solving import solve_logically
from bookgen.puzzles.latin.ladder.state import NOTHING, State
from bookgen.puzzles.latin.tables import Digits, Tables

# The columns of a result. The last three describe the hardest step.
RATING, TECHNIQUE_INDEX, EFFORT_TENTHS, DIGITS, CELL, HOUSE = range(6)
COLUMNS = HOUSE + 1


@kernel
def grade_batch(
    tables: Tables,
    state: State,
    givens: Digits,
    solutions: Digits,
    weights: NDArray[np.float64],
    results: NDArray[np.int64],
) -> None:
    """Fill a row of `results` for each row of `givens`."""
    for index in range(len(givens)):
        result = results[index]
        result[RATING] = solve_logically(tables, state, givens[index])
        result[TECHNIQUE_INDEX] = state.hardest
        _describe_hardest(state, result)
        result[EFFORT_TENTHS] = int(10 * effort_of(tables, state, givens[index], solutions[index], weights))


@inlined
def _describe_hardest(state: State, result: NDArray[np.int64]) -> None:
    """The step's digits, and its pattern's first cell and house. A single's pattern is what it places."""
    result[DIGITS], result[CELL], result[HOUSE] = 0, NOTHING, NOTHING
    for event in range(state.hardest_event, state.event_count):
        kind, where, what = journal.read(state.events[event])
        if kind == journal.STEP:
            return
        if kind == journal.DIGITS or (kind == journal.PLACED and not result[DIGITS]):
            result[DIGITS] = what
        if kind in (journal.CELL, journal.PLACED) and result[CELL] == NOTHING:
            result[CELL] = where
        if kind == journal.HOUSE and result[HOUSE] == NOTHING:
            result[HOUSE] = where
