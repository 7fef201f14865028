"""What follows from a unique loop: a *guardian*, a cell with other candidates, holds one of those.

Solvers number the cases. Type 1: one guardian. Type 2: one other digit. Type 3: two guardians in a house act
as one cell of a subset. Type 4: two in a house must hold one of the pair, so neither has the other.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.latin.ladder.journal import HOUSE, note
from bookgen.puzzles.latin.ladder.state import State, eliminate
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.latin.techniques.groups import eliminate_from_common_peers, eliminate_in_slots
from bookgen.puzzles.latin.techniques.sets import columns_of, gather_sets, rows_of

LARGEST_SUBSET = 4


@routine
def use_guardians(tables: Tables, state: State, length: int, pair: int, with_subsets: bool) -> bool:
    """Make a step from the loop in `state.group`. A subset adds to its rating."""
    count = others = first = last = 0
    for position in range(length):
        if state.candidates[state.group[position]] != pair:
            first, last = last, state.group[position]
            others |= state.candidates[last] ^ pair
            count += 1
    if count == 1:
        eliminate(tables, state, last, pair)
        return True
    if popcount(others) == 1 and eliminate_from_common_peers(tables, state, length, lowest_bit(others)):
        return True
    for index in range(tables.cell_house_count[last] if count == 2 else 0):
        # Without extra houses, two cells in one house have it at the same index.
        house = tables.cell_houses[last, index]
        if house == tables.cell_houses[first, index]:
            guardians = 1 << tables.cell_slots[first, index] | 1 << tables.cell_slots[last, index]
            if _use_house(tables, state, house, guardians, pair, others, with_subsets):
                return True
    return False


@inlined
def _use_house(
    tables: Tables, state: State, house: int, guardians: int, pair: int, others: int, with_subsets: bool
) -> bool:
    low = pair & -pair
    low_spots, high_spots = state.spots[house, lowest_bit(low)], state.spots[house, lowest_bit(pair ^ low)]
    if guardians in (low_spots, high_spots):
        eliminate_in_slots(tables, state, house, guardians, pair ^ low if low_spots == guardians else low)
        return True
    # Hidden subsets are rated a tenth below naked ones of their size, so the two alternate.
    for turn in range(2 * (LARGEST_SUBSET - 1) if with_subsets else 1):
        degree, naked = 2 + turn // 2, turn & 1
        for row in range(tables.size):
            if naked:
                state.rows[row] = state.candidates[tables.house_cells[house, row]] * (~guardians >> row & 1)
            else:
                state.rows[row] = state.spots[house, row] * (~(pair | others) >> row & 1)
        # The guardians stand for one cell with the other digits, or for one place for the pair.
        shared = others if naked else (low_spots | high_spots) & ~guardians
        start, end = gather_sets(state, tables.size, degree - 2 + naked, degree - 1 + naked, shared)
        for index in range(start, end if popcount(shared) < degree + naked else start):
            rows, columns = rows_of(state.sets[index]), columns_of(state.sets[index])
            slots, digits = (rows, columns) if naked else (columns, rows | pair)
            losers, lost = (tables.all_digits & ~(slots | guardians), digits) if naked else (slots, ~digits)
            if eliminate_in_slots(tables, state, house, losers, lost):
                note(state, HOUSE, house, 0)
                state.extra = degree - 2 + naked
                return True
    return False
