"""Making, proving, rating and tracing a kind's puzzles. Importing this module loads Numba."""

import functools
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, NamedTuple

import numpy as np

from bookgen.jit import addresses_of
from bookgen.jit.records import new_record
from bookgen.puzzles.api.grade import Level, max_hints
from bookgen.puzzles.latin.grading import Rated, rate_rows, read_rated, room_for
from bookgen.puzzles.latin.ladder.solving import UNSOLVED
from bookgen.puzzles.latin.ladder.state import State
from bookgen.puzzles.latin.shape import latin_square
from bookgen.puzzles.latin.solver import Solved, Solver, count_solutions
from bookgen.puzzles.latin.square.drafting import CLUES, GIVENS, LAYERS, SOLUTION, Work, draft
from bookgen.puzzles.latin.square.section import G, S
from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.latin.tables import Tables, digits_of, text_of
from bookgen.puzzles.logic.graded import P
from bookgen.puzzles.logic.ladder import Ladder

_ATTEMPTS_A_CALL = 32
"""Few enough to return to Python, where Ctrl-C is heard, in a fraction of a second."""

# The scratch records are shared, and compiled code runs without the interpreter's lock.
_one_at_a_time = threading.Lock()


class _Maker(NamedTuple):
    set_clues: int
    work: Work
    tables: Tables
    state: State


class Engine(ABC, Generic[S, G, P]):
    ladder: Ladder
    solver: Solver
    posed_type: Callable[..., G]
    puzzle_type: type[P]
    work_layout: np.dtype[Any]
    set_clues: Callable[[Work, Tables, State], bool]
    """See `drafting`."""

    def __init__(self) -> None:
        self._maker = functools.lru_cache(maxsize=8)(self._new_maker)
        self._state = functools.cache(self._new_state)

    @abstractmethod
    def tables_of(self, grid: G) -> Tables: ...

    @abstractmethod
    def prepare(self, work: Work, section: S) -> None:
        """Set the fields that the kind added to `work`."""

    @abstractmethod
    def posed(self, size: int, givens: str, clues: list[int]) -> dict[str, Any]:
        """A puzzle's own fields, from what `set_clues` wrote."""

    def generate(self, section: S, seed: int, indices: range) -> Sequence[P | None]:
        made = {
            index: self._graded(fields, solution, rated)
            for index, fields, solution, rated in self._draft(section, seed, indices, graded=True)
            if rated
        }
        return [made.get(index) for index in indices]

    def generate_ungraded(self, section: S, seed: int, indices: range) -> Sequence[G | None]:
        """The same puzzles, without the cost of their effort and hints."""
        drafts = self._draft(section, seed, indices, graded=False)
        made = {index: self.posed_type(**fields) for index, fields, _, _ in drafts}
        return [made.get(index) for index in indices]

    def solve(self, grid: G) -> Solved:
        return count_solutions(self.tables_of(grid), grid.givens)

    def rated(self, grid: G, fields: dict[str, Any], solution: str) -> P:
        rows = (digits_of(grid.givens)[None], digits_of(solution)[None])
        with _one_at_a_time:
            tables, state = self.tables_of(grid), self._state(grid.size, "expert")
            (rated,) = rate_rows(
                tables, state, *rows, list(self.ladder.ratings), self.ladder.ceilings.values()
            )
        return self._graded(fields, solution, rated)

    def trace(self, grid: G) -> list[Step]:
        with _one_at_a_time:
            return self.solver.steps(self.tables_of(grid), self._state(grid.size, "expert"), grid.givens)

    def _draft(
        self, section: S, seed: int, indices: range, graded: bool
    ) -> Iterator[tuple[int, dict[str, Any], str, Rated | None]]:
        span, ceilings = (
            section.size**2,
            np.array([*self.ladder.ceilings.values()] if graded else [], np.int64),
        )
        for start in range(0, len(indices), _ATTEMPTS_A_CALL):
            run = np.array(indices[start : start + _ATTEMPTS_A_CALL], np.int64)
            drafts, (results, steps) = np.empty((len(run), len(LAYERS), span), np.int32), room_for(len(run))
            with _one_at_a_time:
                maker = self._maker(section)
                count = draft(*maker, seed % 2**63, run, drafts, ceilings, results, steps)
            rated = read_rated(results[: count * graded], steps, list(self.ladder.ratings))
            givens, solutions = (
                text_of(drafts[:count, layer].astype(np.uint8), maker.tables) for layer in (GIVENS, SOLUTION)
            )
            for row, clues in enumerate(drafts[:count, CLUES].tolist()):
                own = slice(row * span, (row + 1) * span)
                yield (
                    int(run[row]),
                    self.posed(section.size, givens[own], clues),
                    solutions[own],
                    rated.get(row),
                )

    def _graded(self, fields: dict[str, Any], solution: str, rated: Rated) -> P:
        level = self.ladder.level_of(rated.rating)
        return self.puzzle_type(
            **fields,
            solution=solution,
            difficulty=level,
            rating=None if rated.rating == UNSOLVED else rated.rating / 10,
            technique=rated.technique,
            effort=rated.effort,
            hints=rated.hints[: max_hints(level)],
        )

    def _new_state(self, size: int, level: Level) -> State:
        return self.solver.new_state(self.ladder.up_to(level, size), self.ladder.ceilings[level])

    def _new_maker(self, section: S) -> _Maker:
        work, tables = new_record(self.work_layout), self.solver.new_tables(latin_square(section.size))
        work["floor"] = self.ladder.ceiling_below(section.difficulty) + 1
        work["screened"] = self.ladder.ceilings["medium"]
        self.prepare(work, section)
        records = (work, tables, self._state(section.size, section.difficulty))
        return _Maker(addresses_of([self.set_clues], *records)[0], *records)
