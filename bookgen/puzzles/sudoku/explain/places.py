"""What a sentence calls a cell, a house or a cage."""

from bookgen.puzzles.latin.shape import House
from bookgen.puzzles.logic.hints import cell_key
from bookgen.puzzles.sudoku.puzzle import Cage, Grid
from bookgen.puzzles.sudoku.shape import BOXES, SAMURAI_CORNERS, shape_of
from bookgen.words import Words

_DOWN = {2: ("top", "bottom"), 3: ("top", "middle", "bottom")}
_ACROSS = {2: ("left", "right"), 3: ("left", "middle", "right")}


class PlaceNames:
    """Rows and columns count from 1. A samurai's count within one of its grids, which is named too."""

    def __init__(self, grid: Grid, words: Words) -> None:
        self.shape = shape_of(grid.size, grid.variants, grid.regions)
        self._words = words

    def box_of(self, cell: int) -> House:
        """Or its region, in a jigsaw."""
        return next(house for house in self.shape.houses if cell in house.cells)

    def cell(self, cell: int) -> str:
        return self._at("place_cell", cell, self.box_of(cell).grid)

    def answer(self, cell: int) -> str:
        """The cell, as a hint's answer names it."""
        return self._at(cell_key(self.shape.size), cell, self.box_of(cell).grid)

    def cage(self, cage: Cage) -> str:
        first = min(cage.cells)
        return self._at("place_cage", first, self.box_of(first).grid, sum=cage.sum)

    def house(self, house: House) -> str:
        key = f"place_{house.kind}"
        # A grid is as many boxes across as a box is rows high.
        across, down = BOXES[self.shape.size]
        if house.kind == "diagonal":
            key += "_falling" if house.number == 1 else "_rising"
        elif house.kind == "box" and down in _DOWN:
            band, stack = divmod(house.number - 1, across)
            key += f"_{_DOWN[down][band]}_{_ACROSS[across][stack]}"
        return self._at(key, min(house.cells), house.grid)

    def _at(self, key: str, cell: int, grid: int, **values: object) -> str:
        top, left = SAMURAI_CORNERS[grid]
        row, column = divmod(cell, self.shape.side)
        place = self._words(key, row=row - top + 1, column=column - left + 1, **values)
        return (
            place
            if self.shape.side == self.shape.size
            else self._words(f"place_in_grid_{grid + 1}", place=place)
        )
