"""Other people's puzzles, in the forms that they keep them in.

Every line is a puzzle, a row of one, a problem, or words with nothing like a puzzle in them. Only the last
is passed over in silence.
"""

import io
import json
import re
import unicodedata
from collections.abc import Iterator

from bookgen.errors import InputError, Problem
from bookgen.puzzles.api.grade import Entry
from bookgen.puzzles.sudoku.formats.blocks import Block, Written, join_rows
from bookgen.puzzles.sudoku.formats.cells import ERROR_CELL, grid_of, normalised
from bookgen.puzzles.sudoku.formats.lines import Row, Whole, read_line
from bookgen.puzzles.sudoku.formats.records import Record, cells_of, grid_from, is_sudoku, json_records
from bookgen.puzzles.sudoku.formats.tables import Table
from bookgen.puzzles.sudoku.puzzle import BLANK, Grid

MAX_BYTES = 256 * 2**20
LONGEST_LINE = 1_000_000

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff")
"""How workbooks, archives, PDFs and pictures begin."""

_PLAIN = re.compile(
    r"""(?:\w{1,20}[\s,;])?           # an id
    (?=[1-9]*[.0])([0-9.]{81})(?<!0{30})   # a 9x9 that has a blank and was not rounded
    (?:[\s,;:][1-9]{81})?             # its solution
    (?:[\s,;:][^"]{0,40})?            # a rating or a remark""",
    re.VERBOSE,
)
"""The line that large collections are made of, which is read without further ado."""
_EMPTY = re.compile(r"""[\s,;"]*""")
_COMMENT = re.compile(r"""[\s"]*(?:#|//|%)""")
_RULE = re.compile(r"(?=.*(?:--|==|[─━═]))[-=+*|!.:'_,;\s\u2500-\u257f]+")
_JSON = re.compile(r"[\s,\[]*\{\s*(?:[\"'}]|$)")
_SDK_PART = re.compile(r"\[(puzzle|state|solution|pencilmarks|colours)\]", re.IGNORECASE)
_CHATTER = re.compile(r"\d+\. Round: |\W*total\b(?!.*[\d.]{16})", re.IGNORECASE)
"""qqwing's solving steps, and a spreadsheet's last row."""


def read_entries(data: bytes, name: str) -> Iterator[Entry[Grid] | Problem]:
    """Each puzzle of a file, or what is wrong with it, in file order.

    An entry's grid is well formed. Whether it has a solution is for the solver to say.
    """
    if len(data) > MAX_BYTES:
        yield Problem(f"the file is larger than {MAX_BYTES >> 20} MB", "split it", place=name)
    elif data.startswith(_DOCUMENTS):
        yield Problem("this is not a text file", "save the puzzles as CSV or plain text", place=name)
    else:
        found = _without_solutions(_Reader(data, name).entries())
        fix = "write each as 81 characters on a line, with . or 0 for a blank"
        yield next(found, None) or Problem("there is no puzzle in this file", fix, place=name)
        yield from found


def _without_solutions(found: Iterator[Entry[Grid] | Problem]) -> Iterator[Entry[Grid] | Problem]:
    """Drop the solutions from a file in which every puzzle is followed by its own, as qqwing prints them."""
    held: list[Entry[Grid] | Problem] = []
    for item in found:
        held.append(item)
        if len(held) % 2 == 0 and not _solves(item, held[-2]):
            yield from held
            yield from found
            return
    yield from held if len(held) % 2 else held[::2]


def _solves(solution: Entry[Grid] | Problem, puzzle: Entry[Grid] | Problem) -> bool:
    if isinstance(solution, Problem) or isinstance(puzzle, Problem):
        return False
    full, givens = solution.grid.givens, puzzle.grid.givens
    return (
        BLANK in givens
        and BLANK not in full
        and len(full) == len(givens)
        and all(given in (BLANK, digit) for given, digit in zip(givens, full, strict=True))
    )


class _Reader:
    """Goes through a file once, remembering the header and the rows of an unfinished grid."""

    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        self._number = 0
        # Cells are ASCII, so a comment in some other encoding does no harm.
        self._lines = self._counted(io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace"))
        self._table: Table | None = None
        self._blocks: list[Block] = []
        self._in_saved_game = False
        self._has_long_numbers = re.search(rb"\d{65}", data[:LONGEST_LINE]) is not None

    def _counted(self, lines: Iterator[str]) -> Iterator[str]:
        for self._number, line in enumerate(lines, 1):
            yield (line if line.isascii() else unicodedata.normalize("NFKC", line)).strip("\n\ufeff\x1a")

    def entries(self) -> Iterator[Entry[Grid] | Problem]:
        for line in self._lines:
            place = f"{self._name}:{self._number}"
            try:
                found = self._read(line, place)
            except InputError as error:
                found = [_placed(error, place)]
            if found is not None:
                if self._blocks:
                    yield from self._finish_grids()
                yield from found
        yield from self._finish_grids()

    def _read(self, line: str, place: str) -> list[Entry[Grid] | Problem] | None:
        """What the line holds, or None if a grid that is under way may go on after it."""
        if len(line) > LONGEST_LINE:
            raise InputError.of(f"this line has over {LONGEST_LINE:,} characters", "write one puzzle a line")
        if (plain := _PLAIN.fullmatch(line)) and not (self._table and self._table.has_variants):
            return [Entry(place, Grid(size=9, givens=plain[1].replace("0", BLANK)))]
        if _EMPTY.fullmatch(line):
            if self._blocks and self._blocks[-1]:
                self._blocks.append([])
            return None
        if (_COMMENT.match(line) and not ERROR_CELL.match(line)) or _RULE.fullmatch(line):
            self._table = Table.headed_by(line) if line.startswith(("#,", "#;", "#\t")) else self._table
            return None
        if part := _SDK_PART.match(line):
            self._in_saved_game = part[1].lower() != "puzzle"
        if self._in_saved_game or _CHATTER.match(line):
            return []
        if _JSON.match(line):
            return _from_records(json_records(self._whole_object(line)), place)
        if table := Table.headed_by(line):
            self._table = table
            return []
        if self._table and (record := self._table.record(line, self._lines)) is not None:
            return self._table_row(record, line, place)
        return self._free_line(line, place)

    def _whole_object(self, line: str) -> str:
        """A JSON object's text, which is its line unless it was indented over several."""
        lines, depth = [line], int(line.rstrip().endswith("{"))
        while depth > 0 and (more := next(self._lines, None)) is not None:
            lines.append(more)
            bare = re.sub(r'"(?:\\.|[^"\\])*"', "", more)
            depth += bare.count("{") - bare.count("}")
        return "\n".join(lines)

    def _table_row(self, record: Record, line: str, place: str) -> list[Entry[Grid] | Problem]:
        if not re.search(r"\d|\.{9}|#", line):
            return []
        # A header can mislead: its ``puzzle`` may be a number, with the cells under some other name.
        if len(cells_of(record)) < 16 and "kind" not in record:
            found = read_line(line)
            if isinstance(found, Whole) and (BLANK in normalised(found.cells) or len(found.cells) < 16):
                return [self._entry(found.cells, place)]
        return _from_records([record], place)

    def _free_line(self, line: str, place: str) -> list[Entry[Grid] | Problem] | None:
        found = read_line(line)
        if isinstance(found, Row):
            self._blocks = self._blocks or [[]]
            self._blocks[-1].append(Written(place, found.cells))
            return None
        return [self._entry(found.cells, place)] if found else []

    def _finish_grids(self) -> Iterator[Entry[Grid] | Problem]:
        blocks, self._blocks = self._blocks, []
        for found in join_rows([block for block in blocks if block]):
            yield found if isinstance(found, Problem) else self._entry(found.cells, found.place)

    def _entry(self, cells: str, place: str) -> Entry[Grid] | Problem:
        # Among 9x9 puzzles that are all digits, 64 digits are not an 8x8 but a 9x9 short of 17 zeros.
        shortened = self._has_long_numbers and len(cells) == 64 and cells.isdecimal() and "0" in cells[1:]
        try:
            return Entry(place, grid_of(cells, 9 if shortened else None))
        except InputError as error:
            return _placed(error, place)


def _from_records(records: list[Record], place: str) -> list[Entry[Grid] | Problem]:
    found: list[Entry[Grid] | Problem] = []
    for record in filter(is_sudoku, records):
        try:
            found.append(Entry(place, grid_from(record)))
        except InputError as error:
            found.append(_placed(error, place))
    return found


def _placed(error: InputError, place: str) -> Problem:
    return Problem(error.problems[0].cause, error.problems[0].fix, place=place)
