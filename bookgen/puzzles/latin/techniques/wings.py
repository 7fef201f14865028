"""XY-wing, XYZ-wing and the larger wings: a *body* of cells in one house, and a two-candidate *wing* cell.

The body has one more digit than it has cells, and both of the wing's digits, x and z, are among them.

    body:  xy . . . yz      The wing sees every x of the body. If the wing is not z it is x, the body
           .                loses x, and so needs all its other digits. Either way one of the cells is z.
    wing:  xz
"""

from bookgen.jit import inlined
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.latin.ladder.journal import DIGITS, HOUSE, note
from bookgen.puzzles.latin.ladder.state import Options, State
from bookgen.puzzles.latin.tables import Tables, sees
from bookgen.puzzles.latin.techniques.groups import (
    eliminate_from_common_peers,
    first_cell,
    group_slots,
    note_group,
)
from bookgen.puzzles.latin.techniques.sets import columns_of, gather_sets, rows_of

# The degree is the number of cells in the body. In the second form each has only two candidates.
ANY_CELLS, PAIRS_ONLY = range(2)


def find_wing(tables: Tables, state: State, unit: int, options: Options) -> bool:
    degree = options.degree
    pair_count = 0
    for index in range(tables.cell_count):
        state.pairs[pair_count] = tables.cells[index]
        pair_count += popcount(state.candidates[tables.cells[index]]) == 2
    for house in range(tables.house_count):
        if popcount(state.missing[house]) <= degree:
            continue
        for slot in range(tables.size):
            digits = state.candidates[tables.house_cells[house, slot]]
            state.rows[slot] = 0 if options.form == PAIRS_ONLY and popcount(digits) > 2 else digits
        start, end = gather_sets(state, tables.size, degree, degree + 1, 0)
        for index in range(start, end):
            body = state.sets[index]
            for pair in range(pair_count):
                wing = state.pairs[pair]
                if not state.candidates[wing] & ~columns_of(body) and _attach(
                    tables, state, house, body, wing
                ):
                    return True
    return False


@inlined
def _attach(tables: Tables, state: State, house: int, body: int, wing: int) -> bool:
    unseen = 0
    slots = rows_of(body)
    while slots:
        unseen |= state.rows[lowest_bit(slots)] * (not sees(tables, wing, first_cell(tables, house, slots)))
        slots &= slots - 1
    pair = state.candidates[wing]
    if pair & unseen == pair:
        return False
    # A wing that sees both of its digits throughout the body locks every digit into the pattern.
    certain = pair & unseen or columns_of(body)
    count = group_slots(tables, state, house, rows_of(body)) + 1
    state.group[count - 1] = wing
    eliminated = 0
    while certain:
        eliminated |= eliminate_from_common_peers(tables, state, count, lowest_bit(certain)) << lowest_bit(
            certain
        )
        certain &= certain - 1
    if eliminated:
        note(state, DIGITS, 0, eliminated)
        note(state, HOUSE, house, 0)
        note_group(state, count, columns_of(body))
    return eliminated != 0
