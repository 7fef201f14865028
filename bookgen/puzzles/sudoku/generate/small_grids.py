"""Singles in a grid of up to 8x8, whose cells are the bits of one word.

Nearly every dig of such a grid falls to singles, and this sees it far sooner than the search or the ladder.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.sudoku.generate.work import Work
from bookgen.puzzles.sudoku.scale import TECHNIQUES

_HIDDEN_SINGLES = TECHNIQUES["hidden-single-line"].tenths
_NAKED_SINGLES = TECHNIQUES["naked-single"].tenths


@inlined
def is_small(tables: Tables) -> bool:
    """Whether the rest applies. A killer's search and ladder make use of its sums."""
    return bool(tables.words == 1 and not tables.cage_count)


@routine
def rates_under(work: Work, tables: Tables, floor: int) -> bool:
    """True only if the puzzle is certain to rate under the floor."""
    return floor > _HIDDEN_SINGLES and singles_fill(work, tables, -1, floor > _NAKED_SINGLES)


@routine
def singles_fill(work: Work, tables: Tables, wanted: int, naked: bool) -> bool:
    """Whether singles lead from the clues to the wanted cells. Needs `work.holders`.

    Since the solution is at hand, a position is just the set of cells that are blank.
    """
    blank = before = 0
    for digit in range(1, tables.size + 1):
        blank |= work.holders[digit, 0] & ~work.clues[0]
    while blank != before:
        before, once, twice = blank, 0, 0
        for digit in range(1, tables.size + 1):
            if not work.holders[digit, 0] & blank:
                continue
            cells, placed = blank, work.holders[digit, 0] & ~blank
            while placed:
                cells &= ~tables.peer_set[lowest_bit(placed), 0]
                placed &= placed - 1
            twice |= once & cells
            once |= cells
            for house in range(tables.house_count):
                places = cells & tables.house_set[house, 0]
                blank &= ~(0 if places & places - 1 else places)
            if not blank & wanted:
                return True
        if naked:
            blank &= twice
    return not blank & wanted
