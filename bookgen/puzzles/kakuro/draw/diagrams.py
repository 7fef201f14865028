"""The pictures on the rules pages."""

import math

from bookgen.graphics.cells import outline
from bookgen.graphics.marks import (
    Face,
    Figure,
    Ink,
    Mark,
    Path,
    Pen,
    Style,
    Text,
    circle,
    polyline,
)
from bookgen.puzzles.api.grade import Candidate
from bookgen.puzzles.kakuro.draw.board import draw_board, largest_cell, measure
from bookgen.puzzles.kakuro.puzzle import Sums
from bookgen.puzzles.kakuro.sums import MAX_RUN, combinations, sum_range
from bookgen.puzzles.latin.shape import BLANK
from bookgen.puzzles.logic.examples import Example
from bookgen.puzzles.logic.grid import STRIP, numbered
from bookgen.puzzles.logic.pencil import Pencil
from bookgen.words import Words

_SEEN_WITHOUT_MARKS = ("last-cell", "crossing-sums", "sum-limits", "area-sum")
_MIN_LESSON_CELL, _ROOMY_CELL = 24.0, 29.0
_CELL_IN_TYPE = 4.1
"""Room for nine pencil marks."""

# The table's type size, and its lengths in that size.
_TABLE_TYPE = 9.5
_LEADING, _SUM_COLUMN = 1.25, 1.6


def draw_solved(grid: Sums, solution: str, style: Style, width: float) -> Figure | None:
    widest = largest_cell(grid.rows, grid.columns, width, math.inf, style)
    metrics = measure(grid.rows, grid.columns, min(max(_ROOMY_CELL, 2.6 * style.min_type), widest), style)
    return draw_board(grid, solution, metrics) if metrics.sum else None


def draw_example(example: Example, grid: Sums, style: Style, width: float) -> Figure | None:
    """The runs to look at are outlined, since shading would be taken for clue cells."""
    step, values = example.step, example.position.values
    widest = largest_cell(grid.rows, grid.columns, width - STRIP * style.min_type, math.inf, style)
    cell = min(max(_ROOMY_CELL, _CELL_IN_TYPE * style.min_type), widest)
    metrics = measure(grid.rows, grid.columns, cell, style)
    if cell < _MIN_LESSON_CELL or not metrics.sum:
        return None
    geometry, areas = metrics.geometry, [grid.runs[house].cells for house in step.houses]
    if step.technique == "area-sum":
        areas = [tuple({each for cells in areas for each in cells if values[each] == BLANK})]
    border = style.pen_width(Pen.BOX)
    edges = (
        each for cells in areas for each in outline(cells, grid.columns, cell, geometry.margin, border / 4)
    )
    marks: list[Mark] = [Path((edge,), Pen.BOX, stroke=Ink.ACCENT) for edge in edges]
    if step.placement and step.technique in _SEEN_WITHOUT_MARKS:
        at, digit = step.placement
        values = f"{values[:at]}{digit}{values[at + 1 :]}"
        ring = circle(*geometry.centre(at), 0.52 * metrics.digit)
        marks.append(Path((ring,), Pen.OUTLINE, stroke=Ink.ACCENT))
    else:
        cells = set(step.cells).union(*areas)
        shown = [Candidate(each, digit) for each in cells for digit in example.position.candidates[each]]
        pencil = Pencil(shown, geometry, border, border)
        if pencil.type_size < style.min_type:
            return None
        marks += pencil.marks(step)
    return numbered([*draw_board(grid, values, metrics, Ink.MUTED).marks, *marks], geometry, style)


def draw_sum_table(words: Words, style: Style, width: float, close: bool = False) -> Figure | None:
    """Each sum that has one combination, under its number of cells. Large print has fewer columns."""
    size = max(_TABLE_TYPE, style.min_type)
    in_a_column, pitch, gutter = (2, 0.75, 2.0) if size == _TABLE_TYPE else (3, 0.55 if close else 0.7, 0.8)
    marks: list[Mark] = []
    left = height = 0.0
    for first in range(2, MAX_RUN + 1, in_a_column):
        lengths = range(first, MAX_RUN + 1)[:in_a_column]
        titles = {length: words("kakuro_table_cells", count=length) for length in lengths}
        right = left + max(
            (_SUM_COLUMN + pitch * max(titles)) * size,
            *(style.text_width(title, Face.STRONG, size) for title in titles.values()),
        )
        y = 0.0
        for length, title in titles.items():
            y += _LEADING * size
            rule = polyline((left, y + 0.35 * size), (right, y + 0.35 * size))
            marks += [
                Text(title, left, y, size, Face.STRONG, Ink.ACCENT),
                Path((rule,), Pen.CELL, stroke=Ink.MUTED),
            ]
            y += 0.2 * size
            for total in sum_range(length):
                if len(ways := combinations(length, total)) == 1:
                    y += _LEADING * size
                    marks += _table_row(total, ways[0], left, y, size, pitch)
            y += 0.5 * size
        left, height = right + gutter * size, max(height, y)
    return Figure(right, height, marks) if right <= width else None


def _table_row(
    total: int, digits: tuple[int, ...], left: float, y: float, size: float, pitch: float
) -> list[Mark]:
    marks: list[Mark] = [Text(str(total), left + 1.2 * size, y, size, Face.GIVEN, anchor="end")]
    for place, digit in enumerate(digits):
        x = left + (_SUM_COLUMN + pitch * (place + 0.5)) * size
        marks.append(Text(str(digit), x, y, size, Face.SOLVED, anchor="middle"))
    return marks
