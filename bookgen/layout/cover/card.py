"""The puzzle on the front, on a white card."""

from dataclasses import replace

from bookgen.graphics.marks import Figure, Ink, Path, Placed, rectangle
from bookgen.graphics.symbols import symbol
from bookgen.layout.cover.context import CoverContext
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import Puzzle, Section


def draw_card(cover: CoverContext, puzzle: Puzzle, section: Section, side: float) -> Figure:
    border = 0.028 * side + 0.3 * cover.design.rounding * cover.unit
    room = side - 2 * border
    # A large-print puzzle may need more room than a title leaves, and here it is only an illustration.
    small_type = replace(cover, style=replace(cover.style, min_type=cover.plan.printer.min_type))
    drawing = _drawing(cover, puzzle, section, room) or _drawing(small_type, puzzle, section, room)
    drawing = drawing or _emblem(cover, room)
    width, height = drawing.width + 2 * border, drawing.height + 2 * border
    paper = Path((rectangle(0, 0, width, height, cover.design.rounding * cover.unit),), fill=Ink.PAPER)
    return Figure(width, height, [paper, Placed(drawing, border, border)])


def _drawing(cover: CoverContext, puzzle: Puzzle, section: Section, room: float) -> Figure | None:
    """None where it would be illegible."""
    context = DrawContext(cover.style, cover.plan.context.words)
    return KINDS[section.kind].presenter.sample(
        puzzle, section, room, cover.design.washes(cover.palette), context
    )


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
