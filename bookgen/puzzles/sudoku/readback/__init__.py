"""Reading a printed Sudoku: its grid, what stands in the cells, and its regions, cages and shading."""

import functools
import string
from collections.abc import Sequence

from bookgen.puzzles.api.grade import level_name
from bookgen.puzzles.api.reader import Fields, Reader, only_grid
from bookgen.puzzles.api.section import View
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.options.symbols import Word, is_drawn
from bookgen.puzzles.sudoku.puzzle import DIGITS, Sudoku, Variant
from bookgen.puzzles.sudoku.shape import shape_of
from bookgen.puzzles.sudoku.spelling import marked_row, spelling
from bookgen.scan.grids import Cells, Walls
from bookgen.scan.page import Area, Scan
from bookgen.words import Words

_LETTERS = str.maketrans(DIGITS, string.ascii_uppercase[: len(DIGITS)])
_SUM_ZONE, _DIGIT_ZONE = Area(0, 0, 1, 0.44), Area(0, 0.44, 1, 1)
"""The parts of a killer's cell."""


class SudokuReader(Reader[SudokuSection, Sudoku]):
    def read(self, drawing: Scan, section: SudokuSection, view: View, words: Words) -> Fields:
        grid = only_grid(drawing)
        large = [path for path in drawing.paths if path.area.width > grid.cell and path.area.meets(grid.area)]
        solid = [path for path in large if path.stroke and not path.dashed]
        finest = min(path.weight for path in solid)
        dashed = [path for path in large if path.dashed]
        cells = grid.text(drawing.glyphs, _DIGIT_ZONE if dashed else None)
        if is_drawn(section.symbols):
            pairs = zip(cells.values, grid.symbols(drawing).values, strict=True)
            cells = Cells(grid.columns, [text or symbol for text, symbol in pairs])
        shaded = grid.filled([path for path in large if path.fill and not path.stroke])
        has_word = isinstance(section.symbols, Word)
        ringed = [cell for cell, ring in enumerate(grid.symbols(drawing).values if has_word else ()) if ring]
        return {
            "cells": cells,
            "circles": ringed,
            **({"word": "".join(str(cells.values[cell]) for cell in ringed)} if view is View.ANSWER else {}),
            "boxes or regions": grid.walls(path for path in solid if path.weight > 1.2 * finest),
            "cages": grid.walls(dashed),
            "sums": grid.text(drawing.glyphs, _SUM_ZONE) if dashed else None,
            "shading": _shading(shaded, grid.columns),
        }

    def expected(self, puzzle: Sudoku, section: SudokuSection, view: View, words: Words) -> Fields:
        side, boxes, shading = _backdrop(puzzle.size, puzzle.variants, puzzle.regions)
        symbols, spelt = section.symbols, spelling(puzzle, section.symbols)
        digits = spelt.givens if view is View.PUZZLE else spelt.solution
        if isinstance(symbols, Word):
            digits = digits.translate(str.maketrans(DIGITS[: puzzle.size], symbols.letters))
        cages, sums = Walls(side, frozenset()), None
        if puzzle.cages:
            cages = Walls.around((cage.cells for cage in puzzle.cages), side, side)
            totals = {min(cage.cells): str(cage.sum) for cage in puzzle.cages}
            sums = Cells(side, [totals.get(cell, "") for cell in range(side * side)])
        return {
            "cells": Cells.of(side, digits.translate(_LETTERS) if symbols == "letters" else digits),
            "circles": list(marked_row(puzzle, symbols)),
            "word": symbols.word if isinstance(symbols, Word) else "",
            "boxes or regions": boxes,
            "cages": cages,
            "sums": sums,
            "shading": shading,
        }

    def caption(self, puzzle: Sudoku, section: SudokuSection, words: Words) -> Sequence[str]:
        return [level_name(puzzle.difficulty, words), *(words(f"variant_{each}") for each in puzzle.variants)]


@functools.lru_cache(maxsize=16)
def _backdrop(size: int, variants: tuple[Variant, ...], regions: str | None) -> tuple[int, Walls, Cells]:
    shape = shape_of(size, variants, regions)
    boxes = (house.cells for house in shape.houses if house.kind in ("box", "region"))
    shaded = {cell for house in shape.houses if house.kind in ("diagonal", "window") for cell in house.cells}
    return shape.side, Walls.around(boxes, shape.side, shape.side), _shading(shaded, shape.side)


def _shading(shaded: set[int], side: int) -> Cells:
    values = [""] * (side * side)
    for cell in shaded:
        values[cell] = "shade"
    return Cells(side, values)
