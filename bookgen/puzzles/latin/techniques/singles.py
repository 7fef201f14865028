"""Singles: the last cell of a house, a digit's only place in a house, and a cell's only digit."""

from bookgen.jit import inlined
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.latin.ladder.journal import HOUSE, note
from bookgen.puzzles.latin.ladder.state import (
    LAST_CELL,
    LINE_SINGLE,
    NAKED_SINGLE,
    Options,
    State,
    place,
)
from bookgen.puzzles.latin.tables import REGION, Tables


def find_single(tables: Tables, state: State, unit: int, options: Options) -> bool:
    kind = options.form
    for word in range(tables.words):
        if state.singles[kind, word]:
            cell = word << 6 | lowest_bit(state.singles[kind, word])
            digits = state.candidates[cell] if kind == NAKED_SINGLE else _hidden(tables, state, cell, kind)
            if digits:
                place(tables, state, cell, lowest_bit(digits))
                return True
    return False


@inlined
def _hidden(tables: Tables, state: State, cell: int, kind: int) -> int:
    """The mask of the digit that makes this cell a single of this kind. Notes the house that shows it."""
    for index in range(tables.cell_house_count[cell]):
        house = tables.cell_houses[cell, index]
        if kind == LAST_CELL:
            shows = popcount(state.missing[house]) == 1
        else:
            shows = (tables.house_kind[house] > REGION) == (kind == LINE_SINGLE)
        digits: int = state.candidates[cell] * shows
        while digits:
            if popcount(state.spots[house, lowest_bit(digits)]) == 1:
                note(state, HOUSE, house, 0)
                return digits & -digits
            digits &= digits - 1
    return 0
