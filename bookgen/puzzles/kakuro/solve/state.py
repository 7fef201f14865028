"""A puzzle part-way through solving.

A reader sees at a glance which digits a run can still use. So a cell's candidates always keep within
what both its runs can use, as a Sudoku's keep clear of its peers, and that takes no step.
"""

from typing import Any, TypeAlias

import numpy as np

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.kakuro.solve.tables import (
    ANY_DIGIT,
    COMBINATIONS,
    FIRST,
    MAX_CELLS,
    MAX_RUNS,
    Digits,
    Tables,
)
from bookgen.puzzles.kakuro.sums import MAX_RUN
from bookgen.puzzles.latin.ladder.journal import ELIMINATED, PLACED, note

EVERY_TECHNIQUE = -1
MAX_NODES = 9 * MAX_CELLS
_MAX_EVENTS = 32 * MAX_NODES
"""Each step removes a candidate, and notes fewer than 32 events."""

STATE = np.dtype(
    [
        # The position. A filled cell has no candidates.
        ("empty", np.int64),
        ("candidates", np.int16, MAX_CELLS),
        ("left", np.int16, MAX_RUNS),  # a run's empty cells
        ("rest", np.int16, MAX_RUNS),  # what they add up to
        ("placed", np.int16, MAX_RUNS),
        ("usable", np.int16, MAX_RUNS),  # the digits in any combination for the rest
        ("required", np.int16, MAX_RUNS),  # those in every one
        # The solve. Bit t of `stale` says that the run has changed since technique t last failed there.
        ("stale", np.int16, MAX_RUNS),
        ("solver", np.int64),  # the address of `solve_logically`, which is thus compiled only once
        ("ceiling", np.int64),
        ("extra", np.int64),  # set by a finder: the tenths that this step adds to its technique's rating
        ("rating", np.int64),
        ("hardest", np.int64),
        ("effort", np.float64),
        ("event_count", np.int64),
        ("events", np.int64, _MAX_EVENTS),
        # Room to work in.
        ("rows", np.int64, MAX_RUN + 1),  # subsets and arrangements
        ("sets", np.int64, 256),
        ("slots", np.int64, MAX_RUN),
        ("queue", np.int64, MAX_NODES),  # areas and chains
        ("parents", np.int64, MAX_NODES),
        ("seen", np.int16, MAX_CELLS),
    ],
    align=True,
)

State: TypeAlias = Any
"""A record of `STATE`."""


@routine
def set_up(tables: Tables, state: State, digits: Digits) -> None:
    """With these digits of the solution filled in."""
    state.empty = 0
    for run in range(tables.run_count):
        state.left[run], state.rest[run], state.placed[run] = tables.lengths[run], tables.sums[run], 0
    for index in range(tables.cell_count):
        cell = tables.cells[index]
        state.candidates[cell] = ANY_DIGIT
        state.empty += 1
        if digits[cell]:
            _fill(tables, state, cell, 1 << (digits[cell] - 1))
    for run in range(tables.run_count):
        _review(tables, state, run)
    state.event_count = state.rating = state.hardest = 0
    state.effort = 0.0


@routine
def place(tables: Tables, state: State, cell: int, digit: int) -> None:
    """`digit` is a mask."""
    note(state, PLACED, cell, digit)
    _fill(tables, state, cell, digit)
    for direction in range(2):
        _review(tables, state, tables.cell_runs[cell, direction])


@routine
def eliminate(tables: Tables, state: State, cell: int, digits: int) -> None:
    if digits & state.candidates[cell]:
        note(state, ELIMINATED, cell, digits & state.candidates[cell])
        state.candidates[cell] &= ~digits
        state.stale[tables.cell_runs[cell, 0]] = state.stale[tables.cell_runs[cell, 1]] = EVERY_TECHNIQUE


@routine
def ways(count: int, total: int, taken: int) -> tuple[int, int]:
    """The digits in any combination that has none of `taken`, and those in every one."""
    usable, required = 0, ANY_DIGIT
    for index in range(FIRST[count, total], FIRST[count, total + 1]):
        if not COMBINATIONS[index] & taken:
            usable, required = usable | COMBINATIONS[index], required & COMBINATIONS[index]
    return usable, required


@inlined
def _fill(tables: Tables, state: State, cell: int, digit: int) -> None:
    state.candidates[cell] = 0
    state.empty -= 1
    for direction in range(2):
        run = tables.cell_runs[cell, direction]
        state.left[run] -= 1
        state.rest[run] -= lowest_bit(digit) + 1
        state.placed[run] |= digit


@routine
def _review(tables: Tables, state: State, run: int) -> None:
    usable, state.required[run] = ways(state.left[run], state.rest[run], state.placed[run])
    state.usable[run], state.stale[run] = usable, EVERY_TECHNIQUE
    for slot in range(tables.lengths[run]):
        cell = tables.run_cells[run, slot]
        if state.candidates[cell] & ~usable:
            state.candidates[cell] &= usable
            state.stale[tables.crossing[run, slot]] = EVERY_TECHNIQUE
