"""A trial kind with no boxes: some cells are marked odd, and a cage's digits, which may repeat, multiply."""

import math
import random

import numpy as np
import pytest

from bookgen.jit.records import extended
from bookgen.puzzles.latin.combinations import SETS, STARTS
from bookgen.puzzles.latin.ladder.passes import Pass
from bookgen.puzzles.latin.ladder.state import EACH_HOUSE, Options, eliminate
from bookgen.puzzles.latin.search.propagation import ADVANCED, BROKEN, FILLED, STUCK, digit_at
from bookgen.puzzles.latin.shape import latin_square
from bookgen.puzzles.latin.solver import Solver, count_solutions
from bookgen.puzzles.latin.steps import TOP
from bookgen.puzzles.latin.tables import MAX_CELLS, TABLES

EVEN = 0xAAAA


def narrow(search, tables, row):
    position, outcome = search.positions[row], STUCK
    for cell in range(tables.span):
        if tables.odd[cell] and position[cell] & (EVEN | EVEN << FILLED):
            position[cell] &= ~(EVEN | EVEN << FILLED)
            outcome = ADVANCED
    for cage in range(tables.cage_count):
        product, full = 1, True
        for cell in tables.cage_cells[cage, : tables.cage_size[cage]]:
            full &= position[cell] >> FILLED != 0
            product *= digit_at(position, cell)
        if full and product != tables.cage_target[cage]:
            return BROKEN
    return outcome


def find_odd_cell(tables, state, house, options: Options):
    for slot in range(tables.size):
        cell = tables.house_cells[house, slot]
        if tables.odd[cell] and eliminate(tables, state, cell, EVEN):
            return True
    return False


RATINGS = {"odd-cell": 11, "hidden-single-line": 15, "naked-single": 23, "naked-pair": 30, "x-wing": 32}
SOLVER = Solver(
    ratings=RATINGS,
    passes={"odd-cell": [Pass(find_odd_cell, EACH_HOUSE)]},
    narrow=narrow,
    cages_repeat=True,
    tables_layout=extended(TABLES, ("odd", np.uint8, MAX_CELLS)),
)


def trial(size, seed):
    """The solution, givens, odd cells and cages of a puzzle that may have several solutions."""
    rng = random.Random(seed)
    rows, columns = rng.sample(range(size), size), rng.sample(range(size), size)
    digits = [(row + column) % size + 1 for row in rows for column in columns]
    givens = [digit if rng.random() < (0.2 if size == 5 else 0.4) else 0 for digit in digits]
    odd = [cell for cell, digit in enumerate(digits) if digit % 2 and rng.random() < 0.6]
    highest = [cell for cell, digit in enumerate(digits) if digit == size][:5]
    return digits, givens, odd, [(size**5, highest)]


def posed(size, givens, odd, cages):
    tables = SOLVER.new_tables(latin_square(size), cages)
    tables["odd"][odd] = True
    return tables, "".join(str(digit or ".") for digit in givens)


def fillings(size, grid, odd, cages):
    """An oracle that shares nothing with the engine."""
    if 0 not in grid:
        return all(math.prod(grid[cell] for cell in cells) == target for target, cells in cages)
    cell = grid.index(0)
    taken = grid[cell - cell % size :][:size] + grid[cell % size :: size]
    digits = [digit for digit in range(1, size + 1, 2 if cell in odd else 1) if digit not in taken]
    return sum(fillings(size, [*grid[:cell], digit, *grid[cell + 1 :]], odd, cages) for digit in digits)


@pytest.mark.parametrize("size", [5, 7])
def test_the_search_counts_under_the_constraint(size):
    counts = set()
    for seed in range(25):
        _, *puzzle = trial(size, seed)
        found = count_solutions(*posed(size, *puzzle), limit=10**6).found
        assert found == fillings(size, *puzzle)
        counts.add(found)
    assert {1, 2} <= counts


@pytest.mark.parametrize("size", [5, 7])
def test_its_own_technique_works_among_the_shared_ones(size):
    state, used, finished = SOLVER.new_state(list(RATINGS), TOP), set(), 0
    for seed in range(200):
        digits, *puzzle = trial(size, seed)
        tables, givens = posed(size, *puzzle)
        for step in SOLVER.steps(tables, state, givens):
            used.add(step.technique)
            assert all(digits[cell] != digit for cell, digit in step.eliminations)
            assert not step.placement or digits[step.placement.cell] == step.placement.digit
        finished += state["empty"] == 0
    assert used == set(RATINGS)
    assert finished > 10


def test_uniqueness_techniques_are_off():
    with pytest.raises(KeyError, match="unique-rectangle"):
        Solver(ratings={"unique-rectangle": 45}).new_state(["unique-rectangle"], TOP)


def test_combinations_are_listed_by_count_and_sum():
    assert SETS[STARTS[3, 8] : STARTS[3, 9]].tolist() == [0b01101, 0b10011]
    assert SETS[STARTS[16, 136] : STARTS[16, 137]].tolist() == [0xFFFF]
