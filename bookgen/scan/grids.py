"""Finding a grid by its lines, and what stands in and between its cells. Cells count from 0, row by row."""

import functools
import itertools
import math
import operator
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bookgen.scan.page import Area, Contours, Glyph, Path, Picture, Point, Scan
from bookgen.scan.symbols import Symbol

_NEAR = 0.3


class GridLine(NamedTuple):
    """A straight stretch, level or upright: `at` is the coordinate that its two ends share."""

    upright: bool
    at: float
    start: float
    end: float


class Cells(NamedTuple):
    """What each cell holds, with "" for nothing. As a field, a difference is named by row and column."""

    columns: int
    values: Sequence[str | Symbol]

    @staticmethod
    def of(columns: int, characters: Iterable[str], blanks: str = ". ") -> "Cells":
        return Cells(columns, ["" if each in blanks else each for each in characters])


class Walls(NamedTuple):
    """The pairs of neighbouring cells that a line runs between, each with the lower number first."""

    columns: int
    pairs: frozenset[tuple[int, int]]

    @staticmethod
    def around(areas: Iterable[Iterable[int]], rows: int, columns: int) -> "Walls":
        """Those that divide a grid into these cages or regions."""
        owner = {cell: index for index, cells in enumerate(areas) for cell in cells}
        beside = ((cell - 1, cell) for cell in range(rows * columns) if cell % columns)
        below = ((cell - columns, cell) for cell in range(columns, rows * columns))
        pairs = itertools.chain(beside, below)
        return Walls(columns, frozenset(pair for pair in pairs if owner.get(pair[0]) != owner.get(pair[1])))


class Grid(NamedTuple):
    area: Area
    rows: int
    columns: int

    @staticmethod
    def through(middles: Iterable[Point], near: float) -> "Grid | None":
        """A grid with no lines of its own, from the middles of its letters or boxes.

        Middles less than `near` apart are in one row or column. None if they are not evenly spaced.
        """
        points = list(middles)
        across, down = (_steps([point[axis] for point in points], near) for axis in (0, 1))
        if not (across and down):
            return None
        (left, right, columns), (top, bottom, rows) = across, down
        x, y = (right - left) / columns / 2, (bottom - top) / rows / 2
        return Grid(Area(left - x, top - y, right + x, bottom + y), rows + 1, columns + 1)

    @property
    def cell(self) -> float:
        """The width of a cell."""
        return self.area.width / self.columns

    def cell_at(self, x: float, y: float) -> int | None:
        left, top, right, bottom = self.area
        if not (left <= x < right and top <= y < bottom):
            return None
        return int((y - top) / (bottom - top) * self.rows) * self.columns + int((x - left) / self.cell)

    def area_of(self, cell: int) -> Area:
        row, column = divmod(cell, self.columns)
        width, height = self.cell, self.area.height / self.rows
        left, top = self.area.left + column * width, self.area.top + row * height
        return Area(left, top, left + width, top + height)

    def text(self, glyphs: Iterable[Glyph], zone: Area | None = None) -> Cells:
        """Each cell's characters from left to right.

        With a `zone`, measured in shares of a cell, only those count whose middles are in it.
        """
        (left, top, right, bottom), rows, columns = self
        across, down = columns / (right - left), rows / (bottom - top)
        values = [""] * (rows * columns)
        if zone:
            glyphs = [g for g in glyphs if zone.has((g[1] - left) * across % 1, (g[0] - top) * down % 1)]
        for y, x, character, _ in sorted(glyphs, key=_ACROSS):
            if left <= x < right and top <= y < bottom:
                values[math.floor((y - top) * down) * columns + math.floor((x - left) * across)] += character
        return Cells(columns, values)

    def symbols(self, scan: Scan) -> Cells:
        """The shape or picture that is in view in the middle of each cell, and fills much of it."""
        values: list[str | Symbol] = [""] * (self.rows * self.columns)
        marks: list[Path | Picture] = [*scan.paths, *scan.pictures]
        for mark in marks:
            cell = self.cell_at(*mark.area.centre)
            if cell is None or not 0.35 < max(mark.area.width, mark.area.height) / self.cell < 0.95:
                continue
            if math.dist(mark.area.centre, self.area_of(cell).centre) < 0.3 * self.cell:
                values[cell] = (
                    "two shapes" if values[cell] else "" if scan.is_hidden(mark) else Symbol.of(mark)
                )
        return Cells(self.columns, values)

    def walls(self, paths: Iterable[Path]) -> Walls:
        """Where these paths run between cells, on their border or a little inside it."""
        (left, top, _, _), cell = self.area, round(self.cell, 3)
        found = [
            _walls(
                outline, round(area.left - left, 1), round(area.top - top, 1), cell, self.rows, self.columns
            )
            for _, area, *_, outline in paths
        ]
        return Walls(self.columns, found[0] if len(found) == 1 else frozenset().union(*found))

    def filled(self, paths: Sequence[Path]) -> set[int]:
        """The cells whose middles these paths enclose."""
        middles = [self.area_of(cell).centre for cell in range(self.rows * self.columns)] if paths else []
        return {cell for path in paths for cell, middle in enumerate(middles) if path.encloses(*middle)}


_ACROSS = operator.itemgetter(1)


def find_grids(scan: Scan) -> list[Grid]:
    """In the order of painting. A grid is one stroked path whose level and upright lines make square cells.

    Lines may be missing, as in a maze or a crossword. Of grids that lie on one another the finest counts.
    """
    grids = [
        Grid(path.area, *size)
        for path in scan.paths
        if path.stroke and not path.curved and not path.dashed and (size := _ruling(path.outline))
    ]
    kept: list[Grid] = []
    for grid in sorted(grids, key=lambda grid: -grid.rows * grid.columns):
        if not any(finer.area.has(*grid.area.centre) for finer in kept):
            kept.append(grid)
    return sorted(kept, key=grids.index)


def lines_of(contours: Contours) -> Iterator[GridLine]:
    for contour in contours:
        for (x1, y1), (x2, y2) in itertools.pairwise(contour):
            if abs(x1 - x2) < 0.02:
                yield GridLine(True, x1, min(y1, y2), max(y1, y2))
            elif abs(y1 - y2) < 0.02:
                yield GridLine(False, y1, min(x1, x2), max(x1, x2))


@functools.lru_cache(maxsize=64)
def _ruling(outline: Contours) -> tuple[int, int] | None:
    """Rows and columns."""
    points = [point for contour in outline for point in contour]
    across, down = (_steps([point[axis] for point in points], _NEAR) for axis in (0, 1))
    if not (across and down) or min(across[2], down[2]) < 2:
        return None
    is_square = abs(across[1] / across[2] - down[1] / down[2]) < _NEAR
    is_level = len(list(lines_of(outline))) == len(points) - len(outline)
    return (down[2], across[2]) if is_square and is_level else None


def _steps(places: Iterable[float], near: float) -> tuple[float, float, int] | None:
    """The first place, the last, and the number of equal steps between them that all places fall on."""
    groups: list[list[float]] = []
    for place in sorted(places):
        if groups and place - groups[-1][-1] < near:
            groups[-1].append(place)
        else:
            groups.append([place])
    if len(groups) < 2:
        return None
    stops = [group[len(group) // 2] for group in groups]
    gaps = [after - before for before, after in itertools.pairwise(stops)]
    least = min(gaps)
    count = sum(round(gap / least) for gap in gaps)
    step = (stops[-1] - stops[0]) / count
    even = step > 2 * near and all(abs(math.remainder(stop - stops[0], step)) < near for stop in stops)
    return (stops[0], stops[-1], count) if even else None


@functools.lru_cache(maxsize=64)
def _walls(
    outline: Contours, x: float, y: float, cell: float, rows: int, columns: int
) -> frozenset[tuple[int, int]]:
    walls = set()
    for upright, at, start, end in lines_of(outline):
        across, along, borders, places = (x, y, columns, rows) if upright else (y, x, rows, columns)
        border = round((at + across) / cell)
        if 0 < border < borders:
            first, last = (math.ceil((tip + along) / cell - 0.5) for tip in (start, end))
            for place in range(max(first, 0), min(last, places)):
                after = place * columns + border if upright else border * columns + place
                walls.add((after - (1 if upright else columns), after))
    return frozenset(walls)
