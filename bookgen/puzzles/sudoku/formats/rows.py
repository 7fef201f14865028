"""Grids written a row to a line."""

import itertools
import re
import statistics
from collections.abc import Iterator
from typing import NamedTuple

from bookgen.errors import InputError, Problem
from bookgen.puzzles.sudoku.formats.cells import check_cells, strangers
from bookgen.puzzles.sudoku.formats.lines import RULE
from bookgen.puzzles.sudoku.shape import BOXES


class GridRow(NamedTuple):
    place: str
    cells: str


def join_rows(rows: list[GridRow]) -> Iterator[GridRow | Problem]:
    """Each grid in one string, placed at its first row.

    Empty lines may part grids or the bands of one grid, so blocks are joined only where they add up: a
    missing row must never be made good from the next puzzle.
    """
    parted = itertools.groupby(_only_rows(rows), lambda row: bool(row.cells))
    for (size, _), run in itertools.groupby((list(block) for filled, block in parted if filled), _shape):
        yield from _grids(list(run), size)


def _only_rows(rows: list[GridRow]) -> Iterator[GridRow]:
    """Without rules, and without a puzzle's number where a grid starts."""
    blanks = {(len(cells), each) for _, cells in rows if not RULE.fullmatch(cells) for each in set(cells)}
    blanks |= {(size, ".") for size in BOXES}
    # A line of dashes is an empty row where other rows of its width have dashes for blanks.
    rows = [row for row in rows if all((len(row.cells), each) in blanks for each in row.cells)]
    widths, at, begun = [0, *(len(row.cells) for row in rows if row.cells), 0], 0, 0
    for row in rows:
        at += bool(row.cells)
        is_number = re.fullmatch(r"\d{1,6}\.?", row.cells) and not (begun and begun % widths[at - 1])
        is_heading = is_number and (widths[at] < 4 or widths[at] not in (widths[at - 1], widths[at + 1]))
        begun = begun + 1 if row.cells and not is_heading else 0
        if not is_heading:
            yield row


def _shape(block: list[GridRow]) -> tuple[int, bool]:
    """The size of its grids, and whether they are whole."""
    widths = [len(row.cells) for row in block if len(row.cells) in BOXES] or [9]
    size = 9 if len(block) == 9 and 9 in widths else max(statistics.multimode(widths))
    return size, len(block) % size == 0


def _grids(blocks: list[list[GridRow]], size: int) -> Iterator[GridRow | Problem]:
    rows = [row for block in blocks for row in block]
    # A separator after every row of a spreadsheet reads as one more blank.
    ends, extra = {(len(cells) - 1, cells[-1]) for _, cells in rows}, len(rows[0].cells) - 1
    if ends == {(extra, ".")} and extra in BOXES and extra + 1 not in BOXES and len(rows) % extra == 0:
        yield from _grids([[GridRow(place, cells[:-1]) for place, cells in each] for each in blocks], extra)
    # Sixteen cells are either a row of a 16x16 or the whole of a 4x4.
    elif size == 16 and sum(not strangers(row.cells, 4) for row in rows) * 2 > len(rows):
        yield from rows
    elif _add_up(blocks, size):
        for grid in (rows[start : start + size] for start in range(0, len(rows), size)):
            yield _misshapen(grid, size) or GridRow(grid[0].place, "".join(row.cells for row in grid))
    else:
        cause = f"{len(rows)} rows from here do not make whole grids of {size}"
        fix = f"give each grid {size} rows, with . or 0 for a blank; start any other line with #"
        yield _misshapen(rows, size) or Problem(cause, fix, place=rows[0].place)


def _add_up(blocks: list[list[GridRow]], size: int) -> bool:
    rows = 0
    for block in blocks:
        if size // 3 <= len(block) < size < rows % size + len(block):
            return False
        rows += len(block)
    return rows % size == 0


def _misshapen(rows: list[GridRow], size: int) -> Problem | None:
    for place, cells in rows:
        try:
            check_cells(cells, size, "row", size)
        except InputError as error:
            return Problem(error.problems[0].cause, error.problems[0].fix, place=place)
    return None
