"""What a line holds when no header says: a whole puzzle, one row of a grid, or only words."""

import itertools
import re
from typing import NamedTuple

from bookgen.errors import InputError
from bookgen.puzzles.sudoku.formats.cells import (
    BLANKS,
    CELLS,
    ERROR_CELL,
    ROUNDED,
    SAMURAI,
    SIZE_BY_CELLS,
    normalised,
    strangers,
)
from bookgen.puzzles.sudoku.shape import BOXES

_WIDEST_ROW = max(BOXES)
_LONGER_THAN_AN_ID = 60

_TOKEN = re.compile(r"""[^\s,;:|!/+=()\[\]"'`‘’“”\u2500-\u257f]+""")
_CELL = re.compile(f"[{re.escape(CELLS)}]")
_DIGIT_OR_DOT = re.compile(r"[\d.]")
_NUMBERED = {str(digit): letter for digit, letter in enumerate("ABCDEFG", 10)}
_WHOLE_NUMBER = re.compile(r"(?<![\w.])(\d\d?)\.0(?![\w.])")


class Whole(NamedTuple):
    """The cells of a puzzle, or of what was meant for one."""

    cells: str


class Row(NamedTuple):
    """What may be one row of a grid. Only the lines around it can tell."""

    cells: str


def delimiter_of(line: str) -> str:
    return max(",;\t|", key=line.count)


def read_line(line: str) -> Whole | Row | None:
    """None for a line that holds nothing like a puzzle."""
    if found := SAMURAI.search(line) or ERROR_CELL.match(line):
        return Whole(found[0])
    tokens = _tokens(line.partition("#")[0])
    if cells := _written_in_one_piece(tokens, ROUNDED.search(line)):
        return Whole(cells)
    joined = "".join(tokens)
    if len(joined) <= _WIDEST_ROW and _could_be_a_row(joined):
        return Row(joined)
    return _written_in_pieces(tokens)


def _tokens(line: str) -> list[str]:
    if len(_WHOLE_NUMBER.findall(line)) >= 9:
        line = _WHOLE_NUMBER.sub(r"\1", line)
    values = [value.strip(" \"'") for value in line.split(delimiter_of(line))]
    if _blanks_are_empty(values):
        return [_NUMBERED.get(value, value) or "." for value in values]
    tokens = _TOKEN.findall(line)
    if len(tokens) in (12, 16, 12 * 12, 16 * 16):
        return [_NUMBERED.get(token, token) for token in tokens]
    return tokens


def _blanks_are_empty(values: list[str]) -> bool:
    """Whether these are a spreadsheet's cells, of a row or a whole grid, with nothing in the blank ones."""
    digits = [value for value in values if value]
    return (
        (len(values) in BOXES or len(values) >= 6 * 6)
        and 0 < len(digits) < len(values)
        and sum(len(value) == 1 for value in digits) * 2 > len(digits)
        and not any(value in BLANKS for value in digits)
        and not (len(values) > len(digits) == 9 or len(digits) == 81)
    )


def _could_be_a_row(cells: str) -> bool:
    # One slip of the finger is allowed, so that the message can point at it.
    slips = len(cells) - len(_CELL.findall(cells))
    return slips <= (len(cells) >= 8) and len(_DIGIT_OR_DOT.findall(normalised(cells))) * 3 > len(cells)


def _written_in_one_piece(tokens: list[str], rounded: re.Match[str] | None) -> str | None:
    """The puzzle among a line's fields, which may also hold an id, a rating and the solution."""
    pieces = [token for token in tokens if len(token) >= _WIDEST_ROW and _is_mostly_cells(token)]
    pieces = [piece for piece in pieces if len(piece) > _LONGER_THAN_AN_ID] or pieces
    unsolved = [piece for piece in pieces if "." in normalised(piece)]
    if rounded and not unsolved:
        return rounded[0]
    if len(set(unsolved)) > 1:
        raise InputError.of("this line holds more than one puzzle", "put each on a line of its own")
    if not pieces or (len(tokens) == 1 and len(tokens[0]) == _WIDEST_ROW):
        return None
    return (unsolved or pieces)[0]


def _is_mostly_cells(token: str) -> bool:
    """True of a grid with a few slips in it, and false of a word, a time stamp or a row of dots."""
    cells = normalised(token)
    if len(token) > _LONGER_THAN_AN_ID:
        return len(token) == 81 or len(_CELL.findall(cells)) * 4 >= len(cells) * 3
    if len(token) == _WIDEST_ROW:
        return len(strangers(cells, 4)) <= 1
    return len(strangers(cells, 9)) <= 1 and bool(cells.strip("."))


def _written_in_pieces(tokens: list[str]) -> Whole | None:
    """Cells or rows with separators between them. The pieces are of one length, as other fields are not."""
    runs = itertools.groupby(tokens, lambda token: len(token) * (not token.strip(CELLS)))
    pieces = max((list(run) for length, run in runs if length), key=lambda run: len("".join(run)), default=[])
    cells = "".join(pieces)
    if len(cells) == 2 * 81 and "." not in normalised(cells[81:]):
        return Whole(cells[:81])
    if len(cells) in SIZE_BY_CELLS and len(strangers(cells, SIZE_BY_CELLS[len(cells)])) <= 1:
        return Whole(cells)
    if len(pieces) >= 8 and len(strangers(cells, 9)) * 2 < len(cells) and len(pieces[0]) in (1, 3, 9):
        raise InputError.of(
            f"this line has {len(cells)} cells in a run, where a 9x9 has 81, or 9 on a line of their own",
            "write every cell, with . or 0 for a blank, and take out other numbers or name them in a header",
        )
    if re.search(r"(?:\.\d*){3}", cells) and len(cells) >= 9 and cells.strip("."):
        raise InputError.of("this looks like part of a grid among other text", "leave only the cells")
    return None
