"""Other people's puzzles: JSON, the rows of a table, a puzzle on a line, or a grid of a row a line.

Any other line is refused, unless it could not hold a puzzle (see `lines.could_hold`).
"""

import functools
import io
import json
import logging
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from bookgen.errors import InputError, Problem
from bookgen.puzzles.api.codec import OtherKinds
from bookgen.puzzles.api.grade import Entry
from bookgen.puzzles.sudoku.formats.cells import FULL, grid_of, is_region_map
from bookgen.puzzles.sudoku.formats.lines import LONG_FIELD, RULE, puzzle_on, row_on
from bookgen.puzzles.sudoku.formats.records import json_objects, posed
from bookgen.puzzles.sudoku.formats.rows import GridRow, join_rows
from bookgen.puzzles.sudoku.formats.tables import Table, table_under
from bookgen.puzzles.sudoku.puzzle import BLANK, Grid

LONGEST_LINE = 1_000_000
Found = Entry[Any] | Problem
log = logging.getLogger(__name__)

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff")
"""How workbooks, archives, PDFs and pictures begin."""
_PLAIN = re.compile(
    r"""(?:\w{1,20}[\s,;])?                             # an id
    (?=[1-9]*[.0])([1-9.]{81}|[0-9]{81})(?<!0{30})      # a 9x9 that has a blank and was not rounded
    (?:[\s,;:](?![1-9]{0,7}([1-9])\2)[1-9]{81})?        # its solution
    (?:[\s,;:][^"]{0,40})?                              # a rating or a remark""",
    re.VERBOSE,
)
"""The line that large collections are made of, which is read without further ado."""
_COMMENT = re.compile(r"""[\s"]*(?:#(?![A-Z/0]+[!?]|N/A|\d{1,9}\b.*[\d._*?x-]{16}|[,;\t]\S)|//|%)""")
"""Not ``#VALUE!``, a ``#12`` that numbers a puzzle, or a header's first column."""
_JSON = re.compile(r"(?:ipuz\()?[\s,\[]*\{\s*(?:[\"'}]|$)")
_SAVED_GAME = re.compile(r"\[(?:state|solution|pencilmarks|colours)\]", re.IGNORECASE)


def read_entries(data: bytes, name: str, other: OtherKinds | None = None) -> Iterator[Found]:
    """Each well-formed puzzle of a file, or what is wrong with it. `other` poses those of other kinds."""
    if data.startswith(_DOCUMENTS):
        yield Problem("this is not a text file", "save the puzzles as CSV or plain text", place=name)
        return
    held: Found | None = None
    for item in _Reader(data, name, other).entries():
        cells = _givens(item)
        full = "" if BLANK in cells else cells
        # A grid with no blank may follow a puzzle, as its solution or as the map of a jigsaw's regions.
        if full and isinstance(held, Entry) and len(givens := _givens(held)) == len(full):
            if all(given in (BLANK, digit) for given, digit in zip(givens, full, strict=True)):
                continue
            if is_region_map(full) and not held.grid.variants:
                held = Entry(held.place, replace(held.grid, variants=("jigsaw",), regions=full))
                continue
        if held:
            yield held
        held = Problem(FULL, "remove it, or put it right after its puzzle", (), item.place) if full else item
    fix = "write each as 81 characters on a line, with . or 0 for a blank"
    yield held or Problem("there is no puzzle in this file", fix, place=name)


def _givens(item: Found) -> str:
    return item.grid.givens if isinstance(item, Entry) and isinstance(item.grid, Grid) else ""


class _Reader:
    """Goes through a file once, remembering the header and the rows of unfinished grids."""

    def __init__(self, data: bytes, name: str, other: OtherKinds | None) -> None:
        self._name, self._other, self._number, self._saved_rows = name, other, 0, 0
        # Cells are ASCII, so a comment in some other encoding does no harm.
        self._lines = self._counted(io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace"))
        self._table: Table | None = None
        self._data = data

    @functools.cached_property
    def _has_long_numbers(self) -> bool:
        return re.search(rb"\d{65}", self._data[:LONGEST_LINE]) is not None

    def _counted(self, lines: Iterator[str]) -> Iterator[str]:
        for self._number, line in enumerate(lines, 1):
            yield (line if line.isascii() else unicodedata.normalize("NFKC", line)).strip("\n\ufeff\x1a")

    def entries(self) -> Iterator[Found]:
        rows: list[GridRow] = []
        for line in self._lines:
            place = f"{self._name}:{self._number}"
            try:
                found = self._read(line, place)
            except InputError as error:
                found = [replace(error.problems[0], place=place)]
            if isinstance(found, str):
                rows.append(GridRow(place, found))
            elif found is not None:
                yield from [*self._grids(rows), *found] if rows else found
                rows = []
        yield from self._grids(rows)

    def _read(self, line: str, place: str) -> list[Found] | str | None:
        """The line's puzzles; or its cells as a row; or None, for what may stand between a grid's rows."""
        if (plain := _PLAIN.fullmatch(line)) and not (self._table and self._table.says_more):
            return [Entry(place, Grid(size=9, givens=plain[1].replace("0", BLANK)))]
        if _JSON.match(line):
            objects = json_objects(line, self._lines)
            return [found for each in objects for found in _tried(place, posed, each, self._other)]
        if len(line) > LONGEST_LINE:
            raise InputError.of(f"this line has over {LONGEST_LINE:,} characters", "write one puzzle a line")
        if not line.strip(' \t,;"'):
            return ""
        if _COMMENT.match(line):
            if LONG_FIELD.search(line) and re.search(r"\d", line):
                log.warning("%s: this line is a comment, so any puzzle on it is left out", place)
            return None
        if _SAVED_GAME.fullmatch(line.strip()):
            self._saved_rows = 9
            return []
        if self._saved_rows and (len(row_on(line)) == 9 or re.fullmatch(r"[1-9]*(,[1-9]*){8},?", line)):
            self._saved_rows -= 1
            return []
        self._saved_rows = 0
        if table := table_under(line):
            self._table = table
            return []
        if self._table and (record := self._table.record(line, self._lines)):
            return _tried(place, posed, record, self._other)
        if (row := row_on(line)) or not (cells := puzzle_on(line)):
            return row or (None if RULE.fullmatch(line) else [])
        return _tried(place, self._grid, cells)

    def _grids(self, rows: list[GridRow]) -> Iterator[Found]:
        for each in join_rows(rows):
            yield from [each] if isinstance(each, Problem) else _tried(each.place, self._grid, each.cells)

    def _grid(self, cells: str) -> Grid:
        # Among 9x9 puzzles that are all digits, 64 digits are not an 8x8 but a 9x9 short of 17 zeros.
        shortened = len(cells) == 64 and cells.isdecimal() and "0" in cells[1:] and self._has_long_numbers
        return grid_of(cells, 9 if shortened else None)


def _tried(place: str, pose: Callable[..., object], *given: object) -> list[Found]:
    try:
        return [Entry(place, puzzle)] if (puzzle := pose(*given)) else []
    except InputError as error:
        return [replace(error.problems[0], place=place)]
