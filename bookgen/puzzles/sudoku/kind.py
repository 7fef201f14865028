"""Sudoku as a kind of puzzle. The searches are imported only by the methods that run them."""

import functools
from collections.abc import Sequence

from bookgen.errors import Problem
from bookgen.puzzles.api.grade import Entry
from bookgen.puzzles.api.kind import Kind
from bookgen.puzzles.api.player import Player
from bookgen.puzzles.api.presenter import Presenter
from bookgen.puzzles.api.reader import Reader
from bookgen.puzzles.sudoku.codec import SudokuCodec
from bookgen.puzzles.sudoku.grader import SudokuGrader
from bookgen.puzzles.sudoku.options import feasibility
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import Grid, Sudoku, identity_of


class SudokuKind(Kind[SudokuSection, Sudoku]):
    name = "sudoku"
    section_type = SudokuSection
    puzzle_type = Sudoku
    codec = SudokuCodec(Sudoku)
    grader = SudokuGrader()

    @functools.cached_property
    def presenter(self) -> Presenter[SudokuSection, Sudoku]:
        from bookgen.puzzles.sudoku.draw.presenter import SudokuPresenter

        return SudokuPresenter()

    @functools.cached_property
    def reader(self) -> Reader[SudokuSection, Sudoku]:
        from bookgen.puzzles.sudoku.readback import SudokuReader

        return SudokuReader()

    @functools.cached_property
    def player(self) -> Player[SudokuSection, Sudoku]:
        from bookgen.puzzles.sudoku.player import SudokuPlayer

        return SudokuPlayer(self)

    def generate(self, section: SudokuSection, seed: int, indices: range) -> Sequence[Sudoku | None]:
        from bookgen.puzzles.sudoku.generate.generation import book_puzzles

        return book_puzzles(section, seed, indices)

    def max_misses(self, section: SudokuSection) -> int:
        return feasibility.max_misses(section)

    def identity(self, puzzle: Sudoku) -> str:
        return identity_of(puzzle, puzzle.solution)

    def faults(self, puzzles: Sequence[Sudoku]) -> list[str | None]:
        from bookgen.puzzles.sudoku.formats.validation import flaw_in_form
        from bookgen.puzzles.sudoku.solutions import count_solutions

        flaws = [flaw_in_form(puzzle) for puzzle in puzzles]
        solved = iter(count_solutions([each for each, flaw in zip(puzzles, flaws, strict=True) if not flaw]))
        return [
            flaw.cause if flaw else _fault(each, *next(solved))
            for each, flaw in zip(puzzles, flaws, strict=True)
        ]

    def listed(self, section: SudokuSection) -> Sequence[Entry[Grid]] | None:
        return None if section.source is None else section.entries

    def import_puzzles(self, items: Sequence[Entry[Grid]]) -> Sequence[Sudoku | Problem]:
        from bookgen.puzzles.sudoku.grading import grade_grids

        return [
            grade.puzzle
            if grade.puzzle and grade.puzzle.rating is not None
            else Problem(grade.reason, "correct this puzzle or take it out of the file", place=entry.place)
            for entry, grade in zip(items, grade_grids([entry.grid for entry in items]), strict=True)
        ]

    def arrange(self, section: SudokuSection, puzzles: Sequence[Sudoku]) -> Sequence[Sudoku]:
        return sorted(puzzles, key=lambda puzzle: puzzle.effort) if section.order == "effort" else puzzles

    def stream_options(self, typed: dict[str, object]) -> dict[str, object]:
        return {"minutes": "any", **({} if "technique" in typed else {"difficulty": "any"}), **typed}

    def stream(self, section: SudokuSection, seed: int, indices: range) -> Sequence[Sudoku | None]:
        from bookgen.puzzles.sudoku.generate.generation import stream_puzzles

        return stream_puzzles(section, seed, indices)

    def stream_lines(
        self, section: SudokuSection, seed: int, indices: range
    ) -> Sequence[tuple[str, str] | None]:
        from bookgen.puzzles.sudoku.generate.generation import stream_givens

        return stream_givens(section, seed, indices)


def _fault(puzzle: Sudoku, count: int | None, solution: str | None) -> str | None:
    if count is None:
        return "the search could not prove that the puzzle has one solution"
    if count != 1:
        return f"the puzzle has {'several solutions' if count else 'no solution'}"
    return None if solution == puzzle.solution else "the answer is not the puzzle's solution"


SUDOKU = SudokuKind()
