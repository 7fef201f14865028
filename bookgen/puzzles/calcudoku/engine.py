"""Calcudoku on the Latin-square engine. Importing this module loads Numba."""

import functools
from typing import Any

from bookgen.puzzles.calcudoku import cutting, fillings, techniques
from bookgen.puzzles.calcudoku.cutting import CAGE_BITS, OPERATION_BITS
from bookgen.puzzles.calcudoku.puzzle import OPERATIONS, Cage, Cages, Calcudoku
from bookgen.puzzles.calcudoku.scale import LADDER
from bookgen.puzzles.calcudoku.section import CalcudokuSection
from bookgen.puzzles.calcudoku.techniques import find_cage_line, find_in_cage, find_line_total
from bookgen.puzzles.latin.ladder.passes import Pass
from bookgen.puzzles.latin.ladder.state import EACH_CAGE, WHOLE_GRID
from bookgen.puzzles.latin.shape import latin_square
from bookgen.puzzles.latin.solver import Solver
from bookgen.puzzles.latin.square.drafting import Work
from bookgen.puzzles.latin.square.engine import Engine
from bookgen.puzzles.latin.tables import Tables

_SIZE_SHARES = {
    "easy": (8, 72, 20),
    "medium": (1, 42, 42, 15),
    "hard": (0, 44, 39, 15, 2),
    "expert": (0, 38, 39, 19, 4),
}
"""In a hundred cages, how many are grown to each size from one cell."""
_CELLS_FOR_EACH_LONE_CAGE = {"easy": 8, "medium": 14, "hard": 20, "expert": 20}


class CalcudokuEngine(Engine[CalcudokuSection, Cages, Calcudoku]):
    ladder = LADDER
    posed_type = Cages
    puzzle_type = Calcudoku
    work_layout = cutting.CAGE_WORK
    set_clues = staticmethod(cutting.set_clues)
    solver = Solver(
        ratings=LADDER.ratings,
        passes={
            "cage-completion": [Pass(find_in_cage, EACH_CAGE, techniques.COMPLETION)],
            "cage-arithmetic": [Pass(find_in_cage, EACH_CAGE, techniques.ARITHMETIC)],
            "cage-partner": [Pass(find_in_cage, EACH_CAGE, techniques.PARTNER)],
            "cage-candidates": [Pass(find_in_cage, EACH_CAGE, techniques.CANDIDATES)],
            "cage-line": [Pass(find_cage_line, WHOLE_GRID)],
            "line-sum": [Pass(find_line_total, WHOLE_GRID, techniques.SUM)],
            "line-product": [Pass(find_line_total, WHOLE_GRID, techniques.PRODUCT)],
            "line-parity": [Pass(find_line_total, WHOLE_GRID, techniques.PARITY)],
        },
        narrow=fillings.narrow_cages,
        cages_repeat=True,
        tables_layout=fillings.CAGE_TABLES,
    )

    def tables_of(self, grid: Cages) -> Tables:
        cages = [(cage.target, cage.cells) for cage in grid.cages]
        tables = self.solver.new_tables(latin_square(grid.size), cages)
        tables["cage_operation"][: len(cages)] = [OPERATIONS.index(cage.op) for cage in grid.cages]
        fillings.list_all_fillings(tables)
        return tables

    def prepare(self, work: Work, section: CalcudokuSection) -> None:
        shares = _SIZE_SHARES[section.difficulty]
        work["operations"] = sum(1 << OPERATIONS.index(sign) for sign in section.operations)
        work["size_shares"][: len(shares)] = shares
        work["largest"] = section.largest_cage
        work["max_lone"] = max(1, section.size**2 // _CELLS_FOR_EACH_LONE_CAGE[section.difficulty])

    def posed(self, size: int, givens: str, clues: list[int]) -> dict[str, Any]:
        members: dict[int, tuple[int, ...]] = {}
        for cell, clue in enumerate(clues):
            members[clue] = (*members[clue], cell) if clue in members else (cell,)
        return {
            "size": size,
            "cages": tuple([_cage(clue >> CAGE_BITS, cells) for clue, cells in members.items()]),
        }


@functools.lru_cache(maxsize=1 << 15)
def _cage(clue: int, cells: tuple[int, ...]) -> Cage:
    target, operation = divmod(clue, 1 << OPERATION_BITS)
    return Cage(OPERATIONS[operation], target, cells)


ENGINE = CalcudokuEngine()
