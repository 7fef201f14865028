"""Rows of CSV that a spreadsheet leaves alone."""

import csv
import functools
import io
import logging
import re
from collections.abc import Iterable

from bookgen.errors import Problem

MAX_CELL = 32_767
"""Characters, after which Excel cuts a cell off."""

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n']")
# Digits with a decimal point or an exponent (E is a digit of large grids), or with points between thousands.
_NUMBER = re.compile(r"\d*(\.\d*)?(E\d+)?|\d+(\.\d{3,})+")

log = logging.getLogger(__name__)


def as_text(value: str) -> str:
    """With the apostrophe that marks text, if a spreadsheet would take the value for something else."""
    return f"'{value}" if value and (_FORMULA.match(value) or _NUMBER.fullmatch(value)) else value


def csv_line(values: Iterable[object]) -> str:
    """Without its line end. Strings stay text, and numbers stay numbers."""
    line = io.StringIO()
    cells = [as_text(value) if isinstance(value, str) else value for value in values]
    if any(isinstance(cell, str) and len(cell) > MAX_CELL for cell in cells):
        _warn_once()
    csv.writer(line).writerow(cells)
    return line.getvalue().removesuffix("\r\n")


@functools.cache
def _warn_once() -> None:
    cause = f"a cell has over {MAX_CELL:,} characters, and a spreadsheet may cut it short"
    log.warning("%s", Problem(cause, "read the file with a program, or use --format jsonl"))
