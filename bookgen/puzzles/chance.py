"""Random numbers for compiled code: SplitMix64, with its one word of state passed in."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount

Random: TypeAlias = NDArray[np.uint64]
"""An array of one word."""

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_FACTOR = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_FACTOR = np.uint64(0x94D049BB133111EB)


@inlined
def _next_word(random: Random) -> Any:
    word = random[0] = random[0] + _STEP
    word = (word ^ word >> 30) * _FIRST_FACTOR
    word = (word ^ word >> 27) * _SECOND_FACTOR
    return word ^ word >> 31


@routine
def start(random: Random, seed: int, index: int) -> None:
    """Give each candidate a stream of its own, so that how candidates are batched changes nothing."""
    random[0] = seed
    random[0] = _next_word(random) + np.uint64(index)
    random[0] = _next_word(random)


@inlined
def below(random: Random, bound: int) -> int:
    """One of 0 to bound - 1. For the small bounds used here the bias is under one in a million."""
    return int(np.int64(_next_word(random) >> 32) * bound >> 32)


@routine
def one_bit_of(random: Random, mask: int) -> int:
    """The position of a random set bit."""
    for _ in range(below(random, popcount(mask))):
        mask &= mask - 1
    return lowest_bit(mask)


@routine
def shuffle_range(random: Random, order: NDArray[np.uint16], count: int) -> None:
    """Write 0 to count - 1 in random order, by the inside-out Fisher-Yates shuffle."""
    for item in range(count):
        place = below(random, item + 1)
        order[item] = order[place]
        order[place] = item
