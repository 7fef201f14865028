"""The stage that brings a dug puzzle to its level, its technique and its number of clues.

A puzzle that is too hard or too bare gets clues back, but none that would make it too easy.
"""

from bookgen.jit import routine
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.sudoku.engine.work import ANY_RUNG, Ladder, Order, Work
from bookgen.puzzles.sudoku.ladder.climb import UNSOLVED, climb
from bookgen.puzzles.sudoku.tables import Tables

TOO_EASY, RIGHT, TOO_HARD = -1, 0, 1


def steer(work: Work, tables: Tables, order: Order, ladder: Ladder) -> bool:
    verdict = judge(work, tables, order, ladder)
    if verdict == TOO_EASY:
        return False
    # The orbits dug last are the ones that made it hard, so they are the first to go back.
    for turn in range(order.orbit_count - 1, -1, -1):
        if verdict == RIGHT and work.clue_count >= order.fewest:
            break
        orbit = work.turns[turn]
        if work.clue_count + order.orbit_size[orbit] <= order.most and _toggle(
            work, tables, order, orbit, True
        ):
            eased = judge(work, tables, order, ladder)
            if eased == TOO_EASY:
                _toggle(work, tables, order, orbit, False)
            else:
                verdict = eased
    return verdict == RIGHT and work.clue_count >= order.fewest


@routine
def judge(work: Work, tables: Tables, order: Order, ladder: Ladder) -> int:
    rating = climb(tables, ladder, work.givens)
    if rating < order.floor:
        return TOO_EASY
    if rating == UNSOLVED:
        return TOO_HARD
    if order.rung == ANY_RUNG or ladder.hardest == order.rung:
        return RIGHT
    return TOO_EASY if ladder.hardest < order.rung else TOO_HARD


@routine
def _toggle(work: Work, tables: Tables, order: Order, orbit: int, given: bool) -> bool:
    """Give or blank an orbit, and say whether that changed anything."""
    for word in range(tables.words):
        rest = order.orbit_set[orbit, word]
        while rest:
            cell = 64 * word + lowest_bit(rest)
            if (work.givens[cell] != 0) == given:
                return False
            work.givens[cell] = work.solution[cell] if given else 0
            work.clue_count += 1 if given else -1
            rest &= rest - 1
    return True
