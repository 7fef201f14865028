"""Sudoku as rows of CSV that a spreadsheet leaves alone. `from:` and `bookgen grade` read them back."""

import re

from bookgen.puzzles.sudoku.puzzle import Grid, Sudoku

SUDOKU_COLUMNS = (
    "size",
    "variants",
    "difficulty",
    "rating",
    "technique",
    "effort",
    "minutes",
    "givens",
    "solution",
    "regions",
    "cages",
)

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n']")
# Digits with a decimal point or an exponent (E is a digit of large grids), or with points between thousands.
_NUMBER = re.compile(r"\d*(\.\d*)?(E\d+)?|\d+(\.\d{3,})+")


def as_text(value: str) -> str:
    """With the apostrophe that marks text, if a spreadsheet would take the value for something else."""
    return f"'{value}" if value and (_FORMULA.match(value) or _NUMBER.fullmatch(value)) else value


def sudoku_row(grid: Grid) -> list[str]:
    """The values of SUDOKU_COLUMNS. A bare Grid has no grade or solution, so those are empty."""
    grade, solution = [""] * 5, ""
    if isinstance(grid, Sudoku):
        rating = "" if grid.rating is None else str(grid.rating)
        grade = [grid.difficulty, rating, grid.technique, str(grid.effort), str(grid.minutes)]
        solution = as_text(grid.solution)
    cages = " ".join([f"{cage.sum}:{'+'.join(map(str, cage.cells))}" for cage in grid.cages or ()])
    return [
        str(grid.size),
        " ".join(grid.variants),
        *grade,
        as_text(grid.givens),
        solution,
        grid.regions or "",
        cages,
    ]
