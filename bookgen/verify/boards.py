"""Finding Sudoku boards on a page by their lines alone, and the areas that walls divide them into."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bookgen.puzzles.sudoku.shape import BOXES, SAMURAI_CORNERS, SAMURAI_SIDE
from bookgen.verify.scan import Area, Mark, Point, Scan

_NEAR = 0.3


class Line(NamedTuple):
    """A straight stretch, level or upright: `at` is the coordinate that its two ends share."""

    upright: bool
    at: float
    start: float
    end: float


class Board(NamedTuple):
    area: Area
    side: int
    """Cells across."""
    lines: Mark
    """The path that its cell lines belong to."""

    @property
    def cell(self) -> float:
        return (self.area.right - self.area.left) / self.side

    def cell_at(self, x: float, y: float) -> int | None:
        left, top, right, bottom = self.area
        if not (left < x < right and top < y < bottom):
            return None
        return int((y - top) / (bottom - top) * self.side) * self.side + int((x - left) / self.cell)


def lines_of(contours: Iterable[Sequence[Point]]) -> Iterator[Line]:
    for contour in contours:
        for (x1, y1), (x2, y2) in itertools.pairwise(contour):
            if abs(x1 - x2) < 0.02:
                yield Line(True, x1, *((y1, y2) if y1 < y2 else (y2, y1)))
            elif abs(y1 - y2) < 0.02:
                yield Line(False, y1, *((x1, x2) if x1 < x2 else (x2, x1)))


def find_boards(scan: Scan) -> list[Board]:
    """Squares that the page's finest solid lines cross at even steps, both ways."""
    solid = [path for path in scan.paths if path.stroke and not path.fill and not scan.is_dashed(path)]
    finest = min((path.weight for path in solid), default=0.0)
    spans: dict[tuple[bool, float, float], list[tuple[float, Mark]]] = defaultdict(list)
    for path in solid:
        if path.weight < 1.5 * finest or path.weight < 1:
            for upright, at, start, end in lines_of(scan.contours(path)):
                spans[upright, round(start, 1), round(end, 1)].append((at, path))
    fewest = min(BOXES) - 1
    levels, uprights = (
        [key for key in spans if key[0] == way and len(spans[key]) >= fewest] for way in (False, True)
    )
    boards = []
    for across, down in itertools.product(levels, uprights):
        area = Area(across[1], down[1], across[2], down[2])
        if abs(area.right - area.left - area.bottom + area.top) < _NEAR:
            rows = [line for line in spans[across] if area.top + _NEAR < line[0] < area.bottom - _NEAR]
            columns = [line for line in spans[down] if area.left + _NEAR < line[0] < area.right - _NEAR]
            side = _steps([at for at, _ in rows], area.top, area.bottom)
            if side in BOXES and side == _steps([at for at, _ in columns], area.left, area.right):
                boards.append(Board(area, side, rows[0][1]))
    return _with_samurai(boards)


def _steps(places: list[float], start: float, end: float) -> int | None:
    """How many equal parts these lines cut the span into."""
    step = (end - start) / (len(places) + 1)
    even = all(abs(at - start - index * step) < _NEAR for index, at in enumerate(sorted(places), 1))
    return len(places) + 1 if even else None


def _with_samurai(boards: list[Board]) -> list[Board]:
    """Five grids that overlap at their corners are one board."""
    for first in [board for board in boards if board.side == 9]:
        left, top, cell = first.area.left, first.area.top, first.cell
        corners = [(left + column * cell, top + row * cell) for row, column in SAMURAI_CORNERS]
        grids = [board for board in boards if any(math.dist(board.area[:2], at) < 1 for at in corners)]
        if len(grids) == len(corners):
            whole = Area(left, top, *max(grid.area[2:] for grid in grids))
            boards = [
                *(board for board in boards if board not in grids),
                Board(whole, SAMURAI_SIDE, first.lines),
            ]
    return boards


def walls_of(board: Board, lines: Iterable[Line]) -> set[tuple[int, int]]:
    """The pairs of neighbouring cells that a line runs between, on their border or a little inside it."""
    (left, top, _, _), side, cell = board.area, board.side, board.cell
    walls = set()
    for upright, at, start, end in lines:
        across, along = (left, top) if upright else (top, left)
        border = round((at - across) / cell)
        if 0 < border < side:
            for place in range(
                math.ceil((start - along) / cell - 0.5), math.ceil((end - along) / cell - 0.5)
            ):
                after = place * side + border if upright else border * side + place
                walls.add((after - (1 if upright else side), after))
    return walls


def borders_of(areas: Iterable[Iterable[int]], side: int) -> set[tuple[int, int]]:
    """The pairs of neighbouring cells that are not in the same area."""
    owner = {cell: index for index, cells in enumerate(areas) for cell in cells}
    beside = ((cell - 1, cell) for cell in range(side * side) if cell % side)
    below = ((cell - side, cell) for cell in range(side, side * side))
    return {
        (one, other) for one, other in itertools.chain(beside, below) if owner.get(one) != owner.get(other)
    }


def covered_cells(board: Board, contours: Iterable[Sequence[Point]]) -> set[int]:
    """The cells whose middles lie inside an outline of level and upright lines."""
    uprights = [line for line in lines_of(contours) if line.upright]
    cells: set[int] = set()
    for row in range(board.side):
        y = board.area.top + (row + 0.5) * board.cell
        edges = sorted(
            round((at - board.area.left) / board.cell) for _, at, start, end in uprights if start < y < end
        )
        for start, end in zip(edges[::2], edges[1::2], strict=False):
            cells.update(range(row * board.side + start, row * board.side + end))
    return cells
