"""Chains: suppose a candidate is true, and follow single consequences until they show that it is false.

A true candidate makes its *weak* links false: the same digit in a peer, another digit in its cell.
A false one makes its *strong* links true: the other of two spots in a house, or of two digits in a cell.

The search is breadth first, so it finds a shortest chain, and it starts from 64 candidates at once:

    layers[0]  true    bit s of layers[n, node] says that supposing
    layers[1]  false   start s first settles this node after n links
    layers[2]  true ...
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.sudoku.ladder.board import MAX_LAYERS, NOTHING, Board, strike
from bookgen.puzzles.sudoku.ladder.groups import first_cell
from bookgen.puzzles.sudoku.ladder.journal import CELL, DIGITS, NODE, note
from bookgen.puzzles.sudoku.tables import Tables

WEAK, STRONG = 0, 1

# An option is the most strong links in a chain, plus the kinds allowed besides weak links between peers.
LENGTH, WEAK_IN_CELL, STRONG_IN_CELL, STRONG_IN_HOUSE = 31, 32, 64, 128
ANY_LINK = WEAK_IN_CELL | STRONG_IN_CELL | STRONG_IN_HOUSE
LONGEST = (MAX_LAYERS - 2) // 2

_LENGTH_STEPS = (2, 3, 4, 6, 8, 12, 16)
"""A chain is rated a tenth more for each of these that its strong links outnumber.

A chain of one kind starts at four links, since the shorter ones are techniques of their own.
"""


@routine
def find_chain(tables: Tables, board: Board, unit: int, option: int) -> int:
    _number_nodes(tables, board)
    _link_nodes(tables, board, option)
    shortest = (option & LENGTH) + 1
    for first in range(0, board.node_count, 64):
        shortest = _search(board, first, shortest)
    if shortest > option & LENGTH:
        return NOTHING
    _conclude(tables, board, 2 * shortest)
    extra = 0
    for length in _LENGTH_STEPS:
        extra += shortest > length >= (2 if option & WEAK_IN_CELL else 4)
    return extra


@inlined
def _number_nodes(tables: Tables, board: Board) -> None:
    count = 0
    for index in range(tables.cell_count):
        cell = tables.cells[index]
        digits = board.candidates[cell]
        while digits:
            board.node_of[cell, lowest_bit(digits)] = count
            board.node_cell[count], board.node_digit[count] = cell, lowest_bit(digits)
            count += 1
            digits &= digits - 1
    board.node_count = count


@inlined
def _link_nodes(tables: Tables, board: Board, option: int) -> None:
    """A node's links of each strength are `links[strength]` from its `links_from` to the next node's."""
    weak = strong = 0
    for node in range(board.node_count):
        cell, digit = board.node_cell[node], board.node_digit[node]
        others = board.candidates[cell] ^ 1 << digit
        if option & STRONG_IN_CELL and popcount(others) == 1:
            board.links[STRONG, strong] = board.node_of[cell, lowest_bit(others)]
            strong += 1
        for index in range(tables.cell_house_count[cell] if option & STRONG_IN_HOUSE else 0):
            house = tables.cell_houses[cell, index]
            spots = board.spots[house, digit] ^ 1 << tables.cell_slots[cell, index]
            if popcount(spots) == 1:
                board.links[STRONG, strong] = board.node_of[first_cell(tables, house, spots), digit]
                strong += 1
        while others and option & WEAK_IN_CELL:
            board.links[WEAK, weak] = board.node_of[cell, lowest_bit(others)]
            weak += 1
            others &= others - 1
        for word in range(tables.words):
            peers = tables.peer_set[cell, word] & board.holders[digit, word]
            while peers:
                board.links[WEAK, weak] = board.node_of[word << 6 | lowest_bit(peers), digit]
                weak += 1
                peers &= peers - 1
        board.links_from[WEAK, node + 1], board.links_from[STRONG, node + 1] = weak, strong


@inlined
def _search(board: Board, first: int, shortest: int) -> int:
    """Try 64 starts from `first`. A chain of under `shortest` strong links goes in `board.group`."""
    starts = min(64, board.node_count - first)
    for node in range(board.node_count):
        board.layers[0, node] = board.reached[WEAK, node] = board.reached[STRONG, node] = 0
    for start in range(starts):
        board.layers[0, first + start] = 1 << start
    for layer in range(1, 2 * shortest):
        if not _spread(board, layer):
            break
        for start in range(starts if layer & 1 else 0):
            if board.layers[layer, first + start] >> start & 1:
                _trace_back(board, first + start, start, layer)
                return layer // 2
    return shortest


@inlined
def _spread(board: Board, layer: int) -> bool:
    strength = WEAK if layer & 1 else STRONG
    moving = 0
    for node in range(board.node_count):
        starts = 0
        link = board.links_from[strength, node] + 0
        while link < board.links_from[strength, node + 1]:
            starts |= board.layers[layer - 1, board.links[strength, link]]
            link += 1
        starts &= ~board.reached[strength, node]
        board.reached[strength, node] |= starts
        board.layers[layer, node] = starts
        moving |= starts
    return moving != 0


@inlined
def _trace_back(board: Board, node: int, start: int, layer: int) -> None:
    while layer > 1:
        strength = WEAK if layer & 1 else STRONG
        layer -= 1
        link = board.links_from[strength, node] + 0
        while not board.layers[layer, board.links[strength, link]] >> start & 1:
            link += 1
        node = board.links[strength, link]
        board.group[layer - 1] = node


@inlined
def _conclude(tables: Tables, board: Board, count: int) -> None:
    """One end of the chain is true, so whatever is weakly linked to both is false."""
    for index in range(count):
        node = board.group[index]
        note(board, CELL, board.node_cell[node], 1 << board.node_digit[node])
        note(board, NODE, board.node_cell[node], 1 << board.node_digit[node])
    head, tail = board.group[0], board.group[count - 1]
    struck = 0
    for link in range(board.links_from[WEAK, head], board.links_from[WEAK, head + 1]):
        for other in range(board.links_from[WEAK, tail], board.links_from[WEAK, tail + 1]):
            node = board.links[WEAK, link]
            if node == board.links[WEAK, other]:
                struck |= 1 << board.node_digit[node]
                strike(tables, board, board.node_cell[node], 1 << board.node_digit[node])
    note(board, DIGITS, 0, struck)
