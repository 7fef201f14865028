"""Unique rectangles and loops: cells that would give two solutions if only two digits were left in them.

    ab . . ab      Every house that a loop touches has two of its cells, one from each *side*, so the sides
    ab . . abc     could swap a and b. A puzzle with one solution must have another digit somewhere in it.

`state.sides[house]` has bit 1 or 2 set for each side that the house holds a cell of.
"""

from bookgen.jit import inlined
from bookgen.jit.bitsets import least, only
from bookgen.jit.simd import any_set
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.latin.ladder.journal import DIGITS, note
from bookgen.puzzles.latin.ladder.state import Options, State
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.latin.techniques.groups import cells_with_two, first_cell, note_group
from bookgen.puzzles.latin.techniques.unique_loop_types import use_guardians

# The degree is the most cells in a loop.
WITHOUT_SUBSETS, WITH_SUBSETS = range(2)
BOTH_SIDES = 3


def find_loop(tables: Tables, state: State, unit: int, options: Options) -> bool:
    for house in range(tables.house_count):
        state.sides[house] = 0
    pairs = cells_with_two(tables, state)
    while any_set(pairs):
        if _loops_from(tables, state, least(pairs), options):
            return True
        pairs ^= only(least(pairs))
    return False


@inlined
def _loops_from(tables: Tables, state: State, start: int, options: Options) -> bool:
    """Backtrack over the loops whose first two-candidate cell is `start`."""
    pair = state.candidates[start]
    state.loop_house[0], state.loop_side[0] = tables.cell_houses[start, 0], 1
    state.loop_untried[0] = 1 << tables.cell_slots[start, 0]
    length = 0
    while length or state.loop_untried[0]:
        untried = state.loop_untried[length]
        if not untried:
            length -= 1
            _toggle(tables, state, length)
            continue
        state.loop_untried[length] = untried & untried - 1
        cell = first_cell(tables, state.loop_house[length], untried)
        state.group[length] = cell
        if (cell < start and state.candidates[cell] == pair) or not _fits(tables, state, length, pair):
            continue
        _toggle(tables, state, length)
        length += 1
        if _plan_next(tables, state, length, pair):
            state.loop_untried[length] *= length < options.degree
            continue
        if use_guardians(tables, state, length, pair, options.form == WITH_SUBSETS):
            note(state, DIGITS, 0, pair)
            note_group(state, length, pair)
            state.extra += 4 if length >= 10 else length == 8
            return True
    return False


@inlined
def _toggle(tables: Tables, state: State, position: int) -> None:
    cell = state.group[position]
    for index in range(tables.cell_house_count[cell]):
        state.sides[tables.cell_houses[cell, index]] ^= state.loop_side[position]


@inlined
def _fits(tables: Tables, state: State, position: int, pair: int) -> bool:
    """Whether the newest cell's side is free in its houses, and the loop can still lead to a step."""
    cell = state.group[position]
    for index in range(tables.cell_house_count[cell]):
        if state.sides[tables.cell_houses[cell, index]] & state.loop_side[position]:
            return False
    guardians = other_digits = 0
    for index in range(position + 1):
        guardians += state.candidates[state.group[index]] != pair
        other_digits |= state.candidates[state.group[index]] ^ pair
    return guardians <= 2 or popcount(other_digits) == 1


@inlined
def _plan_next(tables: Tables, state: State, length: int, pair: int) -> bool:
    """Choose a house that still lacks one side, and list its cells to try. False if the loop is closed."""
    state.loop_untried[length] = 0
    for position in range(length):
        cell = state.group[position]
        for index in range(tables.cell_house_count[cell]):
            house = tables.cell_houses[cell, index]
            if state.sides[house] != BOTH_SIDES:
                both = state.spots[house, lowest_bit(pair)] & state.spots[house, lowest_bit(pair & pair - 1)]
                state.loop_house[length], state.loop_side[length] = house, state.sides[house] ^ BOTH_SIDES
                state.loop_untried[length] = both & ~(1 << tables.cell_slots[cell, index])
                return True
    return False
