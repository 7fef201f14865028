"""The grid: white cells on a shaded panel, so that a gap which cells enclose is not taken for one."""

from collections.abc import Sequence

from bookgen.graphics.cells import outline
from bookgen.graphics.marks import CellRows, Face, Figure, Ink, Mark, Paint, Path, Pen, Style, Text, rectangle
from bookgen.puzzles.crossword.models import NO_CELL, Entry, numbers

MARGIN = 0.25
"""Of the panel round the cells, as a share of one."""
_DIGIT_HEIGHT = 0.72
_SMALL_CELL = 18.0


def span(cells: int) -> float:
    """The panel's width or height, in cells."""
    return cells + 2 * MARGIN


def empty_grid(rows: Sequence[str], cell: float, ground: Paint = Ink.SHADE) -> Figure:
    columns, margin = len(rows[0]), MARGIN * cell
    width, height = span(columns) * cell, span(len(rows)) * cell
    squares = tuple(
        rectangle(margin + x * cell, margin + y * cell, cell, cell)
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter != NO_CELL
    )
    panel = Path((rectangle(0, 0, width, height, margin),), fill=ground)
    return Figure(width, height, [panel, Path(squares, Pen.CELL, Ink.PAPER)])


def frame(rows: Sequence[str], cell: float) -> Path:
    """The heavier line round the cells. It is painted last, which tells a reader where the puzzle ends."""
    cells = (at for at, letter in enumerate("".join(rows)) if letter != NO_CELL)
    pen = Pen.CELL if cell < _SMALL_CELL else Pen.SMALL_BOX
    return Path(tuple(outline(cells, len(rows[0]), cell, MARGIN * cell)), pen)


def letters(rows: Sequence[str], cell: float, face: Face, ink: Ink, style: Style) -> list[Mark]:
    """`rows` have a space for an empty cell."""
    shown = tuple(row.replace(NO_CELL, " ") for row in rows)
    size = max(0.62 * cell, style.min_type)
    return (
        [CellRows(shown, MARGIN * cell, MARGIN * cell, cell, size, face, ink)]
        if "".join(shown).strip()
        else []
    )


def corner_numbers(entries: Sequence[Entry], cell: float, style: Style) -> list[Mark]:
    size = max(0.29 * cell, style.min_type)
    x, y = MARGIN * cell + 0.04 * cell + 0.8, MARGIN * cell + 0.04 * cell + 0.8 + _DIGIT_HEIGHT * size
    return [
        Text(str(number), x + column * cell, y + row * cell, size)
        for (row, column), number in numbers(entries).items()
    ]
