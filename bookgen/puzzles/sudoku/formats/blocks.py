"""Grids written a row to a line."""

import itertools
import statistics
from collections.abc import Iterator
from typing import NamedTuple

from bookgen.errors import Problem
from bookgen.puzzles.sudoku.formats.cells import KEEP_AS_TEXT, strangers
from bookgen.puzzles.sudoku.puzzle import DIGITS
from bookgen.puzzles.sudoku.shape import BOXES

_LONGEST_HEADING = len("2027-01-31")


class Written(NamedTuple):
    place: str
    cells: str


Block = list[Written]
"""Rows with no empty line between them."""


def join_rows(blocks: list[Block]) -> Iterator[Written | Problem]:
    """Each grid in one string, placed at its first row.

    Empty lines may part grids or the bands of one grid, so blocks are joined only where they add up: a
    missing row must never be made good from the next puzzle.
    """
    blocks = [rows for block in blocks if (rows := _without_heading(block))]
    for (size, _), run in itertools.groupby(
        blocks, lambda rows: (_width(rows), len(rows) % _width(rows) == 0)
    ):
        yield from _grids(list(run), size)


def _width(block: Block) -> int:
    widths = [len(row.cells) for row in block]
    if len(block) == 9 and 9 in widths:
        return 9
    return max(statistics.multimode([width for width in widths if width in BOXES] or [9]))


def _without_heading(block: Block) -> Block:
    """Drop a puzzle's number, a count or a date that stands above the grid or by itself."""
    first, *rest = block
    if not rest:
        is_row = len(first.cells) == 9 or len(first.cells) > _LONGEST_HEADING or ".." in first.cells
        return block if is_row else []
    size = _width(rest)
    return rest if len(first.cells) != size and (size == 16 or len(rest) % size == 0) else block


def _grids(blocks: list[Block], size: int) -> Iterator[Written | Problem]:
    rows = [row for block in blocks for row in block]
    if size == 16 and (len(rows) % 16 or _are_4x4s(rows)):
        yield from rows
    elif not _add_up(blocks, size):
        yield _misshapen(rows, size) or Problem(
            f"{len(rows)} rows from here do not make whole grids of {size}",
            f"give each grid {size} rows, with . or 0 for a blank",
            place=rows[0].place,
        )
    else:
        for start in range(0, len(rows), size):
            grid = rows[start : start + size]
            yield _misshapen(grid, size) or Written(grid[0].place, "".join(row.cells for row in grid))


def _are_4x4s(rows: Block) -> bool:
    """Sixteen cells are either a row of a 16x16 or the whole of a 4x4."""
    return sum(not strangers(row.cells, 4) for row in rows) * 2 > len(rows)


def _add_up(blocks: list[Block], size: int) -> bool:
    rows = 0
    for block in blocks:
        if size // 3 <= len(block) < size < rows % size + len(block):
            return False
        rows += len(block)
    return rows % size == 0


def _misshapen(rows: Block, size: int) -> Problem | None:
    for place, cells in rows:
        cause = f"this row has {len(cells)} cells, not {size}"
        if len(cells) < size and cells.isdecimal() and not cells.startswith("0"):
            return Problem(
                f"{cause}: a spreadsheet may have dropped its leading zeros", KEEP_AS_TEXT, place=place
            )
        if len(cells) != size:
            return Problem(cause, "write every cell, with . or 0 for a blank", place=place)
        if wrong := strangers(cells, size):
            fix = f"use 1 to {DIGITS[size - 1]}, with . or 0 for a blank"
            return Problem(f"{wrong[0]!r} is no digit of a {size}x{size}", fix, place=place)
    return None
