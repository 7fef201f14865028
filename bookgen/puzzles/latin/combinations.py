"""Every set of different digits, by how many they are and what they add up to. Needs no Numba.

    for digits in SETS[STARTS[count, total] : STARTS[count, total + 1]]:
        if digits > all_digits:
            break

A set has bit `digit - 1` for each digit. Each run rises, so the sets of a smaller grid come first.
"""

import numpy as np
from numpy.typing import NDArray

from bookgen.puzzles.latin.shape import DIGITS

MAX_SUM = len(DIGITS) * (len(DIGITS) + 1) // 2


def _tabulate() -> tuple[NDArray[np.uint16], NDArray[np.int32]]:
    totals = MAX_SUM + 2
    runs = np.zeros(1, np.uint16)
    for digit in range(1, len(DIGITS) + 1):
        runs = np.concatenate([runs, runs + (totals + digit)])
    lengths = np.bincount(runs, minlength=(len(DIGITS) + 1) * totals)
    starts = (lengths.cumsum() - lengths).astype(np.int32).reshape(-1, totals)
    return np.argsort(runs, kind="stable").astype(np.uint16), starts


SETS, STARTS = _tabulate()
