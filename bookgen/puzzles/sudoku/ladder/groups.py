"""What many techniques do with a few cells: list them in `board.group`, note them, strike what sees them."""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.sudoku.ladder.board import Board, strike
from bookgen.puzzles.sudoku.ladder.journal import CELL, HOUSE, note
from bookgen.puzzles.sudoku.tables import Tables, in_house


@inlined
def first_cell(tables: Tables, house: int, slots: int) -> int:
    cell: int = tables.house_cells[house, lowest_bit(slots)]
    return cell


@inlined
def slots_outside(tables: Tables, house: int, slots: int, other: int) -> int:
    """Those of a house's slots whose cells are not in the other house."""
    outside = slots
    while slots:
        outside ^= slots & -slots & -in_house(tables, other, first_cell(tables, house, slots))
        slots &= slots - 1
    return outside


@inlined
def apart(tables: Tables, board: Board, digit: int, house: int, other: int) -> bool:
    """Whether two houses share no spot, so that each needs the digit in a cell of its own."""
    spots: int = board.spots[house, digit]
    return slots_outside(tables, house, spots, other) == spots


@inlined
def group_slots(tables: Tables, board: Board, house: int, slots: int) -> int:
    """Make the group these cells of a house, and return its size."""
    count = 0
    while slots:
        board.group[count] = first_cell(tables, house, slots)
        count += 1
        slots &= slots - 1
    return count


@routine
def note_group(board: Board, count: int, digits: int) -> None:
    for index in range(count):
        note(board, CELL, board.group[index], digits & board.candidates[board.group[index]])


@routine
def note_slots(tables: Tables, board: Board, house: int, slots: int, digits: int) -> None:
    """Note a house, and these digits in these of its cells, as part of the pattern."""
    note(board, HOUSE, house, 0)
    while slots:
        cell = first_cell(tables, house, slots)
        note(board, CELL, cell, digits & board.candidates[cell])
        slots &= slots - 1


@routine
def strike_slots(tables: Tables, board: Board, house: int, slots: int, digits: int) -> bool:
    struck = False
    while slots:
        struck |= strike(tables, board, first_cell(tables, house, slots), digits)
        slots &= slots - 1
    return struck


@routine
def strike_watchers(tables: Tables, board: Board, count: int, digit: int) -> bool:
    """One of the group's cells holds the digit, so remove it from each cell that sees all that may."""
    struck = False
    for word in range(tables.words):
        watchers = board.holders[digit, word]
        for index in range(count):
            cell = board.group[index]
            if board.candidates[cell] >> digit & 1:
                watchers &= tables.peer_set[cell, word]
        while watchers:
            struck |= strike(tables, board, word << 6 | lowest_bit(watchers), 1 << digit)
            watchers &= watchers - 1
    return struck
