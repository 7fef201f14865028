"""The puzzle on the front, on a white card."""

from collections.abc import Sequence
from dataclasses import replace

from bookgen.drawing import Figure, Ink, Path, Placed, rectangle
from bookgen.errors import InputError
from bookgen.layout.cover.jacket import Jacket
from bookgen.puzzles.presenter import Setting, View
from bookgen.puzzles.registry import KINDS
from bookgen.puzzles.section import Puzzle, Section
from bookgen.puzzles.sudoku.art.backdrop import fill_cells
from bookgen.puzzles.sudoku.art.board import draw_board
from bookgen.puzzles.sudoku.art.metrics import measure
from bookgen.puzzles.sudoku.puzzle import Sudoku
from bookgen.puzzles.sudoku.section import SudokuSection
from bookgen.puzzles.sudoku.shape import BOXES, shape_of
from bookgen.puzzles.symbols import symbol


def featured_section(sections: Sequence[Section]) -> int:
    """The first that looks most like what a shopper expects of a Sudoku book."""

    def strangeness(index: int) -> tuple[bool, ...]:
        section = sections[index]
        if not isinstance(section, SudokuSection):
            return (True,)
        return (False, "samurai" in section.variants, section.size > 9, section.size != 9)

    return min(range(len(sections)), key=strangeness)


def draw_card(jacket: Jacket, puzzle: Puzzle, section: Section, side: float) -> Figure:
    border = 0.028 * side + 0.3 * jacket.design.rounding * jacket.unit
    room = side - 2 * border
    # A large-print killer needs more room than a title leaves, and here it is only an illustration.
    small_type = replace(jacket, look=replace(jacket.look, least_type=jacket.plan.printer.least_type))
    drawing = _drawing(jacket, puzzle, section, room) or _drawing(small_type, puzzle, section, room)
    drawing = drawing or _emblem(jacket, room)
    width, height = drawing.width + 2 * border, drawing.height + 2 * border
    paper = Path((rectangle(0, 0, width, height, jacket.design.rounding * jacket.unit),), fill=Ink.PAPER)
    return Figure(width, height, [paper, Placed(drawing, border, border)])


def _drawing(jacket: Jacket, puzzle: Puzzle, section: Section, room: float) -> Figure | None:
    """None where it would be illegible."""
    if isinstance(puzzle, Sudoku) and isinstance(section, SudokuSection):
        return _coloured_board(jacket, puzzle, section, room)
    presenter, setting = KINDS[section.kind].presenter, Setting(jacket.look, jacket.plan.setting.words)
    try:
        fit = presenter.fit(section, View.PUZZLE, room, room, setting)
    except InputError:
        return None
    return presenter.draw(puzzle, section, View.PUZZLE, fit, setting)


def _emblem(jacket: Jacket, room: float) -> Figure:
    """Three rows of three shapes, which need no type."""
    cell = room / 3
    marks = [
        Placed(symbol(index, 0.7 * cell, jacket.look), (index % 3 + 0.15) * cell, (index // 3 + 0.15) * cell)
        for index in range(9)
    ]
    return Figure(room, room, marks)


def _coloured_board(jacket: Jacket, puzzle: Sudoku, section: SudokuSection, room: float) -> Figure | None:
    metrics = measure(puzzle.size, puzzle.variants, room, room, jacket.look)
    if not metrics.legible:
        return None
    if not puzzle.cages:
        metrics = metrics._replace(digit=max(metrics.digit, 0.76 * metrics.cell))
    shape = shape_of(puzzle.size, puzzle.variants, puzzle.regions)
    areas = [house.cells for house in shape.houses if house.kind in ("box", "region")]
    # Shading means something in these variants, so their boxes stay white.
    if {"diagonal", "hyper", "disjoint"}.intersection(puzzle.variants):
        areas = []
    washes = jacket.design.washes(jacket.palette)
    across = puzzle.size // BOXES[puzzle.size][1]
    under = []
    for index, cells in enumerate(areas):
        # With an even number of boxes across, each row starts one colour on, or there would be stripes.
        if wash := washes[(index + (across % 2 == 0) * (index // across)) % len(washes)]:
            under.append(fill_cells(cells, shape.side, metrics, wash))
    return draw_board(puzzle, metrics, jacket.look, symbols=section.symbols, under=under)
