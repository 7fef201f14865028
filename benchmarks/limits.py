"""Measure the table in bookgen/puzzles/sudoku/options/limits.py.

For each shape it prints the highest level up to which every symmetry soon gives puzzles, and the fewest
clues seen in minimal puzzles. It goes round the section's validation, which is what that table feeds.
"""

import time
from typing import Any, get_args

from bookgen.puzzles.api.grade import LEVELS
from bookgen.puzzles.sudoku.generate.generation import stream_givens
from bookgen.puzzles.sudoku.options.limits import REACH, levels_of
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.options.symmetry import Symmetry
from bookgen.puzzles.sudoku.puzzle import BLANK, OUTSIDE, Variant

SECONDS = 1.5
PUZZLES = 3


def sample(wanted: int, seconds: float, **options: Any) -> tuple[list[str], int]:
    """The givens made within the time, and the attempts that it took."""
    section = SudokuSection.model_construct(count=1, minutes="any", **options)
    stream_givens(section, 0, range(1))
    found: list[str] = []
    attempts, end = 0, time.process_time() + seconds
    while len(found) < wanted and time.process_time() < end:
        run = range(attempts, attempts + 1 + attempts // 8)
        found += [puzzle[0] for puzzle in stream_givens(section, 1, run) if puzzle]
        attempts = run.stop
    return found, attempts


def survey(size: int, variants: tuple[Variant, ...]) -> str:
    shape = {"size": size, "variants": variants}
    highest, note, max_attempts = "nothing", "", 0
    for level in LEVELS:
        bare = "killer" in variants and level not in LEVELS[:2]
        samples = {
            symmetry: sample(PUZZLES, SECONDS, **shape, difficulty=level, symmetry=symmetry)
            for symmetry in (("none",) if bare else get_args(Symmetry))
            if level in levels_of(size, variants, symmetry) or symmetry != "quarter"
        }
        if scarce := [symmetry for symmetry, (found, _) in samples.items() if len(found) < PUZZLES]:
            note = f"; {level} is scarce with symmetry {', '.join(scarce)}"
            break
        highest = level
        max_attempts = max(max_attempts, *(attempts // PUZZLES for _, attempts in samples.values()))
    minimal, _ = sample(2000, SECONDS / 3, **shape, difficulty="any", symmetry="none")
    fewest = min((len(givens.replace(BLANK, "").replace(OUTSIDE, "")) for givens in minimal), default=None)
    return f"up to {highest} (1 in {max_attempts} attempts), from {fewest} clues{note}"


def run() -> None:
    for variants, sizes in REACH.items():
        for size in sizes:
            print(size, *variants, survey(size, variants), flush=True)
