"""The illustrated rules, for just the sizes and variants in a book."""

import random
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import NamedTuple, get_args

from bookgen.drawing import Contour, Figure, Ink, Look, Path, Pen
from bookgen.puzzles.presenter import Lesson, Setting
from bookgen.puzzles.sudoku.art.backdrop import fill_cells
from bookgen.puzzles.sudoku.art.board import draw_board
from bookgen.puzzles.sudoku.art.glyphs import alphabet
from bookgen.puzzles.sudoku.art.metrics import measure
from bookgen.puzzles.sudoku.art.names import CLASSIC_SIZE, puzzle_name
from bookgen.puzzles.sudoku.art.outline import outline
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, Cage, Grid, Variant
from bookgen.puzzles.sudoku.section import SudokuSection
from bookgen.puzzles.sudoku.shape import BOXES, SAMURAI_CORNERS, SAMURAI_SIDE, HouseKind, shape_of
from bookgen.words import Words

_DIAGRAM_SIDE = 126.0
_JIGSAW = "AAABBB ACABBD ACCCBD ECCDDD EEEFDF EEFFFF".replace(" ", "")
_KILLER_SOLUTION = "1432 3214 2341 4123".replace(" ", "")
_KILLER_CAGES = ((0, 4), (1, 2, 5), (3, 7), (6, 10), (8, 9), (11, 15), (12, 13, 14))


class Example(NamedTuple):
    """A board that shows a rule. It is no puzzle: only the cells that make the point are filled."""

    grid: Grid
    shaded: Collection[int] = ()
    solution: str | None = None


def rules(sections: Sequence[SudokuSection], setting: Setting) -> list[Lesson]:
    boxed = [section for section in sections if "jigsaw" not in section.variants]
    sizes = list(dict.fromkeys(section.size for section in boxed))
    lessons = [
        _size_lesson(
            puzzle_name(setting.words, None if sizes == [CLASSIC_SIZE] else size),
            [section for section in boxed if section.size == size],
            setting,
        )
        for size in sizes
    ]
    # With no other rules before them, the jigsaw's are the basic ones.
    for variant in sorted(get_args(Variant), key=lambda variant: not boxed and variant != "jigsaw"):
        if having := [section for section in sections if variant in section.variants]:
            lessons.append(_variant_lesson(variant, having, setting))
    first, *rest = lessons
    return [first._replace(paragraphs=[*first.paragraphs, setting.words("sudoku_rule_logic")]), *rest]


def _size_lesson(title: str, sections: Sequence[SudokuSection], setting: Setting) -> Lesson:
    words, size = setting.words, sections[0].size
    usual, *others = dict.fromkeys(section.symbols for section in sections)
    rows, columns = BOXES[size]
    paragraphs = [
        words("sudoku_rule", symbols=_symbols_phrase(size, usual, words), rows=rows, columns=columns)
    ]
    paragraphs += [
        words("sudoku_rule_other_symbols", symbols=_symbols_phrase(size, each, words)) for each in others
    ]
    return Lesson(title, paragraphs, partial(_diagram, size_example(size), usual, setting.look))


def _variant_lesson(variant: Variant, sections: Sequence[SudokuSection], setting: Setting) -> Lesson:
    words = setting.words
    paragraphs = [words(f"sudoku_rule_{variant}")]
    sizes = sorted({section.size for section in sections})
    if variant == "jigsaw":
        for size, symbols in sorted({(section.size, section.symbols) for section in sections}):
            phrase = _symbols_phrase(size, symbols, words)
            paragraphs.append(words("sudoku_rule_jigsaw_symbols", size=size, symbols=phrase))
    if variant == "killer":
        paragraphs += [words("sudoku_rule_killer_total", size=n, total=n * (n + 1) // 2) for n in sizes]
        if sizes[-1] > 9:
            paragraphs.append(words("sudoku_rule_killer_letters"))
    first = sections[0]
    if variant == "samurai":
        diagram = partial(_samurai_plan, setting.look)
    else:
        diagram = partial(_diagram, variant_example(variant, first.size), first.symbols, setting.look)
    return Lesson(puzzle_name(words, variants=(variant,)), paragraphs, diagram)


def _symbols_phrase(size: int, symbols: str, words: Words) -> str:
    key = "digits_and_letters" if symbols == "digits" and size > 9 else symbols
    return words(f"sudoku_{key}", size=size, last=alphabet(size, symbols)[-1])


def size_example(size: int) -> Example:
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
    return Example(Grid(size=size, givens=givens), shown)


def variant_example(variant: Variant, size: int) -> Example:
    if variant == "killer":
        cages = tuple(
            Cage(sum(int(_KILLER_SOLUTION[cell]) for cell in cells), cells) for cells in _KILLER_CAGES
        )
        return Example(
            Grid(size=4, variants=(variant,), givens=BLANK * 16, cages=cages), (), _KILLER_SOLUTION
        )
    if variant == "jigsaw":
        region = _house(6, (variant,), "region", 3, _JIGSAW)
        return Example(Grid(size=6, variants=(variant,), givens=_filled(6, region), regions=_JIGSAW), region)
    kinds: dict[Variant, HouseKind] = {"diagonal": "diagonal", "hyper": "window", "disjoint": "group"}
    return Example(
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


def _diagram(example: Example, symbols: str, look: Look, width: float) -> Figure | None:
    grid, shaded, solution = example
    roomy = max(_DIAGRAM_SIDE, grid.size * look.least_type * (2.8 if grid.cages else 1.45))
    metrics = measure(grid.size, grid.variants, width, roomy, look)
    if not metrics.legible:
        return None
    under = [fill_cells(shaded, grid.size, metrics, Ink.SHADE)] if shaded else []
    return draw_board(grid, metrics, look, solution, symbols, under)


def _samurai_plan(look: Look, width: float) -> Figure:
    """Only the boxes of the five grids: cells this small would be a grey blur."""
    side, margin = min(width, _DIAGRAM_SIDE), look.pen_width(Pen.BOX) / 2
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
