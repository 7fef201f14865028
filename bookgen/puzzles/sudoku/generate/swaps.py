"""A second solution found without search: blank cells in which two digits can change places.

. 1 . | 2 . .        . 2 . | 1 . .       If none of the four is a clue, both grids fit. Longer
. 2 . | 1 . .        . 1 . | 2 . .       loops do the same. Cage sums would change, so not in a killer.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.sudoku.generate.work import Work


@routine
def sort_cells_by_digit(work: Work, tables: Tables) -> None:
    for digit in range(tables.size + 1):
        for word in range(tables.words):
            work.holders[digit, word] = 0
    for cell in range(tables.span):
        work.holders[work.solution[cell], cell >> 6] |= 1 << (cell & 63)


@inlined
def blanked_cells_can_swap(work: Work, tables: Tables, words: int) -> bool:
    """`words` is `tables.words`; as a constant it unrolls every loop here."""
    for word in range(words):
        rest = work.blanked[word]
        while rest:
            cell = 64 * word + lowest_bit(rest)
            rest &= rest - 1
            # Most partners are ruled out at once, by a clue that the cell sees.
            partners = 0
            for digit in range(1, tables.size + 1):
                seen = 0
                for each in range(words):
                    seen |= tables.peer_set[cell, each] & work.clues[each] & work.holders[digit, each]
                partners |= (seen == 0) << digit
            partners ^= 1 << work.solution[cell]
            while partners:
                if _loop_is_blank(work, tables, words, cell, lowest_bit(partners)):
                    return True
                partners &= partners - 1
    return False


@inlined
def _loop_is_blank(work: Work, tables: Tables, words: int, cell: int, partner: int) -> bool:
    """Follow the cells that would have to change in turn, and say whether that ends short of any clue."""
    own = work.solution[cell]
    for word in range(words):
        work.unvisited[word] = work.holders[own, word] | work.holders[partner, word]
        work.reached[word] = 0
    while cell >= 0:
        work.unvisited[cell >> 6] ^= 1 << (cell & 63)
        clues, following = 0, -1
        for word in range(words):
            reached = (work.reached[word] | tables.peer_set[cell, word]) & work.unvisited[word]
            work.reached[word] = reached
            clues |= reached & work.clues[word]
            following = 64 * word + lowest_bit(reached) if reached else following
        if clues:
            return False
        cell = following
    return True
