"""A position from a real solve, with one step marked on it.

Houses are shaded and the pattern's cells more deeply. Its candidates are ringed, and joined by solid
lines where the link is strong and dashed ones where it is weak. What the step removes is struck out.
"""

import math

from bookgen.graphics.marks import CellRows, Face, Figure, Ink, Mark, Path, Pen, Style, circle
from bookgen.puzzles.api.grade import Candidate
from bookgen.puzzles.logic.grid import FIGURE_HEIGHT, STRIP, Geometry, numbered
from bookgen.puzzles.logic.pencil import Pencil
from bookgen.puzzles.sudoku.draw.backdrop import corner, fill_cells
from bookgen.puzzles.sudoku.draw.board import draw_board
from bookgen.puzzles.sudoku.draw.metrics import Metrics, measure, metrics_of
from bookgen.puzzles.sudoku.puzzle import DIGITS
from bookgen.puzzles.sudoku.shape import shape_of
from bookgen.puzzles.sudoku.steps import Example

# In type sizes: a roomy cell.
_CELL = 4.0
_KILLER_ROOM = 1.3


def draw_position(example: Example, style: Style, width: float) -> Figure | None:
    """At most `width` wide, or None if its digits would be under the look's least type."""
    grid, pencilled = example.grid, example.needs_pencil_marks
    strip = STRIP * style.min_type
    roomy = max(style.min_type, 7.0) * _CELL
    widest = measure(grid.size, grid.variants, width - strip, math.inf, style).cell
    metrics = metrics_of(
        min(roomy * (_KILLER_ROOM if grid.cages else 1), widest), grid.size, grid.variants, style
    )
    if not metrics.legible:
        return None
    geometry = Geometry(grid.size, grid.size, metrics.cell, metrics.margin)
    if pencilled:
        cages = metrics.cages
        border = cages.inset + cages.gap / 2 if cages else metrics.margin
        top = cages.pad + FIGURE_HEIGHT * cages.size + cages.gap if cages else border
        pencil = Pencil(_shown_candidates(example), geometry, border, top)
        if pencil.type_size < style.min_type:
            return None
        marks = [*map(_muted, _board(example, example.values, metrics, style)), *pencil.marks(example.step)]
    else:
        marks = _with_placement(example, metrics, style)
    return numbered(marks, geometry, style)


def _board(example: Example, values: str, metrics: Metrics, style: Style) -> list[Mark]:
    layers = ((_house_cells(example), Ink.SHADE), (example.step.cells, Ink.DEEP_SHADE))
    shading = [fill_cells(cells, example.grid.size, metrics, ink) for cells, ink in layers if cells]
    return [*draw_board(example.grid, metrics, style, values, under=shading).marks]


def _muted(mark: Mark) -> Mark:
    """Filled cells step back, so that the much smaller pencil marks are seen first."""
    return mark._replace(face=Face.SOLVED, ink=Ink.MUTED) if isinstance(mark, CellRows) else mark


def _with_placement(example: Example, metrics: Metrics, style: Style) -> list[Mark]:
    assert example.step.placement
    cell, digit = example.step.placement
    values = example.values[:cell] + DIGITS[digit - 1] + example.values[cell + 1 :]
    x, y = corner(cell, example.grid.size, metrics)
    ring = circle(x + metrics.cell / 2, y + metrics.cell / 2 + metrics.drop, 0.55 * metrics.digit)
    return [*_board(example, values, metrics, style), Path((ring,), Pen.OUTLINE, stroke=Ink.ACCENT)]


def _house_cells(example: Example) -> set[int]:
    grid = example.grid
    houses = shape_of(grid.size, grid.variants, grid.regions).houses
    return {cell for index in example.step.houses for cell in houses[index].cells}


def _shown_candidates(example: Example) -> list[Candidate]:
    """A one-digit pattern's digit everywhere, or else all candidates of the cells involved.

    Any more would bury the pattern.
    """
    step = example.step
    marked = {*step.pattern, *step.eliminations}
    every = [Candidate(cell, digit) for cell, digits in enumerate(example.candidates) for digit in digits]
    digits = {each.digit for each in marked}
    if step.technique == "bug":  # Its pattern is the whole grid.
        return every
    if len(digits) == 1 and (step.houses or step.links) and not step.placement:
        return [each for each in every if each.digit in digits]
    involved = {*step.cells, *(each.cell for each in marked)}
    if step.total is None:  # A sum needs only its own cells' candidates.
        involved |= _house_cells(example)
    return [each for each in every if each.cell in involved]
