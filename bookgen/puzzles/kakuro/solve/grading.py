"""The kernels that rate a puzzle with one solution."""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import call_at, kernel
from bookgen.puzzles.kakuro.scale import LADDER
from bookgen.puzzles.kakuro.solve.state import State, set_up
from bookgen.puzzles.kakuro.solve.tables import Digits, Tables
from bookgen.puzzles.latin.ladder.hints import describe_run, first_step_above

_CEILINGS = tuple(LADDER.ceilings.values())


@kernel
def rate(tables: Tables, state: State, position: Digits) -> int:
    """Solve from these digits, and return the rating in tenths. The state keeps the steps and the effort."""
    set_up(tables, state, position)
    return call_at(state.solver, tables, state, True)


@kernel
def find_hints(tables: Tables, state: State, position: Digits, hints: NDArray[np.int64]) -> int:
    """After `rate`, for a reader who knows the level below, or all but an easy puzzle's hardest technique.

    Fills rows as `latin.ladder.hints` does, and returns how many.
    """
    known = state.rating - 1
    for ceiling in _CEILINGS:
        known = ceiling if ceiling < state.rating else known
    count, state.ceiling = 0, state.rating
    while describe_run(tables, state, first_step_above(state, known), known, position, hints[count]):
        count += 1
        if count == len(hints):
            break
        set_up(tables, state, position)
        call_at(state.solver, tables, state, False)
    return count
