"""Dealing puzzles into hands of nearly equal total effort."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from statistics import median_low
from typing import TypeVar

T = TypeVar("T")

TOLERANCE = 1.1
"""The greatest total over the least."""


def spread(hands: Sequence[Sequence[T]], effort: Callable[[T], float]) -> float:
    """The greatest total over the least."""
    totals = [sum(map(effort, hand)) for hand in hands]
    least, most = min(totals, default=0), max(totals, default=0)
    return most / least if least else math.inf if most else 1.0


def deal(
    hands: Sequence[Sequence[T]], size: int, pool: Sequence[T], effort: Callable[[T], float]
) -> list[list[T]]:
    """The hands, each filled up to `size` from the pool as evenly as was found. The pool must have enough."""
    missing = sum(size - len(hand) for hand in hands)
    ways = (_lightest_first(hands, size, pool[:missing], effort), _towards_target(hands, size, pool, effort))
    return min(ways, key=lambda dealt: max(spread(dealt, effort), TOLERANCE))


def _lightest_first(
    hands: Sequence[Sequence[T]], size: int, pool: Sequence[T], effort: Callable[[T], float]
) -> list[list[T]]:
    """Uses the whole pool: in each round, the hardest that is left goes to the lightest hand."""
    dealt, left = [list(hand) for hand in hands], sorted(pool, key=effort)
    totals = [sum(map(effort, hand)) for hand in hands]
    for held in range(size):
        for at in sorted((at for at, hand in enumerate(dealt) if len(hand) == held), key=totals.__getitem__):
            dealt[at].append(left.pop())
            totals[at] += effort(dealt[at][-1])
    return dealt


def _towards_target(
    hands: Sequence[Sequence[T]], size: int, pool: Sequence[T], effort: Callable[[T], float]
) -> list[list[T]]:
    """From a pool with some to spare: each puzzle is the nearest to its share of what the hand lacks."""
    dealt, left = [list(hand) for hand in hands], sorted(pool, key=effort)
    usual = median_low(map(effort, left)) if left else 0
    full = [sum(map(effort, hand)) for hand in hands if len(hand) == size]
    expected = [sum(map(effort, hand)) + (size - len(hand)) * usual for hand in hands]
    target = math.sqrt(min(full) * max(full)) if full else median_low(expected)
    for hand in dealt:
        lacking = target - sum(map(effort, hand))
        while len(hand) < size:
            share = lacking / (size - len(hand))
            above = bisect_left(left, share, key=effort)
            gaps = [(abs(effort(left[at]) - share), at) for at in (above - 1, above) if 0 <= at < len(left)]
            hand.append(left.pop(min(gaps)[1]))
            lacking -= effort(hand[-1])
    return dealt
