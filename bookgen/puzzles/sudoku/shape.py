"""The geometry of every size and variant, as cells and houses."""

import functools

from bookgen.puzzles.latin.shape import House, HouseKind, Shape
from bookgen.puzzles.sudoku.puzzle import Variant

BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4)}
"""Rows and columns of a box, by size."""

SAMURAI_SIDE = 21
SAMURAI_CORNERS = ((0, 0), (0, 12), (6, 6), (12, 0), (12, 12))
HYPER_CORNERS = ((1, 1), (1, 5), (5, 1), (5, 5))


@functools.lru_cache(maxsize=64)
def shape_of(size: int, variants: tuple[Variant, ...] = (), regions: str | None = None) -> Shape:
    """A jigsaw without its `regions` has plain boxes in their place."""
    samurai = "samurai" in variants
    side = SAMURAI_SIDE if samurai else size
    box_rows, box_columns = BOXES[size]

    def block(top: int, left: int, rows: int, columns: int) -> tuple[int, ...]:
        return tuple((top + row) * side + left + column for row in range(rows) for column in range(columns))

    found: dict[HouseKind, dict[tuple[int, ...], House]] = {
        kind: {} for kind in ("box", "region", "row", "column", "diagonal", "window", "group")
    }

    def add(kind: HouseKind, grid: int, houses: list[tuple[int, ...]]) -> None:
        for number, cells in enumerate(houses, 1):
            # A samurai's shared boxes count once.
            found[kind].setdefault(cells, House(kind, number, cells, grid))

    for grid, (top, left) in enumerate(SAMURAI_CORNERS if samurai else ((0, 0),)):
        rows = [block(top + row, left, 1, size) for row in range(size)]
        boxes = [
            block(top + row, left + column, box_rows, box_columns)
            for row in range(0, size, box_rows)
            for column in range(0, size, box_columns)
        ]
        if regions is None:
            add("box", grid, boxes)
        else:
            members = [[cell for cell, at in enumerate(regions) if at == x] for x in dict.fromkeys(regions)]
            add("region", grid, [tuple(cells) for cells in members])
        add("row", grid, rows)
        add("column", grid, list(zip(*rows, strict=True)))
        if "diagonal" in variants:
            falling = tuple(row[index] for index, row in enumerate(rows))
            rising = tuple(row[-1 - index] for index, row in enumerate(rows))
            add("diagonal", grid, [falling, rising])
        if "hyper" in variants:
            add("window", grid, [block(top + row, left + column, 3, 3) for row, column in HYPER_CORNERS])
        if "disjoint" in variants:
            add("group", grid, list(zip(*boxes, strict=True)))

    houses = tuple(house for of_kind in found.values() for house in of_kind.values())
    return Shape(size, side, tuple(sorted({cell for house in houses for cell in house.cells})), houses)
