"""The record that the compiled generator works in.

Letters are code points. The grid has a margin of zeros, so a walk in any direction ends by itself:

    0 0 0 0 0      cell (row, column) is at ORIGIN + row * STRIDE + column
    C A T 0 0
    . . . 0 0
    0 0 0 0 0
"""

import functools
from typing import Any

import numpy as np

from bookgen.jit.records import new_record
from bookgen.puzzles.wordlists.builtin import blocked_words
from bookgen.puzzles.wordlists.section import MAX_WORDS
from bookgen.puzzles.wordsearch.levels import DIRECTIONS, MAX_HIDDEN, MAX_SIZE

STRIDE = MAX_SIZE + 2
ORIGIN = 3 * STRIDE
CELLS = STRIDE * (MAX_SIZE + 6)
STEPS = tuple(down * STRIDE + across for down, across in DIRECTIONS)

PAIRS = 1024
"""Patterns are filed under five bits of each of their first two letters."""
MAX_PATTERNS = MAX_HIDDEN + 1000
MAX_MESSAGE = MAX_SIZE**2

_LAYOUT = np.dtype(
    [
        ("random", np.uint64, (1,)),
        *((name, np.int64) for name in ("side", "most_words", "directions", "choices", "decoys", "restarts")),
        ("message", np.uint32, (MAX_MESSAGE,)),
        ("message_length", np.int64),
        ("grid", np.uint32, (CELLS,)),
        # For each cell and each of the four axes, one more than the word that runs along it.
        ("owner", np.uint8, (CELLS, 4)),
        ("filler", np.uint16, (MAX_SIZE**2,)),
        ("filler_count", np.int64),
        ("is_filler", np.uint8, (CELLS,)),
        # What the grid is searched for: first the hidden words, and from MAX_HIDDEN on the blocked ones.
        ("pattern", np.uint32, (MAX_PATTERNS, STRIDE)),
        ("length", np.int16, (MAX_PATTERNS,)),
        ("patterns", np.int64),
        # By pair: the newest pattern, and a bit for each third letter. Row 0 has the blocked words alone.
        ("head", np.int16, (2, PAIRS)),
        ("thirds", np.uint32, (2, PAIRS)),
        ("next", np.int16, (MAX_PATTERNS,)),
        # The list's words, the `count` hidden ones first.
        ("order", np.uint16, (MAX_WORDS,)),
        ("count", np.int64),
        ("turns", np.uint16, (len(DIRECTIONS),)),
        # For each hidden word: its index in the list, its first cell and its last.
        ("placed", np.int32, (MAX_HIDDEN, 3)),
    ],
    align=True,
)


def code_points(text: str) -> Any:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32).copy()


def new_work() -> Any:
    """With the blocked words in it, and not yet filed."""
    work, blocked = new_record(_LAYOUT), _blocked()
    work.patterns = MAX_HIDDEN + len(blocked)
    work.pattern[MAX_HIDDEN : work.patterns] = blocked
    work.length[MAX_HIDDEN : work.patterns] = np.count_nonzero(blocked, axis=1)
    return work


def padded(words: list[str]) -> Any:
    """A row for each word, ending in zeros."""
    return code_points("".join(word.ljust(STRIDE, "\0") for word in words)).reshape(-1, STRIDE)


@functools.cache
def _blocked() -> Any:
    return padded(sorted(blocked_words()))
