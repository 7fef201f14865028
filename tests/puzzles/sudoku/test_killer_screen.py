"""Screening a medium killer's joins must accept just those that the whole ladder does."""

import hashlib

from bookgen.puzzles.sudoku.generate.generation import stream_puzzles
from bookgen.puzzles.sudoku.options.section import SudokuSection


def test_a_seed_keeps_the_cages_that_rating_every_join_gave_it():
    section = SudokuSection(count=1, difficulty="medium", variants=["killer"], minutes="any")
    cages = [[cage.cells for cage in puzzle.cages] for puzzle in stream_puzzles(section, 3, range(30))]
    assert hashlib.sha256(repr(cages).encode()).hexdigest()[:12] == "32997f45327a"
