"""Grades as ``bookgen grade`` prints them."""

from collections.abc import Sequence
from typing import NamedTuple

from bookgen.cli.tables import padded
from bookgen.exports.rows import csv_line
from bookgen.pipeline.standalone.grading import AnyGrade, grader_of
from bookgen.puzzles.api.codec import json_line
from bookgen.puzzles.api.grade import GRADE_FIELDS
from bookgen.puzzles.api.registry import KINDS
from bookgen.words import Words

_COLUMNS = {"Line": 6, "Solutions": 9, "Level": 8, "Rating": 6, "Technique": 24, "Effort": 7, "Minutes": 7}
_WIDTHS = [*_COLUMNS.values(), 0]


Shown = tuple[str, str | None]
"""A row, and a complaint if the puzzle has no single solution. A plain tuple is the quickest to pickle."""


class GradeReport(NamedTuple):
    form: str
    explain: bool
    columns: Sequence[str]
    """Of a CSV, which are those of the kind that the command was given."""

    @property
    def header(self) -> str | None:
        if self.form == "csv":
            return csv_line([*self.columns, "solutions", "line", "problem", *["steps"] * self.explain])
        return padded([*_COLUMNS, "Solution"], _WIDTHS) if self.form == "table" else None

    def show(self, place: str, graded: AnyGrade) -> Shown:
        line = int(place.rpartition(":")[2])
        explained = self.explain and graded.puzzle
        steps = (
            [step.text for step in grader_of(graded.grid).steps(graded.puzzle, Words())] if explained else []
        )
        row = _ROWS[self.form](self, line, graded, steps)
        return row, None if graded.puzzle else f"{place}: {graded.reason}"

    def _table_row(self, line: int, graded: AnyGrade, steps: list[str]) -> str:
        solution, *grade = (getattr(graded.puzzle, name, None) for name in GRADE_FIELDS)
        count = {None: "unknown", 2: "several"}.get(graded.solutions, graded.solutions)
        cells = (
            line,
            count,
            *("-" if value is None else value for value in grade),
            solution or graded.reason,
        )
        numbered = (f"{number:>9}. {step}" for number, step in enumerate(steps, 1))
        return "\n".join([padded(list(map(str, cells)), _WIDTHS), *numbered])

    def _csv_row(self, line: int, graded: AnyGrade, steps: list[str]) -> str:
        values = map(KINDS[graded.grid.kind].codec.row(graded.puzzle or graded.grid).get, self.columns)
        return csv_line([*values, graded.solutions, line, graded.reason, *[" ".join(steps)] * self.explain])

    def _json_row(self, line: int, graded: AnyGrade, steps: list[str]) -> str:
        added: dict[str, object] = {}
        if not graded.puzzle:
            added = {**dict.fromkeys(GRADE_FIELDS), "problem": graded.reason}
        added["solutions"], added["line"] = graded.solutions, line
        return json_line(
            graded.puzzle or graded.grid, after=added | {"steps": steps} if self.explain else added
        )


_ROWS = {"table": GradeReport._table_row, "csv": GradeReport._csv_row, "jsonl": GradeReport._json_row}
