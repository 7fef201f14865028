"""The two records that every stage of making a puzzle receives, beside its tables and the ladder's state."""

from typing import Any, TypeAlias

import numpy as np

from bookgen.puzzles.latin.search.backtracking import SEARCH
from bookgen.puzzles.latin.tables import MAX_CELLS, MAX_DIGITS, MAX_WORDS
from bookgen.puzzles.sudoku.bitboard.classic import BITBOARDS
from bookgen.puzzles.sudoku.killer.lone_cells import MAX_REGION_WORDS

ANY_TECHNIQUE = -1

ORDER = np.dtype(
    [
        ("fewest", np.int64),  # clues in the finished puzzle
        ("most", np.int64),
        ("dig_from", np.int64),  # digging stops at a random number of clues in this range
        ("dig_to", np.int64),
        ("plenty", np.int64),  # so many clues that a puzzle is nearly always sound
        ("single_houses", np.int64),  # when digging for singles: the first so many houses
        ("budget", np.int64),  # guesses, for digging one grid
        ("floor", np.int64),  # the least rating, in tenths
        ("technique_index", np.int64),  # of the hardest step, or ANY_TECHNIQUE
        ("classic", np.bool_),  # a plain 9x9, whose grid is on the bitboards too
        ("box_rows", np.int64),
        ("cage_count", np.int64),  # few enough cages to stop joining them
        ("orbit_count", np.int64),
        ("orbit_size", np.uint8, MAX_CELLS),
        ("orbit_set", np.int64, (MAX_CELLS, MAX_WORDS)),
    ],
    align=True,
)

WORK = np.dtype(
    [
        ("bitboards", BITBOARDS),
        ("random", np.uint64, 1),
        ("solution", np.uint8, MAX_CELLS),
        ("givens", np.uint8, MAX_CELLS),
        ("clue_count", np.int64),
        ("clues", np.int64, MAX_WORDS),
        ("blanked", np.int64, MAX_WORDS),  # by the step that is being tried
        ("unsolved", np.int64, MAX_WORDS),  # by the ladder
        ("holders", np.int64, (MAX_DIGITS + 1, MAX_WORDS)),  # the cells of each digit in the solution
        ("reached", np.int64, MAX_WORDS),  # by a loop of two digits
        ("unvisited", np.int64, MAX_WORDS),
        ("turns", np.uint16, 2 * MAX_CELLS),  # a shuffled queue of orbits, or of borders between cells
        ("labels", np.uint16, MAX_CELLS),  # each cell's region or cage, while those are being drawn
        ("masks", np.int64, MAX_CELLS),  # for each label
        ("places", np.uint8, (MAX_CELLS, 3)),  # each cell's box, row and column, while regions are drawn
        ("refused", np.int64, 2 * MAX_CELLS),  # the pairs of cages that could not be joined
        ("region_words", np.int64),  # see `lone_cells`
        ("regions", np.int64, (MAX_REGION_WORDS, MAX_CELLS)),
        ("search", SEARCH),
    ],
    align=True,
)

Order: TypeAlias = Any
"""A record of `ORDER`: what to make."""
Work: TypeAlias = Any
"""A record of `WORK`: all that changes while making it."""
