"""XY-wing, XYZ-wing and the larger wings: a *body* of cells in one house, and a two-candidate *wing* cell.

The body has one more digit than it has cells, and both of the wing's digits, x and z, are among them.

    body:  xy . . . yz      The wing sees every x of the body. If the wing is not z it is x, the body
           .                loses x, and so needs all its other digits. Either way one of the cells is z.
    wing:  xz
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.sudoku.ladder.board import NOTHING, Board
from bookgen.puzzles.sudoku.ladder.groups import first_cell, group_slots, note_group, strike_watchers
from bookgen.puzzles.sudoku.ladder.journal import DIGITS, HOUSE, note
from bookgen.puzzles.sudoku.ladder.sets import columns_of, gather_sets, rows_of
from bookgen.puzzles.sudoku.tables import Tables, sees

# An option is the number of cells in the body, plus this if each may have only two candidates.
BODY_CELLS, PAIRS_ONLY = 7, 8


@routine
def find_wing(tables: Tables, board: Board, unit: int, option: int) -> int:
    degree = option & BODY_CELLS
    pair_count = 0
    for index in range(tables.cell_count):
        board.pairs[pair_count] = tables.cells[index]
        pair_count += popcount(board.candidates[tables.cells[index]]) == 2
    for house in range(tables.house_count):
        if popcount(board.missing[house]) <= degree:
            continue
        for slot in range(tables.size):
            digits = board.candidates[tables.house_cells[house, slot]]
            board.rows[slot] = 0 if option & PAIRS_ONLY and popcount(digits) > 2 else digits
        start, end = gather_sets(board, tables.size, degree, degree + 1, 0)
        for index in range(start, end):
            body = board.sets[index]
            for pair in range(pair_count):
                wing = board.pairs[pair]
                if not board.candidates[wing] & ~columns_of(body) and _attach(
                    tables, board, house, body, wing
                ):
                    return 0
    return NOTHING


@inlined
def _attach(tables: Tables, board: Board, house: int, body: int, wing: int) -> bool:
    unseen = 0
    slots = rows_of(body)
    while slots:
        unseen |= board.rows[lowest_bit(slots)] * (not sees(tables, wing, first_cell(tables, house, slots)))
        slots &= slots - 1
    pair = board.candidates[wing]
    if pair & unseen == pair:
        return False
    # A wing that sees both of its digits throughout the body locks every digit into the pattern.
    certain = pair & unseen or columns_of(body)
    count = group_slots(tables, board, house, rows_of(body)) + 1
    board.group[count - 1] = wing
    struck = 0
    while certain:
        struck |= strike_watchers(tables, board, count, lowest_bit(certain)) << lowest_bit(certain)
        certain &= certain - 1
    if struck:
        note(board, DIGITS, 0, struck)
        note(board, HOUSE, house, 0)
        note_group(board, count, columns_of(body))
    return struck != 0
