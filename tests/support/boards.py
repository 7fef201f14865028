"""Sudoku of any shape to draw, made without the engine. They are not meant to be solved."""

import random

from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, OUTSIDE, Cage, Sudoku
from bookgen.puzzles.sudoku.shape import BOXES, shape_of


def sketch(size=9, variants=(), seed=0, **fields):
    """The solution obeys rows, columns and boxes, and a killer's sums are true to it."""
    rng = random.Random(seed)
    shape = shape_of(size, variants)
    rows, columns = BOXES[size]
    digits = rng.sample(DIGITS[:size], size)
    solution = [OUTSIDE] * shape.side**2
    for cell in shape.cells:
        row, column = divmod(cell, shape.side)
        solution[cell] = digits[(row % rows * columns + row // rows + column) % size]
    share = 0.05 if "killer" in variants else 0.45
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
        solution="".join(solution),
        regions=_staircases(size) if "jigsaw" in variants else None,
        cages=_cages(shape, solution, rng) if "killer" in variants else None,
        **graded | fields,
    )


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
