"""Whether the ladder still solves a killer after two cages are joined, found without rating it.

At the medium level, knowing more never stops a technique. So the order of the steps does not matter, and
singles and cage fit go first, on the search's plain position. And once either old cage is filled, all that
the join took away is known again, so the rest follows as it did before.
"""

import numpy as np

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, mirrored, widened
from bookgen.puzzles.latin.ladder.solving import UNSOLVED, look_afresh, make_step
from bookgen.puzzles.latin.ladder.state import EACH_CAGE, State, set_up_within
from bookgen.puzzles.latin.search import propagation
from bookgen.puzzles.latin.search.backtracking import Search
from bookgen.puzzles.latin.search.propagation import ADVANCED, FILLED, OPEN, Position
from bookgen.puzzles.latin.tables import MAX_CELLS, Digits, Tables
from bookgen.puzzles.sudoku.killer.lone_cells import Regions, solve_lone_cells
from bookgen.puzzles.sudoku.scale import TECHNIQUE_INDEXES

_MAX_FITTED = 3
_RULE_OF_45 = TECHNIQUE_INDEXES["rule-of-45"]

STATE_FIELDS = (("cage_seen", np.int64, MAX_CELLS), ("known", np.uint8, MAX_CELLS))


@routine
def join_is_undone(
    search: Search,
    tables: Tables,
    state: State,
    regions: Regions,
    solution: Digits,
    cage: int,
    old_digits: int,
) -> bool:
    """`old_digits` are those that one of the two had in the new `cage`, with digit 1 as bit 1."""
    position = search.positions[0]
    propagation.clear(position, tables)
    for each in range(tables.cage_count):
        state.cage_seen[each] = 0
    while True:
        changed = _fit_small_cages(tables, state, position)
        changed |= propagation.place_naked_singles(position, tables, search.blame) == ADVANCED
        missing = 0
        for slot in range(tables.cage_size[cage]):
            cell = tables.cage_cells[cage, slot]
            missing |= (position[cell] & OPEN != 0) << solution[cell]
        if not missing & old_digits or not missing & ~old_digits:
            return True
        if not changed:
            changed = (
                propagation.place_hidden_singles(position, tables, tables.house_count, search.blame)
                == ADVANCED
            )
        if not changed and not solve_lone_cells(tables, state, regions, position, solution):
            _hold_back_rule_of_45(state, UNSOLVED)
            changed = _ask_the_ladder(tables, state, position, solution)
            _hold_back_rule_of_45(state, -UNSOLVED)
            if not changed:
                return False


@inlined
def _hold_back_rule_of_45(state: State, further: int) -> None:
    """It reads only the filled cells, so it has nothing to add before the next digit."""
    for number in range(state.pass_count):
        state.passes[number].once_rated += further * (state.passes[number].technique_index == _RULE_OF_45)


@routine
def _ask_the_ladder(tables: Tables, state: State, position: Position, solution: Digits) -> bool:
    """Take its steps up to the next digit, if it finds one."""
    for cell in range(tables.span):
        state.values[cell] = state.known[cell] = 0 if position[cell] & OPEN else solution[cell]
    set_up_within(tables, state, state.known, position)
    look_afresh(tables, state)
    for cage in range(tables.cage_count):
        state.stale[EACH_CAGE + cage] *= tables.cage_size[cage] > _MAX_FITTED
    empty = state.empty
    while state.empty == empty:
        state.event_count = 0
        if make_step(tables, state)[1] > state.ceiling:
            return False
    for cell in range(tables.span):
        if position[cell] & OPEN:
            position[cell] = state.candidates[cell] | 1 << solution[cell] - 1
    return True


@inlined
def _fit_small_cages(tables: Tables, state: State, position: Position) -> bool:
    """Cage fit, on every cage that has up to three empty cells and has changed."""
    changed, group, last_seen = False, state.group, state.cage_seen
    for cage in range(tables.cage_count):
        # Candidates only ever go, so the sum of a cage's cells changes with any of them.
        seen = 0
        for slot in range(tables.cage_size[cage]):
            seen += position[tables.cage_cells[cage, slot]] & OPEN
        if seen == last_seen[cage]:
            continue
        last_seen[cage], count, total = seen, 0, widened(tables.cage_target[cage])
        for slot in range(tables.cage_size[cage]):
            cell = group[count] = tables.cage_cells[cage, slot]
            count += position[cell] & OPEN != 0
            total -= 0 if position[cell] & OPEN else lowest_bit(position[cell]) - FILLED + 1
        if count == 1:
            propagation.place(position, tables, group[0], 1 << total - 1)
            changed = True
        elif count == 2:
            first = position[group[0]] & _partners(position[group[1]], total)
            changed |= _keep(position, group[0], first) | _keep(position, group[1], _partners(first, total))
        elif count == _MAX_FITTED:
            changed |= _fit_three(position, group[0], group[1], group[2], total)
    return changed


@inlined
def _fit_three(position: Position, first: int, second: int, third: int, total: int) -> bool:
    firsts = seconds = thirds = 0
    untried = widened(position[first])
    while untried:
        bit = untried & -untried
        untried ^= bit
        rest = max(total - lowest_bit(bit) - 1, 1)
        fitting = position[second] & ~bit & _partners(position[third] & ~bit, rest)
        firsts |= bit * (fitting != 0)
        seconds |= fitting
        thirds |= _partners(fitting, rest)
    return _keep(position, first, firsts) | _keep(position, second, seconds) | _keep(position, third, thirds)


@inlined
def _keep(position: Position, cell: int, digits: int) -> bool:
    changed = bool(position[cell] != digits)
    position[cell] = digits
    return changed


@inlined
def _partners(digits: int, total: int) -> int:
    """The digits that make the total with a different one of these."""
    half = (1 - (total & 1)) << (total >> 1) >> 1
    return mirrored(digits << 1) >> 64 - total & ~half
