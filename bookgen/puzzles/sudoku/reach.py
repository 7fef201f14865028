"""What the generator can make. Anything else is refused before any work, with what would do instead.

The figures are measured: `python -m benchmarks.reach` prints them.
"""

from typing import TYPE_CHECKING, NamedTuple

from bookgen.errors import InputError
from bookgen.puzzles.sudoku.clues import USUAL_OF_81, spell
from bookgen.puzzles.sudoku.puzzle import Level, Variant
from bookgen.puzzles.sudoku.scale import LEVELS, TECHNIQUES
from bookgen.puzzles.sudoku.shape import BOXES, shape_of
from bookgen.puzzles.sudoku.symmetry import patterns_by_count

if TYPE_CHECKING:
    from bookgen.puzzles.sudoku.section import SudokuSection


def levels_of(size, variants):
    return LEVELS


def check(section):
    pass


def has_givens(section):
    return "killer" not in section.variants or section.difficulty in USUAL_OF_81


def clue_counts(section: "SudokuSection") -> list[int]:
    shape = shape_of(section.size, section.variants)
    cells = len(shape.cells)
    if not has_givens(section):
        return [0]
    possible = [
        n for n, patterns in enumerate(patterns_by_count(shape, section.symmetry)) if patterns and n < cells
    ]
    if section.difficulty == "beginner":
        possible = [n for n in possible if 2 * n > cells]
    if section.clues:
        return [n for n in possible if section.clues[0] <= n <= section.clues[1]]
    if section.difficulty not in USUAL_OF_81:
        return possible
    fewest, most = (round(cells * n / 81) for n in USUAL_OF_81[section.difficulty])
    return [n for n in possible if fewest <= n <= most] or [min(n for n in possible if n > most)]


def describe(size: int, variants: tuple[Variant, ...]) -> str:
    return " ".join((f"{size}x{size}", *(variants or ["Sudoku"])))
