"""Futoshiki on the Latin-square engine. Importing this module loads Numba."""

from typing import Any

from bookgen.puzzles.futoshiki import digging, signs
from bookgen.puzzles.futoshiki.puzzle import Futoshiki, Signs
from bookgen.puzzles.futoshiki.scale import LADDER
from bookgen.puzzles.futoshiki.section import FutoshikiSection
from bookgen.puzzles.futoshiki.signs import FALLS, RISES
from bookgen.puzzles.latin.ladder.passes import Pass
from bookgen.puzzles.latin.ladder.state import EACH_HOUSE
from bookgen.puzzles.latin.shape import latin_square
from bookgen.puzzles.latin.solver import Solver
from bookgen.puzzles.latin.square.drafting import Work
from bookgen.puzzles.latin.square.engine import Engine
from bookgen.puzzles.latin.tables import Tables


class FutoshikiEngine(Engine[FutoshikiSection, Signs, Futoshiki]):
    ladder = LADDER
    posed_type = Signs
    puzzle_type = Futoshiki
    work_layout = digging.SIGN_WORK
    set_clues = staticmethod(digging.set_clues)
    solver = Solver(
        ratings=LADDER.ratings,
        passes={
            "sign-bounds": [Pass(signs.find_sign, EACH_HOUSE, signs.BOUNDS)],
            "sign-run": [Pass(signs.find_sign, EACH_HOUSE, signs.RUN)],
            "sign-candidates": [Pass(signs.find_sign, EACH_HOUSE, signs.CANDIDATES)],
            "sign-pair": [Pass(signs.find_sign_pair, EACH_HOUSE)],
        },
        narrow=signs.narrow_signs,
        tables_layout=signs.SIGN_TABLES,
    )

    def tables_of(self, grid: Signs) -> Tables:
        tables = self.solver.new_tables(latin_square(grid.size))
        for smaller, larger in grid.less:
            row, column = divmod(min(smaller, larger), grid.size)
            place = (row, column) if abs(smaller - larger) == 1 else (grid.size + column, row)
            tables["signs"][place] = RISES if smaller < larger else FALLS
        return tables

    def prepare(self, work: Work, section: FutoshikiSection) -> None:
        work["max_givens"] = section.size**2 // (4 if section.difficulty == "easy" else 7)

    def posed(self, size: int, givens: str, clues: list[int]) -> dict[str, Any]:
        less = []
        for cell, clue in enumerate(clues):
            if clue != digging.NO_SIGNS:
                below, right = divmod(clue, 1 << digging.SIGN_BITS)
                for way, other in ((right - 1, cell + 1), (below - 1, cell + size)):
                    if way:
                        less.append((cell, other) if way == RISES else (other, cell))
        return {"size": size, "givens": givens, "less": tuple(less)}


ENGINE = FutoshikiEngine()
