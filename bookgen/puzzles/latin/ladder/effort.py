"""Effort: how long each next step takes to find, added up over a solve. One unit is writing one digit.

A reader is simulated who notices every single on the state at once, each at a pace of its own, and
fills it in when it is fully noticed. Time spent waiting costs more the more empty cells there are
to look through. With no single left, the reader makes the ladder's next step. See docs/difficulty.md.
"""

import math

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.latin.ladder import journal
from bookgen.puzzles.latin.ladder.state import (
    BOX_SINGLE,
    LINE_SINGLE,
    NAKED_SINGLE,
    State,
    eliminate,
    place,
    set_up,
)
from bookgen.puzzles.latin.steps import TOP
from bookgen.puzzles.latin.tables import MAX_DIGITS, REGION, Digits, Tables

# Fitted to players' times by benchmarks/difficulty.py.
SEARCH, LINE_PACE, NAKED_PACE, PATTERN = range(4)
WEIGHTS = np.array([0.155, 0.166, 0.09, 0.312])

_FITTED_SIZE = 9
_NO_LINE = MAX_DIGITS + 1
_NOTICED = 1 - 1e-9
_CELLS_A_STEP_BEYOND_LADDER = 10


@routine
def effort_of(
    tables: Tables, state: State, givens: Digits, solution: Digits, weights: NDArray[np.float64]
) -> float:
    """For the puzzle that the state has just solved."""
    journal_end, event = state.event_count, 0
    set_up(tables, state, givens)
    _begin(tables, state, solution, weights)
    effort = float(state.empty)
    steps_stuck = hardest_stuck = 0
    while state.empty:
        state.event_count = journal_end
        empty = state.empty
        count = _list_singles(tables, state, solution, weights)
        if count:
            wait = _wait_for_single(tables, state, solution, count)
            # Whoever has just crossed out a candidate sees the single that it leaves.
            effort += 0.0 if steps_stuck else weights[SEARCH] * empty * wait
        elif event < journal_end:
            event, rating = _repeat_step(tables, state, event)
            steps_stuck += rating > 0
            # One sweep of the grid turns up several patterns, so only a harder one costs a whole search.
            sharing = 1 if rating > hardest_stuck else max(steps_stuck, 1)
            effort += weights[PATTERN] * _places(tables, empty) * rating / 10 / sharing
            hardest_stuck = max(hardest_stuck, rating)
        else:
            steps_left = empty / _CELLS_A_STEP_BEYOND_LADDER
            effort += weights[PATTERN] * _places(tables, empty) * TOP / 10 * steps_left
            break
        if state.empty < empty:
            steps_stuck = hardest_stuck = 0
    # Every look along a house takes longer in a larger grid.
    scaled: float = effort * tables.size / _FITTED_SIZE
    return scaled


@inlined
def _places(tables: Tables, empty: int) -> float:
    """Where a pattern is looked for: the empty cells, or the cages, of one grid at a time."""
    cells: float = empty * tables.size * tables.size / tables.cell_count
    return cells * tables.cage_count / tables.cell_count if tables.cage_count else cells


@inlined
def _begin(tables: Tables, state: State, solution: Digits, weights: NDArray[np.float64]) -> None:
    state.pencilled = False
    for digit in range(tables.size):
        state.unplaced[digit] = 0
    for index in range(tables.cell_count):
        cell = tables.cells[index]
        state.noticed[cell] = 0.0
        state.unplaced[solution[cell] - 1] += state.values[cell] == 0
    # Readers cross-hatch the digits that are furthest along, and try a line's cells one by one.
    grids = tables.cell_count / (tables.size * tables.size)
    for empty in range(1, tables.size + 1):
        state.line_pace[empty] = weights[LINE_PACE] * tables.size / empty
        for unplaced in range(1, tables.cell_count // tables.size + 1):
            state.box_pace[unplaced, empty] = math.sqrt(empty * grids / unplaced)


@inlined
def _list_singles(tables: Tables, state: State, solution: Digits, weights: NDArray[np.float64]) -> int:
    """Put the singles in `state.group`, each with the pace of the easiest way to see it, and count them."""
    count, first_line = 0, int(tables.house_kind[0] <= REGION)
    for word in range(tables.words):
        naked, boxed = state.singles[NAKED_SINGLE, word], state.singles[BOX_SINGLE, word]
        singles = boxed | state.singles[LINE_SINGLE, word] | naked
        while singles:
            cell = word << 6 | lowest_bit(singles)
            singles &= singles - 1
            digit = solution[cell] - 1
            in_box, line_empty = boxed >> (cell & 63) & 1, _NO_LINE
            for index in range(first_line, tables.cell_house_count[cell]):
                house = tables.cell_houses[cell, index]
                # No branch: a line that does not show the single counts as having more cells than any.
                shows = popcount(state.spots[house, digit]) == 1
                line_empty = min(line_empty, popcount(state.missing[house]) + _NO_LINE * (not shows))
            box_empty = popcount(state.missing[tables.cell_houses[cell, 0]]) * in_box
            pace = 1.0 if state.pencilled and naked >> (cell & 63) & 1 else weights[NAKED_PACE]
            pace = max(pace, state.box_pace[state.unplaced[digit], box_empty], state.line_pace[line_empty])
            state.group[count], state.pace[count] = cell, pace
            count += 1
    return count


@inlined
def _wait_for_single(tables: Tables, state: State, solution: Digits, count: int) -> float:
    """Let time pass until a single is noticed, fill it in, and return that time."""
    wait = math.inf
    for index in range(count):
        wait = min(wait, (1 - state.noticed[state.group[index]]) / state.pace[index])
    for index in range(count):
        cell = state.group[index]
        state.noticed[cell] += wait * state.pace[index]
        if state.noticed[cell] >= _NOTICED:
            _fill(tables, state, cell, solution[cell] - 1)
    return wait


@inlined
def _repeat_step(tables: Tables, state: State, event: int) -> tuple[int, int]:
    """Make the journal's next step. Returns where it ends, and its rating, or 0 if it changes nothing now."""
    changed = False
    while True:
        kind, where, what = journal.read(state.events[event])
        event += 1
        if kind == journal.STEP:
            return event, what * changed
        if kind == journal.ELIMINATED:
            changed |= eliminate(tables, state, where, what)
            state.pencilled |= changed
        elif kind == journal.PLACED and state.candidates[where]:
            _fill(tables, state, where, lowest_bit(what))
            changed = True


@inlined
def _fill(tables: Tables, state: State, cell: int, digit: int) -> None:
    state.unplaced[digit] -= 1
    place(tables, state, cell, digit)
