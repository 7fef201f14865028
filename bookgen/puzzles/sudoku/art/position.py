"""A position from a real solve, with one step marked on it.

Houses are shaded and the pattern's cells more deeply. Its candidates are ringed, and joined by solid
lines where the link is strong and dashed ones where it is weak. What the step removes is struck out.
"""

import math
from dataclasses import dataclass

from bookgen.drawing import Contour, Face, Figure, Ink, Look, Mark, Path, Pen, Placed, Text, circle, polyline
from bookgen.puzzles.sudoku.art.backdrop import corner, fill_cells
from bookgen.puzzles.sudoku.art.board import draw_board
from bookgen.puzzles.sudoku.art.metrics import FIGURE_HEIGHT, Metrics, measure, metrics_of
from bookgen.puzzles.sudoku.puzzle import DIGITS
from bookgen.puzzles.sudoku.shape import shape_of
from bookgen.puzzles.sudoku.steps import Candidate, Example, Link

Point = tuple[float, float]

_MARKS_IN_A_ROW = 3
# In type sizes: from one pencil mark to the next, and the strip that numbers the rows and columns.
_LEAST_PITCH, _STRIP = 0.92, 1.1
_BOW = 0.09
"""How far a link swings out, as a share of its length, to miss the marks in line with its ends."""


@dataclass(frozen=True)
class _Pencil:
    """Where the pencil marks go in a cell: in rows of three, inside any cage's dashes and below its sum."""

    size: int
    metrics: Metrics

    @property
    def border(self) -> float:
        cages = self.metrics.cages
        return cages.inset + cages.gap / 2 if cages else self.metrics.margin

    @property
    def top(self) -> float:
        cages = self.metrics.cages
        return cages.pad + FIGURE_HEIGHT * cages.size + cages.gap if cages else self.border

    @property
    def steps(self) -> Point:
        across = (self.metrics.cell - 2 * self.border) / _MARKS_IN_A_ROW
        return across, (self.metrics.cell - self.top - self.border) / math.ceil(self.size / _MARKS_IN_A_ROW)

    @property
    def radius(self) -> float:
        return 0.56 * min(self.steps)

    @property
    def type_size(self) -> float:
        return min(self.steps) / _LEAST_PITCH

    def centre(self, candidate: Candidate) -> Point:
        x, y = corner(candidate.cell, self.size, self.metrics)
        row, column = divmod(candidate.digit - 1, _MARKS_IN_A_ROW)
        across, down = self.steps
        return x + self.border + (column + 0.5) * across, y + self.top + (row + 0.5) * down


def draw_position(example: Example, look: Look, width: float) -> Figure | None:
    """At most `width` wide, or None if its digits would be under the look's least type."""
    grid, pencilled = example.grid, example.needs_pencil_marks
    strip = _STRIP * look.least_type
    roomy = max(look.least_type, 7.0) * (3.6 if pencilled else 2.2) * (1.3 if grid.cages else 1)
    cell = min(roomy, measure(grid.size, grid.variants, width - strip, math.inf, look).cell)
    metrics = metrics_of(cell, grid.size, grid.variants, look)
    pencil = _Pencil(grid.size, metrics)
    if not metrics.legible or (pencilled and pencil.type_size < look.least_type):
        return None
    board = draw_board(grid, metrics, look, _after_step(example), under=_shading(example, metrics))
    marks = [*board.marks, *(_pencil_marks(example, pencil) if pencilled else ())]
    if example.step.placement and not pencilled:
        x, y = corner(example.step.placement.cell, grid.size, metrics)
        radius = 0.6 * metrics.digit
        marks.append(
            Path((circle(x + cell / 2, y + cell / 2 + metrics.drop, radius),), Pen.OUTLINE, stroke=Ink.ACCENT)
        )
    numbered = [
        Placed(Figure(board.width, board.height, marks), strip, strip),
        *_numbers(grid.size, metrics, look),
    ]
    return Figure(strip + board.width, strip + board.height, numbered)


def _after_step(example: Example) -> str:
    """The digits to show, with the one that the step places unless its pencil mark stands for it."""
    if not example.step.placement or example.needs_pencil_marks:
        return example.values
    cell, digit = example.step.placement
    return example.values[:cell] + DIGITS[digit - 1] + example.values[cell + 1 :]


def _house_cells(example: Example) -> set[int]:
    grid = example.grid
    houses = shape_of(grid.size, grid.variants, grid.regions).houses
    return {cell for index in example.step.houses for cell in houses[index].cells}


def _shading(example: Example, metrics: Metrics) -> list[Mark]:
    layers = ((_house_cells(example), Ink.SHADE), (example.step.cells, Ink.DEEP_SHADE))
    return [fill_cells(cells, example.grid.size, metrics, ink) for cells, ink in layers if cells]


def _shown_candidates(example: Example) -> list[Candidate]:
    """One digit everywhere, or every digit of the cells involved. Any more would bury the pattern."""
    step = example.step
    marked = {*step.pattern, *step.eliminations}
    every = [Candidate(cell, digit) for cell, digits in enumerate(example.candidates) for digit in digits]
    if len(step.digits) == 1 and not example.grid.cages and step.technique not in ("naked-single", "bug"):
        return [each for each in every if each.digit in step.digits or each in marked]
    involved = {*step.cells, *_house_cells(example), *(each.cell for each in marked)}
    return [each for each in every if each.cell in involved]


def _pencil_marks(example: Example, pencil: _Pencil) -> list[Mark]:
    step, size, radius = example.step, pencil.type_size, pencil.radius
    ringed = sorted({*step.pattern, *filter(None, [step.placement])} - {*step.eliminations})
    marks: list[Mark] = [_link(link, pencil) for link in step.links if link.start.cell != link.end.cell]
    marks += [
        Path((circle(*pencil.centre(each), radius),), Pen.OUTLINE, Ink.PAPER, Ink.ACCENT) for each in ringed
    ]
    for each in sorted({*_shown_candidates(example), *ringed}):
        x, y = pencil.centre(each)
        face = Face.GIVEN if each in ringed else Face.SOLVED
        marks.append(
            Text(DIGITS[each.digit - 1], x, y + FIGURE_HEIGHT * size / 2, size, face, anchor="middle")
        )
    reach = 0.8 * radius
    for x, y in map(pencil.centre, step.eliminations):
        slash = polyline((x - reach, y + reach), (x + reach, y - reach))
        marks.append(Path((slash,), Pen.OUTLINE, stroke=Ink.ACCENT))
    return marks


def _link(link: Link, pencil: _Pencil) -> Path:
    (x0, y0), (x1, y1) = pencil.centre(link.start), pencil.centre(link.end)
    dx, dy = x1 - x0, y1 - y0
    middle = pencil.metrics.extent / 2
    # Towards the middle of the board, so that it never leaves it.
    bow = math.copysign(_BOW, dx * (middle - y0) - dy * (middle - x0))
    controls = [
        part for share in (1 / 3, 2 / 3) for part in (x0 + share * dx - bow * dy, y0 + share * dy + bow * dx)
    ]
    curve = Contour(((x0, y0), (*controls, x1, y1)))
    return Path((curve,), Pen.EMPHASIS if link.strong else Pen.CAGE, stroke=Ink.ACCENT)


def _numbers(size: int, metrics: Metrics, look: Look) -> list[Mark]:
    """Rows and columns, as the lesson's text counts them."""
    least = look.least_type
    marks: list[Mark] = []
    for index in range(size):
        along = _STRIP * least + metrics.margin + (index + 0.5) * metrics.cell
        for x, y in ((along, 0.75 * least), (0.35 * least, along + FIGURE_HEIGHT * least / 2)):
            marks.append(Text(str(index + 1), x, y, least, Face.LABEL, Ink.MUTED, "middle"))
    return marks
