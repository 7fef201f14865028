"""Singles: the last cell of a house, a digit's only place in a house, and a cell's only digit."""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.sudoku.ladder.board import (
    LAST_CELL,
    LINE_SINGLE,
    NAKED_SINGLE,
    NOTHING,
    Board,
    place,
)
from bookgen.puzzles.sudoku.ladder.journal import HOUSE, note
from bookgen.puzzles.sudoku.tables import REGION, Tables


@routine
def find_single(tables: Tables, board: Board, unit: int, kind: int) -> int:
    for word in range(tables.words):
        if board.singles[kind, word]:
            cell = word << 6 | lowest_bit(board.singles[kind, word])
            digits = board.candidates[cell] if kind == NAKED_SINGLE else _hidden(tables, board, cell, kind)
            if digits:
                place(tables, board, cell, lowest_bit(digits))
                return 0
    return NOTHING


@inlined
def _hidden(tables: Tables, board: Board, cell: int, kind: int) -> int:
    """The mask of the digit that makes this cell a single of this kind. Notes the house that shows it."""
    for index in range(tables.cell_house_count[cell]):
        house = tables.cell_houses[cell, index]
        if kind == LAST_CELL:
            shows = popcount(board.missing[house]) == 1
        else:
            shows = (tables.house_kind[house] > REGION) == (kind == LINE_SINGLE)
        digits: int = board.candidates[cell] * shows
        while digits:
            if popcount(board.spots[house, lowest_bit(digits)]) == 1:
                note(board, HOUSE, house, 0)
                return digits & -digits
            digits &= digits - 1
    return 0
