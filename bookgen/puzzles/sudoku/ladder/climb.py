"""Solving as a person would: always the first technique of the ladder that makes progress."""

from bookgen.jit import call_at, inlined, kernel, routine
from bookgen.puzzles.sudoku.ladder.board import (
    EACH_CAGE,
    EACH_DIGIT,
    EACH_HOUSE,
    EVERY_PASS,
    NOTHING,
    WHOLE_GRID,
    Board,
    set_up,
)
from bookgen.puzzles.sudoku.ladder.journal import MAX_EVENTS, MAX_EVENTS_OF_STEP, STEP, note
from bookgen.puzzles.sudoku.tables import Digits, Tables

UNSOLVED = 127
"""The rating of a puzzle that the board's techniques do not finish within its ceiling."""


@routine
def climb(tables: Tables, board: Board, givens: Digits) -> int:
    """Solve a puzzle that has a solution, and return the rating of the hardest step, in tenths.

    `board.hardest` is then that step's rung, and `board.hardest_event` where it starts in the journal.
    Each step removes a candidate and the journal is finite, so the work is bounded.
    """
    set_up(tables, board, givens)
    for unit in range(EACH_CAGE + tables.cage_count):
        board.stale[unit] = EVERY_PASS
    board.event_count = board.hardest = board.hardest_event = 0
    rating: int = board.passes[0].rating
    while board.empty:
        start = board.event_count
        rung, step_rating = _step(tables, board, rating)
        if step_rating > board.ceiling or start > MAX_EVENTS - 2 * MAX_EVENTS_OF_STEP:
            board.event_count = start
            return UNSOLVED
        note(board, STEP, rung, step_rating)
        if step_rating > rating or (step_rating == rating and rung > board.hardest):
            rating, board.hardest, board.hardest_event = step_rating, rung, start
    return rating


@inlined
def _step(tables: Tables, board: Board, rating_so_far: int) -> tuple[int, int]:
    """Make the next step, and return its rung and rating. No pass searches twice where nothing changed."""
    board.stale[WHOLE_GRID] = EVERY_PASS
    for number in range(board.pass_count):
        attempt = board.passes[number]
        for unit in range(_units(tables, attempt.scope) if rating_so_far >= attempt.once_rated else 0):
            if board.stale[attempt.scope + unit] >> number & 1:
                extra = call_at(attempt.finder, tables, board, unit, attempt.option)
                if extra != NOTHING:
                    return attempt.rung, attempt.rating + extra
                board.stale[attempt.scope + unit] ^= 1 << number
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
def rate(tables: Tables, board: Board, givens: Digits) -> int:
    """`climb`, for Python to call."""
    return climb(tables, board, givens)
