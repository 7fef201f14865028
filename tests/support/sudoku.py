"""Generated Sudoku for tests."""

from dataclasses import asdict

from bookgen.puzzles.sudoku.kind import SUDOKU
from bookgen.puzzles.sudoku.options.section import SudokuSection
from tests.support import sat


def section(**options):
    return SudokuSection.model_validate({"count": 1, "minutes": "any", **options})


def make(count=1, seed=1, generate=SUDOKU.generate, **options):
    """The first puzzles of a section, within its patience."""
    wanted = section(**options)
    found, start = [], 0
    while len(found) < count:
        assert start < SUDOKU.max_misses(wanted) * (len(found) + 1), f"ran out of patience for {options}"
        indices = range(start, start + max(count - len(found), start // 4))
        found += filter(None, generate(wanted, seed, indices))
        start = indices.stop
    return found[:count]


def is_unique(puzzle):
    return sat.is_unique(asdict(puzzle))


def clues_of(puzzle):
    return sum(symbol not in ". " for symbol in puzzle.givens)
