"""Where a reader sticks, read from the journal of a solve.

The ladder tries its easiest techniques first. So at its first step above what a reader knows, that
reader has done all that they can. The steps from there to the next digit are a *run*:

    single  single | pointing  x-wing  pointing  single | single ...
                   ^ stuck     ^ the nudge       ^ the digit that it wins

A hint gives the digit, and none of the run's pencil work, so the next is found by solving afresh.
"""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.latin.ladder import journal
from bookgen.puzzles.latin.ladder.solving import begin, solve_past
from bookgen.puzzles.latin.ladder.state import (
    BOX_SINGLE,
    LAST_CELL,
    LINE_SINGLE,
    NAKED_SINGLE,
    NOTHING,
    State,
    eliminate,
    place,
    set_up,
)
from bookgen.puzzles.latin.tables import MAX_CELLS, Digits, Tables

TECHNIQUE_INDEX, DIGITS, START, HOUSE, FILLED, CELL, DIGIT = range(7)
"""The columns of a hint. The first four describe a step."""
COLUMNS = DIGIT + 1

_PLAIN = MAX_CELLS
"""The moves that a house's last cell counts for: nobody sticks while one is on offer."""


@routine
def find_hints(
    tables: Tables, state: State, givens: Digits, position: Digits, known: int, hints: NDArray[np.int64]
) -> int:
    """For the puzzle that the state has just solved, and a reader who knows steps up to `known` tenths.

    Fills rows of `hints`, and returns how many. With `known` 0, the one hint is where moves are scarcest.
    """
    for cell in range(tables.span):
        position[cell] = givens[cell]
    start = first_step_above(state, known) if known else _scarcest(tables, state, givens)
    # No hint is harder than the puzzle, whose techniques are all that its book teaches.
    count, ceiling, state.ceiling = 0, state.ceiling, state.rating
    while describe_run(tables, state, start, known, position, hints[count]):
        count += 1
        if count == len(hints) or not known:
            break
        begin(tables, state, position)
        solve_past(tables, state, known)
        start = first_step_above(state, known)
    state.ceiling = ceiling
    return count


@routine
def describe_step(state: State, start: int, row: NDArray[np.int64]) -> None:
    """Its technique, its digits, and its pattern's first cell and house. A single's is what it places."""
    row[TECHNIQUE_INDEX], row[DIGITS], row[START], row[HOUSE] = 0, 0, NOTHING, NOTHING
    for event in range(start, state.event_count):
        kind, where, what = journal.read(state.events[event])
        if kind == journal.STEP:
            row[TECHNIQUE_INDEX] = where
            return
        if kind == journal.DIGITS or (kind == journal.PLACED and not row[DIGITS]):
            row[DIGITS] = what
        if kind in (journal.CELL, journal.PLACED) and row[START] == NOTHING:
            row[START] = where
        if kind == journal.HOUSE and row[HOUSE] == NOTHING:
            row[HOUSE] = where


@routine
def first_step_above(state: State, known: int) -> int:
    """Its first event, or the journal's end."""
    start = 0
    for event in range(state.event_count):
        kind, _, rating = journal.read(state.events[event])
        if kind == journal.STEP:
            if rating > known:
                break
            start = event + 1
    return start


@inlined
def _scarcest(tables: Tables, state: State, givens: Digits) -> int:
    """The start of the run with the fewest singles on offer. Of equals, the longest and then the latest."""
    end = state.event_count
    set_up(tables, state, givens)
    blanks, moves = state.empty, _moves(tables, state)
    best, best_moves, best_steps = 0, moves, 0
    start, steps, placed = 0, 0, False
    for event in range(end):
        kind, where, what = journal.read(state.events[event])
        if kind == journal.ELIMINATED:
            eliminate(tables, state, where, what)
        elif kind == journal.PLACED:
            place(tables, state, where, lowest_bit(what))
            placed = True
        state.event_count = end
        steps += kind == journal.STEP
        if kind == journal.STEP and placed:
            # The opening run is long only because it writes the first pencil marks.
            if start and (moves < best_moves or (moves == best_moves and steps >= best_steps)):
                best, best_moves, best_steps = start, moves, steps
            # In the second half, moves are few only because empty cells are.
            if 2 * state.empty <= blanks:
                break
            start, steps, placed, moves = event + 1, 0, False, _moves(tables, state)
    return best


@inlined
def _moves(tables: Tables, state: State) -> int:
    count = 0
    for word in range(tables.words):
        hidden = state.singles[BOX_SINGLE, word] | state.singles[LINE_SINGLE, word]
        count += popcount(hidden | state.singles[NAKED_SINGLE, word])
        count += _PLAIN * (state.singles[LAST_CELL, word] != 0)
    return count


@inlined
def describe_run(
    tables: Tables, state: State, start: int, known: int, position: Digits, hint: NDArray[np.int64]
) -> bool:
    """Bring `position` to the end of the run, and say whether that is a digit."""
    step, crux, hardest, cell = start, start, known, NOTHING
    for event in range(state.event_count):
        kind, where, what = journal.read(state.events[event])
        if kind == journal.PLACED:
            position[where] = lowest_bit(what) + 1
            cell = where if event >= start else NOTHING
        elif kind == journal.STEP and event >= start:
            # A digit that falls to the run's removals is no crux, whatever its own rating.
            if what >= hardest and not (cell != NOTHING and _lost_a_candidate(state, cell, start, step)):
                crux, hardest = step, what
            if cell != NOTHING:
                describe_step(state, crux, hint)
                hint[FILLED], hint[CELL], hint[DIGIT] = -1, cell, position[cell]
                for index in range(tables.cell_count):
                    hint[FILLED] += position[tables.cells[index]] != 0
                return True
            step = event + 1
    return False


@inlined
def _lost_a_candidate(state: State, cell: int, start: int, end: int) -> bool:
    for event in range(start, end):
        kind, where, _ = journal.read(state.events[event])
        if kind == journal.ELIMINATED and where == cell:
            return True
    return False
