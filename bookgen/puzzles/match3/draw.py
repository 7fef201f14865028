"""Boards in print: their tiles, and the marks that show a swap and what it removes."""

import functools
from collections.abc import Iterator, Mapping, Sequence

from bookgen.graphics.marks import (
    Contour,
    Face,
    Figure,
    Ink,
    Mark,
    Path,
    Pen,
    Placed,
    Style,
    Text,
    Tint,
    polygon,
    polyline,
    rectangle,
)
from bookgen.graphics.outlines import stamp
from bookgen.graphics.symbols import SYMBOLS, symbol
from bookgen.puzzles.match3.models import EMPTY, TILES, Swap
from bookgen.puzzles.match3.rules import Cell, Rows

EDGE = 1.0
"""Around the cells, for the outer half of the frame and of any ring."""

_MARKED = Tint("#ffe9a3", 0.82)
_RULES = Tint("#b9b9b9", 0.7)
_FADING = 0.55
"""The share of white in a faint tile's ink."""
_CORNER_NUMBERS = 1.65
"""The least cell, in sizes of type, that holds a wave's number beside its tile."""
_TILE, _MARKED_BOARD_TILE = 0.7, 0.56
"""Shares of a cell. The smaller leaves room for arrows and numbers."""
_SHIFT = 0.13
"""How far a tile moves down and to the right for its number, in cells."""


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


def board_figure(board: Rows, cell: float, style: Style) -> Figure:
    tiles = (_centred(symbol(index, _TILE * cell, style, "tile"), at, cell) for at, index in _tiles(board))
    blank = blank_board(len(board), len(board[0]), cell)
    return Figure(blank.width, blank.height, [Placed(blank), *tiles])


def swaps_figure(board: Rows, swaps: Sequence[Swap], cell: float, style: Style) -> Figure:
    """An arrow for each swap, over faint tiles. Each has a border to itself, so no two ever cross."""
    size = _MARKED_BOARD_TILE * cell
    tiles = (_centred(_faint(index, size, style), at, cell) for at, index in _tiles(board))
    arrows = Path(tuple(_arrow(swap, cell, 1.45 * cell) for swap in swaps), fill=Ink.TEXT)
    blank = blank_board(len(board), len(board[0]), cell)
    return Figure(blank.width, blank.height, [Placed(blank), *tiles, arrows])


def waves_figure(
    board: Rows, swap: Swap | None, waves: Mapping[Cell, int], cell: float, style: Style
) -> Figure:
    """The swap is ringed, and each tile that vanishes is shaded and has the number of its wave, unless 0."""
    blank = blank_board(len(board), len(board[0]), cell)
    patches = tuple(_patch((*at, *at), cell) for at in sorted(waves))
    marks: list[Mark] = [Path(patches, fill=_MARKED)] if waves else []
    marks.append(Placed(blank))
    numbers = []
    for at, index in _tiles(board):
        if waves.get(at):
            tile, number = _numbered(index, waves[at], at, cell, style)
            marks.append(tile)
            numbers.append(number)
        else:
            marks.append(_centred(symbol(index, _MARKED_BOARD_TILE * cell, style, "tile"), at, cell))
    if swap:
        marks.append(Path((_patch(swap, cell, 0.25),), Pen.BOLD if cell >= 26 else Pen.EMPHASIS))
        marks.append(Path((_arrow(swap, cell, 0.9 * cell, _SHIFT),), fill=Ink.TEXT))
    return Figure(blank.width, blank.height, [*marks, *numbers])


def least_type(style: Style) -> float:
    return max(7.0, style.min_type)


def _numbered(index: int, wave: int, at: Cell, cell: float, style: Style) -> tuple[Placed, Text]:
    """The number stands in the corner or, where it would not fit there, on the tile's white shape."""
    size = max(least_type(style), 0.42 * cell)
    if cell >= _CORNER_NUMBERS * size and wave < 10:
        tile = _centred(symbol(index, 0.52 * cell, style, "tile"), at, cell, _SHIFT)
        across, down = 0.09 * cell + 0.25 * size, 0.09 * cell + 0.325 * size
    else:
        tile = _centred(_white(index, 0.9 * cell, style), at, cell)
        across = down = cell / 2
    x, y = EDGE + at[1] * cell + across, EDGE + at[0] * cell + down
    return tile, Text(str(wave), x, y + 0.325 * size, size, Face.GIVEN, anchor="middle")


def _white(index: int, size: float, style: Style) -> Figure:
    """Even its curves' control points stay within `size`, since a PDF's reader measures a shape by them."""
    segments = [segment for contour in SYMBOLS[index].contours for segment in contour.segments]
    axes = ([value for segment in segments for value in segment[axis::2]] for axis in (0, 1))
    reach = max(1.0, *(max(values) - min(values) for values in axes))
    return symbol(index, size / reach, style, "solid", Ink.PAPER)


@functools.lru_cache(maxsize=256)
def _faint(index: int, size: float, style: Style) -> Figure:
    _, (rgb, grey), contours = SYMBOLS[index]
    mixed = bytes(round(level + _FADING * (255 - level)) for level in bytes.fromhex(rgb[1:]))
    return stamp(contours, size, style, Tint(f"#{mixed.hex()}", grey + _FADING * (1 - grey)), Ink.MUTED)


def _tiles(board: Rows) -> Iterator[tuple[Cell, int]]:
    for row, text in enumerate(board):
        yield from (((row, column), TILES.index(tile)) for column, tile in enumerate(text) if tile != EMPTY)


def _centred(tile: Figure, at: Cell, cell: float, shift: float = 0.0) -> Placed:
    """`shift` is down and to the right, in cells."""
    inset = EDGE + (0.5 + shift) * cell - tile.width / 2
    return Placed(tile, inset + at[1] * cell, inset + at[0] * cell)


def _patch(corners: Swap, cell: float, inset: float = 0.0) -> Contour:
    """A rounded box over the cells from one corner to the other."""
    top, left, bottom, right = corners
    width, height = (right - left + 1) * cell - 2 * inset, (bottom - top + 1) * cell - 2 * inset
    return rectangle(EDGE + left * cell + inset, EDGE + top * cell + inset, width, height, 0.22 * cell)


def _arrow(swap: Swap, cell: float, size: float, shift: float = 0.0) -> Contour:
    """Two-headed, across the border between the tiles. `shift` is along that border, in cells."""
    top, left, bottom, right = swap
    x, y = EDGE + (left + right + 1) / 2 * cell, EDGE + (top + bottom + 1) / 2 * cell
    half = [(-0.21, 0.0), (-0.07, 0.13), (-0.07, 0.04), (0.07, 0.04), (0.07, 0.13)]
    points = half + [(-along, -across) for along, across in half]
    offsets = [(along * size, across * size + shift * cell) for along, across in points]
    if left == right:
        offsets = [offset[::-1] for offset in offsets]
    return polygon(*((x + dx, y + dy) for dx, dy in offsets))
