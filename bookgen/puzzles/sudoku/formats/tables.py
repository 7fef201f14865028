"""Tables whose header says where the puzzle is."""

import csv
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from bookgen.errors import InputError
from bookgen.puzzles.sudoku.formats.lines import could_hold, delimiter_of
from bookgen.puzzles.sudoku.formats.records import PUZZLE_NAME, Record, cells_of, record_of


class Table(NamedTuple):
    delimiter: str
    names: list[str]
    spread: list[int]
    """The columns of a puzzle that has one for each cell, such as ``r1c1`` or ``A1``."""
    says_more: bool
    """Than a puzzle's cells alone can."""

    def record(self, line: str, following: Iterator[str]) -> Record | None:
        """The row that starts on this line and may run on, or None if the header does not explain it."""
        is_open = line.count('"') % 2 == 1
        lines = (f"{each}\n" for each in itertools.chain([line], following if is_open else ()))
        rows = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, strict=is_open)
        try:
            values = next(rows)
        except csv.Error:
            values = []
        if not values or any(could_hold(value.partition("\n")[2]) for value in values):
            raise InputError.of(f"a quotation mark here takes in {rows.line_num} lines", "close or remove it")
        record = dict(record_of(zip(self.names, values, strict=False)))
        if cells := [values[at].strip().removesuffix(".0") or "." for at in self.spread if at < len(values)]:
            record["givens"] = cells
        # A title can pass for a header, and ``puzzle`` may be a number, with the cells under another name.
        needs_header = (self.says_more or is_open) and could_hold(" ".join(values))
        return record if values[1:] and (len(cells_of(record)) >= 16 or needs_header) else None


def table_under(line: str) -> Table | None:
    names = [name.strip(' "').lower() for name in line.split(delimiter_of(line))]
    numbered = [at for at, name in enumerate(names) if re.fullmatch(r"\w*\d", name)]
    spread = numbered[:81] if len({names[at] for at in numbered}) in (81, 2 * 81) else []
    puzzles = [name for name in names if PUZZLE_NAME.fullmatch(name)]
    if not (spread or (len(names) > 1 and 0 < len(puzzles) == len(set(puzzles)) and not could_hold(line))):
        return None
    says_more = not {"kind", "variant", "variants", "regions", "cages"}.isdisjoint(names)
    return Table(delimiter_of(line), names, spread, says_more)
