"""What the generator is asked for, and its room to work in."""

from typing import Any, TypeAlias

import numpy as np

from bookgen.puzzles.kakuro.puzzle import MAX_SIDE
from bookgen.puzzles.kakuro.solve.tables import MAX_CELLS, MAX_RUNS

QUEUE = 512
"""A power of two, and more than `MAX_RUNS`."""

WORK = np.dtype(
    [
        ("floor", np.int64),  # the least rating, in tenths
        ("min_white", np.int64),
        ("max_white", np.int64),
        ("longest", np.int64),  # run
        ("random", np.uint64, 1),
        ("trial", np.int64, MAX_SIDE + 1),  # layouts
        ("crowded", np.int64, MAX_SIDE + 1),
        ("reached", np.int64, MAX_SIDE + 1),
        ("candidates", np.uint16, MAX_CELLS),  # propagation
        ("clues", np.uint8, MAX_RUNS),
        ("queue", np.uint16, QUEUE),
        ("queued", np.uint8, MAX_RUNS),
        ("solution", np.uint8, MAX_CELLS),  # filling
        ("used", np.int64, MAX_RUNS),
        ("known", np.uint8, MAX_CELLS),
        ("open_count", np.int64),
        ("open", np.int64, MAX_CELLS),
    ],
    align=True,
)

Work: TypeAlias = Any
"""A record of `WORK`."""
