"""A position from a real solve, with one step marked on it.

Houses are shaded and the pattern's cells more deeply. A digit found by scanning is ringed, and each cell
where it cannot go is crossed out, with a line to the copy that bars it. Elsewhere the pattern's candidates
are ringed, and joined by solid lines where the link is strong and dashed ones where it is weak.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from bookgen.graphics.cells import outline
from bookgen.graphics.marks import (
    CellRows,
    Contour,
    Figure,
    Ink,
    Mark,
    Path,
    Pen,
    Style,
    circle,
    polyline,
    rectangle,
)
from bookgen.puzzles.api.grade import Candidate
from bookgen.puzzles.logic.grid import FIGURE_HEIGHT, STRIP, Ring, numbered, shade
from bookgen.puzzles.logic.pencil import Pencil
from bookgen.puzzles.sudoku.draw.board import draw_board
from bookgen.puzzles.sudoku.draw.glyphs import entries
from bookgen.puzzles.sudoku.draw.metrics import CageMetrics, Metrics, measure, metrics_of
from bookgen.puzzles.sudoku.explain.walkthrough import FORMS, worked_example
from bookgen.puzzles.sudoku.options.symbols import Symbols
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS
from bookgen.puzzles.sudoku.shape import shape_of
from bookgen.puzzles.sudoku.steps import Example
from bookgen.words import Words

# In type sizes: a roomy cell.
_CELL = 4.0
_MORE_ROOM = 1.3
"""For sums in the cells, and for the few cells of a small grid."""
_USUAL_SIZE = 8
_MARK = 0.65
"""Of a filled cell's digit, at most."""


def draw_position(example: Example, style: Style, width: float, symbols: Symbols = "digits") -> Figure | None:
    """At most `width` wide, or None if its digits would be under the style's least type."""
    grid, pencilled = example.grid, example.needs_pencil_marks
    strip = STRIP * style.min_type
    roomy = max(style.min_type, 7.0) * _CELL
    widest = measure(grid.size, grid.variants, width - strip, math.inf, style).cell
    metrics = metrics_of(
        min(roomy * (_MORE_ROOM if grid.cages or grid.size < _USUAL_SIZE else 1), widest),
        grid.size,
        grid.variants,
        style,
    )
    if not metrics.legible:
        return None
    geometry = metrics.geometry
    if pencilled:
        cages = metrics.cages
        border = cages.inset + cages.gap / 2 if cages else metrics.margin
        top = _below_sums(cages) if cages else border
        pencil = Pencil(shown_candidates(example), geometry, border, top)
        if pencil.type_size < style.min_type:
            return None
        # A killer's digits are small, and a lone mark must not pass for one.
        pencil.type_size = min(pencil.type_size, max(style.min_type, _MARK * metrics.digit))
        marks = [*_board(example, metrics, style), *_groups(example, metrics), *pencil.marks(example.step)]
    else:
        marks = _scanned(example, metrics, style, symbols)
    return numbered(marks, geometry, style)


def _below_sums(cages: CageMetrics) -> float:
    return cages.pad + FIGURE_HEIGHT * cages.size + cages.gap


def _board(
    example: Example, metrics: Metrics, style: Style, symbols: Symbols = "digits", under: Sequence[Mark] = ()
) -> list[Mark]:
    step = example.step
    dark = {*step.cells} - {step.placement.cell} if step.placement else step.cells
    layers = ((house_cells(example), Ink.SHADE), (dark, Ink.DEEP_SHADE))
    shading = [shade(cells, metrics.geometry, ink) for cells, ink in layers if cells]
    grid = replace(example.grid, givens=example.values)
    return [*map(_muted, draw_board(grid, metrics, style, None, symbols, [*shading, *under]).marks)]


def _muted(mark: Mark) -> Mark:
    """Filled cells step back, so that what the step marks is seen first."""
    return mark._replace(ink=Ink.MUTED) if isinstance(mark, CellRows) else mark


def _scanned(example: Example, metrics: Metrics, style: Style, symbols: Symbols) -> list[Mark]:
    assert example.step.placement
    (cell, digit), side = example.step.placement, example.grid.size

    def centre(cell: int) -> tuple[float, float]:
        x, y = metrics.geometry.centre(cell)
        return x, y + metrics.drop

    lines: list[Mark] = []
    marks: list[Mark] = []
    scans = FORMS[example.step.technique] in ("hidden_single", "direct_intersection", "direct_subset")
    crossed = worked_example(example, Words()).crossed_out() if scans else {}
    arm, edge = 0.2 * metrics.cell, 0.43 * metrics.cell
    for barred, copy in crossed.items():
        x, y = centre(barred)
        strokes = tuple(polyline((x - arm, y - rise), (x + arm, y + rise)) for rise in (arm, -arm))
        marks.append(Path(strokes, Pen.EMPHASIS, stroke=Ink.ACCENT))
        if copy is not None:
            lines.append(Path((_sight_line(centre(copy), (x, y), edge),), Pen.OUTLINE, stroke=Ink.ACCENT))
    for x, y in map(centre, sorted({copy for copy in crossed.values() if copy is not None})):
        marks.append(
            Path(
                (rectangle(x - edge, y - edge, 2 * edge, 2 * edge, arm / 2),), Pen.OUTLINE, stroke=Ink.ACCENT
            )
        )
    if metrics.cages:
        ring = Ring.below(_below_sums(metrics.cages), metrics.geometry, metrics.digit, style)
        marks.append(ring.path(cell, metrics.geometry, Ink.PAPER))
        within = metrics._replace(digit=ring.digit, drop=ring.drop)
    else:
        marks.append(Path((circle(*centre(cell), 0.45 * metrics.cell),), Pen.EMPHASIS, Ink.PAPER, Ink.ACCENT))
        within = metrics
    found = BLANK * cell + DIGITS[digit - 1] + BLANK * (side * side - cell - 1)
    return [
        *_board(example, metrics, style, symbols, lines),
        *marks,
        *entries(found, within, style, symbols, given=True),
    ]


def _sight_line(copy: tuple[float, float], barred: tuple[float, float], edge: float) -> Contour:
    """From the frame round the copy."""
    dx, dy = barred[0] - copy[0], barred[1] - copy[1]
    share = edge / max(abs(dx), abs(dy))
    return polyline((copy[0] + share * dx, copy[1] + share * dy), barred)


def _groups(example: Example, metrics: Metrics) -> list[Mark]:
    """An outline round the cells that act as one end of a link."""
    turns = worked_example(example, Words()).turns() if FORMS[example.step.technique] == "links" else ()
    groups = [group for turn in turns for group in (turn.off, turn.on) if len(group) > 1]
    inset = 0.09 * metrics.cell
    return [
        Path(
            tuple(outline(group, metrics.side, metrics.cell, metrics.margin, inset)),
            Pen.EMPHASIS,
            stroke=Ink.ACCENT,
        )
        for group in groups
    ]


def house_cells(example: Example) -> set[int]:
    grid = example.grid
    houses = shape_of(grid.size, grid.variants, grid.regions).houses
    step, form = example.step, FORMS[example.step.technique]
    if form == "naked_single":
        return {cell for house in houses if step.cells[0] in house.cells for cell in house.cells}
    if form == "cage_remainder":
        return {cell for cage in grid.cages or () if step.cells[0] in cage.cells for cell in cage.cells}
    return {cell for index in step.houses for cell in houses[index].cells if form != "pivot_wing"}


def shown_candidates(example: Example) -> list[Candidate]:
    """A one-digit pattern's digit everywhere, or else all candidates of the cells involved.

    Any more would bury the pattern.
    """
    step = example.step
    marked = {*step.pattern, *step.eliminations}
    every = [Candidate(cell, digit) for cell, digits in enumerate(example.candidates) for digit in digits]
    digits = {each.digit for each in marked}
    if step.technique == "bug":  # Its pattern is the whole grid.
        return every
    if len(digits) == 1 and (step.houses or step.links) and step.total is None:
        return [each for each in every if each.digit in digits]
    involved = {*step.cells, *(each.cell for each in marked)}
    if "subset" in FORMS[step.technique]:
        involved |= house_cells(example)
    return [each for each in every if each.cell in involved]
