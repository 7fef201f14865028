"""The pictures beside the rules."""

import random
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from bookgen.graphics.cells import outline
from bookgen.graphics.marks import Contour, Figure, Ink, Path, Pen, Style
from bookgen.puzzles.latin.shape import HouseKind
from bookgen.puzzles.sudoku.draw.backdrop import fill_cells
from bookgen.puzzles.sudoku.draw.board import draw_board
from bookgen.puzzles.sudoku.draw.metrics import measure
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, Cage, Grid, Variant
from bookgen.puzzles.sudoku.shape import BOXES, SAMURAI_CORNERS, SAMURAI_SIDE, shape_of

_DIAGRAM_SIDE = 126.0
_JIGSAW = "AAABBB ACABBD ACCCBD ECCDDD EEEFDF EEFFFF".replace(" ", "")
_KILLER_SOLUTION = "1432 3214 2341 4123".replace(" ", "")
_KILLER_CAGES = ((0, 4), (1, 2, 5), (3, 7), (6, 10), (8, 9), (11, 15), (12, 13, 14))


class Sample(NamedTuple):
    """A board that shows a rule. It is no puzzle: only the cells that make the point are filled."""

    grid: Grid
    shaded: Collection[int] = ()
    solution: str | None = None


def size_picture(size: int, symbols: str, style: Style, width: float) -> Figure | None:
    return _diagram(size_sample(size), symbols, style, width)


def variant_picture(variant: Variant, size: int, symbols: str, style: Style, width: float) -> Figure | None:
    if variant == "samurai":
        return _samurai_plan(style, width)
    return _diagram(variant_sample(variant, size), symbols, style, width)


def size_sample(size: int) -> Sample:
    """A row, a column and a box of a complete grid."""
    rows, columns = BOXES[size]
    shown = {
        *_house(size, (), "row", size - 1),
        *_house(size, (), "column", size - 1),
        *_house(size, (), "box", 1),
    }
    digits = _shuffled(size)
    # Each row is the first, shifted so far that no column or box repeats a digit.
    shifts = [row % rows * columns + row // rows for row in range(size)]
    complete = [digits[(shift + column) % size] for shift in shifts for column in range(size)]
    givens = "".join(digit if cell in shown else BLANK for cell, digit in enumerate(complete))
    return Sample(Grid(size=size, givens=givens), shown)


def variant_sample(variant: Variant, size: int) -> Sample:
    if variant == "killer":
        cages = tuple(
            Cage(sum(int(_KILLER_SOLUTION[cell]) for cell in cells), cells) for cells in _KILLER_CAGES
        )
        return Sample(Grid(size=4, variants=(variant,), givens=BLANK * 16, cages=cages), (), _KILLER_SOLUTION)
    if variant == "jigsaw":
        region = _house(6, (variant,), "region", 3, _JIGSAW)
        return Sample(Grid(size=6, variants=(variant,), givens=_filled(6, region), regions=_JIGSAW), region)
    kinds: dict[Variant, HouseKind] = {"diagonal": "diagonal", "hyper": "window", "disjoint": "group"}
    return Sample(
        Grid(
            size=size, variants=(variant,), givens=_filled(size, _house(size, (variant,), kinds[variant], 1))
        )
    )


def _house(
    size: int, variants: tuple[Variant, ...], kind: HouseKind, number: int, regions: str | None = None
) -> tuple[int, ...]:
    houses = shape_of(size, variants, regions).houses
    return next(house.cells for house in houses if (house.kind, house.number) == (kind, number))


def _shuffled(size: int) -> list[str]:
    """The digits out of order, so that nobody takes their order for a rule."""
    return random.Random(size).sample(DIGITS[:size], size)


def _filled(size: int, house: Sequence[int]) -> str:
    digits = dict(zip(house, _shuffled(size), strict=True))
    return "".join(digits.get(cell, BLANK) for cell in range(size * size))


def _diagram(sample: Sample, symbols: str, style: Style, width: float) -> Figure | None:
    grid, shaded, solution = sample
    roomy = max(_DIAGRAM_SIDE, grid.size * style.min_type * (2.8 if grid.cages else 1.45))
    metrics = measure(grid.size, grid.variants, width, roomy, style)
    if not metrics.legible:
        return None
    under = [fill_cells(shaded, grid.size, metrics, Ink.SHADE)] if shaded else []
    return draw_board(grid, metrics, style, solution, symbols, under)


def _samurai_plan(style: Style, width: float) -> Figure:
    """Only the boxes of the five grids: cells this small would be a grey blur."""
    side, margin = min(width, _DIAGRAM_SIDE), style.pen_width(Pen.BOX) / 2
    across = SAMURAI_SIDE // 3
    grids = [
        {(top // 3 + row) * across + left // 3 + column for row in range(3) for column in range(3)}
        for top, left in SAMURAI_CORNERS
    ]

    def traced(areas: Iterable[Iterable[int]]) -> tuple[Contour, ...]:
        box = (side - 2 * margin) / across
        return tuple(contour for area in areas for contour in outline(area, across, box, margin))

    boxes = sorted(box for grid in grids for box in grid)
    shared = [box for box in boxes if boxes.count(box) > 1]
    marks = [
        Path(traced([shared]), fill=Ink.DEEP_SHADE),
        Path(traced([box] for box in boxes), Pen.CELL),
        Path(traced(grids), Pen.BOX),
    ]
    return Figure(side, side, marks)
