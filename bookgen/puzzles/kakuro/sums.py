"""The ways to make a sum from different digits."""

import functools
import itertools

MAX_RUN = 9


@functools.cache
def combinations(length: int, total: int) -> tuple[tuple[int, ...], ...]:
    """Each with its digits rising."""
    return tuple(each for each in itertools.combinations(range(1, 10), length) if sum(each) == total)


def sum_range(length: int) -> range:
    return range(sum(range(1, length + 1)), sum(range(10 - length, 10)) + 1)
