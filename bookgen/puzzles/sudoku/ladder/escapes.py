"""What follows from a unique loop: one of its *escapes*, the cells with other candidates, holds one of those.

Solvers number the cases. Type 1: one escape. Type 2: one other digit. Type 3: two escapes in a house act
as one cell of a subset. Type 4: two escapes in a house must hold one of the pair, so neither has the other.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.sudoku.ladder.board import NOTHING, Board, strike
from bookgen.puzzles.sudoku.ladder.groups import strike_slots, strike_watchers
from bookgen.puzzles.sudoku.ladder.journal import HOUSE, note
from bookgen.puzzles.sudoku.ladder.sets import columns_of, gather_sets, rows_of
from bookgen.puzzles.sudoku.tables import Tables

LARGEST_SUBSET = 4


@routine
def use_escapes(tables: Tables, board: Board, length: int, pair: int, with_subsets: bool) -> int:
    """Make a step from the loop in `board.group`, and return the tenths that its subset adds, if any."""
    count = others = first = last = 0
    for position in range(length):
        if board.candidates[board.group[position]] != pair:
            first, last = last, board.group[position]
            others |= board.candidates[last] ^ pair
            count += 1
    if count == 1:
        strike(tables, board, last, pair)
        return 0
    if popcount(others) == 1 and strike_watchers(tables, board, length, lowest_bit(others)):
        return 0
    for index in range(tables.cell_house_count[last] if count == 2 else 0):
        # Without extra houses, two cells in one house have it at the same index.
        house = tables.cell_houses[last, index]
        if house == tables.cell_houses[first, index]:
            escapes = 1 << tables.cell_slots[first, index] | 1 << tables.cell_slots[last, index]
            extra = _use_house(tables, board, house, escapes, pair, others, with_subsets)
            if extra != NOTHING:
                return extra
    return NOTHING


@inlined
def _use_house(
    tables: Tables, board: Board, house: int, escapes: int, pair: int, others: int, with_subsets: bool
) -> int:
    low = pair & -pair
    low_spots, high_spots = board.spots[house, lowest_bit(low)], board.spots[house, lowest_bit(pair ^ low)]
    if escapes in (low_spots, high_spots):
        strike_slots(tables, board, house, escapes, pair ^ low if low_spots == escapes else low)
        return 0
    # Hidden subsets are rated a tenth below naked ones of their size, so the two alternate.
    for turn in range(2 * (LARGEST_SUBSET - 1) if with_subsets else 1):
        degree, naked = 2 + turn // 2, turn & 1
        for row in range(tables.size):
            if naked:
                board.rows[row] = board.candidates[tables.house_cells[house, row]] * (~escapes >> row & 1)
            else:
                board.rows[row] = board.spots[house, row] * (~(pair | others) >> row & 1)
        # The escapes stand for one cell with the other digits, or for one place for the pair.
        shared = others if naked else (low_spots | high_spots) & ~escapes
        start, end = gather_sets(board, tables.size, degree - 2 + naked, degree - 1 + naked, shared)
        for index in range(start, end if popcount(shared) < degree + naked else start):
            rows, columns = rows_of(board.sets[index]), columns_of(board.sets[index])
            slots, digits = (rows, columns) if naked else (columns, rows | pair)
            losers, lost = (tables.all_digits & ~(slots | escapes), digits) if naked else (slots, ~digits)
            if strike_slots(tables, board, house, losers, lost):
                note(board, HOUSE, house, 0)
                return degree - 2 + naked
    return NOTHING
