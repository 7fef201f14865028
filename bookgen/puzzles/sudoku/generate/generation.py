"""Make a section's puzzles. Importing this module loads Numba.

Each index is one attempt, which depends on the section, the seed and that index alone.
"""

import functools
import math
import threading
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import addresses_of
from bookgen.jit.records import new_record
from bookgen.puzzles.latin.tables import text_of
from bookgen.puzzles.sudoku.generate.drafting import CAGES, GIVENS, REGIONS, SOLUTION, draft
from bookgen.puzzles.sudoku.generate.necessity import needs_every_rule
from bookgen.puzzles.sudoku.generate.recipe import recipe_for
from bookgen.puzzles.sudoku.generate.work import WORK
from bookgen.puzzles.sudoku.options.feasibility import SINGLES_LEVELS
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import SMALLEST_WITH_OWN_GRID, Cage, Grid, Sudoku, identity_of
from bookgen.puzzles.sudoku.scale import efforts_within
from bookgen.puzzles.sudoku.solver import SOLVER, new_tables, state_for

T = TypeVar("T")

_REGION_LETTERS = bytes.maketrans(bytes(range(16)), b"ABCDEFGHIJKLMNOP")

# The scratch records are shared, and compiled code runs without the interpreter's lock.
_one_at_a_time = threading.Lock()


def book_puzzles(section: SudokuSection, seed: int, indices: range) -> list[Sudoku | None]:
    """Graded puzzles, all of which the ladder solves."""
    with _one_at_a_time:
        return _in_place(indices, _maker(section, True).graded(seed, indices))


def stream_puzzles(section: SudokuSection, seed: int, indices: range) -> list[Sudoku | None]:
    """The same, but that a puzzle of `any` level is left minimal even if it is beyond the ladder."""
    with _one_at_a_time:
        return _in_place(indices, _maker(section, False).graded(seed, indices))


def stream_givens(section: SudokuSection, seed: int, indices: range) -> list[tuple[str, str] | None]:
    """The givens and the identity of each puzzle of `stream_puzzles`, graded only to keep to a band."""
    if section.band:
        puzzles = stream_puzzles(section, seed, indices)
        return [(each.givens, identity_of(each, each.solution)) if each else None for each in puzzles]
    with _one_at_a_time:
        return _in_place(indices, _maker(section, False).ungraded(seed, indices))


def _in_place(indices: range, made: Iterator[tuple[int, T]]) -> list[T | None]:
    return list(map(dict(made).get, indices))


class _Drafts(NamedTuple):
    """The candidates that came through every stage."""

    indices: list[int]
    givens: list[str]
    solutions: list[str]
    layers: NDArray[np.uint8]


class _Maker:
    def __init__(self, section: SudokuSection, within_ladder: bool) -> None:
        self.size, self.variants = section.size, section.variants
        self.recipe = recipe = recipe_for(section, within_ladder)
        self.tables = new_tables(self.size, self.variants)
        state = (
            state_for(self.size, self.variants, recipe.ceiling)
            if recipe.rated
            else new_record(SOLVER.state_layout)
        )
        self.records = (new_record(WORK), self.tables, recipe.order, state)
        self.stages = np.array(addresses_of(recipe.stages, *self.records), np.int64)
        self.efforts = efforts_within(*section.band or (0, math.inf))
        # A killer of the harder levels has no givens, so its cages always matter.
        self.rules_must_matter = (
            self.variants not in ((), ("killer",)) and section.difficulty not in SINGLES_LEVELS
        )

    def graded(self, seed: int, indices: range) -> Iterator[tuple[int, Sudoku]]:
        from bookgen.puzzles.sudoku.grading import grade_within

        for drafts in self._draft(seed, indices):
            grids = list(self._grids(drafts))
            for row, sudoku in grade_within(self.efforts, grids, drafts.solutions, self.recipe.ceiling):
                if self._needs_its_rules(grids[row]):
                    yield drafts.indices[row], sudoku

    def ungraded(self, seed: int, indices: range) -> Iterator[tuple[int, tuple[str, str]]]:
        for drafts in self._draft(seed, indices):
            if self.size >= SMALLEST_WITH_OWN_GRID and not self.rules_must_matter:
                yield from zip(drafts.indices, zip(drafts.givens, drafts.solutions, strict=True), strict=True)
            else:
                for index, grid, solution in zip(
                    drafts.indices, self._grids(drafts), drafts.solutions, strict=True
                ):
                    if self._needs_its_rules(grid):
                        yield index, (grid.givens, identity_of(grid, solution))

    def _needs_its_rules(self, grid: Grid) -> bool:
        return not self.rules_must_matter or needs_every_rule(grid)

    def _draft(self, seed: int, indices: range) -> Iterator[_Drafts]:
        span, step = int(self.tables.span), self.recipe.attempts_a_call
        for start in range(0, len(indices), step):
            run = np.array(indices[start : start + step], np.int64)
            layers = np.empty((4, len(run), span), np.uint8)
            made = draft(self.stages, *self.records, seed % 2**63, run, layers)
            texts = [text_of(layers[layer, :made], self.tables) for layer in (GIVENS, SOLUTION)]
            givens, solutions = ([text[at : at + span] for at in range(0, len(text), span)] for text in texts)
            yield _Drafts(run[:made].tolist(), givens, solutions, layers)

    def _grids(self, drafts: _Drafts) -> Iterator[Grid]:
        for row, givens in enumerate(drafts.givens):
            regions = cages = None
            if "jigsaw" in self.variants:
                regions = drafts.layers[REGIONS, row].tobytes().translate(_REGION_LETTERS).decode()
            if "killer" in self.variants:
                cages = _cages(drafts.layers[CAGES, row].tolist(), drafts.layers[SOLUTION, row].tolist())
            yield Grid(size=self.size, variants=self.variants, givens=givens, regions=regions, cages=cages)


_maker = functools.lru_cache(maxsize=8)(_Maker)


def _cages(numbers: Sequence[int], digits: Sequence[int]) -> tuple[Cage, ...]:
    members: dict[int, list[int]] = {}
    for cell, number in enumerate(numbers):
        if digits[cell]:
            members.setdefault(number, []).append(cell)
    return tuple(Cage(sum(digits[cell] for cell in cells), tuple(cells)) for cells in members.values())
