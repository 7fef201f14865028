"""puzzles.csv: a whole book, one row a puzzle."""

import csv
import dataclasses
import json
from pathlib import Path
from typing import Any, cast

from bookgen.edition import Edition
from bookgen.exports.table import SUDOKU_COLUMNS, as_text, sudoku_row
from bookgen.layout.plan.book import Plan
from bookgen.puzzles.api.section import Puzzle
from bookgen.puzzles.sudoku.puzzle import Sudoku


def write_csv(edition: Edition, plan: Plan, path: Path) -> None:
    title = as_text(edition.spec.title)
    sections = [as_text(section.title) for section in plan.sections]
    # Without the byte-order mark, Excel reads UTF-8 in the system's own code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(
            ["number", "kind", "title", "section", "page", "answer_page", *SUDOKU_COLUMNS, "details"]
        )
        for printed in edition.puzzles:
            place = [title, sections[printed.section], printed.page, printed.answer_page]
            writer.writerow([printed.number, printed.puzzle.kind, *place, *_fields(printed.puzzle)])


def _fields(puzzle: Puzzle) -> list[str]:
    if isinstance(puzzle, Sudoku):
        return [*sudoku_row(puzzle), ""]
    return [*[""] * len(SUDOKU_COLUMNS), json.dumps(dataclasses.asdict(cast(Any, puzzle)))]
