"""Choosing some rows of a bit matrix that between them have few columns.

Subsets, fish and wings are all this one search, on a different matrix in `board.rows`:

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
from bookgen.puzzles.sudoku.ladder.board import Board


@inlined
def rows_of(found: int) -> int:
    return found & 0xFFFF


@inlined
def columns_of(found: int) -> int:
    return found >> 16 & 0xFFFF


@routine
def gather_sets(board: Board, size: int, degree: int, width: int, columns: int) -> tuple[int, int]:
    """List each choice of `degree` rows that, with `columns`, have at most `width` columns.

    Returns where the list starts and ends in `board.sets`. Empty rows are never chosen.
    """
    eligible = 0
    for row in range(size):
        eligible |= ((board.rows[row] != 0) & (popcount(board.rows[row] | columns) <= width)) << row
    board.sets[0] = eligible << 32 | columns << 16
    start, end = 0, 1
    for _ in range(degree):
        grown = end
        for index in range(start, end):
            smaller = board.sets[index]
            untried = smaller >> 32
            while untried:
                row = lowest_bit(untried)
                untried &= untried - 1
                union = columns_of(smaller) | board.rows[row]
                board.sets[grown] = untried << 32 | union << 16 | rows_of(smaller) | 1 << row
                grown += popcount(union) <= width
        start, end = end, grown
    return start, end


@routine
def locked_set(board: Board, size: int, degree: int, direct: bool) -> tuple[int, int]:
    """Find `degree` rows that use up as many columns, and the mask of the other rows that lose by it.

    If `direct`, only a row that is left with one column counts. The mask is 0 if there is no such set.
    """
    start, end = gather_sets(board, size, degree, degree, 0)
    for index in range(start, end):
        found = board.sets[index]
        losers = 0
        for row in range(size):
            kept = board.rows[row] & ~columns_of(found)
            if kept and kept != board.rows[row] and (not direct or popcount(kept) == 1):
                losers |= 1 << row
        if losers:
            return found, losers
    return 0, 0
