"""Choosing some rows of a bit matrix that between them have few columns.

Subsets, fish and wings are all this one search, on a different matrix in `state.rows`:

    technique       rows      columns
    naked subset    cells     digits
    hidden subset   digits    cells
    fish            lines     the lines across them

A set is one integer:

     47            32 31            16 15             0
    | rows yet to try |     columns    |   rows chosen  |
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.latin.ladder.state import State


@inlined
def rows_of(found: int) -> int:
    return found & 0xFFFF


@inlined
def columns_of(found: int) -> int:
    return found >> 16 & 0xFFFF


@routine
def gather_sets(state: State, size: int, degree: int, width: int, columns: int) -> tuple[int, int]:
    """List each choice of `degree` rows that, with `columns`, have at most `width` columns.

    Returns where the list starts and ends in `state.sets`. Empty rows are never chosen.
    """
    eligible = 0
    for row in range(size):
        eligible |= ((state.rows[row] != 0) & (popcount(state.rows[row] | columns) <= width)) << row
    if popcount(eligible) < degree:
        return 0, 0
    state.sets[0] = eligible << 32 | columns << 16
    start, end = 0, 1
    for wanted in range(degree, 0, -1):
        grown = end
        for index in range(start, end):
            smaller = state.sets[index]
            untried = smaller >> 32
            for _ in range(popcount(untried) - wanted + 1):
                row = lowest_bit(untried)
                untried &= untried - 1
                union = columns_of(smaller) | state.rows[row]
                state.sets[grown] = untried << 32 | union << 16 | rows_of(smaller) | 1 << row
                grown += popcount(union) <= width
        start, end = end, grown
    return start, end


@routine
def locked_set(state: State, size: int, degree: int, direct: bool) -> tuple[int, int]:
    """Find `degree` rows that use up as many columns, and the mask of the other rows that lose by it.

    If `direct`, only a row that is left with one column counts. The mask is 0 if there is no such set.
    """
    start, end = gather_sets(state, size, degree, degree, 0)
    for index in range(start, end):
        found = state.sets[index]
        losers = 0
        for row in range(size):
            kept = state.rows[row] & ~columns_of(found)
            if kept and kept != state.rows[row] and (not direct or popcount(kept) == 1):
                losers |= 1 << row
        if losers:
            return found, losers
    return 0, 0
