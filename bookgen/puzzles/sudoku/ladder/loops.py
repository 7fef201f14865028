"""Unique rectangles and loops: cells that would give two solutions if only two digits were left in them.

    ab . . ab      Every house that a loop touches has two of its cells, one from each *side*, so the sides
    ab . . abc     could swap a and b. A puzzle with one solution must have another digit somewhere in it.

`board.sides[house]` has bit 1 or 2 set for each side that the house holds a cell of.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.sudoku.ladder.board import NOTHING, Board
from bookgen.puzzles.sudoku.ladder.escapes import use_escapes
from bookgen.puzzles.sudoku.ladder.groups import first_cell, note_group
from bookgen.puzzles.sudoku.ladder.journal import DIGITS, note
from bookgen.puzzles.sudoku.tables import Tables

# An option is the most cells in a loop, plus this to allow the forms that need a subset.
LOOP_CELLS, WITH_SUBSETS = 15, 16
BOTH_SIDES = 3


@routine
def find_loop(tables: Tables, board: Board, unit: int, option: int) -> int:
    for house in range(tables.house_count):
        board.sides[house] = 0
    for index in range(tables.cell_count):
        if popcount(board.candidates[tables.cells[index]]) == 2:
            extra = _loops_from(tables, board, tables.cells[index], option)
            if extra != NOTHING:
                return extra
    return NOTHING


@inlined
def _loops_from(tables: Tables, board: Board, start: int, option: int) -> int:
    """Backtrack over the loops whose first two-candidate cell is `start`."""
    pair = board.candidates[start]
    board.loop_house[0], board.loop_side[0] = tables.cell_houses[start, 0], 1
    board.loop_untried[0] = 1 << tables.cell_slots[start, 0]
    length = 0
    while length or board.loop_untried[0]:
        untried = board.loop_untried[length]
        if not untried:
            length -= 1
            _toggle(tables, board, length)
            continue
        board.loop_untried[length] = untried & untried - 1
        cell = first_cell(tables, board.loop_house[length], untried)
        board.group[length] = cell
        if (cell < start and board.candidates[cell] == pair) or not _fits(tables, board, length, pair):
            continue
        _toggle(tables, board, length)
        length += 1
        if _plan_next(tables, board, length, pair):
            board.loop_untried[length] *= length < option & LOOP_CELLS
            continue
        extra = use_escapes(tables, board, length, pair, option & WITH_SUBSETS != 0)
        if extra != NOTHING:
            note(board, DIGITS, 0, pair)
            note_group(board, length, pair)
            return extra + (4 if length >= 10 else length == 8)
    return NOTHING


@inlined
def _toggle(tables: Tables, board: Board, position: int) -> None:
    cell = board.group[position]
    for index in range(tables.cell_house_count[cell]):
        board.sides[tables.cell_houses[cell, index]] ^= board.loop_side[position]


@inlined
def _fits(tables: Tables, board: Board, position: int, pair: int) -> bool:
    """Whether the newest cell's side is free in its houses, and the loop can still lead to a step."""
    cell = board.group[position]
    for index in range(tables.cell_house_count[cell]):
        if board.sides[tables.cell_houses[cell, index]] & board.loop_side[position]:
            return False
    escapes = other_digits = 0
    for index in range(position + 1):
        escapes += board.candidates[board.group[index]] != pair
        other_digits |= board.candidates[board.group[index]] ^ pair
    return escapes <= 2 or popcount(other_digits) == 1


@inlined
def _plan_next(tables: Tables, board: Board, length: int, pair: int) -> bool:
    """Choose a house that still lacks one side, and list its cells to try. False if the loop is closed."""
    board.loop_untried[length] = 0
    for position in range(length):
        cell = board.group[position]
        for index in range(tables.cell_house_count[cell]):
            house = tables.cell_houses[cell, index]
            if board.sides[house] != BOTH_SIDES:
                both = board.spots[house, lowest_bit(pair)] & board.spots[house, lowest_bit(pair & pair - 1)]
                board.loop_house[length], board.loop_side[length] = house, board.sides[house] ^ BOTH_SIDES
                board.loop_untried[length] = both & ~(1 << tables.cell_slots[cell, index])
                return True
    return False
