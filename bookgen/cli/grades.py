"""Grades as ``bookgen grade`` prints them."""

import json
from dataclasses import asdict
from typing import NamedTuple

from bookgen.cli.tables import padded
from bookgen.exports.table import SUDOKU_COLUMNS, as_text, sudoku_row
from bookgen.pipeline.generating import csv_line
from bookgen.puzzles.api.records import to_fields
from bookgen.puzzles.sudoku.steps import Grade
from bookgen.words import Words

_COLUMNS = {"Line": 6, "Solutions": 9, "Level": 8, "Rating": 6, "Technique": 24, "Effort": 7, "Minutes": 7}
_WIDTHS = [*_COLUMNS.values(), 0]


class Shown(NamedTuple):
    text: str
    complaint: str | None
    """Where the puzzle has no single solution."""


def header(form: str, explain: bool) -> str | None:
    if form == "csv":
        return csv_line([*SUDOKU_COLUMNS, "solutions", "line", "problem", *(["steps"] if explain else [])])
    return padded([*_COLUMNS, "Solution"], _WIDTHS) if form == "table" else None


def show(form: str, explain: bool, place: str, graded: Grade) -> Shown:
    line = int(place.rpartition(":")[2])
    steps = _steps(graded) if explain else None
    text = {"table": _table_row, "csv": _csv_row, "jsonl": _json_row}[form](line, graded, steps)
    return Shown(text, None if graded.sudoku else f"{place}: {graded.reason}")


def _steps(graded: Grade) -> list[str]:
    from bookgen.puzzles.sudoku.grading import explain

    return explain(graded.grid, Words()) if graded.sudoku else []


def _table_row(line: int, graded: Grade, steps: list[str] | None) -> str:
    cells: tuple[object, ...]
    if sudoku := graded.sudoku:
        rated = (sudoku.difficulty, sudoku.rating or "-", sudoku.technique, sudoku.effort, sudoku.minutes)
        cells = (line, 1, *rated, sudoku.solution)
    else:
        count = {None: "unknown", 2: "several"}.get(graded.solutions, graded.solutions)
        cells = (line, count, *"-----", graded.reason)
    numbered = (f"{number:>9}. {step}" for number, step in enumerate(steps or (), 1))
    return "\n".join([padded(list(map(str, cells)), _WIDTHS), *numbered])


def _csv_row(line: int, graded: Grade, steps: list[str] | None) -> str:
    explained = [] if steps is None else [as_text(" ".join(steps))]
    return csv_line(
        [*sudoku_row(graded.sudoku or graded.grid), graded.solutions, line, graded.reason, *explained]
    )


def _json_row(line: int, graded: Grade, steps: list[str] | None) -> str:
    if graded.sudoku:
        fields = to_fields(graded.sudoku)
    else:
        posed = {name: value for name, value in asdict(graded.grid).items() if value is not None}
        ungraded = dict.fromkeys(("solution", "difficulty", "rating", "technique", "effort", "minutes"))
        fields = {"kind": "sudoku", **posed, **ungraded, "problem": graded.reason}
    fields |= {"solutions": graded.solutions, "line": line}
    return json.dumps(fields if steps is None else fields | {"steps": steps})
