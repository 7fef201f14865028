"""Templates: the ways to place one digit in all the houses that lack it.

A pattern on one digit can remove only a candidate that is in no template. Most digits have none such, and
finding that out is far quicker than looking for each pattern in turn. So this finder never makes a step.
It tells the later passes to skip the digit until it changes.

The search gives the digit to one cell of each box, and takes it from that cell's peers:

    possible[0]  all the digit's candidates
    possible[1]  those that are left by the choice in the first box
    possible[n]  after the last box, a template, if it has a cell in every other house too
"""

from bookgen.jit import inlined
from bookgen.jit.bitsets import Bitset, least, only, row, set_row
from bookgen.jit.simd import any_set
from bookgen.puzzles.latin.ladder.state import EACH_DIGIT, Options, State
from bookgen.puzzles.latin.tables import Tables

_MAX_CHOICES = 400
"""Past this, it is quicker to look for the patterns."""


def skip_settled_digit(tables: Tables, state: State, digit: int, options: Options) -> bool:
    if _all_in_templates(tables, state, digit):
        state.stale[EACH_DIGIT + digit] = 0
    return False


@inlined
def is_settled(state: State, digit: int) -> bool:
    """Whether the digit is known to have all its candidates in templates."""
    return not state.stale[EACH_DIGIT + digit]


@inlined
def _all_in_templates(tables: Tables, state: State, digit: int) -> bool:
    # The houses of the first kind cover the grid, and come first.
    houses = boxes = 0
    for house in range(tables.house_count):
        state.group[houses] = house
        houses += state.spots[house, digit] != 0
        boxes = houses if tables.house_kind[house] == tables.house_kind[0] else boxes
    unproven, depth = row(state.holders, digit), 0
    _begin_box(tables, state, depth, unproven)
    for _ in range(_MAX_CHOICES):
        if depth < 0 or not any_set(unproven):
            break
        untried = row(state.untried, depth)
        if not any_set(untried):
            depth -= 1
            continue
        cell = least(untried)
        set_row(state.untried, depth, untried ^ only(cell))
        possible = row(state.possible, depth) & ~row(tables.peer_set, cell)
        if depth + 1 == boxes:
            unproven &= ~(possible & -_meets_all(tables, state, possible, boxes, houses))
        elif any_set(possible & unproven):
            depth += 1
            _begin_box(tables, state, depth, possible)
    return not any_set(unproven)


@inlined
def _begin_box(tables: Tables, state: State, depth: int, possible: Bitset) -> None:
    set_row(state.possible, depth, possible)
    set_row(state.untried, depth, possible & row(tables.house_set, state.group[depth]))


@inlined
def _meets_all(tables: Tables, state: State, cells: Bitset, start: int, end: int) -> bool:
    met = True
    for index in range(start, end):
        met &= any_set(cells & row(tables.house_set, state.group[index]))
    return met
