"""The puzzle on the front, on a white card."""

from collections.abc import Sequence
from dataclasses import replace

from bookgen.errors import InputError
from bookgen.graphics.marks import Figure, Ink, Path, Placed, rectangle
from bookgen.graphics.symbols import symbol
from bookgen.layout.cover.context import CoverContext
from bookgen.puzzles.api.presenter import DrawContext, View
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import Puzzle, Section
from bookgen.puzzles.sudoku.draw.backdrop import fill_cells
from bookgen.puzzles.sudoku.draw.board import draw_board
from bookgen.puzzles.sudoku.draw.metrics import measure
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import Sudoku
from bookgen.puzzles.sudoku.shape import BOXES, shape_of


def featured_section(sections: Sequence[Section]) -> int:
    """The first that looks most like what a shopper expects of a Sudoku book."""

    def strangeness(index: int) -> tuple[bool, ...]:
        section = sections[index]
        if not isinstance(section, SudokuSection):
            return (True,)
        return (False, "samurai" in section.variants, section.size > 9, section.size != 9)

    return min(range(len(sections)), key=strangeness)


def draw_card(cover: CoverContext, puzzle: Puzzle, section: Section, side: float) -> Figure:
    border = 0.028 * side + 0.3 * cover.design.rounding * cover.unit
    room = side - 2 * border
    # A large-print killer needs more room than a title leaves, and here it is only an illustration.
    small_type = replace(cover, style=replace(cover.style, min_type=cover.plan.printer.min_type))
    drawing = _drawing(cover, puzzle, section, room) or _drawing(small_type, puzzle, section, room)
    drawing = drawing or _emblem(cover, room)
    width, height = drawing.width + 2 * border, drawing.height + 2 * border
    paper = Path((rectangle(0, 0, width, height, cover.design.rounding * cover.unit),), fill=Ink.PAPER)
    return Figure(width, height, [paper, Placed(drawing, border, border)])


def _drawing(cover: CoverContext, puzzle: Puzzle, section: Section, room: float) -> Figure | None:
    """None where it would be illegible."""
    if isinstance(puzzle, Sudoku) and isinstance(section, SudokuSection):
        return _coloured_board(cover, puzzle, section, room)
    presenter, context = (
        KINDS[section.kind].presenter,
        DrawContext(cover.style, cover.plan.context.words),
    )
    try:
        fit = presenter.fit(section, View.PUZZLE, room, room, context)
    except InputError:
        return None
    return presenter.draw(puzzle, section, View.PUZZLE, fit, context)


def _emblem(cover: CoverContext, room: float) -> Figure:
    """Three rows of three shapes, which need no type."""
    cell = room / 3
    marks = [
        Placed(
            symbol(index, 0.7 * cell, cover.style),
            (index % 3 + 0.15) * cell,
            (index // 3 + 0.15) * cell,
        )
        for index in range(9)
    ]
    return Figure(room, room, marks)


def _coloured_board(
    cover: CoverContext, puzzle: Sudoku, section: SudokuSection, room: float
) -> Figure | None:
    metrics = measure(puzzle.size, puzzle.variants, room, room, cover.style)
    if not metrics.legible:
        return None
    if not puzzle.cages:
        metrics = metrics._replace(digit=max(metrics.digit, 0.76 * metrics.cell))
    shape = shape_of(puzzle.size, puzzle.variants, puzzle.regions)
    areas = [house.cells for house in shape.houses if house.kind in ("box", "region")]
    # Shading means something in these variants, so their boxes stay white.
    if {"diagonal", "hyper", "disjoint"}.intersection(puzzle.variants):
        areas = []
    washes = cover.design.washes(cover.palette)
    across = puzzle.size // BOXES[puzzle.size][1]
    under = []
    for index, cells in enumerate(areas):
        # With an even number of boxes across, each row starts one colour on, or there would be stripes.
        if wash := washes[(index + (across % 2 == 0) * (index // across)) % len(washes)]:
            under.append(fill_cells(cells, shape.side, metrics, wash))
    return draw_board(puzzle, metrics, cover.style, symbols=section.symbols, under=under)
