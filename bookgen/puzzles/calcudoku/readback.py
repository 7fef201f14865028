"""Reading a printed Calcudoku: its cages, their clues, and any digits."""

from bookgen.puzzles.api.reader import Fields, Reader, only_grid
from bookgen.puzzles.api.section import View
from bookgen.puzzles.calcudoku.puzzle import Calcudoku
from bookgen.puzzles.calcudoku.section import CalcudokuSection
from bookgen.scan.grids import Cells, Walls
from bookgen.scan.page import Area, Scan
from bookgen.words import Words

_CLUE_ZONE = 0.42
"""A clue has its middle in this much of the top of its cell, and a digit below that."""
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷", "=": ""}


class CalcudokuReader(Reader[CalcudokuSection, Calcudoku]):
    def read(self, drawing: Scan, section: CalcudokuSection, view: View, words: Words) -> Fields:
        grid = only_grid(drawing)
        lines = [
            path
            for path in drawing.paths
            if path.stroke and path.area.width > grid.cell and path.area.meets(grid.area)
        ]
        finest = min(path.weight for path in lines)
        fields: dict[str, object] = {
            "cages": grid.walls(path for path in lines if path.weight > 1.2 * finest),
            "cells": grid.text(drawing.glyphs, Area(0, _CLUE_ZONE, 1, 1)),
        }
        clues = grid.text(drawing.glyphs, Area(0, 0, 1, _CLUE_ZONE))
        # A small answer has no room for its clues.
        return fields | {"clues": clues} if view is View.PUZZLE or any(clues.values) else fields

    def expected(self, puzzle: Calcudoku, section: CalcudokuSection, view: View, words: Words) -> Fields:
        size, clues = (
            puzzle.size,
            {min(cage.cells): f"{cage.target}{_SIGNS[cage.op]}" for cage in puzzle.cages},
        )
        return {
            "cages": Walls.around((cage.cells for cage in puzzle.cages), size, size),
            "cells": Cells.of(size, puzzle.givens if view is View.PUZZLE else puzzle.solution),
            "clues": Cells(size, [clues.get(cell, "") for cell in range(size * size)]),
        }
