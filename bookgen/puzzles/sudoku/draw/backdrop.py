"""The empty board: shading, cell lines, boxes or regions, and cages."""

import functools
from collections.abc import Iterable, Sequence

from bookgen.graphics.cells import outline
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
    polyline,
)
from bookgen.graphics.outlines import scaled
from bookgen.graphics.symbols import SYMBOLS
from bookgen.puzzles.latin.shape import House, HouseKind, Shape
from bookgen.puzzles.logic.grid import FIGURE_HEIGHT, shade
from bookgen.puzzles.sudoku.draw.metrics import CageMetrics, Metrics
from bookgen.puzzles.sudoku.puzzle import Cage, Grid, Variant
from bookgen.puzzles.sudoku.shape import SAMURAI_CORNERS, shape_of

_SIGN = 0.2
"""The side of a disjoint group's sign, as a share of a cell."""
_SIGN_GREY = 0.5


def empty_board(grid: Grid, metrics: Metrics, style: Style, under: Sequence[Mark] = ()) -> list[Mark]:
    """Everything but the digits. The marks `under` go above the shading and below the lines."""
    marks: list[Mark]
    if under:
        shape = shape_of(grid.size, grid.variants)
        marks = [*_shading(shape, metrics), *under, *_lines(shape, grid.variants, metrics)]
    else:
        marks = [Placed(backdrop(grid.size, grid.variants, metrics))]
    return marks + own_lines(grid, metrics, style)


def own_lines(grid: Grid, metrics: Metrics, style: Style) -> list[Mark]:
    """What no other puzzle of the section shares: regions, cages and sums."""
    marks: list[Mark] = []
    if grid.regions:
        marks.append(_walls(_regions(grid.regions), metrics))
    if grid.cages and metrics.cages:
        marks += _cages(grid.cages, metrics, metrics.cages, style)
    return marks


@functools.lru_cache(maxsize=256)
def backdrop(size: int, variants: tuple[Variant, ...], metrics: Metrics) -> Figure:
    """What every puzzle of a section has in common."""
    shape = shape_of(size, variants)
    marks = [*_shading(shape, metrics), *_lines(shape, variants, metrics)]
    return Figure(metrics.extent, metrics.extent, marks, shared=True)


def _cells_of(shape: Shape, kind: HouseKind) -> set[int]:
    return {cell for house in shape.houses if house.kind == kind for cell in house.cells}


def _shading(shape: Shape, metrics: Metrics) -> list[Mark]:
    windows, diagonals = _cells_of(shape, "window"), _cells_of(shape, "diagonal")
    # Where both are present, the diagonals run through the windows and must show against them.
    light, deep = (windows, diagonals) if windows else (diagonals, set())
    marks: list[Mark] = [
        shade(cells, metrics.geometry, ink)
        for cells, ink in ((light, Ink.SHADE), (deep, Ink.DEEP_SHADE))
        if cells
    ]
    return marks + [_signs(house, metrics) for house in shape.houses if house.kind == "group"]


def _signs(group: House, metrics: Metrics) -> Path:
    """The same small sign in each cell of a disjoint group, in the corner that sums and digits leave free."""
    _, tint, contours = SYMBOLS[group.number - 1]
    size = _SIGN * metrics.cell
    clear = metrics.cages.inset + metrics.cages.gap if metrics.cages else metrics.margin + 0.03 * metrics.cell
    signs: list[Contour] = []
    for cell in group.cells:
        x, y = metrics.geometry.corner(cell)
        signs += scaled(contours, size, x + metrics.cell - clear - size, y + clear)
    return Path(tuple(signs), fill=Tint(tint.rgb, _SIGN_GREY))


def _lines(shape: Shape, variants: tuple[Variant, ...], metrics: Metrics) -> list[Mark]:
    length = shape.size * metrics.cell
    rules = []
    for top, left in SAMURAI_CORNERS if "samurai" in variants else ((0, 0),):
        x, y = metrics.geometry.corner(top * shape.side + left)
        for step in range(1, shape.size):
            at = step * metrics.cell
            rules += [
                polyline((x, y + at), (x + length, y + at)),
                polyline((x + at, y), (x + at, y + length)),
            ]
    marks: list[Mark] = [Path(tuple(rules), Pen.CELL)]
    if "jigsaw" not in variants:
        marks.append(_walls([house.cells for house in shape.houses if house.kind == "box"], metrics))
    return marks


def _regions(regions: str) -> Iterable[list[int]]:
    members: dict[str, list[int]] = {}
    for cell, letter in enumerate(regions):
        members.setdefault(letter, []).append(cell)
    return members.values()


def _walls(areas: Iterable[Iterable[int]], metrics: Metrics) -> Path:
    contours = (
        contour for cells in areas for contour in outline(cells, metrics.side, metrics.cell, metrics.margin)
    )
    return Path(tuple(contours), metrics.box_pen)


def _cages(cages: Iterable[Cage], metrics: Metrics, sums: CageMetrics, style: Style) -> list[Mark]:
    dashes: list[Contour] = []
    labels: list[Mark] = []
    for cage in cages:
        x, y = metrics.geometry.corner(min(cage.cells))
        label = Text(str(cage.sum), x + sums.pad, y + sums.pad + FIGURE_HEIGHT * sums.size, sums.size)
        right = label.x + style.text_width(label.text, Face.LABEL, sums.size)
        # The outline starts in the sum's corner, so leaving that corner out makes room for the sum.
        outer, *holes = outline(cage.cells, metrics.side, metrics.cell, metrics.margin, sums.inset)
        (left, top), *rest = outer.segments
        dashes += [Contour(((right + sums.gap, top), *rest, (left, label.y + 1.5 * sums.gap))), *holes]
        labels.append(label)
    return [Path(tuple(dashes), Pen.CAGE), *labels]
