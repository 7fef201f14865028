"""The search over tables, for every shape: depth first, on an explicit stack.

It branches where the fewest candidates meet the most past contradictions, which cuts off the long
tail of large grids. Every search also has a budget of guesses.
"""

from typing import Any, TypeAlias

import numpy as np

from bookgen.jit import call_at, inlined, routine
from bookgen.puzzles import chance
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.latin.search import propagation
from bookgen.puzzles.latin.search.guessing import (
    AT_RANDOM,
    IN_ORDER,
    LARGEST_ORBIT,
    LIKE_SOLUTION,
    UNDECIDED,
)
from bookgen.puzzles.latin.search.propagation import ADVANCED, BROKEN, OPEN, STUCK, Position
from bookgen.puzzles.latin.tables import MAX_CELLS, CellSet, Digits, Tables

POSED = MAX_CELLS + 1
"""`positions` has a row for each open guess, and this one for the puzzle that is being dug."""

SEARCH = np.dtype(
    [
        ("budget", np.int64),  # guesses left
        ("blame", np.int32, MAX_CELLS),  # how often each cell has been part of a contradiction
        (
            "settled",
            np.int64,
            MAX_CELLS,
        ),  # for a kind's `narrow`: how each cage last stood with nothing to do
        ("positions", np.uint32, (POSED + 1, MAX_CELLS)),
    ],
    align=True,
)

Search: TypeAlias = Any

_FEW_GUESSES = 10


@routine
def begin(search: Search, tables: Tables, budget: int) -> None:
    """Forget the last grid, so that no candidate depends on the one before it."""
    search.budget = budget
    for cell in range(tables.span):
        search.blame[cell] = tables.size
    propagation.clear(search.positions[0], tables)


@routine
def propagate(search: Search, tables: Tables, row: int) -> bool:
    """Go as far as singles and the kind's constraint lead, the cheapest first. False at a contradiction."""
    position, outcome = search.positions[row], ADVANCED
    while outcome == ADVANCED:
        outcome = propagation.place_naked_singles(position, tables, search.blame)
        if outcome == STUCK:
            outcome = propagation.place_hidden_singles(position, tables, tables.house_count, search.blame)
        if outcome == STUCK and tables.narrow:
            outcome = call_at(tables.narrow, search, tables, row)
    return outcome != BROKEN


@inlined
def _choose_cell(search: Search, tables: Tables, position: Position) -> int:
    """The open cell with the most blame for each candidate, or -1 when the grid is full."""
    best, best_blame, best_count = -1, 0, 1
    for cell in range(tables.span):
        count = popcount(position[cell] & OPEN)
        if (count != 0) & (search.blame[cell] * best_count > best_blame * count):
            best, best_blame, best_count = cell, search.blame[cell], count
    return best


@inlined
def _copy(source: Position, target: Position, tables: Tables) -> None:
    for cell in range(tables.span):
        target[cell] = source[cell]


@routine
def _explore(
    search: Search,
    tables: Tables,
    guessing: int,
    solution: Digits,
    random: chance.Random,
    limit: int,
) -> int:
    """Count the solutions of the first position up to a limit, and write the first unless it is known."""
    depth = found = 0
    while True:
        position = search.positions[depth]
        if propagate(search, tables, depth):
            cell = _choose_cell(search, tables, position)
            if cell >= 0:
                search.budget -= 1
                if search.budget < 0:
                    return UNDECIDED
                bit = _guess(position[cell], guessing, solution[cell], random)
                depth += 1
                _copy(position, search.positions[depth], tables)
                position[cell] ^= bit
                propagation.place(search.positions[depth], tables, cell, bit)
                continue
            found += 1
            if found == 1 and guessing != LIKE_SOLUTION:
                for cell in tables.cells[: tables.cell_count]:
                    solution[cell] = propagation.digit_at(position, cell)
        if found == limit or depth == 0:
            return found
        depth -= 1


@inlined
def _guess(digits: int, guessing: int, known: int, random: chance.Random) -> int:
    if guessing == AT_RANDOM:
        return 1 << chance.one_bit_of(random, digits)
    if guessing == LIKE_SOLUTION and digits >> known - 1 & 1:
        return 1 << known - 1
    return digits & -digits


@inlined
def _give(position: Position, tables: Tables, givens: Digits) -> None:
    for cell in range(tables.span):
        if givens[cell]:
            position[cell] &= 1 << givens[cell] - 1


@routine
def left_open(search: Search, tables: Tables, givens: Digits) -> int:
    """How many candidates singles and the constraint leave in the first position: 0 if they solve it."""
    position = search.positions[0]
    propagation.clear(position, tables)
    _give(position, tables, givens)
    # With few givens the constraint finds the most, so it goes first. The order does not change the end.
    outcome = ADVANCED
    while outcome == ADVANCED:
        narrowed = call_at(tables.narrow, search, tables, 0) == ADVANCED
        outcome = propagation.place_naked_singles(position, tables, search.blame)
        if outcome == STUCK and narrowed:
            outcome = ADVANCED
        elif outcome == STUCK:
            outcome = propagation.place_hidden_singles(position, tables, tables.house_count, search.blame)
    candidates = 0
    for cell in range(tables.span):
        candidates += popcount(position[cell] & OPEN)
    return candidates


@routine
def count(
    search: Search,
    tables: Tables,
    givens: Digits,
    solution: Digits,
    random: chance.Random,
    limit: int,
    budget: int,
) -> int:
    """The number of solutions up to a limit, or UNDECIDED. Writes the first solution."""
    begin(search, tables, budget)
    _give(search.positions[0], tables, givens)
    return _explore(search, tables, IN_ORDER, solution, random, limit)


@routine
def fill(search: Search, tables: Tables, solution: Digits, random: chance.Random, budget: int) -> bool:
    """A random complete grid by shuffled backtracking, unless there is none or the budget runs out."""
    begin(search, tables, budget)
    return _explore(search, tables, AT_RANDOM, solution, random, 1) == 1


@routine
def _pose(position: Position, tables: Tables, solution: Digits, clues: CellSet) -> None:
    propagation.clear(position, tables)
    for word in range(tables.words):
        rest = clues[word]
        while rest:
            cell = 64 * word + lowest_bit(rest)
            propagation.place(position, tables, cell, 1 << solution[cell] - 1)
            rest &= rest - 1


@routine
def _first_open(position: Position, tables: Tables, cells: CellSet) -> int:
    for word in range(tables.words):
        rest = cells[word]
        while rest:
            cell = 64 * word + lowest_bit(rest)
            if position[cell] & OPEN:
                return cell
            rest &= rest - 1
    return -1


@routine
def singles_restore(
    search: Search, tables: Tables, solution: Digits, clues: CellSet, blanked: CellSet, houses: int
) -> bool:
    """Whether hidden singles in the first so many houses fill the blanked cells in again."""
    posed = search.positions[POSED]
    _pose(posed, tables, solution, clues)
    while propagation.place_hidden_singles(posed, tables, houses, search.blame) == ADVANCED:
        if _first_open(posed, tables, blanked) < 0:
            return True
    return False


@routine
def stays_unique(
    search: Search,
    tables: Tables,
    solution: Digits,
    clues: CellSet,
    blanked: CellSet,
    random: chance.Random,
) -> bool:
    """Whether the solution is provably still the only one, now that some cells are blanked.

    All the questions about one grid share `search.budget`. Once it is spent, each has a few guesses.
    """
    search.budget = max(search.budget, _FEW_GUESSES)
    posed = search.positions[POSED]
    _pose(posed, tables, solution, clues)
    propagate(search, tables, POSED)
    # Another solution would differ in a blanked cell. Each one that cannot is as good as a clue again.
    for _ in range(LARGEST_ORBIT):
        cell = _first_open(posed, tables, blanked)
        if cell < 0:
            return True
        bit = 1 << solution[cell] - 1
        _copy(posed, search.positions[0], tables)
        search.positions[0, cell] ^= bit
        if _explore(search, tables, LIKE_SOLUTION, solution, random, 1) != 0:
            return False
        propagation.place(posed, tables, cell, bit)
        propagate(search, tables, POSED)
    return _first_open(posed, tables, blanked) < 0
