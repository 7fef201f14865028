"""The one digger: blank a complete grid's cells in random order, while a question still holds.

Cells go an orbit at a time: a cell and its images under the symmetry.
"""

from collections.abc import Callable
from typing import TypeAlias

from bookgen.jit import inlined, routine
from bookgen.puzzles import chance
from bookgen.puzzles.bits import popcount
from bookgen.puzzles.latin.ladder.state import State
from bookgen.puzzles.latin.search import backtracking
from bookgen.puzzles.latin.search.guessing import LARGEST_ORBIT
from bookgen.puzzles.latin.tables import CellSet, Tables
from bookgen.puzzles.sudoku.bitboard import classic
from bookgen.puzzles.sudoku.generate import small_grids, swaps
from bookgen.puzzles.sudoku.generate.work import Order, Work

Question: TypeAlias = Callable[[Work, Tables, Order], bool]
"""Whether `work.clues` is a sound puzzle, given that it was before `work.blanked` went."""


def dig_classic(work: Work, tables: Tables, order: Order, state: State) -> bool:
    swaps.sort_cells_by_digit(work, tables)
    return _dig(_unique_on_bitboard, work, tables, order)


def dig_tabled(work: Work, tables: Tables, order: Order, state: State) -> bool:
    swaps.sort_cells_by_digit(work, tables)
    backtracking.begin(work.search, tables, order.budget)
    return _dig(_unique_by_tables, work, tables, order)


def dig_for_singles(work: Work, tables: Tables, order: Order, state: State) -> bool:
    """Hidden singles are the search's own first step, so what they solve is proved unique."""
    return _dig(_solved_by_singles, work, tables, order)


@routine
def _unique_on_bitboard(work: Work, tables: Tables, order: Order) -> bool:
    if popcount(work.blanked[0]) + popcount(work.blanked[1]) > LARGEST_ORBIT:
        return classic.propagation_solves(work.bitboards, work.clues)
    if swaps.blanked_cells_can_swap(work, tables, 2):
        return False
    return classic.stays_unique(work.bitboards, work.solution, work.clues, work.blanked, work.random)


@routine
def _unique_by_tables(work: Work, tables: Tables, order: Order) -> bool:
    if not tables.cage_count and swaps.blanked_cells_can_swap(work, tables, tables.words):
        return False
    if small_grids.is_small(tables) and small_grids.singles_fill(work, tables, work.blanked[0], True):
        return True
    return backtracking.stays_unique(
        work.search, tables, work.solution, work.clues, work.blanked, work.random
    )


@routine
def _solved_by_singles(work: Work, tables: Tables, order: Order) -> bool:
    return backtracking.singles_restore(
        work.search, tables, work.solution, work.clues, work.blanked, order.single_houses
    )


@routine
def _dig(holds: Question, work: Work, tables: Tables, order: Order) -> bool:
    """Write the givens, and say whether they came down to the number ordered."""
    chance.shuffle_range(work.random, work.turns, order.orbit_count)
    target = order.dig_from + chance.below(work.random, order.dig_to - order.dig_from + 1)
    turn, clues = _take_first_step(holds, work, tables, order, max(target, order.plenty))
    while turn < order.orbit_count and clues > target:
        if clues - order.orbit_size[work.turns[turn]] >= order.dig_from:
            for word in range(tables.words):
                work.blanked[word] = 0
            clues -= _flip(work, tables, order, turn)
            if not holds(work, tables, order):
                clues += _flip(work, tables, order, turn)
        turn += 1
    for cell in range(tables.span):
        work.givens[cell] = work.solution[cell] * (work.clues[cell >> 6] >> (cell & 63) & 1)
    work.clue_count = clues
    return bool(clues <= order.most)


@routine
def _take_first_step(
    holds: Question, work: Work, tables: Tables, order: Order, floor: int
) -> tuple[int, int]:
    """Early removals nearly all succeed, so they go as one step, which is cut back until it holds.

    Returns the turns taken and the clues left.
    """
    for word in range(tables.words):
        work.clues[word] = work.blanked[word] = 0
    for orbit in range(order.orbit_count):
        _toggle(work.clues, tables, order, orbit)
    turn, clues = 0, tables.cell_count
    while turn < order.orbit_count and clues - order.orbit_size[work.turns[turn]] >= floor:
        clues -= _flip(work, tables, order, turn)
        turn += 1
    while turn and not holds(work, tables, order):
        for _ in range(min(turn, 1 + order.orbit_count // 24)):
            turn -= 1
            clues += _flip(work, tables, order, turn)
    return turn, clues


@inlined
def _toggle(cells: CellSet, tables: Tables, order: Order, orbit: int) -> None:
    for word in range(tables.words):
        cells[word] ^= order.orbit_set[orbit, word]


@routine
def _flip(work: Work, tables: Tables, order: Order, turn: int) -> int:
    """Move an orbit from the clues to the blanked cells, or back. Returns its size."""
    orbit = work.turns[turn]
    _toggle(work.clues, tables, order, orbit)
    _toggle(work.blanked, tables, order, orbit)
    return int(order.orbit_size[orbit])
