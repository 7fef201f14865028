"""Rows of CSV that a spreadsheet leaves alone."""

import csv
import io
import re
from collections.abc import Iterable

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n']")
# Digits with a decimal point or an exponent (E is a digit of large grids), or with points between thousands.
_NUMBER = re.compile(r"\d*(\.\d*)?(E\d+)?|\d+(\.\d{3,})+")


def as_text(value: str) -> str:
    """With the apostrophe that marks text, if a spreadsheet would take the value for something else."""
    return f"'{value}" if value and (_FORMULA.match(value) or _NUMBER.fullmatch(value)) else value


def csv_line(values: Iterable[object]) -> str:
    """Without its line end. Strings stay text, and numbers stay numbers."""
    line = io.StringIO()
    csv.writer(line).writerow([as_text(value) if isinstance(value, str) else value for value in values])
    return line.getvalue().removesuffix("\r\n")
