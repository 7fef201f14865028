"""Tables whose header says where the puzzle is."""

import csv
import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from bookgen.errors import InputError
from bookgen.puzzles.sudoku.formats.lines import delimiter_of
from bookgen.puzzles.sudoku.formats.records import PUZZLE_NAMES, Record, record_of


@dataclass(frozen=True)
class Table:
    delimiter: str
    names: list[str]
    spread: slice | None
    """The columns of a puzzle that has one for each cell."""

    @classmethod
    def headed_by(cls, line: str) -> Self | None:
        delimiter = delimiter_of(line)
        names = [name.strip(' "').lower() for name in line.split(delimiter)]
        if spread := _numbered_columns(names):
            return cls(delimiter, names, spread)
        is_header = len(names) > 1 and any(name in PUZZLE_NAMES for name in names)
        has_values = any(re.fullmatch(r"'?[\d.]+", name) for name in names) or re.search(r"[\d.]{9}", line)
        return cls(delimiter, names, None) if is_header and not has_values else None

    @functools.cached_property
    def has_variants(self) -> bool:
        return not {"variant", "variants", "regions", "cages"}.isdisjoint(self.names)

    def record(self, line: str, following: Iterator[str]) -> Record | None:
        """The row that starts on this line, or None if the line is no row of this table.

        A quoted field may run on into the `following` lines.
        """
        if self.delimiter not in line:
            return None
        lines = itertools.chain([line], following)
        # Only a quote that is still open at the line's end can swallow other puzzles.
        strict = line.count('"') % 2 == 1
        try:
            values = next(csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, strict=strict))
        except csv.Error:
            raise InputError.of(
                "a quotation mark on this line is never closed", "close or remove it"
            ) from None
        if self.spread is None:
            return record_of(zip(self.names, values, strict=False))
        return {"givens": "".join(value.strip().removesuffix(".0") or "." for value in values[self.spread])}


def _numbered_columns(names: list[str]) -> slice | None:
    """The first 81 of a run of names such as ``r1c1``, ``A1`` or ``1`` to ``81``."""
    start = 0
    for numbered, run in itertools.groupby(names, lambda name: re.fullmatch(r"\w*\d", name) is not None):
        run_names = list(run)
        if numbered and len(run_names) in (81, 2 * 81) and len(set(run_names)) == len(run_names):
            return slice(start, start + 81)
        start += len(run_names)
    return None
