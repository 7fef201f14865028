"""Counting solutions by search. It shares no reasoning with the ladder or the generator, which it checks."""

from typing import Any, TypeAlias

import numpy as np

from bookgen.jit import inlined, kernel
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.kakuro.solve.tables import (
    ANY_DIGIT,
    COMBINATIONS,
    FIRST,
    MAX_CELLS,
    MAX_RUNS,
    Digits,
    Tables,
    list_runs,
)
from bookgen.puzzles.latin.search.guessing import UNDECIDED

SEARCH = np.dtype(
    [
        ("positions", np.int16, (MAX_CELLS + 1, MAX_CELLS)),  # the candidates after each guess
        ("guessed", np.int64, MAX_CELLS),
        ("failures", np.int64, MAX_RUNS),
        ("waiting", np.uint8, MAX_RUNS),
        ("kept", np.int64, 9),
    ],
    align=True,
)

Search: TypeAlias = Any
"""A record of `SEARCH`."""


@kernel
def count(search: Search, tables: Tables, solution: Digits, budget: int) -> int:
    """0, 1, 2 for several, or UNDECIDED after `budget` guesses. Writes the first solution found.

    It lists the runs itself, so the tables need only their size, `white` and `sums`.
    """
    list_runs(tables)
    for index in range(tables.cell_count):
        search.positions[0, tables.cells[index]] = ANY_DIGIT
    for run in range(tables.run_count):
        search.failures[run], search.waiting[run] = 1, True
    found = depth = 0
    for _ in range(budget):
        if _narrow(search, tables, depth):
            cell = _most_telling(search, tables, depth)
            if cell >= 0:
                _guess(search, tables, depth, cell)
                depth += 1
                continue
            for index in range(0 if found else tables.cell_count):
                solution[tables.cells[index]] = lowest_bit(search.positions[depth, tables.cells[index]]) + 1
            found += 1
        if found == 2 or depth == 0:
            return found
        depth -= 1
        _wake(search, tables, search.guessed[depth])
    return UNDECIDED


@inlined
def _guess(search: Search, tables: Tables, depth: int, cell: int) -> None:
    """The next position has the cell's lowest candidate, and this one keeps the others for later."""
    for index in range(tables.cell_count):
        search.positions[depth + 1, tables.cells[index]] = search.positions[depth, tables.cells[index]]
    digit = 1 << lowest_bit(search.positions[depth, cell])
    search.positions[depth + 1, cell] = digit
    search.positions[depth, cell] ^= digit
    search.guessed[depth] = cell
    _wake(search, tables, cell)


@inlined
def _wake(search: Search, tables: Tables, cell: int) -> None:
    search.waiting[tables.cell_runs[cell, 0]] = search.waiting[tables.cell_runs[cell, 1]] = True


@inlined
def _most_telling(search: Search, tables: Tables, depth: int) -> int:
    """An open cell with few candidates, in runs that have often failed. That keeps guesses together."""
    best, best_score = -1, 0.0
    for index in range(tables.cell_count):
        cell = tables.cells[index]
        choices = popcount(search.positions[depth, cell])
        failures = search.failures[tables.cell_runs[cell, 0]] + search.failures[tables.cell_runs[cell, 1]]
        if choices > 1 and failures > best_score * choices:
            best, best_score = cell, failures / choices
    return best


@inlined
def _narrow(search: Search, tables: Tables, depth: int) -> bool:
    """False if some run can no longer be filled."""
    busy = True
    while busy:
        busy = False
        for run in range(tables.run_count):
            if search.waiting[run]:
                busy, search.waiting[run] = True, False
                if not _narrow_run(search, tables, depth, run):
                    search.failures[run] += 1
                    return False
    return True


@inlined
def _narrow_run(search: Search, tables: Tables, depth: int, run: int) -> bool:
    """Keep the candidates that some combination leaves, once its settled digits have left the others."""
    length, total = tables.lengths[run], tables.sums[run]
    for slot in range(length):
        search.kept[slot] = 0
    for number in range(FIRST[length, total], FIRST[length, total + 1]):
        combination, once, twice, settled, fits = COMBINATIONS[number], 0, 0, 0, True
        for slot in range(length):
            digits = search.positions[depth, tables.run_cells[run, slot]] & combination
            single = digits * (popcount(digits) == 1)
            fits &= (digits != 0) & (settled & single == 0)
            once, twice, settled = once | digits, twice | once & digits, settled | single
        for slot in range(length if fits and once == combination else 0):
            digits = search.positions[depth, tables.run_cells[run, slot]] & combination
            open_digits = digits if popcount(digits) == 1 else digits & ~settled
            search.kept[slot] |= digits & ~twice if digits & ~twice else open_digits
    for slot in range(length):
        if not search.kept[slot]:
            return False
        if search.kept[slot] != search.positions[depth, tables.run_cells[run, slot]]:
            search.positions[depth, tables.run_cells[run, slot]] = search.kept[slot]
            search.waiting[run] = search.waiting[tables.crossing[run, slot]] = True
    return True
