"""One puzzle's cells as people write them, and the ways in which a spreadsheet spoils them."""

import re

from bookgen.errors import InputError
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, OUTSIDE, Grid
from bookgen.puzzles.sudoku.shape import BOXES, SAMURAI_SIDE, shape_of

BLANKS = "0.*_-?xX·"
NUMBERED = {str(number): digit for number, digit in enumerate(DIGITS, 1)}
SIZES = {size * size: size for size in BOXES}
FULL = "this grid has no blank, so it is no puzzle"
DAMAGED = re.compile(
    r"(?<![\w.])\d(?:[.,]\d+)?[eE](?:\+(?:1[4-9]|[2-9]\d|[12]\d\d)|[6-8]\d)(?![\w.])"
    r"|#(?:VALUE!|NUM!|REF!|NAME\?|DIV/0!|N/A)"
)
"""A number long enough to have been a grid, in scientific notation, or a spreadsheet's error."""
_INSIDE = set(shape_of(9, ("samurai",)).cells)
SAMURAI = re.compile("".join("[0-9.]" if at in _INSIDE else OUTSIDE for at in range(SAMURAI_SIDE**2)))

_ONE_SPELLING = str.maketrans(BLANKS + DIGITS[9:].lower(), BLANK * len(BLANKS) + DIGITS[9:])
_KEEP_AS_TEXT = "export it again from the original, with the column formatted as text or with . for a blank"
_SPREADSHEET_DIGITS = 15


def strangers(cells: str, size: int) -> str:
    """The characters that are neither a blank nor a digit of this size."""
    return re.sub(f"[{DIGITS[:size]}.]", "", cells.translate(_ONE_SPELLING))


def is_solution(cells: str) -> bool:
    """Full, and no map of regions. Its digits are not checked, since the solver finds its own."""
    blanks = [each for each in cells if each in BLANKS]
    return blanks in ([], ["0"] * 16 * (len(cells) == 16 * 16)) and not is_region_map(cells)


def is_region_map(cells: str) -> bool:
    size = SIZES.get(len(cells), 0)
    return len(set(cells[:size])) < size and all(cells.count(each) == size for each in set(cells))


def grid_of(cells: str, size: int | None = None) -> Grid:
    """The grid written as one string. Its size follows from its length unless it is given."""
    if SAMURAI.fullmatch(cells):
        return Grid(size=9, variants=("samurai",), givens=cells.translate(_ONE_SPELLING))
    if DAMAGED.fullmatch(cells):
        raise InputError.of(f"a spreadsheet has turned this puzzle into {cells}", _KEEP_AS_TEXT)
    nearest = min(BOXES, key=lambda each: abs(each * each - len(cells)))
    slips = abs(nearest**2 - len(cells)) + len(strangers(cells, nearest))
    fits = nearest > 9 or (slips < 3 and "9" not in cells)
    size = size or (nearest if fits else 9)
    check_cells(cells, size, "puzzle", size * size)
    # More than a row's worth, so that a nearly empty grid typed on purpose is not taken for damage.
    if size >= 9 and cells.isdecimal() and size < len(cells.strip("0")) <= _SPREADSHEET_DIGITS:
        cause = f"a spreadsheet has rounded this puzzle to its first {_SPREADSHEET_DIGITS} digits"
        raise InputError.of(cause, _KEEP_AS_TEXT)
    return Grid(size=size, givens=_counted_from_one(cells, size).translate(_ONE_SPELLING))


def check_cells(cells: str, size: int, whole: str, count: int) -> None:
    cause = f"this {whole} has {len(cells)} cells, and that of a {size}x{size} has {count}"
    if len(cells) < count and cells.isdecimal() and cells[0] != "0":
        raise InputError.of(f"{cause}: a spreadsheet may have dropped its leading zeros", _KEEP_AS_TEXT)
    if len(cells) != count:
        raise InputError.of(cause, "write every cell, with . or 0 for a blank")
    if wrong := strangers(cells, size):
        at = cells.translate(_ONE_SPELLING).index(wrong[0])
        fix = f"use 1 to {DIGITS[size - 1]}, with . or 0 for a blank"
        raise InputError.of(f"{cells[at]!r} in cell {at + 1} is no digit of a {size}x{size}", fix)


def _counted_from_one(cells: str, size: int) -> str:
    """In the alphabet 0 to F, 0 stands where G would, and never twice in a row."""
    rows = (cells[start : start + size] for start in range(0, len(cells), size))
    if "0" not in cells or DIGITS[size - 1] in cells.upper() or any(row.count("0") > 1 for row in rows):
        return cells
    if size == 16:
        return cells.replace("0", "G")
    if set(cells) & set(BLANKS[1:]):
        fix = f"use one kind of blank, and the digits 1 to {DIGITS[size - 1]}"
        raise InputError.of("0 may be a digit here, since the puzzle has another blank", fix)
    return cells
