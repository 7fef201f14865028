"""The rule of 45: a house's digits have a known sum, and so do the cages that cover it.

    [ 12 ][ 9 ][ 20 ][ in  ]      The cages inside a region leave a total for its other cells: *innies*.
                     [ out ]      The cages that touch it leave one for their cells outside: *outies*.

A region is one house, or a few neighbouring rows or columns. Filled cells count as known, wherever they are.
"""

import numpy as np

from bookgen.jit import inlined
from bookgen.puzzles.bits import widened
from bookgen.puzzles.latin.ladder.journal import HOUSE, note
from bookgen.puzzles.latin.ladder.state import Options, State
from bookgen.puzzles.latin.tables import COLUMN, MAX_CELLS, MAX_WORDS, NO_CAGE, ROW, Tables
from bookgen.puzzles.latin.techniques.sums import fit_sum

MAX_LINES = 3

STATE_FIELDS = (
    ("region", np.int64, MAX_WORDS),
    ("outies", np.int64, MAX_CELLS),
    ("region_number", np.int64),
    ("cage_counted_in", np.int64, MAX_CELLS),
)


def find_rule_of_45(tables: Tables, state: State, unit: int, options: Options) -> bool:
    for lines in range(1, MAX_LINES + 1):
        for first in range(tables.house_count - lines + 1):
            last = first + lines - 1
            if is_region(tables, first, last) and _balance(tables, state, first, last, options.degree):
                for house in range(first, last + 1):
                    note(state, HOUSE, house, 0)
                return True
    return False


@inlined
def is_region(tables: Tables, first: int, last: int) -> bool:
    """Whether this run of houses is one."""
    return first == last or bool(
        ROW <= tables.house_kind[first] == tables.house_kind[last] <= COLUMN
        and tables.house_grid[first] == tables.house_grid[last]
    )


@inlined
def _balance(tables: Tables, state: State, first: int, last: int, max_cells: int) -> bool:
    """List the innies in `state.group` and the outies in `state.outies`, and fit whichever are few enough."""
    _mark_region(tables, state, first, last)
    innies = outies = crossing_total = 0
    innie_total = (last - first + 1) * tables.size * (tables.size + 1) // 2
    for house in range(first, last + 1):
        for slot in range(tables.size):
            cell = tables.house_cells[house, slot]
            innie_total -= state.values[cell]
            cage = tables.cage_of[cell]
            if state.values[cell] or (cage != NO_CAGE and state.cage_counted_in[cage] == state.region_number):
                continue
            if cage == NO_CAGE:
                # The sum of the outies cannot be known.
                state.group[innies] = cell
                innies, outies = innies + 1, max_cells + 1
            else:
                inside, outside, due = _split_cage(tables, state, cage, innies, outies)
                if outside:
                    innies, outies, crossing_total = innies + inside, outies + outside, crossing_total + due
                else:
                    innie_total -= due
            if min(innies, outies) > max_cells:
                return False
    if 0 < innies <= max_cells and fit_sum(tables, state, innies, innie_total):
        return True
    if not 0 < outies <= max_cells:
        return False
    for index in range(outies):
        state.group[index] = state.outies[index]
    return fit_sum(tables, state, outies, crossing_total - innie_total)


@inlined
def _mark_region(tables: Tables, state: State, first: int, last: int) -> None:
    state.region_number += 1
    for word in range(tables.words):
        state.region[word] = 0
        for house in range(first, last + 1):
            state.region[word] |= tables.house_set[house, word]


@inlined
def _split_cage(tables: Tables, state: State, cage: int, innies: int, outies: int) -> tuple[int, int, int]:
    """Write a cage's empty cells after the innies and the outies. Returns how many of each, and their sum."""
    state.cage_counted_in[cage] = state.region_number
    inside = outside = 0
    due = widened(tables.cage_target[cage])
    for index in range(tables.cage_size[cage]):
        cell = tables.cage_cells[cage, index]
        empty, within = state.values[cell] == 0, state.region[cell >> 6] >> (cell & 63) & 1
        state.group[innies + inside] = state.outies[outies + outside] = cell
        inside += empty & within
        outside += empty & ~within
        due -= state.values[cell]
    return inside, outside, due
