"""Choosing a full grid's signs and givens.

Signs are added where solving stops, and a given only where no sign would help. Then every clue that is not
needed goes, givens first. Both steps use the search's propagation, which has just the power of the medium
level and is several times as fast as the ladder. The ladder then steers the puzzle to its own level.

A clue is a number: a cell's given, or from `tables.span` on, the sign to a cell's right and then below it.
"""

import numpy as np

from bookgen.jit import inlined, routine
from bookgen.jit.records import extended
from bookgen.puzzles import chance
from bookgen.puzzles.futoshiki.signs import FALLS, NO_SIGN, RISES, beyond, digits_at
from bookgen.puzzles.latin.ladder.solving import UNSOLVED, resume, solve_logically
from bookgen.puzzles.latin.ladder.state import NOTHING, State, place
from bookgen.puzzles.latin.search import backtracking
from bookgen.puzzles.latin.search.propagation import FILLED, OPEN
from bookgen.puzzles.latin.square.drafting import WORK, Work, solve_the_rest
from bookgen.puzzles.latin.tables import Tables, beside

_ROUNDS = 6
_TURNS_TO_ADD = 3
"""For each row. About two turns in five are a sign that is not yet there."""

SIGN_WORK = extended(WORK, ("max_givens", np.int64))

RIGHT, BELOW = 0, 1
SIGN_BITS = 2
"""`work.clues` has each cell's two signs, each as its way plus one."""
NO_SIGNS = NO_SIGN + 1 | NO_SIGN + 1 << SIGN_BITS


def set_clues(work: Work, tables: Tables, state: State) -> bool:
    for clue in range(3 * tables.span):
        _set(work, tables, clue, False)
    _add_until_solved(work, tables)
    chance.shuffle_range(work.random, work.turns, 3 * tables.span)
    for signs in range(2):
        for clue in work.turns[: 3 * tables.span]:
            if (clue >= tables.span) == signs and _is_set(work, tables, clue):
                _set(work, tables, clue, False)
                _set(work, tables, clue, backtracking.left_open(work.search, tables, work.givens) > 0)
    if not (_harden(work, tables, state) if work.floor > work.screened else _ease(work, tables, state)):
        return False
    givens = 0
    for cell in range(tables.span):
        givens += work.givens[cell] != 0
        right = tables.signs[tables.cell_houses[cell, RIGHT], tables.cell_slots[cell, RIGHT]]
        below = tables.signs[tables.cell_houses[cell, BELOW], tables.cell_slots[cell, BELOW]]
        work.clues[cell] = right + 1 | below + 1 << SIGN_BITS
    return bool(givens <= work.max_givens)


@routine
def _add_until_solved(work: Work, tables: Tables) -> None:
    position = work.search.positions[0]
    backtracking.left_open(work.search, tables, work.givens)
    chance.shuffle_range(work.random, work.turns, 2 * tables.span)
    # Each round adds a clue.
    for _ in range(3 * tables.span):
        added = False
        for turn in work.turns[: 2 * tables.span]:
            cell, other = turn >> 1, beside(tables, turn >> 1, turn & 1)
            if other >= 0 and _sign_helps(position[cell], position[other], _way(work, cell, other)):
                _set(work, tables, tables.span + turn, True)
                backtracking.propagate(work.search, tables, 0)
                added = True
        if not added:
            turn = 0
            while turn < 2 * tables.span and not position[work.turns[turn] >> 1] & OPEN:
                turn += 1
            if turn == 2 * tables.span:
                return
            cell = work.turns[turn] >> 1
            _set(work, tables, cell, True)
            position[cell] = 1 << work.solution[cell] - 1
            backtracking.propagate(work.search, tables, 0)


@inlined
def _sign_helps(ours: int, theirs: int, way: int) -> bool:
    ours, theirs = (ours | ours >> FILLED) & OPEN, (theirs | theirs >> FILLED) & OPEN
    return (theirs & ~beyond(ours, way) | ours & ~beyond(theirs, -way)) != 0


@routine
def _ease(work: Work, tables: Tables, state: State) -> bool:
    """Where the ladder stops, add a sign beside a filled cell, or else a given."""
    rating = solve_logically(tables, state, work.givens)
    while rating == UNSOLVED:
        best = NOTHING
        for clue in work.turns[: 3 * tables.span]:
            if clue < tables.span:
                best = clue if best == NOTHING and not state.values[clue] else best
            elif not _is_set(work, tables, clue) and _helps_at_once(work, tables, state, clue):
                best = clue
                break
        _set(work, tables, best, True)
        if best < tables.span:
            place(tables, state, best, work.solution[best] - 1)
        rating = resume(tables, state)
    return bool(work.floor <= solve_logically(tables, state, work.givens) != UNSOLVED)


@inlined
def _helps_at_once(work: Work, tables: Tables, state: State, sign: int) -> bool:
    cell, direction = divmod(sign - tables.span, 2)
    other = beside(tables, cell, direction)
    if other < 0 or not (state.values[cell] or state.values[other]):
        return False
    return _sign_helps(digits_at(state, cell), digits_at(state, other), _way(work, cell, other))


@routine
def _harden(work: Work, tables: Tables, state: State) -> bool:
    """Try the ladder without each clue in turn. If none makes it hard, add a few signs and go round again."""
    for _ in range(_ROUNDS):
        for clue in work.turns[: 3 * tables.span]:
            if _is_set(work, tables, clue):
                _set(work, tables, clue, False)
                if backtracking.left_open(work.search, tables, work.givens):
                    rating = solve_the_rest(work, tables, state)
                    if work.floor <= rating != UNSOLVED:
                        return bool(work.floor <= solve_logically(tables, state, work.givens) != UNSOLVED)
                    _set(work, tables, clue, rating == UNSOLVED)
        # From the end of the queue, so that they are the last to be taken away again.
        chance.shuffle_range(work.random, work.turns, 3 * tables.span)
        for clue in work.turns[3 * tables.span - _TURNS_TO_ADD * tables.size : 3 * tables.span]:
            if clue >= tables.span and beside(tables, clue - tables.span >> 1, clue - tables.span & 1) >= 0:
                _set(work, tables, clue, True)
    return False


@inlined
def _way(work: Work, cell: int, other: int) -> int:
    return RISES if work.solution[cell] < work.solution[other] else FALLS


@inlined
def _is_set(work: Work, tables: Tables, clue: int) -> bool:
    if clue < tables.span:
        return bool(work.givens[clue])
    cell, direction = divmod(clue - tables.span, 2)
    return bool(tables.signs[tables.cell_houses[cell, direction], tables.cell_slots[cell, direction]])


@inlined
def _set(work: Work, tables: Tables, clue: int, shown: bool) -> None:
    if clue < tables.span:
        work.givens[clue] = work.solution[clue] if shown else 0
    else:
        cell, direction = divmod(clue - tables.span, 2)
        way = _way(work, cell, beside(tables, cell, direction)) if shown else NO_SIGN
        tables.signs[tables.cell_houses[cell, direction], tables.cell_slots[cell, direction]] = way
