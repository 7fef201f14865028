"""XY-wing, XYZ-wing and the larger wings: a *body* of cells in one house, and a two-candidate *wing* cell.

The body has one more digit than it has cells, and both of the wing's digits, x and z, are among them.

    body:  xy . . . yz      The wing sees every x of the body. If the wing is not z it is x, the body
           .                loses x, and so needs all its other digits. Either way one of the cells is z.
    wing:  xz
"""

from bookgen.jit import inlined
from bookgen.jit.bitsets import Bitset, empty, least, only, row, set_row
from bookgen.jit.simd import any_set
from bookgen.puzzles.bits import highest_bit, lowest_bit, popcount
from bookgen.puzzles.latin.ladder.journal import DIGITS, HOUSE, note
from bookgen.puzzles.latin.ladder.state import EACH_HOUSE, Options, State
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.latin.techniques.groups import (
    cells_with_two,
    common_peers_of,
    eliminate_from_common_peers,
    group_slots,
    note_group,
)
from bookgen.puzzles.latin.techniques.sets import columns_of, gather_sets, rows_of

# The degree is the number of cells in the body. In the second form each has only two candidates.
ANY_CELLS, PAIRS_ONLY = range(2)


def find_wing(tables: Tables, state: State, unit: int, options: Options) -> bool:
    """A house that has not changed since this pass failed there is tried only with the pairs that are new."""
    pairs, tried = cells_with_two(tables, state), state.tried_wings[options.number]
    for house in range(tables.house_count):
        changed = state.stale[EACH_HOUSE + house] >> options.number & 1
        wings = pairs if changed else _near(tables, state, house, pairs & ~row(tried, house))
        if any_set(wings) and _find_in_house(tables, state, house, wings, options):
            return True
        state.stale[EACH_HOUSE + house] &= ~(1 << options.number)
        set_row(tried, house, pairs)
    return False


@inlined
def _near(tables: Tables, state: State, house: int, pairs: Bitset) -> Bitset:
    """Those whose digits the house lacks, and which see one of them there."""
    near = empty()
    while any_set(pairs):
        cell = least(pairs)
        pairs ^= only(cell)
        digits = state.candidates[cell]
        holders = row(state.holders, lowest_bit(digits)) | row(state.holders, highest_bit(digits))
        sees = any_set(holders & row(tables.house_set, house) & row(tables.peer_set, cell))
        near |= only(cell) & -(sees & (digits & ~state.missing[house] == 0))
    return near


@inlined
def _find_in_house(tables: Tables, state: State, house: int, pairs: Bitset, options: Options) -> bool:
    degree = options.degree
    if popcount(state.missing[house]) <= degree:
        return False
    for slot in range(tables.size):
        digits = state.candidates[tables.house_cells[house, slot]]
        state.rows[slot] = 0 if options.form == PAIRS_ONLY and popcount(digits) > 2 else digits
    start, end = gather_sets(state, tables.size, degree, degree + 1, 0)
    for index in range(start, end):
        body = state.sets[index]
        wings = pairs & _list_common_peers(tables, state, house, body)
        while any_set(wings):
            wing = least(wings)
            wings ^= only(wing)
            if _attach(tables, state, house, body, wing):
                return True
    return False


@inlined
def _list_common_peers(tables: Tables, state: State, house: int, body: int) -> Bitset:
    """For each digit of the body. Returns those of them that have a second digit of it, as a wing must."""
    count, digits = group_slots(tables, state, house, rows_of(body)), columns_of(body)
    seeing = once = twice = empty()
    seen_digits = 0
    while digits:
        digit = lowest_bit(digits)
        digits &= digits - 1
        holders, common_peers = row(state.holders, digit), common_peers_of(tables, state, count, digit)
        set_row(state.common_peers, digit, common_peers)
        seeing, once, twice = seeing | common_peers, once | holders, twice | once & holders
        seen_digits += any_set(common_peers)
    # The cell that loses z is a common peer too.
    return seeing & twice & -(seen_digits > 1)


@inlined
def _attach(tables: Tables, state: State, house: int, body: int, wing: int) -> bool:
    pair = state.candidates[wing]
    low, high = lowest_bit(pair), highest_bit(pair)
    sees_low = any_set(row(state.common_peers, low) & only(wing))
    sees_high = any_set(row(state.common_peers, high) & only(wing))
    z = high if sees_low else low
    if not (sees_low & sees_high) | any_set(row(state.common_peers, z) & row(tables.peer_set, wing)):
        return False
    # A wing that sees both of its digits throughout the body locks every digit into the pattern.
    certain = columns_of(body) if sees_low & sees_high else 1 << z
    count = popcount(rows_of(body)) + 1
    state.group[count - 1] = wing
    eliminated = 0
    while certain:
        digit = lowest_bit(certain)
        certain &= certain - 1
        eliminated |= eliminate_from_common_peers(tables, state, count, digit) << digit
    if eliminated:
        note(state, DIGITS, 0, eliminated)
        note(state, HOUSE, house, 0)
        note_group(state, count, columns_of(body))
    return eliminated != 0
