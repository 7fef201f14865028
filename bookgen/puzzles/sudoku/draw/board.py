"""One drawing routine for every size and variant."""

from collections.abc import Sequence

from bookgen.graphics.marks import Figure, Mark, Style
from bookgen.puzzles.sudoku.draw.backdrop import empty_board
from bookgen.puzzles.sudoku.draw.glyphs import entries
from bookgen.puzzles.sudoku.draw.metrics import Metrics
from bookgen.puzzles.sudoku.options.symbols import Symbols
from bookgen.puzzles.sudoku.puzzle import BLANK, Grid


def draw_board(
    grid: Grid,
    metrics: Metrics,
    style: Style,
    solution: str | None = None,
    symbols: Symbols = "digits",
    under: Sequence[Mark] = (),
) -> Figure:
    """The puzzle, with whatever `solution` adds to its givens. Marks `under` it highlight cells."""
    marks = empty_board(grid, metrics, style, under)
    marks += entries(grid.givens, metrics, style, symbols, given=True)
    if solution:
        pairs = zip(grid.givens, solution, strict=True)
        solved = "".join([digit if given == BLANK else BLANK for given, digit in pairs])
        marks += entries(solved, metrics, style, symbols, given=False)
    return Figure(metrics.extent, metrics.extent, marks)
