"""Reading a printed Kakuro: its shaded cells, the sum on each side of their diagonals, and its digits."""

from bookgen.puzzles.api.reader import Fields, Reader, only_grid
from bookgen.puzzles.api.section import View
from bookgen.puzzles.kakuro.puzzle import BLOCK, Kakuro
from bookgen.puzzles.kakuro.section import KakuroSection
from bookgen.scan.grids import Cells
from bookgen.scan.page import Glyph, Scan
from bookgen.words import Words


class KakuroReader(Reader[KakuroSection, Kakuro]):
    def read(self, drawing: Scan, section: KakuroSection, view: View, words: Words) -> Fields:
        grid = only_grid(drawing)
        shaded = grid.filled([path for path in drawing.paths if path.fill and grid.area.holds(path.area, 1)])
        digits: list[Glyph] = []
        across: list[Glyph] = []
        down: list[Glyph] = []
        for glyph in drawing.glyphs:
            y, x, *_ = glyph
            if (cell := grid.cell_at(x, y)) is not None and cell in shaded:
                area = grid.area_of(cell)
                (across if x - area.left > y - area.top else down).append(glyph)
            else:
                digits.append(glyph)
        shading = [BLOCK if cell in shaded else "" for cell in range(grid.rows * grid.columns)]
        fields = {"shading": Cells(grid.columns, shading), "cells": grid.text(digits)}
        # A small answer has no room for the sums.
        if view is View.PUZZLE or across or down:
            fields |= {"sums across": grid.text(across), "sums down": grid.text(down)}
        return fields

    def expected(self, puzzle: Kakuro, section: KakuroSection, view: View, words: Words) -> Fields:
        def sums(across: bool) -> Cells:
            clues = {run.clue_cell: str(run.sum) for run in puzzle.runs if run.is_across == across}
            return Cells(puzzle.columns, [clues.get(cell, "") for cell in range(len(puzzle.solution))])

        return {
            "shading": Cells.of(puzzle.columns, puzzle.givens),
            "cells": Cells.of(
                puzzle.columns, puzzle.givens if view is View.PUZZLE else puzzle.solution, ".#"
            ),
            "sums across": sums(across=True),
            "sums down": sums(across=False),
        }
