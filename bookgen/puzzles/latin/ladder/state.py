"""A puzzle part-way through solving, and the two things that can happen to it.

The candidates are kept three ways at once, since each family of techniques reads a different one:

    candidates[cell]     bit digit    what a cell may hold
    spots[house, digit]  bit slot     where a digit may go in a house
    holders[digit]       bit cell     where a digit may go anywhere
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, routine
from bookgen.jit.bitsets import empty, set_row
from bookgen.jit.simd import WIDTH, load, spread, store
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.latin.ladder.journal import ELIMINATED, MAX_EVENTS, PLACED, note
from bookgen.puzzles.latin.tables import (
    MAX_CELLS,
    MAX_DIGITS,
    MAX_HOUSES,
    MAX_PEERS,
    MAX_WORDS,
    NO_CAGE,
    REGION,
    Digits,
    Tables,
)

NOTHING = -1
"""In place of a cell, a house or a form, where there is none."""

# The kinds of single. A single stays one until it is placed, so each is noted once, as it appears.
LAST_CELL, BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE = range(4)

# What a finder is asked about. Each has a run of `stale`, with a cage's after one for NO_CAGE.
WHOLE_GRID = 0
EACH_DIGIT = WHOLE_GRID + 1
EACH_HOUSE = EACH_DIGIT + MAX_DIGITS
EACH_CAGE = EACH_HOUSE + MAX_HOUSES + 1
EVERY_PASS = -1

_ANY_DIGIT = np.full(MAX_CELLS, (1 << MAX_DIGITS) - 1, np.uint32)
_DIGIT_OF_LANE = np.arange(MAX_DIGITS, dtype=np.uint32)

MAX_PASSES = 63
MAX_SETS = 1 << 14
MAX_LINKS = 256
MAX_NODES = 4096
MAX_LAYERS = 50

PASS = np.dtype(
    [
        ("finder", np.int64),  # its address
        ("scope", np.int64),
        ("form", np.int64),
        ("degree", np.int64),
        ("direct", np.bool_),
        ("number", np.int64),  # its bit in `stale`
        ("technique_index", np.int64),
        ("rating", np.int64),
        ("once_rated", np.int64),  # it is skipped until the solve is rated this high
    ],
    align=True,
)

Options: TypeAlias = Any
"""A record of `PASS`, of which a finder reads `form`, `degree`, `direct` and `number`."""

STATE = np.dtype(
    [
        # The position.
        ("empty", np.int64),
        ("singles", np.int64, (4, MAX_WORDS)),
        ("holders", np.int64, (MAX_DIGITS, MAX_WORDS)),
        ("values", np.int8, MAX_CELLS),
        ("candidates", np.int32, MAX_CELLS),
        ("missing", np.int32, MAX_HOUSES),
        ("spots", np.int32, (MAX_HOUSES, MAX_DIGITS)),
        # The solve. Bit p of `stale` says that the unit has changed since pass p last failed there.
        ("ceiling", np.int64),
        ("pass_count", np.int64),
        ("passes", PASS, MAX_PASSES),
        ("stale", np.int64, EACH_CAGE + MAX_CELLS),
        ("extra", np.int64),  # set by a finder: the tenths that this step adds to its technique's rating
        ("rating", np.int64),
        ("hardest", np.int64),
        ("hardest_event", np.int64),
        ("event_count", np.int64),
        ("events", np.int64, MAX_EVENTS),
        # Room to work in, by the module that explains it.
        ("group", np.int64, MAX_CELLS),  # groups
        ("rows", np.int64, MAX_DIGITS),  # sets
        ("sets", np.int64, MAX_SETS),
        ("unplaced", np.int64, MAX_DIGITS),  # effort
        ("pencilled", np.bool_),
        ("noticed", np.float64, MAX_CELLS),
        ("pace", np.float64, MAX_CELLS),
        ("box_pace", np.float64, (MAX_CELLS, MAX_DIGITS + 1)),
        ("line_pace", np.float64, MAX_DIGITS + 2),
        ("possible", np.int64, (MAX_HOUSES, MAX_WORDS)),  # templates
        ("untried", np.int64, (MAX_HOUSES, MAX_WORDS)),
        ("common_peers", np.int64, (MAX_DIGITS, MAX_WORDS)),  # wings
        ("tried_wings", np.int64, (MAX_PASSES, MAX_HOUSES, MAX_WORDS)),
        ("link_house", np.int64, (2, MAX_LINKS)),  # strong_links
        ("link_tip", np.int64, (2, MAX_LINKS)),
        ("link_peers", np.int64, (2, MAX_LINKS, MAX_WORDS)),
        ("sides", np.int64, MAX_HOUSES),  # loops
        ("loop_house", np.int64, MAX_DIGITS),
        ("loop_side", np.int64, MAX_DIGITS),
        ("loop_untried", np.int64, MAX_DIGITS),
        ("node_count", np.int64),  # chains
        ("node_of", np.int16, (MAX_CELLS, MAX_DIGITS)),
        ("node_cell", np.int16, MAX_NODES),
        ("node_digit", np.int16, MAX_NODES),
        ("links_from", np.uint32, (2, MAX_NODES + 1)),
        ("links", np.uint16, (2, MAX_NODES * (MAX_PEERS + MAX_DIGITS))),
        ("reached", np.int64, (2, MAX_NODES, MAX_WORDS)),
        ("layers", np.int64, (MAX_LAYERS, MAX_NODES, MAX_WORDS)),
    ],
    align=True,
)

State: TypeAlias = Any
"""A record of `STATE`, or of a kind's extension of it."""


@routine
def set_up(tables: Tables, state: State, givens: Digits) -> None:
    """Start from the givens, with every candidate that no given rules out. The journal is left alone."""
    set_up_within(tables, state, givens, _ANY_DIGIT)


@routine
def set_up_within(tables: Tables, state: State, givens: Digits, allowed: NDArray[np.uint32]) -> None:
    """The same, but with only the candidates that each cell is `allowed`."""
    for kind in range(4):
        set_row(state.singles, kind, empty())
    for house in range(tables.house_count):
        taken = 0
        for slot in range(tables.size):
            taken |= 1 << givens[tables.house_cells[house, slot]]
        state.missing[house] = tables.all_digits & ~(taken >> 1)
    state.empty = 0
    for index in range(tables.cell_count):
        cell = tables.cells[index]
        state.values[cell], state.candidates[cell], state.group[state.empty] = givens[cell], 0, cell
        state.empty += givens[cell] == 0
    for digit in range(tables.size):
        set_row(state.holders, digit, empty())
    for index in range(state.empty):
        cell = state.group[index]
        _open_cell(tables, state, givens, cell, allowed[cell])
    for house in range(tables.house_count):
        _find_spots(tables, state, house)
        _notice_last_cell(tables, state, house)


@inlined
def _open_cell(tables: Tables, state: State, givens: Digits, cell: int, digits: int) -> None:
    for index in range(tables.cell_house_count[cell]):
        digits &= state.missing[tables.cell_houses[cell, index]]
    cage = tables.cage_of[cell]
    if cage != NO_CAGE and not tables.cages_repeat:
        for index in range(tables.cage_size[cage]):
            digits &= ~(1 << givens[tables.cage_cells[cage, index]] >> 1)
    state.candidates[cell] = digits
    state.singles[NAKED_SINGLE, cell >> 6] |= (popcount(digits) == 1) << (cell & 63)
    for digit in range(tables.size):
        state.holders[digit, cell >> 6] |= (digits >> digit & 1) << (cell & 63)


@inlined
def _find_spots(tables: Tables, state: State, house: int) -> None:
    """From the candidates of its cells, with a lane for each digit."""
    low = high = spread(0)
    once = twice = 0
    for slot in range(tables.size):
        digits = state.candidates[tables.house_cells[house, slot]]
        once, twice = once | digits, twice | once & digits
        low |= (spread(digits) >> load(_DIGIT_OF_LANE, 0) & 1) << slot
        high |= (spread(digits) >> load(_DIGIT_OF_LANE, WIDTH) & 1) << slot
    store(state.spots[house], 0, low)
    store(state.spots[house], WIDTH, high)
    hidden = once & ~twice
    while hidden:
        _notice_hidden_single(tables, state, house, state.spots[house, lowest_bit(hidden)])
        hidden &= hidden - 1


@routine
def place(tables: Tables, state: State, cell: int, digit: int) -> None:
    """Fill a cell, and take its digit from its peers."""
    note(state, PLACED, cell, 1 << digit)
    state.values[cell] = digit + 1
    state.empty -= 1
    for index in range(tables.cell_house_count[cell]):
        house = tables.cell_houses[cell, index]
        state.missing[house] &= ~(1 << digit)
        state.spots[house, digit] = 0
        state.stale[EACH_HOUSE + house] = EVERY_PASS
    _drop_from_cell(tables, state, cell, digit)
    while state.candidates[cell]:
        _drop(tables, state, cell, lowest_bit(state.candidates[cell]))
    for word in range(tables.words):
        peers = tables.peer_set[cell, word] & state.holders[digit, word]
        while peers:
            _drop(tables, state, word << 6 | lowest_bit(peers), digit)
            peers &= peers - 1
    for kind in range(4):
        state.singles[kind, cell >> 6] &= ~(1 << (cell & 63))
    for index in range(tables.cell_house_count[cell]):
        _notice_last_cell(tables, state, tables.cell_houses[cell, index])


@routine
def eliminate(tables: Tables, state: State, cell: int, digits: int) -> bool:
    """Remove whichever of these candidates a cell has, and say whether it had any."""
    digits &= state.candidates[cell]
    if not digits:
        return False
    note(state, ELIMINATED, cell, digits)
    while digits:
        _drop(tables, state, cell, lowest_bit(digits))
        digits &= digits - 1
    return True


@inlined
def _drop_from_cell(tables: Tables, state: State, cell: int, digit: int) -> None:
    left = state.candidates[cell] & ~(1 << digit)
    state.candidates[cell] = left
    state.singles[NAKED_SINGLE, cell >> 6] |= (popcount(left) == 1) << (cell & 63)
    state.holders[digit, cell >> 6] &= ~(1 << (cell & 63))
    state.stale[EACH_DIGIT + digit] = EVERY_PASS
    state.stale[EACH_CAGE + tables.cage_of[cell]] = EVERY_PASS


@inlined
def _drop(tables: Tables, state: State, cell: int, digit: int) -> None:
    _drop_from_cell(tables, state, cell, digit)
    for index in range(tables.cell_house_count[cell]):
        house = tables.cell_houses[cell, index]
        spots = state.spots[house, digit] & ~(1 << tables.cell_slots[cell, index])
        state.spots[house, digit] = spots
        state.stale[EACH_HOUSE + house] = EVERY_PASS
        _notice_hidden_single(tables, state, house, spots)


@inlined
def _notice_hidden_single(tables: Tables, state: State, house: int, spots: int) -> None:
    # No branch, because the outcome is a coin toss: unless there is one spot, a zero is shifted in.
    cell = tables.house_cells[house, lowest_bit(spots) & (MAX_DIGITS - 1)]
    kind = BOX_SINGLE + (tables.house_kind[house] > REGION)
    state.singles[kind, cell >> 6] |= (popcount(spots) == 1) << (cell & 63)


@inlined
def _notice_last_cell(tables: Tables, state: State, house: int) -> None:
    if popcount(state.missing[house]) == 1:
        spots = state.spots[house, lowest_bit(state.missing[house])]
        if spots:
            cell = tables.house_cells[house, lowest_bit(spots)]
            state.singles[LAST_CELL, cell >> 6] |= 1 << (cell & 63)
