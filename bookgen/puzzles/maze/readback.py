"""Reading a printed maze: which sides of its cells are inked, and which its route crosses."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from bookgen.puzzles.api.reader import Fields, Reader, UnreadableError
from bookgen.puzzles.api.section import View
from bookgen.puzzles.maze.grid import Grid, Pair, Side
from bookgen.puzzles.maze.models import Maze, MazeSection
from bookgen.scan.page import Area, Path, Point, Scan
from bookgen.words import Words

_DOTS = 10
"""To a cell. A line is at a point if it passes through that dot or the next."""
_FAINTEST = 200


class MazeReader(Reader[MazeSection, Maze]):
    def read(self, drawing: Scan, section: MazeSection, view: View, words: Words) -> Fields:
        grid = section.grid
        lines = [path for path in drawing.paths if path.stroke and min(path.stroke[:3]) < _FAINTEST]
        if not lines:
            raise UnreadableError("it has no walls")
        frame = max(lines, key=lambda path: path.area.width * path.area.height)
        area, cell = frame.area, frame.area.width / grid.width
        if abs(area.height / cell - grid.height) > 0.2:
            raise UnreadableError("its outline is not that of its shape and size")
        lines = [path for path in lines if area.meets(path.area) and not _is_covered(drawing, path)]
        pen = (frame.stroke, frame.weight)
        walls = _Ink([path for path in lines if (path.stroke, path.weight) == pen], area, cell)
        route = _Ink([path for path in lines if (path.stroke, path.weight) != pen], area, cell)
        doors = [side for side in grid.outer if not walls.is_at(side)]
        arrows = [path.area for path in drawing.paths if path.fill and not path.stroke]
        marked = (side for side in doors if any(_points_at(arrow, side, area, cell) for arrow in arrows))
        return {
            "passages": {_named(pair) for pair, side in grid.inner.items() if not walls.is_at(side)},
            "doors": [side.cell for side in _from_the_top(doors)],
            "arrows": [side.cell for side in _from_the_top(list(marked))],
            "route": _crossed(grid, route),
        }

    def expected(self, puzzle: Maze, section: MazeSection, view: View, words: Words) -> Fields:
        doors = [puzzle.route[0], puzzle.route[-1]]
        steps = pairwise(puzzle.route) if view is View.ANSWER else ()
        return {
            "passages": set(map(_named, puzzle.passages)),
            "doors": doors,
            "arrows": doors,
            "route": set(map(_named, steps)),
        }


class _Ink:
    """Lines as dots on the grid. The curves are short, so their control points stand in for them."""

    def __init__(self, paths: Sequence[Path], area: Area, cell: float) -> None:
        self._dots: set[tuple[int, int]] = set()
        strokes = [pair for path in paths for contour in path.contours for pair in pairwise(contour)]
        if strokes:
            starts, ends = ((np.array(strokes) - (area.left, area.top)) * _DOTS / cell).transpose(1, 0, 2)
            counts = np.abs(ends - starts).max(axis=1).astype(int) + 2
            owner = np.repeat(np.arange(len(counts)), counts)
            along = (np.arange(len(owner)) - (counts.cumsum() - counts)[owner]) / (counts - 1)[owner]
            dots = np.rint(starts[owner] + along[:, None] * (ends - starts)[owner]).astype(int)
            self._dots = set(zip(*dots.T.tolist(), strict=True))

    def is_at(self, side: Side) -> bool:
        x, y = round(side.middle[0] * _DOTS), round(side.middle[1] * _DOTS)
        return any((x + right, y + down) in self._dots for right in (0, -1, 1) for down in (0, -1, 1))


def _is_covered(drawing: Scan, path: Path) -> bool:
    """By a patch that is painted later within it. The arrows reach outside the walls, and are narrow."""
    later = (solid.area for solid in drawing.solids if solid.order > path.order)
    return any(path.area.holds(patch) or patch.holds(path.area) for patch in later)


def _points_at(arrow: Area, door: Side, area: Area, cell: float) -> bool:
    middle: Point = (area.left + door.middle[0] * cell, area.top + door.middle[1] * cell)
    gap = min(abs(arrow.top - middle[1]), abs(arrow.bottom - middle[1]))
    return abs(arrow.centre[0] - middle[0]) < 0.25 * cell and gap < 0.6 * cell


def _from_the_top(sides: Sequence[Side]) -> list[Side]:
    return sorted(sides, key=lambda side: side.middle[1])


def _crossed(grid: Grid, route: _Ink) -> set[str]:
    return {_named(pair) for pair, side in grid.inner.items() if route.is_at(side)}


def _named(pair: Pair) -> str:
    return f"the way from cell {min(pair)} to cell {max(pair)}"
