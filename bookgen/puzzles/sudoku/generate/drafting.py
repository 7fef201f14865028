"""The kernel that takes a run of candidates through their stages.

A stage is a function of (work, tables, order, state) that says whether the candidate lives on.
Stages are called by address, so that a book compiles only those it uses.
"""

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import call_at, kernel
from bookgen.puzzles import chance
from bookgen.puzzles.latin.ladder.state import State
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.sudoku.generate.work import Order, Work

SOLUTION, GIVENS, REGIONS, CAGES = range(4)
"""The layers of a draft. Each has a number for every position; regions and cages count from 0."""


@kernel
def draft(
    stages: NDArray[np.int64],
    work: Work,
    tables: Tables,
    order: Order,
    state: State,
    seed: int,
    indices: NDArray[np.int64],
    drafts: NDArray[np.uint8],
) -> int:
    """Write `drafts[layer, row]` for the survivors, and move their indices to the front. Returns how many."""
    made = 0
    for row in range(len(indices)):
        chance.start(work.random, seed, indices[row])
        passed = 0
        while passed < len(stages) and call_at(stages[passed], work, tables, order, state):
            passed += 1
        if passed == len(stages):
            for cell in range(tables.span):
                drafts[SOLUTION, made, cell] = work.solution[cell]
                drafts[GIVENS, made, cell] = work.givens[cell]
                drafts[REGIONS, made, cell] = tables.cell_houses[cell, 0]
                drafts[CAGES, made, cell] = tables.cage_of[cell]
            indices[made] = indices[row]
            made += 1
    return made
