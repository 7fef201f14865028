"""The boxes of a position in which its step takes place, for large print on a small page."""

from collections.abc import Iterable
from dataclasses import replace

from bookgen.graphics.cells import outline
from bookgen.graphics.marks import Face, Figure, Ink, Mark, Path, Pen, Style
from bookgen.puzzles.api.grade import Candidate
from bookgen.puzzles.logic.grid import STRIP, Geometry, numbered, shade, written
from bookgen.puzzles.logic.pencil import Pencil
from bookgen.puzzles.sudoku.draw.metrics import metrics_of
from bookgen.puzzles.sudoku.draw.position import house_cells, shown_candidates
from bookgen.puzzles.sudoku.puzzle import BLANK
from bookgen.puzzles.sudoku.shape import shape_of
from bookgen.puzzles.sudoku.steps import Example


def draw_excerpt(example: Example, style: Style, width: float) -> Figure | None:
    """None if the step takes the whole grid, needs more than its boxes drawn, or would be illegible."""
    grid, step = example.grid, example.step
    if grid.variants or step.links or step.placement:
        return None
    boxes = [house.cells for house in shape_of(grid.size, ()).houses if house.kind == "box"]
    shaded = house_cells(example)
    used = {*shaded, *step.cells, *(each.cell for each in (*step.pattern, *step.eliminations))}
    reached = [cell for box in boxes if used.intersection(box) for cell in box]
    rows, columns = (
        range(min(each), max(each) + 1)
        for each in zip(*(divmod(cell, grid.size) for cell in reached), strict=True)
    )
    cells = [row * grid.size + column for row in rows for column in columns]
    if len(cells) == grid.size**2:
        return None
    places = {cell: place for place, cell in enumerate(cells)}

    def within(some: Iterable[int]) -> list[int]:
        return [places[cell] for cell in some if cell in places]

    def moved(candidates: Iterable[Candidate]) -> tuple[Candidate, ...]:
        return tuple(Candidate(places[cell], digit) for cell, digit in candidates if cell in places)

    side = (width - STRIP * style.min_type - style.pen_width(Pen.BOX)) / len(columns)
    metrics = metrics_of(side, grid.size, (), style)
    geometry = Geometry(len(rows), len(columns), side, metrics.margin)
    pencil = Pencil(moved(shown_candidates(example)), geometry, metrics.margin, metrics.margin)
    if pencil.type_size < style.min_type:
        return None

    def lines(areas: Iterable[Iterable[int]], pen: Pen) -> Path:
        edges = (outline(area, len(columns), side, metrics.margin) for area in map(within, areas) if area)
        return Path(tuple(contour for edge in edges for contour in edge), pen)

    layers = ((shaded, Ink.SHADE), (step.cells, Ink.DEEP_SHADE))
    values = "".join(example.values[cell] for cell in cells).replace(BLANK, " ")
    marks: list[Mark] = [
        *(shade(within(some), geometry, ink) for some, ink in layers if some),
        lines(([cell] for cell in cells), Pen.CELL),
        lines(boxes, metrics.box_pen),
        *written(values, geometry, metrics.digit, Face.GIVEN, Ink.MUTED),
        *pencil.marks(replace(step, pattern=moved(step.pattern), eliminations=moved(step.eliminations))),
    ]
    return numbered(marks, geometry, style, rows.start + 1, columns.start + 1)
