"""Chains: suppose a candidate is true, and follow single consequences until they show that it is false.

A true candidate makes its *weak* links false: the same digit in a peer, another digit in its cell.
A false one makes its *strong* links true: the other of two spots in a house, or of two digits in a cell.

The search is breadth first, so it finds a shortest chain, and it starts from 512 candidates at once:

    layers[0]  true    bit s of layers[n, node] says that supposing
    layers[1]  false   start s first settles this node after n links
    layers[2]  true ...
"""

from bookgen.jit import inlined
from bookgen.jit.bitsets import WORDS, empty, only, row, set_row
from bookgen.jit.simd import any_set
from bookgen.puzzles.bits import lowest_bit, popcount, widened
from bookgen.puzzles.latin.ladder.journal import CELL, DIGITS, NODE, note
from bookgen.puzzles.latin.ladder.state import MAX_LAYERS, Options, State, eliminate
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.latin.techniques.groups import first_cell
from bookgen.puzzles.latin.techniques.templates import is_settled

WEAK, STRONG = 0, 1

# The forms, by the links that they use besides weak ones between peers. The degree is the most strong links.
STRONG_IN_HOUSES, STRONG_IN_CELLS, ANY_LINK = range(3)
LONGEST = (MAX_LAYERS - 2) // 2

_STARTS = 64 * WORDS

_LENGTH_STEPS = (2, 3, 4, 6, 8, 12, 16)
"""A chain is rated a tenth more for each of these that its strong links outnumber.

A chain of one kind starts at four links, since the shorter ones are techniques of their own.
"""


def find_chain(tables: Tables, state: State, unit: int, options: Options) -> bool:
    _number_nodes(tables, state, options.form)
    _link_nodes(tables, state, options.form)
    shortest = options.degree + 1
    for first in range(0, state.node_count, _STARTS):
        shortest = _search(state, first, shortest)
    if shortest > options.degree:
        return False
    _conclude(tables, state, 2 * shortest)
    for length in _LENGTH_STEPS:
        state.extra += shortest > length >= (2 if options.form == ANY_LINK else 4)
    return True


@inlined
def _number_nodes(tables: Tables, state: State, form: int) -> None:
    count, wanted = 0, tables.all_digits
    for digit in range(tables.size if form == STRONG_IN_HOUSES else 0):
        wanted ^= is_settled(state, digit) << digit
    for index in range(tables.cell_count):
        cell = tables.cells[index]
        digits = state.candidates[cell] & wanted
        while digits:
            state.node_of[cell, lowest_bit(digits)] = count
            state.node_cell[count], state.node_digit[count] = cell, lowest_bit(digits)
            count += 1
            digits &= digits - 1
    state.node_count = count


@inlined
def _link_nodes(tables: Tables, state: State, form: int) -> None:
    """A node's links of each strength are `links[strength]` from its `links_from` to the next node's."""
    weak = strong = 0
    for node in range(state.node_count):
        cell, digit = state.node_cell[node], state.node_digit[node]
        others = state.candidates[cell] ^ 1 << digit
        if form != STRONG_IN_HOUSES and popcount(others) == 1:
            state.links[STRONG, strong] = state.node_of[cell, lowest_bit(others)]
            strong += 1
        for index in range(tables.cell_house_count[cell] if form != STRONG_IN_CELLS else 0):
            house = tables.cell_houses[cell, index]
            spots = state.spots[house, digit] ^ 1 << tables.cell_slots[cell, index]
            if popcount(spots) == 1:
                state.links[STRONG, strong] = state.node_of[first_cell(tables, house, spots), digit]
                strong += 1
        while others and form == ANY_LINK:
            state.links[WEAK, weak] = state.node_of[cell, lowest_bit(others)]
            weak += 1
            others &= others - 1
        for word in range(tables.words):
            peers = tables.peer_set[cell, word] & state.holders[digit, word]
            while peers:
                state.links[WEAK, weak] = state.node_of[word << 6 | lowest_bit(peers), digit]
                weak += 1
                peers &= peers - 1
        state.links_from[WEAK, node + 1], state.links_from[STRONG, node + 1] = weak, strong


@inlined
def _search(state: State, first: int, shortest: int) -> int:
    """Try the starts from `first`. A chain of under `shortest` strong links goes in `state.group`."""
    starts = min(_STARTS, state.node_count - first)
    for node in range(state.node_count):
        set_row(state.layers[0], node, only(node - first))
        set_row(state.reached[WEAK], node, empty())
        set_row(state.reached[STRONG], node, empty())
    for layer in range(1, 2 * shortest):
        if not _spread(state, layer):
            break
        for start in range(starts if layer & 1 else 0):
            if _settles(state, start, first + start, layer):
                _trace_back(state, first + start, start, layer)
                return layer // 2
    return shortest


@inlined
def _settles(state: State, start: int, node: int, layer: int) -> bool:
    return bool(state.layers[layer, node, start >> 6] >> (start & 63) & 1)


@inlined
def _spread(state: State, layer: int) -> bool:
    strength = WEAK if layer & 1 else STRONG
    before, after, reached = state.layers[layer - 1], state.layers[layer], state.reached[strength]
    moving = empty()
    for node in range(state.node_count):
        starts = empty()
        link = widened(state.links_from[strength, node])
        while link < state.links_from[strength, node + 1]:
            starts |= row(before, state.links[strength, link])
            link += 1
        starts &= ~row(reached, node)
        set_row(reached, node, row(reached, node) | starts)
        set_row(after, node, starts)
        moving |= starts
    return any_set(moving)


@inlined
def _trace_back(state: State, node: int, start: int, layer: int) -> None:
    while layer > 1:
        strength = WEAK if layer & 1 else STRONG
        layer -= 1
        link = widened(state.links_from[strength, node])
        while not _settles(state, start, state.links[strength, link], layer):
            link += 1
        node = state.links[strength, link]
        state.group[layer - 1] = node


@inlined
def _conclude(tables: Tables, state: State, count: int) -> None:
    """One end of the chain is true, so whatever is weakly linked to both is false."""
    for index in range(count):
        node = state.group[index]
        note(state, CELL, state.node_cell[node], 1 << state.node_digit[node])
        note(state, NODE, state.node_cell[node], 1 << state.node_digit[node])
    head, tail = state.group[0], state.group[count - 1]
    eliminated = 0
    for link in range(state.links_from[WEAK, head], state.links_from[WEAK, head + 1]):
        for other in range(state.links_from[WEAK, tail], state.links_from[WEAK, tail + 1]):
            node = state.links[WEAK, link]
            if node == state.links[WEAK, other]:
                eliminated |= 1 << state.node_digit[node]
                eliminate(tables, state, state.node_cell[node], 1 << state.node_digit[node])
    note(state, DIGITS, 0, eliminated)
