"""Solving as a person would: always the first technique of the ladder that makes progress."""

from bookgen.jit import call_at, inlined, kernel, routine
from bookgen.puzzles.latin.ladder.journal import MAX_EVENTS, MAX_EVENTS_OF_STEP, STEP, note
from bookgen.puzzles.latin.ladder.state import (
    EACH_CAGE,
    EACH_DIGIT,
    EACH_HOUSE,
    EVERY_PASS,
    WHOLE_GRID,
    State,
    set_up,
)
from bookgen.puzzles.latin.tables import Digits, Tables

UNSOLVED = 127
"""The rating of a puzzle that the state's techniques do not finish within its ceiling."""


@routine
def solve_logically(tables: Tables, state: State, givens: Digits) -> int:
    """Solve a puzzle that has a solution, and return the rating of the hardest step, in tenths.

    `state.hardest` is then that step's technique, and `state.hardest_event` where it starts in the journal.
    """
    begin(tables, state, givens)
    return resume(tables, state)


@inlined
def begin(tables: Tables, state: State, givens: Digits) -> None:
    set_up(tables, state, givens)
    state.event_count = state.hardest = state.hardest_event = 0
    state.rating = state.passes[0].rating


@inlined
def resume(tables: Tables, state: State) -> int:
    """Go on from where the solve stopped, as after adding a clue."""
    return solve_past(tables, state, UNSOLVED)


@routine
def solve_past(tables: Tables, state: State, known: int) -> int:
    """Go on to the end, or to the first digit that is won once a step has been above `known` tenths.

    Each step removes a candidate and the journal is finite, so the work is bounded.
    """
    look_afresh(tables, state)
    while state.empty:
        start, empty = state.event_count, state.empty
        technique, rating = make_step(tables, state)
        if rating > state.ceiling or start > MAX_EVENTS - 2 * MAX_EVENTS_OF_STEP:
            state.event_count = start
            return UNSOLVED
        note(state, STEP, technique, rating)
        if rating > state.rating or (rating == state.rating and technique > state.hardest):
            state.rating, state.hardest, state.hardest_event = rating, technique, start
        if state.rating > known and state.empty < empty:
            break
    return int(state.rating)


@inlined
def look_afresh(tables: Tables, state: State) -> None:
    for unit in range(EACH_CAGE + tables.cage_count):
        state.stale[unit] = EVERY_PASS


@inlined
def make_step(tables: Tables, state: State) -> tuple[int, int]:
    """Make the next step, and return its technique and rating. A pass skips what has not changed."""
    state.stale[WHOLE_GRID], state.extra = EVERY_PASS, 0
    for number in range(state.pass_count):
        attempt = state.passes[number]
        for unit in range(_units(tables, attempt.scope) if state.rating >= attempt.once_rated else 0):
            if state.stale[attempt.scope + unit] >> number & 1:
                if call_at(attempt.finder, tables, state, unit, attempt):
                    return attempt.technique_index, attempt.rating + state.extra
                state.stale[attempt.scope + unit] &= ~(1 << number)
    return 0, UNSOLVED


@inlined
def _units(tables: Tables, scope: int) -> int:
    if scope == WHOLE_GRID:
        return 1
    count: int = (
        tables.size
        if scope == EACH_DIGIT
        else tables.house_count
        if scope == EACH_HOUSE
        else tables.cage_count
    )
    return count


@kernel
def rate(tables: Tables, state: State, givens: Digits) -> int:
    """`solve_logically`, for Python to call."""
    return solve_logically(tables, state, givens)
