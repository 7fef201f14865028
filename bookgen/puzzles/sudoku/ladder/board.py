"""A puzzle part-way through solving, and the two things that can happen to it.

The candidates are kept three ways at once, since each family of techniques reads a different one:

    candidates[cell]     bit digit    what a cell may hold
    spots[house, digit]  bit slot     where a digit may go in a house
    holders[digit]       bit cell     where a digit may go anywhere
"""

from typing import Any, TypeAlias

import numpy as np

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.sudoku.ladder.journal import MAX_EVENTS, PLACED, STRUCK, note
from bookgen.puzzles.sudoku.tables import (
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
"""What a finder returns when its technique makes no progress."""

# The kinds of single. A single stays one until it is placed, so each is noted once, as it appears.
LAST_CELL, BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE = range(4)

# What a finder is asked about. Each has a run of `stale`, with a cage's after one for NO_CAGE.
WHOLE_GRID = 0
EACH_DIGIT = WHOLE_GRID + 1
EACH_HOUSE = EACH_DIGIT + MAX_DIGITS
EACH_CAGE = EACH_HOUSE + MAX_HOUSES + 1
EVERY_PASS = -1

MAX_PASSES = 63
MAX_SETS = 1 << 14
MAX_ARMS = 256
MAX_NODES = 4096
MAX_LAYERS = 50
MAX_SUM = MAX_DIGITS * (MAX_DIGITS + 1) // 2

PASS = np.dtype(
    [(field, np.int64) for field in ("finder", "scope", "option", "rung", "rating", "once_rated")], align=True
)

BOARD = np.dtype(
    [
        # The position.
        ("empty", np.int64),
        ("singles", np.int64, (4, MAX_WORDS)),
        ("holders", np.int64, (MAX_DIGITS, MAX_WORDS)),
        ("values", np.int8, MAX_CELLS),
        ("candidates", np.int32, MAX_CELLS),
        ("missing", np.int32, MAX_HOUSES),
        ("spots", np.int32, (MAX_HOUSES, MAX_DIGITS)),
        # The climb. Bit p of `stale` says that the unit has changed since pass p last failed there.
        ("ceiling", np.int64),
        ("pass_count", np.int64),
        ("passes", PASS, MAX_PASSES),
        ("stale", np.int64, EACH_CAGE + MAX_CELLS),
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
        ("pairs", np.int64, MAX_CELLS),  # wings
        ("arm_house", np.int64, (2, MAX_ARMS)),  # links
        ("arm_tip", np.int64, (2, MAX_ARMS)),
        ("arm_watchers", np.int64, (2, MAX_ARMS, MAX_WORDS)),
        ("sides", np.int64, MAX_HOUSES),  # loops
        ("loop_house", np.int64, MAX_DIGITS),
        ("loop_side", np.int64, MAX_DIGITS),
        ("loop_untried", np.int64, MAX_DIGITS),
        ("combinations_from", np.int32, (MAX_DIGITS + 1) * (MAX_SUM + 1) + 1),  # cages
        ("combinations", np.int32, 1 << MAX_DIGITS),
        ("region", np.int64, MAX_WORDS),  # rule_of_45
        ("outies", np.int64, MAX_CELLS),
        ("region_number", np.int64),
        ("cage_counted_in", np.int64, MAX_CELLS),
        ("node_count", np.int64),  # chains
        ("node_of", np.int16, (MAX_CELLS, MAX_DIGITS)),
        ("node_cell", np.int16, MAX_NODES),
        ("node_digit", np.int16, MAX_NODES),
        ("links_from", np.uint32, (2, MAX_NODES + 1)),
        ("links", np.uint16, (2, MAX_NODES * (MAX_PEERS + MAX_DIGITS))),
        ("reached", np.int64, (2, MAX_NODES)),
        ("layers", np.int64, (MAX_LAYERS, MAX_NODES)),
    ],
    align=True,
)

Board: TypeAlias = Any
"""A record of `BOARD`."""


@routine
def set_up(tables: Tables, board: Board, givens: Digits) -> None:
    """Start from the givens, with every candidate that no given rules out. The journal is left alone."""
    for word in range(tables.words):
        for kind in range(4):
            board.singles[kind, word] = 0
        for digit in range(tables.size):
            board.holders[digit, word] = 0
    for house in range(tables.house_count):
        taken = 0
        for slot in range(tables.size):
            taken |= 1 << givens[tables.house_cells[house, slot]]
        board.missing[house] = tables.all_digits & ~(taken >> 1)
        for digit in range(MAX_DIGITS):
            board.spots[house, digit] = 0
    board.empty = 0
    for index in range(tables.cell_count):
        cell = tables.cells[index]
        board.values[cell] = givens[cell]
        board.candidates[cell] = 0
        if givens[cell] == 0:
            _open_cell(tables, board, givens, cell)
    for house in range(tables.house_count):
        _notice_last_cell(tables, board, house)
        digits = board.missing[house]
        while digits:
            _notice_hidden_single(tables, board, house, board.spots[house, lowest_bit(digits)])
            digits &= digits - 1


@inlined
def _open_cell(tables: Tables, board: Board, givens: Digits, cell: int) -> None:
    digits = tables.all_digits
    for index in range(tables.cell_house_count[cell]):
        digits &= board.missing[tables.cell_houses[cell, index]]
    cage = tables.cage_of[cell]
    if cage != NO_CAGE:
        for index in range(tables.cage_size[cage]):
            digits &= ~(1 << givens[tables.cage_cells[cage, index]] >> 1)
    board.empty += 1
    board.candidates[cell] = digits
    board.singles[NAKED_SINGLE, cell >> 6] |= (popcount(digits) == 1) << (cell & 63)
    while digits:
        digit = lowest_bit(digits)
        digits &= digits - 1
        board.holders[digit, cell >> 6] |= 1 << (cell & 63)
        for index in range(tables.cell_house_count[cell]):
            board.spots[tables.cell_houses[cell, index], digit] |= 1 << tables.cell_slots[cell, index]


@routine
def place(tables: Tables, board: Board, cell: int, digit: int) -> None:
    """Fill a cell, and take its digit from its peers."""
    note(board, PLACED, cell, 1 << digit)
    board.values[cell] = digit + 1
    board.empty -= 1
    for index in range(tables.cell_house_count[cell]):
        house = tables.cell_houses[cell, index]
        board.missing[house] &= ~(1 << digit)
        board.spots[house, digit] = 0
    while board.candidates[cell]:
        _drop(tables, board, cell, lowest_bit(board.candidates[cell]))
    for word in range(tables.words):
        peers = tables.peer_set[cell, word] & board.holders[digit, word]
        while peers:
            _drop(tables, board, word << 6 | lowest_bit(peers), digit)
            peers &= peers - 1
    for kind in range(4):
        board.singles[kind, cell >> 6] &= ~(1 << (cell & 63))
    for index in range(tables.cell_house_count[cell]):
        _notice_last_cell(tables, board, tables.cell_houses[cell, index])


@routine
def strike(tables: Tables, board: Board, cell: int, digits: int) -> bool:
    """Remove whichever of these candidates a cell has, and say whether it had any."""
    digits &= board.candidates[cell]
    if not digits:
        return False
    note(board, STRUCK, cell, digits)
    while digits:
        _drop(tables, board, cell, lowest_bit(digits))
        digits &= digits - 1
    return True


@inlined
def _drop(tables: Tables, board: Board, cell: int, digit: int) -> None:
    left = board.candidates[cell] & ~(1 << digit)
    board.candidates[cell] = left
    board.singles[NAKED_SINGLE, cell >> 6] |= (popcount(left) == 1) << (cell & 63)
    board.holders[digit, cell >> 6] &= ~(1 << (cell & 63))
    board.stale[EACH_DIGIT + digit] = EVERY_PASS
    board.stale[EACH_CAGE + tables.cage_of[cell]] = EVERY_PASS
    for index in range(tables.cell_house_count[cell]):
        house = tables.cell_houses[cell, index]
        spots = board.spots[house, digit] & ~(1 << tables.cell_slots[cell, index])
        board.spots[house, digit] = spots
        board.stale[EACH_HOUSE + house] = EVERY_PASS
        _notice_hidden_single(tables, board, house, spots)


@inlined
def _notice_hidden_single(tables: Tables, board: Board, house: int, spots: int) -> None:
    # No branch, because the outcome is a coin toss: unless there is one spot, a zero is shifted in.
    cell = tables.house_cells[house, lowest_bit(spots) & (MAX_DIGITS - 1)]
    kind = BOX_SINGLE + (tables.house_kind[house] > REGION)
    board.singles[kind, cell >> 6] |= (popcount(spots) == 1) << (cell & 63)


@inlined
def _notice_last_cell(tables: Tables, board: Board, house: int) -> None:
    if popcount(board.missing[house]) == 1:
        spots = board.spots[house, lowest_bit(board.missing[house])]
        if spots:
            cell = tables.house_cells[house, lowest_bit(spots)]
            board.singles[LAST_CELL, cell >> 6] |= 1 << (cell & 63)
