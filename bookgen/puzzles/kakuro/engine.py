"""Making, proving, rating and tracing puzzles. Importing this module loads Numba."""

import dataclasses
import threading
from collections.abc import Iterator

import numpy as np

from bookgen.errors import InputError
from bookgen.jit import addresses_of
from bookgen.jit.records import new_record
from bookgen.puzzles.api.grade import BEYOND_LADDER, max_hints
from bookgen.puzzles.kakuro.checking import checked
from bookgen.puzzles.kakuro.generate.drafting import draft
from bookgen.puzzles.kakuro.generate.work import WORK
from bookgen.puzzles.kakuro.puzzle import BLOCK, Kakuro, Run, Sums
from bookgen.puzzles.kakuro.scale import LADDER
from bookgen.puzzles.kakuro.section import KakuroSection
from bookgen.puzzles.kakuro.solve import grading, search
from bookgen.puzzles.kakuro.solve.solving import solve_logically
from bookgen.puzzles.kakuro.solve.state import STATE
from bookgen.puzzles.kakuro.solve.tables import TABLES, Digits
from bookgen.puzzles.latin.grading import hint_of
from bookgen.puzzles.latin.ladder import hints
from bookgen.puzzles.latin.ladder.solving import UNSOLVED
from bookgen.puzzles.latin.ladder.trace import read_steps
from bookgen.puzzles.latin.search.guessing import UNDECIDED
from bookgen.puzzles.latin.steps import TOP, Step

_GUESSES = 1_000_000
"""For one puzzle: a few seconds on the largest grid."""

_LAYOUTS = {"easy": (0.67, 6), "medium": (0.7, 9), "hard": (0.72, 9), "expert": (0.73, 9)}
"""The most white cells, as a share of those inside the border, and the longest run."""
_SMALL_GRID_BONUS, _WHITE_RANGE = 2, 0.1

_CHARACTERS = bytes.maketrans(bytes(range(10)), f"{BLOCK}123456789".encode())


class KakuroEngine(threading.local):
    """Each thread has its own records, since compiled code runs without the interpreter's lock."""

    def __init__(self) -> None:
        self._tables, self._state = new_record(TABLES), new_record(STATE)
        self._work, self._search = new_record(WORK), new_record(search.SEARCH)

    def generate(self, section: KakuroSection, seed: int, indices: range) -> list[Kakuro | None]:
        return [made and self._rated(*made) for made in self.drafts(section, seed, indices)]

    def drafts(self, section: KakuroSection, seed: int, indices: range) -> Iterator[tuple[Sums, str] | None]:
        """Each attempt with its solution, proved by search. It stays in the tables until the next."""
        tables, work, level = self._tables, self._work, section.difficulty
        inside, (share, work["longest"]) = (section.rows - 1) * (section.columns - 1), _LAYOUTS[level]
        work["min_white"] = (share - _WHITE_RANGE) * inside
        work["max_white"] = share * inside + _SMALL_GRID_BONUS
        work["floor"] = LADDER.ceiling_below(level) + 1
        tables["rows"], tables["columns"] = section.rows, section.columns
        self._bind_ladder()
        for index in indices:
            self._state["ceiling"] = LADDER.ceilings[level]
            found, solution = (
                self._count() if draft(work, tables, self._state, seed % 2**63, index) else (0, "")
            )
            yield (self._drafted(), solution) if found == 1 else None

    def solve(self, grid: Sums) -> tuple[int | None, str | None]:
        self._load(grid)
        found, solution = self._count()
        return None if found == UNDECIDED else found, solution if found > 0 else None

    def rated(self, grid: Sums) -> Kakuro:
        return self._rated(checked(grid), self._only_solution(grid))

    def trace(self, grid: Sums) -> list[Step]:
        """A step's houses are runs, and each link of a chain forces the next."""
        self._only_solution(grid)
        self._rate(np.zeros(grid.rows * grid.columns, np.uint8))
        return [
            dataclasses.replace(step, links=tuple(link._replace(strong=True) for link in step.links))
            for step in read_steps(self._state, list(LADDER.ratings))
        ]

    def _load(self, grid: Sums) -> None:
        """The only way in for a puzzle from outside, so it is checked here whoever has checked it before."""
        grid, tables = checked(grid), self._tables
        tables["rows"], tables["columns"], tables["white"] = grid.rows, grid.columns, 0
        white = [0] * grid.rows
        for cell in grid.white:
            white[cell // grid.columns] |= 1 << cell % grid.columns
        tables["white"][: grid.rows] = white
        tables["sums"][: len(grid.runs)] = [run.sum for run in grid.runs]

    def _only_solution(self, grid: Sums) -> str:
        """The ladder trusts that there is one."""
        found, solution = self.solve(grid)
        if found != 1 or solution is None:
            raise InputError.of(
                "a Kakuro does not have exactly one solution", "run bookgen verify on its book"
            )
        self._bind_ladder()
        return solution

    def _bind_ladder(self) -> None:
        if not self._state["solver"]:
            (self._state["solver"],) = addresses_of([solve_logically], self._tables, self._state, True)

    def _count(self) -> tuple[int, str]:
        solution = np.zeros(self._tables["rows"] * self._tables["columns"], np.uint8)
        found = search.count(self._search, self._tables, solution, _GUESSES)
        return found, solution.tobytes().translate(_CHARACTERS).decode()

    def _drafted(self) -> Sums:
        tables = self._tables
        lists = (tables[name][: tables["run_count"]].tolist() for name in ("sums", "run_cells", "lengths"))
        runs = [Run(total, tuple(cells[:length])) for total, cells, length in zip(*lists, strict=True)]
        return Sums(rows=int(tables["rows"]), columns=int(tables["columns"]), runs=tuple(runs))

    def _rate(self, position: Digits) -> int:
        self._state["ceiling"] = TOP
        return grading.rate(self._tables, self._state, position)

    def _rated(self, grid: Sums, solution: str) -> Kakuro:
        """The grid is the one in the tables."""
        state, position, names = self._state, np.zeros(len(solution), np.uint8), list(LADDER.ratings)
        rating = self._rate(position)
        level, technique, effort = LADDER.level_of(rating), names[state["hardest"]], float(state["effort"])
        rows = np.empty((max_hints(level), hints.COLUMNS), np.int64)
        count = 0 if rating == UNSOLVED else grading.find_hints(self._tables, state, position, rows)
        return Kakuro(
            rows=grid.rows,
            columns=grid.columns,
            runs=grid.runs,
            solution=solution,
            difficulty=level,
            rating=None if rating == UNSOLVED else rating / 10,
            technique=BEYOND_LADDER if rating == UNSOLVED else technique,
            effort=round(effort, 1),
            hints=tuple(hint_of(row, names) for row in rows[:count].tolist()),
        )


ENGINE = KakuroEngine()
