"""What one line holds: a puzzle, a row of a grid, or nothing that could be either."""

import itertools
import re

from bookgen.errors import InputError
from bookgen.puzzles.sudoku.formats.cells import DAMAGED, NUMBERED, SAMURAI, SIZES, is_solution, strangers

_FIELD = r"""[^\s,;:|!/+=#()\[\]{}<>&"'`‘’“”\u2500-\u257f]"""
LONG_FIELD = re.compile(rf"(?<!{_FIELD})(?=[ -~]{{20}}){_FIELD}{{61}}")
"""Too long for an id or a word."""
RULE = re.compile(r"[\W_]+")
_IN_TITLES = re.compile(
    r"(?<![\w.-])((\d\d?)x\2|20\d\d([-/.]\d\d?){2}|(\d\d?[-/.]){2}20\d\d|\d\d?(:\d\d){1,2})(?![\d.x-])"
)
"""A size, a date or a time."""
_LIKE_CELLS = re.compile(
    r"""\d\s?([^\d\s])(\s?\1)+\s?\d | \d{9} | \d\.\. | \.\.\d | \w\.\.+\w   # a row
    | \s(\d{3}\s){3} | \s(\S\s){5}[\d.]\s | \s[\d.]\s(\S\s){5} | \s\.\s\.\s   # a row in pieces
    | \d([a-z_*?]{1,9}\d){3}                                           # letters that count blanks
    | \s(?=[!-~]*[a-z\d])[!-~]{36}                                     # a code, or a grid of letters
    | \s(?=\S{16}\s)([^\d\s]*+\d){4}                                   # a 4x4
    | \d(\D*+\d){16}                                                   # the fewest givens of a 9x9""",
    re.VERBOSE | re.ASCII | re.IGNORECASE,
)


def could_hold(line: str) -> bool:
    """Whether there is more to a line than the words, numbers, dates and times of a title."""
    return bool(_LIKE_CELLS.search(f" {' '.join(_fields(_IN_TITLES.sub('word', line)))} "))


def delimiter_of(line: str) -> str:
    return max(",;\t|", key=line.count)


def row_on(line: str) -> str:
    """The cells of what may be a row, with up to one slip so that a message can point at it."""
    text, *remark = re.split(r"\s(?:#|//)", line, maxsplit=1)
    cells = "".join(_fields(text))
    is_rule = RULE.fullmatch(text) and re.search(r"-\+|\+-|==|[─━═]", text)
    is_more = _IN_TITLES.search(text) or DAMAGED.search(text) or any(map(could_hold, remark))
    if len(cells) > 20 or is_rule or is_more:
        return ""
    fits = len(strangers(cells, 16 if len(cells) > 10 else 9)) <= (len(cells) >= 8)
    return cells if fits and (len(cells) >= 4 or cells.isdecimal()) and strangers(cells, 9) != cells else ""


def puzzle_on(line: str) -> str:
    """The cells of a puzzle, or of what was meant for one, among an id, a rating, a solution or a remark."""
    if found := SAMURAI.search(line):
        return found[0]
    fields = _fields(line)
    long = [each for each in fields if LONG_FIELD.match(each) and not _is_rule(each)]
    short = [each for each in fields if len(each) >= 16 and not (strangers(each, 9)[1:] or _is_rule(each))]
    grids = long or _in_pieces(fields) or short
    unsolved = list(dict.fromkeys(each for each in grids if not is_solution(each)))
    if unsolved[1:]:
        fix = "put each puzzle on a line of its own, and a jigsaw's map in a column headed regions"
        raise InputError.of("this line holds more than one grid, beyond a puzzle and its solution", fix)
    cells = next(iter([*unsolved, *DAMAGED.findall(line), *grids]), "")
    is_garbled = len(strangers(cells, 9 if len(cells) < 100 else 16)) * 5 > len(cells)
    if (is_garbled and not DAMAGED.match(cells)) or (not cells and could_hold(line)):
        fix = "write it as 81 characters, with . for a blank; or start the line with # if it is no puzzle"
        raise InputError.of("this may be a puzzle or part of a grid, in a form that is not read", fix)
    return cells


def _is_rule(cells: str) -> bool:
    """A killer may have no givens, so dots that fill a grid are a puzzle."""
    return bool(RULE.fullmatch(cells)) and not (len(cells) in SIZES and set(cells) == {"."})


def _in_pieces(fields: list[str]) -> list[str]:
    """Cells or rows with separators between them. The pieces are of one length, as other fields are not."""
    runs = itertools.groupby(fields, lambda field: len(field) * (not strangers(field, 16)))
    pieces = max((list(run) for length, run in runs if length), key=len, default=[""])
    cells = "".join(pieces)
    half = len(cells) // 2
    grids = [cells[:half], cells[half:]] if half in SIZES and len(cells) % 2 == 0 else [cells]
    is_most_of_line = 2 * len(cells) > len("".join(fields))
    if len(grids[0]) in SIZES and len(pieces[0]) ** 2 <= len(grids[0]) and is_most_of_line:
        return [each for each in grids if not _is_rule(each)]
    if len(pieces) >= 4 and len(cells) >= 16 and not _is_rule(cells):
        fix = "write every cell, and take out other numbers or name them in a header"
        raise InputError.of(f"this line has {len(cells)} cells in a run, where a 9x9 has 81", fix)
    return []


def _fields(line: str) -> list[str]:
    """A spreadsheet's cells may be empty for a blank, end in ``.0``, or count on from 10 to 16."""
    values = [value.strip(" \"'") for value in line.split(delimiter_of(line))]
    filled = [value for value in values if value]
    # Empty values beside a whole row or grid are only the spreadsheet's padding.
    padded = len(filled) == 81 or (len(filled) == 9 and len(values) not in (12, 16, *SIZES))
    spread = values[3:] and not padded and all(re.fullmatch(r"\d\d?(\.0)?|[A-G]", each) for each in filled)
    fields = [value or "." for value in values] if spread else re.findall(f"{_FIELD}+", line)
    if len(fields) < 4 or not all(re.fullmatch(r".|1[0-6]|1?\d\.0", field) for field in fields):
        return fields
    fields = [field.removesuffix(".0") for field in fields]
    return fields if 64 < len(fields) < 90 else [NUMBERED.get(field, field) for field in fields]
