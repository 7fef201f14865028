"""What many techniques do with a few cells: list them in `state.group`, note them, clear their peers."""

from bookgen.jit import inlined, routine
from bookgen.jit.bitsets import Bitset, empty, least, only, row
from bookgen.jit.simd import any_set
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.latin.ladder.journal import CELL, HOUSE, note
from bookgen.puzzles.latin.ladder.state import State, eliminate
from bookgen.puzzles.latin.tables import Tables, in_house


@inlined
def first_cell(tables: Tables, house: int, slots: int) -> int:
    cell: int = tables.house_cells[house, lowest_bit(slots)]
    return cell


@inlined
def slots_outside(tables: Tables, house: int, slots: int, other: int) -> int:
    """Those of a house's slots whose cells are not in the other house."""
    outside = slots
    while slots:
        outside ^= slots & -slots & -in_house(tables, other, first_cell(tables, house, slots))
        slots &= slots - 1
    return outside


@inlined
def apart(tables: Tables, state: State, digit: int, house: int, other: int) -> bool:
    """Whether two houses share no spot, so that each needs the digit in a cell of its own."""
    shared = row(tables.house_set, house) & row(tables.house_set, other)
    return not any_set(shared & row(state.holders, digit))


@inlined
def cells_with_two(tables: Tables, state: State) -> Bitset:
    once = twice = thrice = empty()
    for digit in range(tables.size):
        holders = row(state.holders, digit)
        once, twice, thrice = once | holders, twice | once & holders, thrice | twice & holders
    return twice & ~thrice


@inlined
def group_slots(tables: Tables, state: State, house: int, slots: int) -> int:
    """Make the group these cells of a house, and return its size."""
    count = 0
    while slots:
        state.group[count] = first_cell(tables, house, slots)
        count += 1
        slots &= slots - 1
    return count


@routine
def note_group(state: State, count: int, digits: int) -> None:
    for index in range(count):
        note(state, CELL, state.group[index], digits & state.candidates[state.group[index]])


@routine
def note_slots(tables: Tables, state: State, house: int, slots: int, digits: int) -> None:
    """Note a house, and these digits in these of its cells, as part of the pattern."""
    note(state, HOUSE, house, 0)
    while slots:
        cell = first_cell(tables, house, slots)
        note(state, CELL, cell, digits & state.candidates[cell])
        slots &= slots - 1


@routine
def eliminate_in_slots(tables: Tables, state: State, house: int, slots: int, digits: int) -> bool:
    eliminated = False
    while slots:
        eliminated |= eliminate(tables, state, first_cell(tables, house, slots), digits)
        slots &= slots - 1
    return eliminated


@inlined
def common_peers_of(tables: Tables, state: State, count: int, digit: int) -> Bitset:
    """The cells with this candidate that see each of the group that has it."""
    common_peers = row(state.holders, digit)
    for index in range(count):
        cell = state.group[index]
        # No branch: a cell without the digit gives a mask of all ones.
        common_peers &= row(tables.peer_set, cell) | (state.candidates[cell] >> digit & 1) - 1
    return common_peers


@routine
def eliminate_in_cells(tables: Tables, state: State, cells: Bitset, digit: int) -> None:
    while any_set(cells):
        eliminate(tables, state, least(cells), 1 << digit)
        cells ^= only(least(cells))


@routine
def eliminate_from_common_peers(tables: Tables, state: State, count: int, digit: int) -> bool:
    """One of the group's cells holds the digit, so remove it from each cell that sees all that may."""
    common_peers = common_peers_of(tables, state, count, digit)
    eliminate_in_cells(tables, state, common_peers, digit)
    return any_set(common_peers)
