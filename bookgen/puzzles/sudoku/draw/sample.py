"""A puzzle as the cover shows it: large digits, and boxes in the cover's colours."""

from collections.abc import Sequence

from bookgen.graphics.marks import Figure, Style, Tint
from bookgen.puzzles.logic.grid import shade
from bookgen.puzzles.sudoku.draw.board import draw_board
from bookgen.puzzles.sudoku.draw.metrics import measure
from bookgen.puzzles.sudoku.options.symbols import Symbols
from bookgen.puzzles.sudoku.puzzle import Sudoku
from bookgen.puzzles.sudoku.shape import BOXES, shape_of


def draw_sample(
    puzzle: Sudoku, symbols: Symbols, side: float, washes: Sequence[Tint | None], style: Style
) -> Figure | None:
    metrics = measure(puzzle.size, puzzle.variants, side, side, style)
    if not metrics.legible:
        return None
    if not puzzle.cages:
        metrics = metrics._replace(digit=max(metrics.digit, 0.76 * metrics.cell))
    shape = shape_of(puzzle.size, puzzle.variants, puzzle.regions)
    areas = [house.cells for house in shape.houses if house.kind in ("box", "region")]
    # Shading means something in these variants, so their boxes stay white.
    if {"diagonal", "hyper", "disjoint"}.intersection(puzzle.variants):
        areas = []
    across = puzzle.size // BOXES[puzzle.size][1]
    under = []
    for index, cells in enumerate(areas):
        # With an even number of boxes across, each row starts one colour on, or there would be stripes.
        if wash := washes[(index + (across % 2 == 0) * (index // across)) % len(washes)]:
            under.append(shade(cells, metrics.geometry, wash))
    return draw_board(puzzle, metrics, style, symbols=symbols, under=under)
