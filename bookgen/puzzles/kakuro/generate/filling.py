"""Digits for a layout. Those of a random filling are almost never the only ones with its sums.

So they are found by local search. The cost of a filling is how many candidates too many the level's
techniques leave. A digit is changed, mostly where they stall, and the change is kept if the cost falls, and
sometimes when it rises. At a cost of zero the techniques finish, so the solution is unique.
"""

import math

import numpy as np

from bookgen.jit import call_at, inlined, routine
from bookgen.puzzles.bits import popcount
from bookgen.puzzles.chance import below, one_bit_of
from bookgen.puzzles.kakuro.generate.propagation import CLUES, USABLE, propagate
from bookgen.puzzles.kakuro.generate.work import Work
from bookgen.puzzles.kakuro.scale import LADDER
from bookgen.puzzles.kakuro.solve.state import State, set_up
from bookgen.puzzles.kakuro.solve.tables import ANY_DIGIT, Tables

_EASY, _MEDIUM = LADDER.ceilings["easy"], LADDER.ceilings["medium"]

# Tuned for puzzles a second at 10x10 and 16x16.
_HEAT = 4.0
"""In candidates: a change that costs this much more is kept about one time in three."""
_TIGHTENING_HEAT, _SCREENING_HEAT = 1.5, 3.0
"""The same for looseness, which is quick to find: before the search, and to screen its changes."""
_TIGHTENINGS_A_CELL = 5
_PATIENCE, _MAX_WARMTH = 200, 3.0
"""Over so many changes with no new best, the heat rises by this factor, to shake the search from its rut."""
_MIN_CHANGES_A_CELL = 30
"""A small grid is better begun again than searched for long. A larger one gets half its number of cells."""

_DRAWS = 1 << 20


@routine
def fill(work: Work, tables: Tables, state: State) -> bool:
    """Into `work.solution` and the sums. False if its changes ran out."""
    if not _fill_at_random(work, tables):
        return False
    for _ in range(_TIGHTENINGS_A_CELL * tables.cell_count):
        _propose(work, tables, tables.cells[below(work.random, tables.cell_count)], _TIGHTENING_HEAT)
    best = cost = _cost(work, tables, state)
    _list_open(work, tables)
    stalled = 0
    for _ in range(max(_MIN_CHANGES_A_CELL, tables.cell_count // 2) * tables.cell_count):
        if not cost and _is_hard_enough(work, tables, state):
            return True
        best, stalled = (cost, 0) if cost < best or stalled == _PATIENCE else (best, stalled + 1)
        warmth = 1 + (_MAX_WARMTH - 1) * stalled / _PATIENCE
        cell = _choose_cell(work, tables)
        old = work.solution[cell]
        if _propose(work, tables, cell, _SCREENING_HEAT * warmth):
            trial = _cost(work, tables, state)
            if trial - cost <= _allowance(work, _HEAT * warmth):
                cost = trial
                _list_open(work, tables)
            else:
                _write(work, tables, cell, old)
    return False


@routine
def _propose(work: Work, tables: Tables, cell: int, heat: float) -> bool:
    """Change the cell's digit, unless that would make its runs much looser."""
    old, before = work.solution[cell], _looseness(work, tables, cell)
    if _change(work, tables, cell) and _looseness(work, tables, cell) - before > _allowance(work, heat):
        _write(work, tables, cell, old)
    return bool(work.solution[cell] != old)


@inlined
def _allowance(work: Work, heat: float) -> float:
    """How much worse a change may be, by the Metropolis rule."""
    return -heat * math.log((below(work.random, _DRAWS) + 1) / _DRAWS)


@routine
def _looseness(work: Work, tables: Tables, cell: int) -> int:
    """How many candidates the clues alone leave in the cell's two runs."""
    count = 0
    for direction in range(2):
        run = tables.cell_runs[cell, direction]
        for slot in range(tables.lengths[run]):
            count += popcount(USABLE[work.clues[run]] & USABLE[work.clues[tables.crossing[run, slot]]])
    return count


@inlined
def _fill_at_random(work: Work, tables: Tables) -> bool:
    """Where a cell's runs have used every digit, one of their other cells gives way."""
    for run in range(tables.run_count):
        tables.sums[run] = work.used[run] = 0
    for index in range(tables.cell_count):
        work.solution[tables.cells[index]] = 0
    index = 0
    for _ in range(_MIN_CHANGES_A_CELL * tables.cell_count):
        cell = tables.cells[index]
        if work.solution[cell] or _change(work, tables, cell):
            index += 1
            if index == tables.cell_count:
                return True
        else:
            _change(work, tables, _cell_near(work, tables, cell))
    return False


@routine
def _change(work: Work, tables: Tables, cell: int) -> bool:
    """To a digit that neither of its runs has, if there is one."""
    free = ANY_DIGIT & ~(work.used[tables.cell_runs[cell, 0]] | work.used[tables.cell_runs[cell, 1]])
    if free:
        _write(work, tables, cell, one_bit_of(work.random, free) + 1)
    return bool(free)


@routine
def _write(work: Work, tables: Tables, cell: int, digit: int) -> None:
    old = np.int64(work.solution[cell])
    work.solution[cell] = digit
    for direction in range(2):
        run = tables.cell_runs[cell, direction]
        work.used[run] ^= (1 << old ^ 1 << digit) >> 1
        tables.sums[run] += digit - old
        work.clues[run] = CLUES[tables.lengths[run], tables.sums[run]]


@inlined
def _choose_cell(work: Work, tables: Tables) -> int:
    """An open cell, or now and then another in one of its runs. Any, if the puzzle is only too easy."""
    if not work.open_count:
        return int(tables.cells[below(work.random, tables.cell_count)])
    cell: int = work.open[below(work.random, work.open_count)]
    return cell if below(work.random, 4) else _cell_near(work, tables, cell)


@inlined
def _cell_near(work: Work, tables: Tables, cell: int) -> int:
    run = tables.cell_runs[cell, below(work.random, 2)]
    return int(tables.run_cells[run, below(work.random, tables.lengths[run])])


@routine
def _cost(work: Work, tables: Tables, state: State) -> int:
    propagate(work, tables, state.ceiling >= _MEDIUM)
    if state.ceiling > _MEDIUM:
        _try_harder(work, tables, state)
    surplus = 0
    for index in range(tables.cell_count):
        surplus += popcount(work.candidates[tables.cells[index]]) - 1
    return int(surplus)


@inlined
def _try_harder(work: Work, tables: Tables, state: State) -> None:
    """Let the ladder take over where propagation stopped."""
    for index in range(tables.cell_count):
        cell = tables.cells[index]
        work.known[cell] = work.solution[cell] * (popcount(work.candidates[cell]) == 1)
    set_up(tables, state, work.known)
    for index in range(tables.cell_count):
        state.candidates[tables.cells[index]] &= work.candidates[tables.cells[index]]
    call_at(state.solver, tables, state, False)
    for index in range(tables.cell_count):
        cell = tables.cells[index]
        work.candidates[cell] = state.candidates[cell] or 1 << (work.solution[cell] - 1)


@routine
def _list_open(work: Work, tables: Tables) -> None:
    work.open_count = 0
    for index in range(tables.cell_count):
        work.open[work.open_count] = tables.cells[index]
        work.open_count += popcount(work.candidates[tables.cells[index]]) > 1


@inlined
def _is_hard_enough(work: Work, tables: Tables, state: State) -> bool:
    for index in range(tables.cell_count):
        work.known[tables.cells[index]] = 0
    set_up(tables, state, work.known)
    return bool(work.floor <= call_at(state.solver, tables, state, False) <= state.ceiling)
