"""The rule of 45: a house's digits have a known sum, and so do the cages that cover it.

    [ 12 ][ 9 ][ 20 ][ in  ]      The cages inside a region leave a total for its other cells: *innies*.
                     [ out ]      The cages that touch it leave one for their cells outside: *outies*.

A region is one house, or a few neighbouring rows or columns. Filled cells count as known, wherever they are.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.sudoku.ladder.board import NOTHING, Board
from bookgen.puzzles.sudoku.ladder.journal import HOUSE, note
from bookgen.puzzles.sudoku.ladder.sums import fit_sum
from bookgen.puzzles.sudoku.tables import COLUMN, NO_CAGE, ROW, Tables

MAX_LINES = 3


@routine
def find_rule_of_45(tables: Tables, board: Board, unit: int, max_cells: int) -> int:
    for lines in range(1, MAX_LINES + 1):
        for first in range(tables.house_count - lines + 1):
            last = first + lines - 1
            if lines > 1 and not (
                ROW <= tables.house_kind[first] == tables.house_kind[last] <= COLUMN
                and tables.house_grid[first] == tables.house_grid[last]
            ):
                continue
            if _balance(tables, board, first, last, max_cells):
                for house in range(first, last + 1):
                    note(board, HOUSE, house, 0)
                return 0
    return NOTHING


@inlined
def _balance(tables: Tables, board: Board, first: int, last: int, max_cells: int) -> bool:
    """List the innies in `board.group` and the outies in `board.outies`, and fit whichever are few enough."""
    _mark_region(tables, board, first, last)
    innies = outies = crossing_total = 0
    innie_total = (last - first + 1) * tables.size * (tables.size + 1) // 2
    for house in range(first, last + 1):
        for slot in range(tables.size):
            cell = tables.house_cells[house, slot]
            innie_total -= board.values[cell]
            cage = tables.cage_of[cell]
            if board.values[cell] or (cage != NO_CAGE and board.cage_counted_in[cage] == board.region_number):
                continue
            if cage == NO_CAGE:
                # The sum of the outies cannot be known.
                board.group[innies] = cell
                innies, outies = innies + 1, max_cells + 1
            else:
                inside, outside, due = _split_cage(tables, board, cage, innies, outies)
                if outside:
                    innies, outies, crossing_total = innies + inside, outies + outside, crossing_total + due
                else:
                    innie_total -= due
            if min(innies, outies) > max_cells:
                return False
    if 0 < innies <= max_cells and fit_sum(tables, board, innies, innie_total):
        return True
    if not 0 < outies <= max_cells:
        return False
    for index in range(outies):
        board.group[index] = board.outies[index]
    return fit_sum(tables, board, outies, crossing_total - innie_total)


@inlined
def _mark_region(tables: Tables, board: Board, first: int, last: int) -> None:
    board.region_number += 1
    for word in range(tables.words):
        board.region[word] = 0
        for house in range(first, last + 1):
            board.region[word] |= tables.house_set[house, word]


@inlined
def _split_cage(tables: Tables, board: Board, cage: int, innies: int, outies: int) -> tuple[int, int, int]:
    """Write a cage's empty cells after the innies and the outies. Returns how many of each, and their sum."""
    board.cage_counted_in[cage] = board.region_number
    inside = outside = 0
    due = tables.cage_sum[cage] + 0
    for index in range(tables.cage_size[cage]):
        cell = tables.cage_cells[cage, index]
        empty, within = board.values[cell] == 0, board.region[cell >> 6] >> (cell & 63) & 1
        board.group[innies + inside] = board.outies[outies + outside] = cell
        inside += empty & within
        outside += empty & ~within
        due -= board.values[cell]
    return inside, outside, due
