"""Killer techniques that look at one cage.

Remainder: its last cell. Combination: digits that are in no set with its sum. Fit: candidates that are in
no way of filling it. Pointing: a digit that is in every set leaves the cells that see all its places.
"""

from bookgen.jit import inlined
from bookgen.puzzles.bits import lowest_bit, widened
from bookgen.puzzles.latin.combinations import MAX_SUM, SETS, STARTS
from bookgen.puzzles.latin.ladder.journal import DIGITS, note
from bookgen.puzzles.latin.ladder.state import Options, State, eliminate
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.latin.techniques.groups import eliminate_from_common_peers
from bookgen.puzzles.latin.techniques.sums import MAX_FITTED, fit_sum, note_sum

REMAINDER, COMBINATION, FIT, POINTING = range(4)


def find_in_cage(tables: Tables, state: State, cage: int, options: Options) -> bool:
    form = options.form
    count, total = 0, widened(tables.cage_target[cage])
    for index in range(tables.cage_size[cage]):
        cell = tables.cage_cells[cage, index]
        state.group[count] = cell
        count += state.values[cell] == 0
        total -= state.values[cell]
    if count == 0 or not 0 < total <= MAX_SUM:
        return False
    if form in (REMAINDER, FIT):
        return count <= (1 if form == REMAINDER else MAX_FITTED) and fit_sum(tables, state, count, total)
    return _use_combinations(tables, state, count, total, form)


@inlined
def _use_combinations(tables: Tables, state: State, count: int, total: int, form: int) -> bool:
    offered = 0
    for index in range(count):
        offered |= state.candidates[state.group[index]]
    in_some, in_every = 0, offered
    for index in range(STARTS[count, total], STARTS[count, total + 1]):
        digits = widened(SETS[index])
        if digits > offered:
            break
        if not digits & ~offered:
            in_some |= digits
            in_every &= digits
    if form == COMBINATION and in_some != offered:
        for index in range(count):
            eliminate(tables, state, state.group[index], ~in_some)
        note_sum(state, count, total, in_some)
        return True
    while form == POINTING and in_every:
        digit = lowest_bit(in_every)
        in_every &= in_every - 1
        if eliminate_from_common_peers(tables, state, count, digit):
            note(state, DIGITS, 0, 1 << digit)
            note_sum(state, count, total, 1 << digit)
            return True
    return False
