"""The stage that draws a jigsaw's regions, by trading cells between neighbours.

It starts from the boxes. A trade must keep both regions connected and may not make either more like a
box or a line. Trades that lengthen the borders are taken only now and then, which keeps the pieces chunky.
"""

from bookgen.jit import routine
from bookgen.puzzles import chance
from bookgen.puzzles.latin.ladder.state import State
from bookgen.puzzles.latin.tables import Tables, beside, link
from bookgen.puzzles.sudoku.generate.work import Order, Work

_TRIES_A_CELL = 24
_FREE_TRIES_A_CELL = 8
"""The first trades need only stay connected. Otherwise a small grid ends in one of a few layouts."""


def draw_regions(work: Work, tables: Tables, order: Order, state: State) -> bool:
    size = tables.size
    for cell in range(tables.span):
        row, column = divmod(cell, size)
        box = row // order.box_rows * order.box_rows + column * order.box_rows // size
        work.labels[cell] = work.places[cell, 0] = box
        work.places[cell, 1], work.places[cell, 2] = row, column
    _write_regions(work, tables)
    for turn in range(_TRIES_A_CELL * tables.span):
        _try_trade(work, tables, turn < _FREE_TRIES_A_CELL * tables.span)
    _write_regions(work, tables)
    link(tables)
    plainness = 0
    for region in range(size):
        plainness += _plainness(work, tables, region)
    return plainness == 0


@routine
def _write_regions(work: Work, tables: Tables) -> None:
    """Number the regions and list their cells in reading order, as `shape_of` does."""
    numbers, filled = work.masks, work.turns
    for region in range(tables.size):
        numbers[region], filled[region] = -1, 0
    regions = 0
    for cell in range(tables.span):
        if numbers[work.labels[cell]] < 0:
            numbers[work.labels[cell]] = regions
            regions += 1
        region = numbers[work.labels[cell]]
        work.labels[cell] = region
        tables.house_cells[region, filled[region]] = cell
        filled[region] += 1


@routine
def _try_trade(work: Work, tables: Tables, free: bool) -> None:
    ours, our_slot = chance.below(work.random, tables.size), chance.below(work.random, tables.size)
    given = tables.house_cells[ours, our_slot]
    across = beside(tables, given, chance.below(work.random, 4))
    if across < 0 or work.labels[across] == ours:
        return
    theirs = work.labels[across]
    border = 0
    for slot in range(tables.size):
        border |= (_joins(work, tables, tables.house_cells[theirs, slot], ours) > 0) << slot
    their_slot = chance.one_bit_of(work.random, border)
    taken = tables.house_cells[theirs, their_slot]

    joins = _joins(work, tables, given, ours) + _joins(work, tables, taken, theirs)
    plainness = _plainness(work, tables, ours) + _plainness(work, tables, theirs)
    _trade(work, tables, ours, our_slot, theirs, their_slot)
    lost = joins - _joins(work, tables, given, theirs) - _joins(work, tables, taken, ours)
    plainer = _plainness(work, tables, ours) + _plainness(work, tables, theirs) - plainness
    welcome = (
        free or plainer < 0 or (plainer == 0 and chance.below(work.random, 1 + 2 * max(lost, 0) * lost) == 0)
    )
    if not (welcome and _is_connected(work, tables, ours) and _is_connected(work, tables, theirs)):
        _trade(work, tables, ours, our_slot, theirs, their_slot)


@routine
def _trade(work: Work, tables: Tables, ours: int, our_slot: int, theirs: int, their_slot: int) -> None:
    given, taken = tables.house_cells[ours, our_slot], tables.house_cells[theirs, their_slot]
    tables.house_cells[ours, our_slot], tables.house_cells[theirs, their_slot] = taken, given
    work.labels[taken], work.labels[given] = ours, theirs


@routine
def _joins(work: Work, tables: Tables, cell: int, region: int) -> int:
    """How many of a cell's four neighbours are in a region."""
    joins = 0
    for direction in range(4):
        neighbour = beside(tables, cell, direction)
        joins += neighbour >= 0 and work.labels[neighbour] == region
    return joins


@routine
def _plainness(work: Work, tables: Tables, region: int) -> int:
    """By how many cells a region has over two thirds of itself in one box or line; 1 more for a rectangle."""
    size = tables.size
    boxes = rows = columns = most = 0  # Each of the three is sixteen counters of four bits.
    height = width = 0
    for cell in tables.house_cells[region, :size]:
        box, row, column = 4 * work.places[cell, 0], 4 * work.places[cell, 1], 4 * work.places[cell, 2]
        height, width = height + (rows >> row & 15 == 0), width + (columns >> column & 15 == 0)
        boxes, rows, columns = boxes + (1 << box), rows + (1 << row), columns + (1 << column)
        most = max(most, boxes >> box & 15, rows >> row & 15, columns >> column & 15)
    return int(max(0, most - (2 * size + 2) // 3) + (height * width == size))


@routine
def _is_connected(work: Work, tables: Tables, region: int) -> bool:
    """Flood the region from one cell, marking the cells reached with a label that no region has."""
    reached, count, done = work.turns, 1, 0
    reached[0] = tables.house_cells[region, 0]
    work.labels[reached[0]] = tables.size
    while done < count:
        for direction in range(4):
            neighbour = beside(tables, reached[done], direction)
            if neighbour >= 0 and work.labels[neighbour] == region:
                work.labels[neighbour] = tables.size
                reached[count] = neighbour
                count += 1
        done += 1
    for index in range(count):
        work.labels[reached[index]] = region
    return bool(count == tables.size)
