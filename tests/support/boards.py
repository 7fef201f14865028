"""Sudoku of any shape to draw, made without the engine. Their solutions need not be unique."""

import functools
import io
import random

import pypdfium2
from PIL import ImageOps

from bookgen.graphics.marks import Figure, Placed
from bookgen.puzzles.api.grade import Hint
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, OUTSIDE, Cage, Sudoku
from bookgen.puzzles.sudoku.shape import BOXES, shape_of
from bookgen.render.pdf.document import write_pdf
from tests.support import sat

SHAPES = [
    *((size, ()) for size in BOXES),
    *((9, (variant,)) for variant in ("diagonal", "hyper", "disjoint", "jigsaw", "killer", "samurai")),
    (6, ("killer",)),
    (12, ("killer",)),
    (9, ("diagonal", "hyper")),
    (9, ("disjoint", "killer")),
    (9, ("jigsaw", "killer")),
]


def shape_id(shape):
    return "-".join((str(shape[0]), *shape[1]))


def sketch(size=9, variants=(), seed=0, **fields):
    """Random givens and cages over a solution that obeys every rule."""
    rng = random.Random(seed)
    shape = shape_of(size, variants)
    relabelled = str.maketrans(DIGITS[:size], "".join(rng.sample(DIGITS[:size], size)))
    solution = _complete(size, tuple(each for each in variants if each != "killer")).translate(relabelled)
    share = 0.05 if "killer" in variants else 0.45 if len(shape.cells) <= 81 else 0.85
    givens = [digit if digit == OUTSIDE or rng.random() < share else BLANK for digit in solution]
    graded = {
        "difficulty": "easy",
        "rating": 1.5,
        "technique": "hidden-single-line",
        "effort": 60.5,
        "minutes": 5,
    }
    return Sudoku(
        size=size,
        variants=variants,
        givens="".join(givens),
        solution=solution,
        hints=(Hint(technique="hidden-single-line", filled=9, cell=0, digit=1, digits=(1,), house=size),),
        regions=_staircases(size) if "jigsaw" in variants else None,
        cages=_cages(shape, solution, rng) if "killer" in variants else None,
        **graded | fields,
    )


@functools.cache
def _complete(size, variants):
    if not variants:
        rows, columns = BOXES[size]
        shifts = [row % rows * columns + row // rows for row in range(size)]
        return "".join(DIGITS[(shift + column) % size] for shift in shifts for column in range(size))
    shape = shape_of(size, variants)
    empty = "".join(BLANK if cell in shape.cells else OUTSIDE for cell in range(shape.side**2))
    regions = _staircases(size) if "jigsaw" in variants else None
    return sat.solutions({"size": size, "variants": variants, "givens": empty, "regions": regions}, 1)[0]


def _staircases(size):
    """Regions of `size` cells each, cut from a path that snakes through pairs of rows."""
    order = sorted(range(size * size), key=lambda cell: _snake(*divmod(cell, size)))
    return "".join(chr(ord("A") + order.index(cell) // size) for cell in range(size * size))


def _snake(row, column):
    return row // 2, -column if row // 2 % 2 else column, row


def _cages(shape, solution, rng):
    free, cages = set(shape.cells), []
    while free:
        cells = [min(free)]
        for _ in range(rng.randint(1, 5)):
            beside = [
                cell
                for cell in sorted(free)
                if any(_adjacent(cell, member, shape.side) for member in cells)
                and solution[cell] not in [solution[member] for member in cells]
            ]
            cells += rng.sample(beside, min(1, len(beside)))
        free -= set(cells)
        cages.append(Cage(sum(DIGITS.index(solution[cell]) + 1 for cell in cells), tuple(sorted(cells))))
    return tuple(cages)


def _adjacent(one, other, side):
    return abs(one // side - other // side) + abs(one % side - other % side) == 1


def flattened(figure, x=0.0, y=0.0):
    """Each plain mark, with the origin that it is drawn from."""
    for mark in figure.marks:
        if isinstance(mark, Placed):
            yield from flattened(mark.figure, x + mark.x, y + mark.y)
        else:
            yield mark, x, y


def printed(figure, style, scale, mode="L"):
    """The figure as its PDF shows it, at `scale` pixels to the point."""
    file = io.BytesIO()
    write_pdf(file, [figure], style)
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        return document[0].render(scale=scale).to_pil().convert(mode)


def ink_outside(figure, style):
    image = printed(Figure(figure.width + 20, figure.height + 20, [Placed(figure, 10, 10)]), style, 1)
    left, top, right, bottom = ImageOps.invert(image).getbbox()
    return min(left, top) < 9 or right > image.width - 9 or bottom > image.height - 9
