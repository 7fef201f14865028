"""Stages that draw a killer's cages over a complete grid.

Every cell starts as a cage of its own, and neighbours are joined in random order. A join takes
information away, as blanking a clue does, so without givens it is kept only while the ladder still solves
the puzzle. Each cage is labelled by one of its cells, and `work.masks` holds its digits.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, routine
from bookgen.puzzles import chance
from bookgen.puzzles.bits import popcount
from bookgen.puzzles.latin.ladder.state import State
from bookgen.puzzles.latin.search import backtracking
from bookgen.puzzles.latin.tables import Tables, beside, link_cages
from bookgen.puzzles.sudoku.generate.steering import RIGHT, TOO_EASY, TOO_HARD, judge
from bookgen.puzzles.sudoku.generate.work import ANY_TECHNIQUE, Order, Work
from bookgen.puzzles.sudoku.killer.lone_cells import index_regions
from bookgen.puzzles.sudoku.killer.screening import join_is_undone
from bookgen.puzzles.sudoku.scale import CEILINGS

_CELLS_FOR_EACH_LONE_CAGE = 20
# Lone cells go first, and larger joins only as needed: (most cells in the smaller cage, most in both).
_ROUNDS = ((1, 2), (1, 3), (1, 5), (2, 5), (3, 6))

_SCREENED = CEILINGS["medium"]
_UNRATED = 2
"""A verdict that is put off until it matters: the puzzle is either too easy or right."""

Judge: TypeAlias = Callable[[Work, Tables, Order, State, int, int], int]
"""The verdict on the puzzle as it would be with two cages joined. A cage joined to itself gets it rated."""


def drop_cages(work: Work, tables: Tables, order: Order, state: State) -> bool:
    """The last candidate's cages must not bind the next one's grid."""
    tables.cage_count = 0
    link_cages(tables)
    return True


def draw_cages(work: Work, tables: Tables, order: Order, state: State) -> bool:
    """For a puzzle that will also have givens."""
    return _join_cages(_any_join, work, tables, order, state)


def dig_cages(work: Work, tables: Tables, order: Order, state: State) -> bool:
    """For a puzzle with no givens at all."""
    work.clue_count = 0
    for cell in range(tables.span):
        work.givens[cell] = 0
    work.region_words = index_regions(tables, work.regions)
    return _join_cages(_judge_join, work, tables, order, state)


def prove_unique(work: Work, tables: Tables, order: Order, state: State) -> bool:
    """The ladder dug these cages, and a printed puzzle is to be proved by search as well."""
    return (
        backtracking.count(work.search, tables, work.givens, work.solution, work.random, 2, order.budget) == 1
    )


@routine
def _any_join(work: Work, tables: Tables, order: Order, state: State, kept: int, absorbed: int) -> int:
    return RIGHT


@routine
def _judge_join(work: Work, tables: Tables, order: Order, state: State, kept: int, absorbed: int) -> int:
    _write_cages(work, tables, kept, absorbed)
    if kept != absorbed and state.ceiling == _SCREENED and order.technique_index == ANY_TECHNIQUE:
        cage, old_digits = tables.cage_of[kept], work.masks[kept]
        regions = work.regions[: work.region_words]
        solves = join_is_undone(work.search, tables, state, regions, work.solution, cage, old_digits)
        return _UNRATED if solves else TOO_HARD
    return judge(work, tables, order, state)


@routine
def _join_cages(verdict_on: Judge, work: Work, tables: Tables, order: Order, state: State) -> bool:
    labels, digits = work.labels, work.masks
    for cell in range(tables.span):
        labels[cell], digits[cell] = cell, 1 << work.solution[cell]
    cages, lone, verdict = tables.cell_count, tables.cell_count, TOO_EASY
    refused, refusals = work.refused, 0  # since the last join
    for smaller, together in _ROUNDS:
        chance.shuffle_range(work.random, work.turns, 2 * tables.span)
        for border in work.turns[: 2 * tables.span]:
            if smaller > 1 and (cages <= order.cage_count or smaller > 2):
                verdict = verdict_on(work, tables, order, state, 0, 0) if verdict == _UNRATED else verdict
                if verdict == RIGHT:
                    break
            neighbour = beside(tables, border >> 1, border & 1)
            if neighbour < 0:
                continue
            kept, absorbed = labels[border >> 1], labels[neighbour]
            ours, theirs = popcount(digits[kept]), popcount(digits[absorbed])
            too_large = min(ours, theirs) > smaller or ours + theirs > min(together, tables.size - 1)
            if too_large or digits[kept] & digits[absorbed]:
                continue
            # Two cages may share several borders, and meet again in the next round.
            pair = min(kept, absorbed) * tables.span + max(kept, absorbed)
            if _is_among(pair, refused, refusals):
                continue
            joined = verdict_on(work, tables, order, state, kept, absorbed)
            refused[refusals], refusals = pair, refusals + 1 if joined == TOO_HARD else 0
            if joined != TOO_HARD:
                verdict, cages, lone = joined, cages - 1, lone - (ours == 1) - (theirs == 1)
                digits[kept] |= digits[absorbed]
                for cell in range(tables.span):
                    labels[cell] = kept if labels[cell] == absorbed else labels[cell]
    verdict = verdict_on(work, tables, order, state, 0, 0) if verdict == _UNRATED else verdict
    _write_cages(work, tables, 0, 0)
    return verdict == RIGHT and lone <= max(1, tables.cell_count // _CELLS_FOR_EACH_LONE_CAGE)


@inlined
def _is_among(pair: int, refused: NDArray[np.int64], count: int) -> bool:
    found = False
    for index in range(count):
        found |= refused[index] == pair
    return found


@routine
def _write_cages(work: Work, tables: Tables, kept: int, absorbed: int) -> None:
    """List the cages in reading order, with two of them taken as one."""
    numbers = tables.cage_of  # By label, until `link_cages` sets it by cell.
    for cell in range(tables.span):
        numbers[cell] = -1
    tables.cage_count = 0
    for cell in tables.cells[: tables.cell_count]:
        label = kept if work.labels[cell] == absorbed else work.labels[cell]
        if numbers[label] < 0:
            numbers[label] = tables.cage_count
            tables.cage_size[tables.cage_count] = tables.cage_target[tables.cage_count] = 0
            tables.cage_count += 1
        cage = numbers[label]
        tables.cage_cells[cage, tables.cage_size[cage]] = cell
        tables.cage_size[cage] += 1
        tables.cage_target[cage] += work.solution[cell]
    link_cages(tables)
