"""Reading a printed Futoshiki: its squares, their digits, and which way each sign points."""

from collections.abc import Sequence

from bookgen.puzzles.api.reader import Fields, Reader, UnreadableError
from bookgen.puzzles.api.section import View
from bookgen.puzzles.futoshiki.puzzle import Futoshiki
from bookgen.puzzles.futoshiki.section import FutoshikiSection
from bookgen.scan.grids import Cells, Grid
from bookgen.scan.page import Area, Point, Scan
from bookgen.words import Words


class FutoshikiReader(Reader[FutoshikiSection, Futoshiki]):
    def read(self, drawing: Scan, section: FutoshikiSection, view: View, words: Words) -> Fields:
        squares = max((path.contours for path in drawing.paths if path.stroke), key=len, default=())
        grid = Grid.through((_around(square).centre for square in squares), near=1.0)
        if not grid or len(squares) != grid.rows * grid.columns:
            raise UnreadableError("it has no grid of squares")
        inked = (
            path
            for path in drawing.paths
            if path.fill and grid.area.holds(path.area) and not drawing.is_hidden(path)
        )
        signs = [_sign(contour, grid) for path in inked for contour in path.contours]
        glyphs = drawing.glyphs_in(Area.around(map(_around, squares)))
        return {"cells": grid.text(glyphs), "signs": _by_cell(signs, grid.columns)}

    def expected(self, puzzle: Futoshiki, section: FutoshikiSection, view: View, words: Words) -> Fields:
        return {
            "cells": Cells.of(puzzle.size, puzzle.givens if view is View.PUZZLE else puzzle.solution),
            "signs": _by_cell(puzzle.less, puzzle.size),
        }


def _around(points: Sequence[Point]) -> Area:
    across, down = zip(*points, strict=True)
    return Area(min(across), min(down), max(across), max(down))


def _sign(points: Sequence[Point], grid: Grid) -> tuple[int, int]:
    """The cell at its narrow end, and the cell at its wide end."""
    x, y = _around(points).centre
    for axis, (dx, dy) in enumerate(((grid.cell / 4, 0), (0, grid.cell / 4))):
        before, after = grid.cell_at(x - dx, y - dy), grid.cell_at(x + dx, y + dy)
        if before is not None and after is not None and before != after:
            widest = max(points, key=lambda point: abs(point[1 - axis] - (y, x)[axis]))
            return (before, after) if widest[axis] > (x, y)[axis] else (after, before)
    raise UnreadableError("it has a mark that is not between two squares")


def _by_cell(signs: Sequence[tuple[int, int]], size: int) -> Cells:
    """Each cell's signs to its right and below it, so that a difference is named by row and column."""
    values = [""] * (size * size)
    for smaller, larger in sorted(signs, key=sorted):
        values[min(smaller, larger)] += ("<>" if abs(smaller - larger) == 1 else "^v")[smaller > larger]
    return Cells(size, values)
