"""Solving as a person would: always the first technique of the ladder that makes progress."""

import numpy as np

from bookgen.jit import inlined
from bookgen.puzzles.bits import popcount
from bookgen.puzzles.kakuro.scale import LADDER
from bookgen.puzzles.kakuro.solve import runs
from bookgen.puzzles.kakuro.solve.areas import find_area
from bookgen.puzzles.kakuro.solve.chains import find_chain
from bookgen.puzzles.kakuro.solve.state import State
from bookgen.puzzles.kakuro.solve.tables import Tables
from bookgen.puzzles.latin.ladder.journal import STEP, note
from bookgen.puzzles.latin.ladder.solving import UNSOLVED
from bookgen.puzzles.latin.steps import TOP

_RATINGS = np.array(list(LADDER.ratings.values()))
_REQUIRED, _PARTNER, _FILTER, _HIDDEN, _PAIR, _HIDDEN_PAIR, _TRIPLE, _ARRANGED, _AREA, _CHAIN = range(
    runs.NAKED_SINGLE + 1, len(_RATINGS)
)

_LOOK = 0.1
"""The effort of looking at a cell for a step rated 1. One unit is writing one digit."""
_CELLS_A_STEP_BEYOND_LADDER = 10


def solve_logically(tables: Tables, state: State, weigh: bool) -> int:
    """Go on from the state's position, which has a solution. Returns the hardest step's rating in tenths.

    `state.hardest` is then its technique. If `weigh`, `state.effort` is kept as well.
    """
    while state.empty:
        empty, moves = state.empty, _moves(tables, state) if weigh else 1
        technique = _step(tables, state)
        if technique < 0:
            state.effort += empty + _LOOK * empty * TOP / 10 * empty / _CELLS_A_STEP_BEYOND_LADDER
            return UNSOLVED
        rating = _RATINGS[technique] + state.extra
        note(state, STEP, technique, rating)
        # The more moves there are on offer, the sooner the eye falls on one.
        state.effort += empty - state.empty + _LOOK * empty * rating / 10 / max(moves, 1)
        if rating > state.rating:
            state.rating, state.hardest = rating, technique
    return int(state.rating)


@inlined
def _moves(tables: Tables, state: State) -> int:
    count = 0
    for index in range(tables.cell_count):
        count += popcount(state.candidates[tables.cells[index]]) == 1
    return count


@inlined
def _step(tables: Tables, state: State) -> int:
    """Make the next step, and return its technique, or -1."""
    state.extra = 0
    for technique in range(_AREA):
        for run in range(tables.run_count if _RATINGS[technique] <= state.ceiling else 0):
            if state.stale[run] >> technique & 1:
                if not state.left[run]:
                    state.stale[run] = 0
                elif _find_in_run(tables, state, run, technique):
                    return technique
                state.stale[run] &= ~(1 << technique)
    if _RATINGS[_AREA] <= state.ceiling and find_area(tables, state):
        return _AREA
    return _CHAIN if _RATINGS[_CHAIN] <= state.ceiling and find_chain(tables, state) else -1


@inlined
def _find_in_run(tables: Tables, state: State, run: int, technique: int) -> bool:
    if technique <= runs.NAKED_SINGLE:
        return runs.find_single(tables, state, run, technique)
    if technique in (_REQUIRED, _HIDDEN):
        required = runs.fitting(tables, state, run)[1] if technique == _HIDDEN else state.required[run]
        return runs.find_required(tables, state, run, required)
    if technique == _PARTNER:
        return runs.find_partner(tables, state, run)
    if technique == _FILTER:
        return runs.find_misfit(tables, state, run)
    if technique == _ARRANGED:
        return runs.find_arrangements(tables, state, run)
    return runs.find_subset(tables, state, run, 3 if technique == _TRIPLE else 2, technique == _HIDDEN_PAIR)
