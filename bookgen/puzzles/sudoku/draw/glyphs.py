"""What stands in the cells: digits, letters, shapes or pictures."""

import functools
import string
from collections.abc import Sequence

from bookgen.graphics.marks import (
    INCH,
    CellRows,
    Face,
    Figure,
    Ink,
    Mark,
    Path,
    Pen,
    Picture,
    Placed,
    Style,
    circle,
    rectangle,
)
from bookgen.graphics.symbols import symbol, symbol_name
from bookgen.puzzles.logic.grid import written
from bookgen.puzzles.sudoku.draw.metrics import Metrics
from bookgen.puzzles.sudoku.options.symbols import Pictures, Symbols, Word, is_drawn
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS
from bookgen.words import Words

KEY_HEIGHT = 0.75
"""What the key of symbols adds below a board, in cells."""
KEY_TYPE = 0.46
"""The size of its letters."""

_SHAPE, _GIVEN_PICTURE, _SOLVED_PICTURE = 0.64, 0.8, 0.6
_RING = 0.45
_WORD_TYPE = 0.86
"""Of a digit's size, so that a W stays within its ring."""
_LARGEST_PICTURE = 2 * INCH
"""At which its pixels are 300 to the inch."""
_LETTERS = string.ascii_uppercase[: len(DIGITS)]


def alphabet(size: int, symbols: Symbols) -> str:
    """The character printed for each digit."""
    if isinstance(symbols, Word):
        return symbols.letters
    return (_LETTERS if symbols == "letters" else DIGITS)[:size]


def spoken(size: int, symbols: Symbols, words: Words) -> Sequence[str]:
    """What a sentence calls each digit."""
    if symbols == "shapes":
        return [symbol_name(index, words) for index in range(size)]
    return symbols.names if isinstance(symbols, Pictures) else alphabet(size, symbols)


def entries(digits: str, metrics: Metrics, style: Style, symbols: Symbols, given: bool) -> list[Mark]:
    """Givens are bold, solid or large, and what the reader would write is regular, hollow or small."""
    if is_drawn(symbols):
        return _drawings(digits, metrics, style, symbols, given)
    face, ink = (Face.GIVEN, Ink.TEXT) if given else (Face.SOLVED, Ink.SOLVED)
    size = max(_WORD_TYPE * metrics.digit, style.min_type) if isinstance(symbols, Word) else metrics.digit
    return written(digits.translate(_printed(symbols)), metrics.geometry, size, face, ink, metrics.drop)


@functools.lru_cache(maxsize=16)
def _printed(symbols: Symbols) -> dict[int, int]:
    characters = alphabet(len(DIGITS), symbols)
    return str.maketrans(BLANK + DIGITS[: len(characters)], " " + characters)


def drawn(symbols: Symbols, index: int, cell: float, style: Style, given: bool = True) -> Figure:
    """A shape or picture, for a cell of this size."""
    if not isinstance(symbols, Pictures):
        return symbol(index, _SHAPE * cell, style, "solid" if given else "outline")
    from bookgen.puzzles.sudoku.options.pictures import jpeg_of

    side = min((_GIVEN_PICTURE if given else _SOLVED_PICTURE) * cell, _LARGEST_PICTURE)
    return _picture(jpeg_of(symbols.pictures[index], style.color), side)


@functools.lru_cache(maxsize=256)
def _picture(jpeg: bytes, side: float) -> Figure:
    return Figure(side, side, [Picture(jpeg, 0, 0, side, side)], shared=True)


def _drawings(digits: str, metrics: Metrics, style: Style, symbols: Symbols, given: bool) -> list[Mark]:
    figures = {
        digit: drawn(symbols, DIGITS.index(digit), metrics.cell, style, given)
        for digit in set(digits) & set(DIGITS)
    }
    marks: list[Mark] = []
    for cell, digit in enumerate(digits):
        if figure := figures.get(digit):
            (x, y), border = metrics.geometry.corner(cell), (metrics.cell - figure.width) / 2
            marks.append(Placed(figure, x + border, y + border))
    return marks


def rings(cells: Sequence[int], metrics: Metrics) -> list[Path]:
    """Round the cells of a hidden word. Shade would not do, since some variants shade their houses."""
    centres = map(metrics.geometry.centre, cells)
    return [Path((circle(x, y, _RING * metrics.cell),), Pen.CELL) for x, y in centres]


def symbol_key(size: int, symbols: Symbols, metrics: Metrics, style: Style) -> Figure:
    """The symbols in play, on a strip to go below the board. Pictures bring their own white ground."""
    height = KEY_HEIGHT * metrics.cell
    strip, step = 0.78 * height, 0.8 * height
    top, width = height - strip, (size - 1) * step + 0.54 * height + strip
    left, first = (metrics.extent - width) / 2, (metrics.extent - size * step) / 2
    ground = Path((rectangle(left, top, width, strip, strip / 2),), fill=Ink.SHADE)
    marks: list[Mark] = [] if isinstance(symbols, Pictures) else [ground]
    if isinstance(symbols, Word):
        type_size = max(KEY_TYPE * metrics.cell, style.min_type)
        marks.append(
            CellRows((symbols.letters,), first, top + (strip - step) / 2, step, type_size, Face.GIVEN)
        )
    for index in range(size) if is_drawn(symbols) else ():
        figure = drawn(symbols, index, 0.54 * height / _SHAPE, style)
        marks.append(
            Placed(figure, first + (index + 0.5) * step - figure.width / 2, top + (strip - figure.height) / 2)
        )
    return Figure(metrics.extent, height, marks, shared=True)
