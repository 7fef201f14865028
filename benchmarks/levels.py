"""How often a puzzle of the next level takes longer, and the bands of minutes that see to it."""

import itertools
import math
import time
from collections.abc import Sequence
from statistics import NormalDist
from typing import Any

import numpy as np

from bookgen.puzzles.sudoku.kind import SUDOKU
from bookgen.puzzles.sudoku.options.feasibility import digs_deep
from bookgen.puzzles.sudoku.options.limits import REACH, describe, levels_of
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import Sudoku, Variant

PUZZLES, SECONDS = 200, 3.0
SHAPES = [(size, variants) for variants, sizes in REACH.items() for size in sizes]
ROUND = [*(np.arange(1, 60) / 10), *(np.arange(12, 20) / 2), *range(10, 60), *range(60, 1000, 5)]
"""The minutes at which a band may end."""


def sample(count: int, seconds: float = math.inf, **options: Any) -> list[Sudoku]:
    """As a book would draw them, but that it stops at the first puzzle past so much CPU time."""
    section = SudokuSection.model_validate({"count": 1, **options})
    SUDOKU.generate(section, 0, range(1))
    found: list[Sudoku] = []
    attempts, end = 0, time.process_time() + seconds
    while len(found) < count and attempts < SUDOKU.max_misses(section) * (len(found) + 1):
        run = range(attempts, attempts + 1 + attempts // 8)
        found += filter(None, SUDOKU.generate(section, 1, run))
        attempts = run.stop
        if found and time.process_time() > end:
            break
    return found[:count]


def minutes_by_level(size: int, variants: tuple[Variant, ...], **options: Any) -> list[list[float]]:
    count = PUZZLES if variants or size != 9 else 10 * PUZZLES
    return [
        [
            each.minutes
            for each in sample(count, SECONDS, size=size, variants=variants, difficulty=level, **options)
        ]
        for level in levels_of(size, variants)
    ]


def step_up(lower: Sequence[float], higher: Sequence[float]) -> float:
    """The share of all pairs in which the puzzle of the higher level takes longer."""
    return float(np.mean(np.less.outer(lower, higher)))


def fit(levels: Sequence[Sequence[float]]) -> tuple[float, ...]:
    """The ends of adjoining bands that keep the most: the product of the levels' shares is greatest."""
    spreads = [
        NormalDist(float(np.mean(np.log(each))), float(np.std(np.log(each))) + 0.02) for each in levels
    ]
    best: dict[float, tuple[float, tuple[float, ...]]] = {0.0: (1.0, ())}
    for spread in spreads:
        below = {end: spread.cdf(math.log(end + 0.05)) for end in (0.0, *ROUND)}
        best = {
            end: max((kept * (below[end] - below[start]), (*ends, end)) for start, (kept, ends) in earlier)
            for end in ROUND
            if (earlier := [(start, found) for start, found in best.items() if start < end])
        }
    # The top level has no neighbour to stop at, so it only loses its long tail.
    top = min(end for end in ROUND if end >= np.quantile(levels[-1], 0.95))
    return tuple(map(float, best[top][1]))


def bridged(ends: tuple[float, ...], medium: Sequence[float]) -> tuple[float, ...]:
    """Where easy puzzles are dug deeper for a band, theirs reaches up to the quickest medium ones."""
    reach = max(end for end in ROUND if end <= np.quantile(medium, 0.03))
    return (ends[0], max(ends[1], float(reach)), *ends[2:])


def fit_bands() -> None:
    """The table in bookgen/puzzles/sudoku/options/bands.py."""
    for size, variants in SHAPES:
        free = minutes_by_level(size, variants, minutes="any")
        easy = SudokuSection.model_validate(
            {"count": 1, "size": size, "variants": variants, "difficulty": "easy"}
        )
        ends = bridged(fit(free), free[2]) if digs_deep(easy) and len(free) > 2 else fit(free)
        print(f"({size}, {variants}): {ends},", flush=True)


def run() -> None:
    """The share for each pair of levels, without the bands and with them."""
    for size, variants in SHAPES:
        free = minutes_by_level(size, variants, minutes="any")
        for name, levels in (("any", free), ("bands", minutes_by_level(size, variants))):
            pairs = list(itertools.pairwise(levels))
            shares = " ".join(f"{step_up(*pair):6.1%}" for pair in pairs)
            gulf = max(min(higher) / max(lower) for lower, higher in pairs)
            print(f"{describe(size, variants):28}{name:6}{shares}  widest gap x{gulf:.1f}", flush=True)
