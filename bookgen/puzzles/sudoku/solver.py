"""Sudoku on the Latin-square engine. Importing this module loads Numba."""

import dataclasses
import functools
import threading

from bookgen.jit.records import extended
from bookgen.puzzles.latin.ladder.passes import UNIQUENESS_PASSES, Pass
from bookgen.puzzles.latin.ladder.state import EACH_CAGE, STATE, WHOLE_GRID, State
from bookgen.puzzles.latin.solver import Solver
from bookgen.puzzles.latin.steps import TOP, Step
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.sudoku.killer import cages, rule_of_45, screening
from bookgen.puzzles.sudoku.killer.narrowing import narrow_cages
from bookgen.puzzles.sudoku.puzzle import Cage, Grid, Variant
from bookgen.puzzles.sudoku.scale import LADDER, TECHNIQUE_INDEXES, techniques_up_to
from bookgen.puzzles.sudoku.shape import shape_of

_KILLER_PASSES = {
    "cage-remainder": [Pass(cages.find_in_cage, EACH_CAGE, cages.REMAINDER)],
    "cage-combination": [Pass(cages.find_in_cage, EACH_CAGE, cages.COMBINATION)],
    "cage-fit": [Pass(cages.find_in_cage, EACH_CAGE, cages.FIT)],
    "cage-pointing": [Pass(cages.find_in_cage, EACH_CAGE, cages.POINTING)],
    "rule-of-45": [Pass(rule_of_45.find_rule_of_45, WHOLE_GRID, degree=1)],
    "rule-of-45-pair": [Pass(rule_of_45.find_rule_of_45, WHOLE_GRID, degree=2)],
    "rule-of-45-group": [Pass(rule_of_45.find_rule_of_45, WHOLE_GRID, degree=4)],
}

SOLVER = Solver(
    ratings={technique.name: technique.tenths for technique in LADDER},
    passes=UNIQUENESS_PASSES | _KILLER_PASSES,
    state_layout=extended(STATE, *rule_of_45.STATE_FIELDS, *screening.STATE_FIELDS),
)
_KILLER_SOLVER = dataclasses.replace(SOLVER, narrow=narrow_cages)


def new_tables(
    size: int, variants: tuple[Variant, ...] = (), regions: str | None = None, cages: tuple[Cage, ...] = ()
) -> Tables:
    solver = _KILLER_SOLVER if cages or "killer" in variants else SOLVER
    return solver.new_tables(shape_of(size, variants, regions), [(cage.sum, cage.cells) for cage in cages])


_shared_tables = functools.lru_cache(maxsize=16)(new_tables)


def tables_of(grid: Grid) -> Tables:
    """The tables for a puzzle. They are shared between callers, so never change them."""
    return _shared_tables(grid.size, grid.variants, grid.regions, grid.cages or ())


def state_for(size: int, variants: tuple[Variant, ...], ceiling: int) -> State:
    """This thread's state that solves with the techniques up to `ceiling` tenths, and gives up past it."""
    return _state(size, variants, ceiling, threading.get_ident())


@functools.lru_cache(maxsize=16)
def _state(size: int, variants: tuple[Variant, ...], ceiling: int, thread: int) -> State:
    # A higher-rated technique that comes earlier still gets its turn, and then breaks the ceiling.
    last = TECHNIQUE_INDEXES[techniques_up_to(ceiling, size, variants)[-1].name]
    names = [each.name for each in LADDER[: last + 1] if each.holds(size, variants)]
    if "naked-single" in names:
        # Once a naked single cannot raise the rating, it beats a search for the direct techniques.
        names.insert(names.index("direct-pointing"), "naked-single")
    return SOLVER.new_state(names, ceiling)


def steps_of(grid: Grid) -> list[Step]:
    """The ladder's steps on a puzzle with one solution, as far as it gets."""
    return SOLVER.steps(tables_of(grid), state_for(grid.size, grid.variants, TOP), grid.givens)
