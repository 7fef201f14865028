"""The pictures beside the rules."""

import itertools
import random
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from bookgen.graphics.cells import outline
from bookgen.graphics.marks import Contour, Figure, Ink, Path, Pen, Style
from bookgen.puzzles.latin.shape import HouseKind
from bookgen.puzzles.logic.grid import shade
from bookgen.puzzles.sudoku.draw.board import draw_board
from bookgen.puzzles.sudoku.draw.metrics import measure
from bookgen.puzzles.sudoku.options.symbols import Symbols, count_of
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, Cage, Grid, Variant
from bookgen.puzzles.sudoku.shape import BOXES, SAMURAI_CORNERS, SAMURAI_SIDE, shape_of

_DIAGRAM_SIDE, _LARGEST_SIDE = 126.0, 470.0
_STAND_IN_SIZE = 6
_CELL = (1.45, 2.8)
"""In type sizes, without and with a cage's sum."""
_JIGSAWS = {
    4: "ABBB AABC ADCC DDDC",
    6: "AAABBB ACABBD ACCCBD ECCDDD EEEFDF EEFFFF",
    8: "ABBBCCCD AABBCCCD AABBBCCD AEFFFFDD AEEFFFDD AGEEFHDH GGEEEHHH GGGGGHHH",
    9: "ABBBBBBCC AAAABBCCC DAAAEBFFC DAEEEFFCC DDDDEEFCG DHIDIEFGG DHIIIEFFG HHIHIEFGG HHHHIIGGG",
    12: "AABBBBBBBCCC DABBABBCCCCC DAAAAABCEEEC DDADAAFEEEEC DDDDGGFEEEEC DHGGGGFEFFII "
    "DHGGGGFFFIII DHJJJGGFFIII HHJJKKKKFFII HHJJKKLLLLII HHJJJKLLKLLL HHHJJKKKKLLL",
}


class RuleBoard(NamedTuple):
    """A board that shows a rule. It is no puzzle: only the cells that make the point are filled."""

    grid: Grid
    shaded: Collection[int] = ()
    solution: str | None = None


def size_picture(size: int, symbols: Symbols, style: Style, width: float) -> Figure | None:
    return _diagram(size_sample(size), symbols, style, width)


def variant_picture(
    variant: Variant, size: int, symbols: Symbols, style: Style, width: float
) -> Figure | None:
    if variant == "samurai":
        return _samurai_plan(style, width)
    if variant in ("jigsaw", "killer"):
        # The book's own size, unless its type is too large for that on any page.
        cell = style.min_type * _CELL[variant == "killer"]
        size = size if size in _JIGSAWS and size * cell <= _LARGEST_SIDE else _STAND_IN_SIZE
    symbols = symbols if count_of(symbols) in (None, size) else "digits"
    return _diagram(variant_sample(variant, size), symbols, style, width)


def size_sample(size: int) -> RuleBoard:
    """A row, a column and a box of a complete grid."""
    shown = {
        *_house(size, (), "row", size - 1),
        *_house(size, (), "column", size - 1),
        *_house(size, (), "box", 1),
    }
    givens = "".join(digit if cell in shown else BLANK for cell, digit in enumerate(_complete(size)))
    return RuleBoard(Grid(size=size, givens=givens), shown)


def variant_sample(variant: Variant, size: int) -> RuleBoard:
    if variant == "killer":
        solution = _complete(size)
        cages = tuple(
            Cage(sum(DIGITS.index(solution[cell]) + 1 for cell in cells), cells) for cells in _cages(size)
        )
        shown = {cell for cage in cages if cage.cells[0] < size for cell in cage.cells}
        written = "".join(digit if cell in shown else BLANK for cell, digit in enumerate(solution))
        return RuleBoard(
            Grid(size=size, variants=(variant,), givens=BLANK * size**2, cages=cages), (), written
        )
    if variant == "jigsaw":
        regions = _JIGSAWS[size].replace(" ", "")
        region = _house(size, (variant,), "region", 3, regions)
        return RuleBoard(
            Grid(size=size, variants=(variant,), givens=_filled(size, region), regions=regions), region
        )
    kinds: dict[Variant, HouseKind] = {"diagonal": "diagonal", "hyper": "window", "disjoint": "group"}
    return RuleBoard(
        Grid(
            size=size, variants=(variant,), givens=_filled(size, _house(size, (variant,), kinds[variant], 1))
        )
    )


def _complete(size: int) -> str:
    """Each row is the first, shifted so far that no column or box repeats a digit."""
    (rows, columns), digits = BOXES[size], _shuffled(size)
    shifts = [row % rows * columns + row // rows for row in range(size)]
    return "".join(digits[(shift + column) % size] for shift in shifts for column in range(size))


def _cages(size: int) -> Iterator[tuple[int, ...]]:
    """Short bars across and down, which cannot repeat a digit."""
    chance, free = random.Random(size), set(range(size * size))
    while free:
        first, length = min(free), chance.choice((2, 2, 3))
        lines = (range(first, first - first % size + size), range(first, size * size, size))
        bars = [
            tuple(itertools.takewhile(free.__contains__, line[:length])) for line in chance.sample(lines, 2)
        ]
        free -= {*(bar := max(bars, key=len))}
        yield bar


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


def _diagram(sample: RuleBoard, symbols: Symbols, style: Style, width: float) -> Figure | None:
    grid, shaded, solution = sample
    roomy = max(_DIAGRAM_SIDE, grid.size * style.min_type * _CELL[bool(grid.cages)])
    metrics = measure(grid.size, grid.variants, width, roomy, style)
    if not metrics.legible:
        return None
    under = [shade(shaded, metrics.geometry, Ink.SHADE)] if shaded else []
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
