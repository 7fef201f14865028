"""Boards in print: their tiles, and the marks that show a swap and what it removes."""

import functools
from collections.abc import Collection, Iterable, Sequence

from bookgen.graphics.marks import (
    Contour,
    Figure,
    Ink,
    Mark,
    Path,
    Pen,
    Placed,
    Style,
    Tint,
    polygon,
    polyline,
    rectangle,
)
from bookgen.graphics.symbols import symbol
from bookgen.puzzles.match3 import rules
from bookgen.puzzles.match3.models import EMPTY, TILES, Swap
from bookgen.puzzles.match3.rules import Cell, Rows

EDGE = 1.0
"""Around the cells, for the outer half of the frame and of any ring."""

_MARKED = Tint("#ffe9a3", 0.8)
_RULES = Tint("#b9b9b9", 0.7)
_TILE, _MARKED_BOARD_TILE = 0.7, 0.6
"""Shares of a cell. The smaller leaves room for rings and arrows."""


def board_size(rows: int, columns: int, cell: float) -> tuple[float, float]:
    return columns * cell + 2 * EDGE, rows * cell + 2 * EDGE


@functools.lru_cache(maxsize=64)
def blank_board(rows: int, columns: int, cell: float) -> Figure:
    width, height = columns * cell, rows * cell
    between = [polyline((EDGE + n * cell, EDGE), (EDGE + n * cell, EDGE + height)) for n in range(1, columns)]
    between += [polyline((EDGE, EDGE + n * cell), (EDGE + width, EDGE + n * cell)) for n in range(1, rows)]
    frame = Path((rectangle(EDGE, EDGE, width, height, 0.22 * cell),), Pen.SMALL_BOX, stroke=Ink.ACCENT)
    marks = (Path(tuple(between), Pen.CELL, stroke=_RULES), frame)
    return Figure(*board_size(rows, columns, cell), marks, shared=True)


def board_figure(
    board: Rows, cell: float, style: Style, swaps: Sequence[Swap] = (), shaded: Collection[Cell] = ()
) -> Figure:
    """Each swap is ringed, and the `shaded` cells stand out."""
    blank = blank_board(len(board), len(board[0]), cell)
    marks: list[Mark] = []
    if shaded:
        patches = (_patch((*each, *each), cell, 0.0, 0.22) for each in sorted(shaded))
        marks.append(Path(tuple(patches), fill=_MARKED))
    marks.append(Placed(blank))
    marks += _tiles(board, cell, (_MARKED_BOARD_TILE if swaps else _TILE) * cell, style)
    if swaps:
        pen = Pen.EMPHASIS if cell >= 22 else Pen.OUTLINE
        marks.append(Path(tuple(_patch(swap, cell, 0.07, 0.3) for swap in swaps), pen))
        marks.append(Path(tuple(_link(swap, cell) for swap in swaps), fill=Ink.TEXT))
    return Figure(blank.width, blank.height, marks)


def swap_figure(board: Rows, swap: Swap, cell: float, style: Style) -> Figure:
    """One swap, with every tile that its cascade removes shaded where it stands now."""
    return board_figure(board, cell, style, [swap], _doomed(board, swap))


def _doomed(board: Rows, swap: Swap) -> list[Cell]:
    exchanged = {swap[:2]: swap[2:], swap[2:]: swap[:2]}
    # For each column from the bottom up, the cell that each tile started in.
    origins = [
        [exchanged.get((row, column), (row, column)) for row in reversed(range(len(board)))]
        for column in range(len(board[0]))
    ]
    waves = rules.cascade(board, swap)[0]
    return [
        origins[column].pop(len(board) - 1 - row) for wave in waves for row, column in sorted(wave.vanishing)
    ]


def _tiles(board: Rows, cell: float, size: float, style: Style) -> Iterable[Placed]:
    inset = EDGE + (cell - size) / 2
    for row, text in enumerate(board):
        for column, tile in enumerate(text):
            if tile != EMPTY:
                figure = symbol(TILES.index(tile), size, style, "tile")
                yield Placed(figure, inset + column * cell, inset + row * cell)


def _patch(corners: Swap, cell: float, inset: float, radius: float) -> Contour:
    """A rounded box over the cells from one corner to the other. `inset` and `radius` are in cells."""
    top, left, bottom, right = corners
    width, height = right - left + 1 - 2 * inset, bottom - top + 1 - 2 * inset
    x, y = EDGE + (left + inset) * cell, EDGE + (top + inset) * cell
    return rectangle(x, y, width * cell, height * cell, radius * cell)


def _link(swap: Swap, cell: float) -> Contour:
    """A two-headed arrow between the tiles, which tells the pairs apart where rings overlap."""
    top, left, bottom, right = swap
    x, y = EDGE + (left + right + 1) / 2 * cell, EDGE + (top + bottom + 1) / 2 * cell
    half = [(-0.21, 0.0), (-0.05, 0.16), (-0.05, 0.05), (0.05, 0.05), (0.05, 0.16)]
    points = half + [(-along, -across) for along, across in half]
    if left == right:
        points = [point[::-1] for point in points]
    return polygon(*((x + dx * cell, y + dy * cell) for dx, dy in points))
