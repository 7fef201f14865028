"""Sudoku's columns and lines. `from:` and ``bookgen grade`` read them all back."""

from collections.abc import Iterator

from bookgen.errors import Problem
from bookgen.puzzles.api.codec import Codec, Fields, OtherKinds
from bookgen.puzzles.api.grade import Entry
from bookgen.puzzles.api.section import Puzzle, Section
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import Grid, Sudoku

_GRADE = ("difficulty", "rating", "technique", "effort", "minutes")
_BEYOND_GIVENS = {"jigsaw": "regions", "killer": "cages"}


class SudokuCodec(Codec[Sudoku]):
    columns = ("size", "variants", *_GRADE, "givens", "solution", "regions", "cages")

    def row(self, puzzle: Grid) -> dict[str, object]:
        cages = (f"{cage.sum}:{'+'.join(map(str, cage.cells))}" for cage in puzzle.cages or ())
        plain = {name: getattr(puzzle, name, None) for name in self.columns}
        return plain | {"variants": " ".join(puzzle.variants), "cages": " ".join(cages)}

    def line(self, puzzle: Grid) -> str:
        return puzzle.givens

    def left_out_of_line(self, section: Section) -> str:
        assert isinstance(section, SudokuSection)
        return " and ".join(_BEYOND_GIVENS[name] for name in section.variants if name in _BEYOND_GIVENS)

    def posed(self, fields: Fields) -> Grid:
        from bookgen.puzzles.sudoku.formats.records import grid_from, record_of

        return grid_from(record_of(fields.items()))

    def read(self, data: bytes, name: str, other: OtherKinds) -> Iterator[Entry[Puzzle] | Problem]:
        from bookgen.puzzles.sudoku.formats import read_entries

        return read_entries(data, name, other)
