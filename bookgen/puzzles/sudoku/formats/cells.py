"""One puzzle's cells as people write them, and the ways in which a spreadsheet spoils them."""

import re

from bookgen.errors import InputError
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, OUTSIDE, Grid
from bookgen.puzzles.sudoku.shape import BOXES, SAMURAI_CORNERS, SAMURAI_SIDE

BLANKS = "0.*_-?xX·"
CELLS = DIGITS + DIGITS[9:].lower() + BLANKS
SIZE_BY_CELLS = {size * size: size for size in BOXES}

ROUNDED = re.compile(r"\d(?:[.,]\d+)?[eE](?:\+(?:1[4-9]|[2-9]\d|[12]\d\d)|[6-8]\d)(?![\w.])")
"""A number long enough to have been a grid, in scientific notation."""
ERROR_CELL = re.compile(r"#(?:VALUE!|NUM!|REF!|NAME\?|DIV/0!|N/A)")
KEEP_AS_TEXT = "export it again from the original, with the column formatted as text or with . for a blank"

SAMURAI = re.compile(
    "".join(
        r"[\d.]"
        if any(0 <= row - top < 9 and 0 <= column - left < 9 for top, left in SAMURAI_CORNERS)
        else OUTSIDE
        for row in range(SAMURAI_SIDE)
        for column in range(SAMURAI_SIDE)
    ),
    re.ASCII,
)

_ONE_SPELLING = str.maketrans(BLANKS + DIGITS[9:].lower(), BLANK * len(BLANKS) + DIGITS[9:])
_SPREADSHEET_DIGITS = 15


def normalised(cells: str) -> str:
    return cells.translate(_ONE_SPELLING)


def strangers(cells: str, size: int) -> str:
    """The characters that are neither a blank nor a digit of this size."""
    return re.sub(f"[{DIGITS[:size]}.]", "", normalised(cells))


def grid_of(cells: str, size: int | None = None) -> Grid:
    """The grid written as one string. Its size follows from its length unless it is given."""
    if SAMURAI.fullmatch(cells):
        return Grid(size=9, variants=("samurai",), givens=normalised(cells))
    _refuse_damage(cells, size)
    size = size or SIZE_BY_CELLS.get(len(cells), 9)
    if len(cells) != size * size:
        raise InputError.of(
            f"this puzzle has {len(cells)} cells, and a {size}x{size} has {size * size}",
            "write every cell, with . or 0 for a blank",
        )
    if wrong := strangers(cells, size):
        raise InputError.of(
            f"{wrong[0]!r} in cell {normalised(cells).index(wrong[0]) + 1} is no digit of a {size}x{size}",
            f"use 1 to {DIGITS[size - 1]}, with . or 0 for a blank",
        )
    return Grid(size=size, givens=normalised(cells))


def _refuse_damage(cells: str, size: int | None) -> None:
    if ROUNDED.fullmatch(cells) or ERROR_CELL.fullmatch(cells):
        raise InputError.of(f"a spreadsheet has turned this puzzle into {cells}", KEEP_AS_TEXT)
    if not cells.isdecimal():
        return
    own_size = SIZE_BY_CELLS.get(len(cells))
    full = size or (own_size if own_size and not strangers(cells, own_size) else 9)
    if len(cells) < full * full and cells[0] != "0":
        raise InputError.of(
            f"this puzzle has {len(cells)} cells, not {full * full}: "
            "a spreadsheet may have dropped its leading zeros",
            KEEP_AS_TEXT,
        )
    # More than a row's worth, so that a nearly empty grid typed on purpose is not taken for damage.
    if full >= 9 and full < len(cells.strip("0")) <= _SPREADSHEET_DIGITS:
        raise InputError.of(
            f"a spreadsheet has rounded this puzzle to its first {_SPREADSHEET_DIGITS} digits",
            KEEP_AS_TEXT,
        )
