"""A list that a user typed, pasted or saved from a spreadsheet, as lines and as rows of cells."""

import csv
import io
import itertools
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bookgen.errors import InputError

DELIMITERS = "\t;,|"
HEADER_ROWS = 20
"""How far down a table's header is looked for."""

_MARKUP = re.compile(r"^```.*|^[ \t]*([-*•–]|\d{1,3}[.)]|#+)[ \t]+|\*\*")
"""What comes along when a list is pasted: code fences, bullets, numbers, and marks of headings and bold."""
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\xad\u200b\ufeff]")


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Without the empty ones at the end."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


def lines_of(data: bytes, name: str) -> list[str]:
    if data.startswith(rb"{\rtf"):
        raise InputError.of("this file is rich text", "save it as plain text", place=name)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        fix = "save it as text in UTF-8; in a spreadsheet, as CSV UTF-8"
        raise InputError.of("this file is not UTF-8 text", fix, place=name) from None
    lines = [_MARKUP.sub("", line) for line in io.StringIO(_INVISIBLE.sub("", text), newline=None)]
    if lines and re.fullmatch(r"(?i)sep=.\s*", lines[0]):
        lines[0] = "\n"
    return lines


def rows_of(lines: Sequence[str], delimiter: str, name: str) -> Iterator[Row]:
    """Those that are not empty."""
    reader, start = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1
    try:
        for typed in reader:
            cells = list(map(tidy, typed))
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(start, cells)
            start = reader.line_num + 1
    except csv.Error:
        fix = "put each entry on a line of its own, and close every quotation mark"
        raise InputError.of("this line is too long", fix, place=f"{name}:{start}") from None


def top_rows(lines: Sequence[str], name: str) -> dict[str, list[Row]]:
    """The rows that may hold a header, as each delimiter would cut them."""
    return {each: list(itertools.islice(rows_of(lines, each, name), HEADER_ROWS)) for each in DELIMITERS}


def rows_under(header: Row, rows: Iterable[Row], name: str, cell: str = "cell") -> Iterator[Row]:
    """Without repeats of the header. `cell` is what an error calls one."""
    for row in rows:
        if row > header and row.cells != header.cells:
            if len(row.cells) > len(header.cells):
                fix = f'put "quotation marks" round a {cell} that holds a comma'
                raise InputError.of(
                    "this row has more cells than the header", fix, place=f"{name}:{row.line}"
                )
            yield row


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
