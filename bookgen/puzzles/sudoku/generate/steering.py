"""The stage that brings a dug puzzle to its level, its technique and its number of clues.

A puzzle that is too hard or too bare gets clues back, but none that would make it too easy.
"""

from bookgen.jit import routine
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.latin.ladder.solving import UNSOLVED, solve_logically
from bookgen.puzzles.latin.ladder.state import State
from bookgen.puzzles.latin.tables import CellSet, Tables
from bookgen.puzzles.sudoku.bitboard import screening
from bookgen.puzzles.sudoku.generate import small_grids
from bookgen.puzzles.sudoku.generate.work import ANY_TECHNIQUE, Order, Work

TOO_EASY, RIGHT, TOO_HARD = -1, 0, 1


def steer(work: Work, tables: Tables, order: Order, state: State) -> bool:
    verdict = judge(work, tables, order, state)
    if verdict == TOO_EASY:
        return False
    _note_unsolved(work, tables, state)
    # The orbits dug last are the ones that made it hard, so they are the first to go back.
    for turn in range(order.orbit_count - 1, -1, -1):
        orbit = work.turns[turn]
        too_bare = work.clue_count < order.fewest
        if verdict == RIGHT and not too_bare:
            break
        if work.clue_count + order.orbit_size[orbit] > order.most or _meets(work.clues, tables, order, orbit):
            continue
        # A clue that the ladder found for itself would not ease anything.
        if too_bare or _meets(work.unsolved, tables, order, orbit):
            _toggle(work, tables, order, orbit)
            eased = judge(work, tables, order, state)
            if eased == TOO_EASY:
                _toggle(work, tables, order, orbit)
            else:
                verdict = eased
                _note_unsolved(work, tables, state)
    return bool(verdict == RIGHT and work.clue_count >= order.fewest)


@routine
def judge(work: Work, tables: Tables, order: Order, state: State) -> int:
    if order.classic and screening.rates_under(work.bitboards, work.clues, order.floor):
        return TOO_EASY
    if small_grids.is_small(tables) and small_grids.rates_under(work, tables, order.floor):
        return TOO_EASY
    rating = solve_logically(tables, state, work.givens)
    if rating < order.floor:
        return TOO_EASY
    if rating == UNSOLVED:
        return TOO_HARD
    if order.technique_index == ANY_TECHNIQUE or state.hardest == order.technique_index:
        return RIGHT
    return TOO_EASY if state.hardest < order.technique_index else TOO_HARD


@routine
def _note_unsolved(work: Work, tables: Tables, state: State) -> None:
    """The cells that the last solve left empty; all of them if it finished, by too hard a technique."""
    for word in range(tables.words):
        work.unsolved[word] = 0 if state.empty else -1
    for cell in tables.cells[: tables.cell_count]:
        work.unsolved[cell >> 6] |= (state.values[cell] == 0) << (cell & 63)


@routine
def _meets(cells: CellSet, tables: Tables, order: Order, orbit: int) -> bool:
    shared = 0
    for word in range(tables.words):
        shared |= cells[word] & order.orbit_set[orbit, word]
    return shared != 0


@routine
def _toggle(work: Work, tables: Tables, order: Order, orbit: int) -> None:
    """Give a blank orbit, or blank a given one."""
    for word in range(tables.words):
        rest = order.orbit_set[orbit, word]
        work.clues[word] ^= rest
        while rest:
            cell = 64 * word + lowest_bit(rest)
            work.givens[cell] ^= work.solution[cell]
            work.clue_count += 1 if work.givens[cell] else -1
            rest &= rest - 1
