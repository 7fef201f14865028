"""What stands in the cells: digits, letters or shapes."""

import functools
import string
from collections.abc import Sequence

from bookgen.graphics.marks import CellRows, Face, Figure, Ink, Mark, Path, Placed, Style, rectangle
from bookgen.graphics.symbols import Form, symbol, symbol_name
from bookgen.puzzles.sudoku.draw.backdrop import corner
from bookgen.puzzles.sudoku.draw.metrics import Metrics
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS
from bookgen.words import Words

KEY_HEIGHT = 0.75
"""What the key of shapes adds below a board, in cells."""

_SHAPE = 0.64
_LETTERS = string.ascii_uppercase[: len(DIGITS)]
_PRINTED = {
    "digits": str.maketrans(BLANK, " "),
    "letters": str.maketrans(BLANK + DIGITS, " " + _LETTERS),
}


def alphabet(size: int, symbols: str) -> str:
    """The character printed for each digit."""
    return (_LETTERS if symbols == "letters" else DIGITS)[:size]


def spoken(size: int, symbols: str, words: Words) -> Sequence[str]:
    """What a sentence calls each digit."""
    if symbols == "shapes":
        return [symbol_name(index, words) for index in range(size)]
    return alphabet(size, symbols)


def entries(digits: str, side: int, metrics: Metrics, style: Style, symbols: str, given: bool) -> list[Mark]:
    """Givens are bold or solid, and what the reader would write is regular or hollow."""
    if symbols == "shapes":
        return _shapes(digits, side, metrics, style, "solid" if given else "outline")
    text = digits.translate(_PRINTED[symbols])
    if text.isspace():
        return []
    rows = tuple([text[start : start + side] for start in range(0, len(text), side)])
    face, ink = (Face.GIVEN, Ink.TEXT) if given else (Face.SOLVED, Ink.SOLVED)
    return [
        CellRows(rows, metrics.margin, metrics.margin + metrics.drop, metrics.cell, metrics.digit, face, ink)
    ]


def _shapes(digits: str, side: int, metrics: Metrics, style: Style, form: Form) -> list[Mark]:
    size = _SHAPE * metrics.cell
    border = (metrics.cell - size) / 2
    marks: list[Mark] = []
    for cell, digit in enumerate(digits):
        if digit in DIGITS:
            x, y = corner(cell, side, metrics)
            marks.append(Placed(symbol(DIGITS.index(digit), size, style, form), x + border, y + border))
    return marks


@functools.lru_cache(maxsize=64)
def shape_key(size: int, metrics: Metrics, style: Style) -> Figure:
    """The shapes in play, on a strip to go below the board."""
    height = KEY_HEIGHT * metrics.cell
    strip, shape, step = 0.78 * height, 0.54 * height, 0.8 * height
    top = height - strip
    width = (size - 1) * step + shape + strip
    left = (metrics.extent - width) / 2
    marks: list[Mark] = [Path((rectangle(left, top, width, strip, strip / 2),), fill=Ink.SHADE)]
    for index in range(size):
        marks.append(
            Placed(symbol(index, shape, style), left + strip / 2 + index * step, top + (strip - shape) / 2)
        )
    return Figure(metrics.extent, height, marks, shared=True)
