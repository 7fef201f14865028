"""Stages that make a random complete grid."""

from bookgen.jit import routine
from bookgen.puzzles import chance
from bookgen.puzzles.latin.ladder.state import State
from bookgen.puzzles.latin.search import backtracking, propagation
from bookgen.puzzles.latin.search.propagation import Position
from bookgen.puzzles.latin.tables import Tables, sees
from bookgen.puzzles.sudoku.bitboard import classic
from bookgen.puzzles.sudoku.generate.work import Order, Work

_RESTARTS = 8
_GUESSES_A_CELL = 4
_DIGIT_BY_DIGIT_RESTARTS = 1000
# The centre; top, bottom, left and right; then the corners.
_BOX_VISITS = (4, 1, 7, 3, 5, 0, 2, 6, 8)


def fill_classic(work: Work, tables: Tables, order: Order, state: State) -> bool:
    classic.fill(work.bitboards, work.solution, work.random)
    return True


def fill_tabled(work: Work, tables: Tables, order: Order, state: State) -> bool:
    """Starting again gets out of a bad beginning far sooner than backtracking does."""
    for _ in range(_RESTARTS):
        if backtracking.fill(
            work.search, tables, work.solution, work.random, _GUESSES_A_CELL * tables.cell_count
        ):
            return True
    return False


def fill_digit_by_digit(work: Work, tables: Tables, order: Order, state: State) -> bool:
    """The natural fill of a 9x9 disjoint grid: shuffle the centre box, then spread each digit from it."""
    position = work.search.positions[backtracking.POSED]
    for _ in range(_DIGIT_BY_DIGIT_RESTARTS):
        propagation.clear(position, tables)
        chance.shuffle_range(work.random, work.turns, 9)
        for digit in range(9):
            propagation.place(
                position, tables, tables.house_cells[_BOX_VISITS[0], work.turns[digit]], 1 << digit
            )
        # In random turn, because the digits that go last have less choice.
        chance.shuffle_range(work.random, work.turns, 9)
        placed = 0
        while placed < 9 and _spread_digit(work, tables, position, 1 << work.turns[placed]):
            placed += 1
        if placed == 9:
            for cell in range(tables.span):
                work.solution[cell] = propagation.digit_at(position, cell)
            return True
    return False


@routine
def _spread_digit(work: Work, tables: Tables, position: Position, bit: int) -> bool:
    """Visit the boxes in turn, taking a free slot at random, and go back a box when none is left."""
    untried, taken = work.masks, work.labels
    visit, advancing = 1, True
    while 0 < visit < 9:
        box = tables.house_cells[_BOX_VISITS[visit]]
        if advancing:
            untried[visit] = 0
            for slot in range(9):
                free = position[box[slot]] & bit != 0
                for earlier in range(1, visit):
                    free &= not sees(tables, box[slot], taken[earlier])
                untried[visit] |= free << slot
        advancing = untried[visit] != 0
        if advancing:
            slot = chance.one_bit_of(work.random, untried[visit])
            untried[visit] ^= 1 << slot
            taken[visit] = box[slot]
        visit += 1 if advancing else -1
    for box_visited in range(1, visit):
        propagation.place(position, tables, taken[box_visited], bit)
    return visit == 9
