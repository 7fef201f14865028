"""The engine, bound to one kind's constraint and techniques. Importing this module loads Numba."""

import functools
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from bookgen.jit import addresses_of, kernel
from bookgen.jit.records import new_record
from bookgen.puzzles.chance import Random
from bookgen.puzzles.latin.ladder.passes import PASSES, Pass
from bookgen.puzzles.latin.ladder.solving import rate
from bookgen.puzzles.latin.ladder.state import PASS, STATE, State
from bookgen.puzzles.latin.ladder.trace import read_steps
from bookgen.puzzles.latin.search import backtracking
from bookgen.puzzles.latin.search.backtracking import SEARCH, Search
from bookgen.puzzles.latin.search.guessing import UNDECIDED
from bookgen.puzzles.latin.shape import Shape
from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.latin.tables import TABLES, Digits, Tables, digits_of, new_tables, text_of

GUESSES = 500_000
"""For one puzzle: a few seconds on the largest grid."""


class Solved(NamedTuple):
    found: int | None
    """Up to the limit; None if the budget ran out first."""
    solution: str | None
    """The first one found."""


@dataclass(frozen=True, kw_only=True)
class Solver:
    ratings: Mapping[str, int]
    """The ladder: each technique's rating in tenths, in the order in which they are tried."""
    passes: Mapping[str, Sequence[Pass]] = field(default_factory=dict)
    """For the techniques that are the kind's own."""
    narrow: Callable[[Search, Tables, int], int] | None = None
    """The constraint's part of the search."""
    cages_repeat: bool = False
    tables_layout: np.dtype[Any] = TABLES
    state_layout: np.dtype[Any] = STATE

    def new_tables(self, shape: Shape, cages: Sequence[tuple[int, Sequence[int]]] = ()) -> Tables:
        """Each cage is its target and its cells. The kind fills in the fields that it added."""
        tables = new_tables(shape, cages, self.tables_layout, self.cages_repeat)
        tables["narrow"] = self._narrow_address
        return tables

    def new_state(self, techniques: Sequence[str], ceiling: int) -> State:
        """A state that tries just these techniques, in this order, and gives up past `ceiling` tenths.

        One that is listed twice takes its earlier turn only when that cannot raise the rating.
        """
        state, known, names = new_record(self.state_layout), {**PASSES, **self.passes}, list(self.ratings)
        turns = [(turn, name, each) for turn, name in enumerate(techniques) for each in known[name]]
        examples = (new_record(self.tables_layout), state, 0, new_record(PASS))
        finders = addresses_of([each.finder for _, _, each in turns], *examples)
        state["ceiling"], state["pass_count"] = ceiling, len(turns)
        for number, (turn, name, each) in enumerate(turns):
            rating = self.ratings[name]
            once_rated = rating if name in techniques[turn + 1 :] else 0
            state["passes"][number] = (
                finders[number],
                *each[1:],
                number,
                names.index(name),
                rating,
                once_rated,
            )
        return state

    def steps(self, tables: Tables, state: State, givens: str) -> list[Step]:
        """The ladder's steps on a puzzle that has a solution, as far as it gets."""
        rate(tables, state, digits_of(givens))
        return read_steps(state, list(self.ratings))

    @functools.cached_property
    def _narrow_address(self) -> int:
        examples = (_scratch.search, new_record(self.tables_layout), 0)
        return addresses_of([self.narrow], *examples)[0] if self.narrow else 0


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.search = new_record(SEARCH)
        self.random = np.zeros(1, np.uint64)


_scratch = _Scratch()


def count_solutions(tables: Tables, givens: str, limit: int = 2, budget: int = GUESSES) -> Solved:
    """By search, which leans on no technique. Givens that clash have no solution."""
    solution = np.zeros(len(givens), np.uint8)
    found = _count(_scratch.search, tables, digits_of(givens), solution, _scratch.random, limit, budget)
    return Solved(None if found == UNDECIDED else found, text_of(solution, tables) if found > 0 else None)


@kernel
def _count(
    search: Search, tables: Tables, givens: Digits, solution: Digits, random: Random, limit: int, budget: int
) -> int:
    return backtracking.count(search, tables, givens, solution, random, limit, budget)
