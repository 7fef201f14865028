"""The kernel that makes a run of puzzles of a kind with no boxes, then proves and grades each.

The kind supplies `set_clues(work, tables, state)`. It finds a full grid in `work.solution`, sets clues
for it, and says whether the ladder has just solved them with a rating of `work.floor` or more.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import call_at, inlined, kernel, routine
from bookgen.puzzles import chance
from bookgen.puzzles.latin.ladder.batch import grade_solved
from bookgen.puzzles.latin.ladder.effort import WEIGHTS
from bookgen.puzzles.latin.ladder.solving import UNSOLVED, resume
from bookgen.puzzles.latin.ladder.state import WHOLE_GRID, State, set_up_within
from bookgen.puzzles.latin.search import backtracking
from bookgen.puzzles.latin.search.backtracking import SEARCH
from bookgen.puzzles.latin.search.propagation import OPEN
from bookgen.puzzles.latin.tables import MAX_CELLS, Tables

WORK = np.dtype(
    [
        ("floor", np.int64),
        ("screened", np.int64),  # the highest rating that propagation is as strong as
        ("random", np.uint64, 1),
        ("solution", np.uint8, MAX_CELLS),
        ("givens", np.uint8, MAX_CELLS),
        ("clues", np.int32, MAX_CELLS),  # a number for each cell, from which the kind reads its clues back
        ("known", np.uint8, MAX_CELLS),  # the givens and what propagation adds
        ("turns", np.uint16, 3 * MAX_CELLS),  # a shuffled queue
        ("search", SEARCH),
    ],
    align=True,
)

Work: TypeAlias = Any
"""A record of `WORK`, or of a kind's extension of it."""

SOLUTION, GIVENS, CLUES = LAYERS = range(3)
"""What a draft has for each cell."""

_FILL_GUESSES_A_CELL = 4
_ANY_EFFORT = (0, 1 << 62)
_PROOF_GUESSES = 20_000


@kernel
def draft(
    set_clues: int,
    work: Work,
    tables: Tables,
    state: State,
    seed: int,
    indices: NDArray[np.int64],
    drafts: NDArray[np.int32],
    ceilings: NDArray[np.int64],
    results: NDArray[np.int64],
    steps: NDArray[np.int64],
) -> int:
    """Write a row of `drafts` for each survivor, and move its index to the front. Returns how many.

    Given the levels' `ceilings`, it also fills `results` and `steps`, as `grade_batch` does.
    """
    made = 0
    for index in indices:
        chance.start(work.random, seed, index)
        if _fill(work, tables) and call_at(set_clues, work, tables, state) and _is_unique(work, tables):
            if len(ceilings):
                puzzle, grade, hints = (work.givens, work.solution), results[made], steps[made]
                grade_solved(
                    tables,
                    state,
                    state.rating,
                    puzzle,
                    WEIGHTS,
                    ceilings,
                    _ANY_EFFORT,
                    work.known,
                    grade,
                    hints,
                )
            for cell in range(tables.span):
                drafts[made, SOLUTION, cell] = work.solution[cell]
                drafts[made, GIVENS, cell] = work.givens[cell]
                drafts[made, CLUES, cell] = work.clues[cell]
            indices[made] = index
            made += 1
    return made


@routine
def solve_the_rest(work: Work, tables: Tables, state: State) -> int:
    """Let the ladder take over where `backtracking.left_open` stopped, and rate the steps from there."""
    position = work.search.positions[0]
    for cell in range(tables.span):
        work.known[cell] = 0 if position[cell] & OPEN else work.solution[cell]
    set_up_within(tables, state, work.known, position)
    state.event_count = state.rating = 0
    _hold_back(state, work.screened, UNSOLVED)
    rating = resume(tables, state)
    _hold_back(state, work.screened, 0)
    return rating


@inlined
def _hold_back(state: State, screened: int, until: int) -> None:
    """The kind's technique of that rating does the work of its easier ones, which only rating needs."""
    for number in range(state.pass_count):
        if state.passes[number].scope != WHOLE_GRID and state.passes[number].rating < screened:
            state.passes[number].once_rated = until


@inlined
def _fill(work: Work, tables: Tables) -> bool:
    """The last puzzle's clues must not bind this one's grid."""
    narrow, tables.narrow = tables.narrow, 0
    budget = _FILL_GUESSES_A_CELL * tables.span
    filled = backtracking.fill(work.search, tables, work.solution, work.random, budget)
    tables.narrow = narrow
    return filled


@inlined
def _is_unique(work: Work, tables: Tables) -> bool:
    """The ladder chose these clues, and a printed puzzle is to be proved by search as well."""
    found = backtracking.count(
        work.search, tables, work.givens, work.solution, work.random, 2, _PROOF_GUESSES
    )
    return found == 1
