"""puzzles.csv: a whole book, one row a puzzle."""

import json
from collections.abc import Sequence
from pathlib import Path

from bookgen.edition import Edition
from bookgen.exports.rows import csv_line
from bookgen.layout.plan.book import Plan
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.api.registry import DEFAULT_KIND, KINDS
from bookgen.puzzles.api.section import Puzzle

_PLACE = ("number", "kind", "title", "section", "page", "answer_page")


def write_csv(edition: Edition, plan: Plan, path: Path) -> None:
    """Every book has the same columns, so that several tables can be joined. Days or copies add one."""
    spec, columns = edition.spec, KINDS[DEFAULT_KIND].codec.columns
    dated, values_of = bool(spec.calendar), _without_answer if spec.defers_answers else _values
    # Without the byte-order mark, Excel reads UTF-8 in the system's own code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        print(
            csv_line([*_PLACE, *columns, "details", *["date"] * dated, *["copy"] * bool(spec.copies)]),
            end="\r\n",
            file=file,
        )
        for printed in edition.puzzles:
            place = (
                edition.spec.title,
                plan.sections[printed.section].title,
                printed.page,
                printed.answer_page,
            )
            values = (printed.number, printed.puzzle.kind, *place, *values_of(printed.puzzle, columns))
            print(
                csv_line([*values, *[printed.date] * dated, *[printed.copy] * bool(spec.copies)]),
                end="\r\n",
                file=file,
            )


def _without_answer(puzzle: Puzzle, columns: Sequence[str]) -> list[object]:
    """The details are all of a puzzle's fields, so they go too."""
    row = KINDS[puzzle.kind].codec.row(puzzle) | {"solution": None}
    return [*map(row.get, columns), ""]


def _values(puzzle: Puzzle, columns: Sequence[str]) -> list[object]:
    """A puzzle that has more to it than these columns is also given whole, as JSON."""
    row = KINDS[puzzle.kind].codec.row(puzzle)
    if row.keys() <= set(columns):
        return [*map(row.get, columns), ""]
    details = {name: value for name, value in to_fields(puzzle).items() if name != "kind"}
    return [*map(row.get, columns), json.dumps(details, ensure_ascii=False)]
