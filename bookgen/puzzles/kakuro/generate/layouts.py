"""Layouts: connected, alike after a half turn, with runs of two cells or more.

From an open grid, pairs of opposite cells are blacked out until no run is too long and few enough cells
are white. A row is a mask of its white columns. Row 0 and column 0 are the clue border.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.chance import below
from bookgen.puzzles.kakuro.generate.work import Work
from bookgen.puzzles.kakuro.solve.tables import Tables

_TRIES_A_CELL = 8
_MAX_LOST = 6
"""White cells to one pair, with those that it leaves alone in a run. More would make a blot."""


@routine
def draw_layout(work: Work, tables: Tables) -> bool:
    """Into `tables.white`. False if it came to a dead end."""
    rows, columns = tables.rows, tables.columns
    for row in range(rows + 1):
        tables.white[row] = (1 << columns) - 2 if 0 < row < rows else 0
    count = (rows - 1) * (columns - 1)
    crowded = _mark_crowded(work, tables)
    for _ in range(_TRIES_A_CELL * count):
        if not crowded and count <= work.max_white:
            return True
        row, column = 1 + below(work.random, rows - 1), 1 + below(work.random, columns - 1)
        if not (work.crowded[row] if crowded else tables.white[row]) >> column & 1:
            continue
        for each in range(rows + 1):
            work.trial[each] = tables.white[each]
        work.trial[row] &= ~(1 << column)
        work.trial[rows - row] &= ~(1 << (columns - column))
        left = _drop_lone_cells(work, rows)
        if left >= max(count - _MAX_LOST, work.min_white) and _is_shapely(work, rows, columns, left):
            for each in range(rows):
                tables.white[each] = work.trial[each]
            count, crowded = left, _mark_crowded(work, tables)
    return False


@routine
def _mark_crowded(work: Work, tables: Tables) -> bool:
    """Mark the cells of long runs, and of open blocks of three by four, which seldom have one solution."""
    for row in range(tables.rows):
        work.crowded[row] = 0
    longest = work.longest
    found = _mark_blocks(work, tables, 1, longest + 1) | _mark_blocks(work, tables, longest + 1, 1)
    found |= _mark_blocks(work, tables, 3, 4)
    return (found | _mark_blocks(work, tables, 4, 3)) != 0


@routine
def _mark_blocks(work: Work, tables: Tables, height: int, width: int) -> int:
    found = 0
    for top in range(1, tables.rows - height + 1):
        shared = -1
        for row in range(top, top + height):
            shared &= tables.white[row]
        starts, cells = shared, 0
        for shift in range(width):
            starts &= shared >> shift
        for shift in range(width):
            cells |= starts << shift
        for row in range(top, top + height):
            work.crowded[row] |= cells
        found |= cells
    return found


@inlined
def _drop_lone_cells(work: Work, rows: int) -> int:
    """Black out each cell of the trial that is a run by itself, and count those that stay white."""
    count, before = 0, -1
    while count != before:
        count, before = 0, count
        for row in range(1, rows):
            white = work.trial[row]
            work.trial[row] = white & (white << 1 | white >> 1) & (work.trial[row - 1] | work.trial[row + 1])
            count += popcount(work.trial[row])
    return count


@inlined
def _is_shapely(work: Work, rows: int, columns: int, count: int) -> bool:
    """The trial is in one piece, fills its frame, and has no blot."""
    used = 0
    for row in range(rows + 1):
        used |= work.trial[row]
        work.reached[row] = 0
    if not (used & 2 and work.trial[1]) or _has_blot(work, rows, columns):
        return False
    work.reached[1] = 1 << lowest_bit(work.trial[1])
    reached, before = 0, -1
    while reached != before:
        reached, before = 0, reached
        for row in range(1, rows):
            near, grown = (
                work.trial[row] & (work.reached[row - 1] | work.reached[row] | work.reached[row + 1]),
                0,
            )
            while near != grown:
                near, grown = work.trial[row] & (near | near << 1 | near >> 1), near
            work.reached[row] = near
            reached += popcount(near)
    return reached == count


@inlined
def _has_blot(work: Work, rows: int, columns: int) -> bool:
    """Inside the border, four black cells in a line, or two by three."""
    one = two = three = blots = 0
    for row in range(1, rows):
        black = ((1 << columns) - 2) & ~work.trial[row]
        # The columns in which the last four, three, two and one rows are all black.
        four, three, two, one = three & black, two & black, one & black, black
        blots |= four | three & three >> 1 | two & two >> 1 & two >> 2 | one & one >> 1 & one >> 2 & one >> 3
    return blots != 0
