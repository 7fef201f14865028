"""puzzles.csv: a whole book, one row a puzzle."""

import json
from collections.abc import Sequence
from pathlib import Path

from bookgen.edition import Edition
from bookgen.exports.rows import MAX_CELL, csv_line
from bookgen.layout.plan.book import Plan
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.api.registry import DEFAULT_KIND, KINDS
from bookgen.puzzles.api.section import Puzzle

_PLACE = ("number", "kind", "title", "section", "page", "answer_page")
_PIECE = MAX_CELL - 1
"""A large maze takes several cells, and each may gain an apostrophe."""


def write_csv(edition: Edition, plan: Plan, path: Path) -> None:
    """Every book has the same columns, so that several tables can be joined. Any others follow them."""
    spec, columns = edition.spec, KINDS[DEFAULT_KIND].codec.columns
    values_of = _without_answer if spec.defers_answers else _values
    extra = ["date"] * bool(spec.calendar) + ["copy"] * bool(spec.copies)
    header = [*_PLACE, *columns, "details", *extra]
    rows: list[Sequence[object]] = []
    for printed in edition.puzzles:
        titles = (spec.title, plan.sections[printed.section].title)
        place = (printed.number, printed.puzzle.kind, *titles, printed.page, printed.answer_page)
        *values, details = values_of(printed.puzzle, columns)
        first, *rest = _pieces(str(details))
        rows.append([*place, *values, first, *(getattr(printed, name) for name in extra), *rest])
    header += [f"details_{at + 2}" for at in range(max(map(len, rows)) - len(header))]
    # Without the byte-order mark, Excel reads UTF-8 in the system's own code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        for row in (header, *rows):
            print(csv_line([*row, *[""] * (len(header) - len(row))]), end="\r\n", file=file)


def _pieces(text: str) -> list[str]:
    return [text[at : at + _PIECE] for at in range(0, len(text), _PIECE)] or [""]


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
