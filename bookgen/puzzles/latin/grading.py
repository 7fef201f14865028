"""The rating, effort and hints of solved puzzles, as plain values. Importing this module loads Numba."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bookgen.puzzles.api.grade import BEYOND_LADDER, MAX_HINTS, Hint
from bookgen.puzzles.latin.ladder import batch, hints
from bookgen.puzzles.latin.ladder.effort import WEIGHTS
from bookgen.puzzles.latin.ladder.solving import UNSOLVED
from bookgen.puzzles.latin.ladder.state import NOTHING, State
from bookgen.puzzles.latin.steps import digits_in
from bookgen.puzzles.latin.tables import Digits, Tables

ANY_EFFORT = range(2**62)


Pattern = tuple[tuple[int, ...], int, int | None]
"""The `digits`, `start` and `house` of a `Hint`."""


class Rated(NamedTuple):
    rating: int
    """In tenths, or `UNSOLVED`."""
    technique: str
    effort: float
    hints: tuple[Hint, ...]
    """Keep as many as `max_hints` allows the puzzle's level."""
    hardest: Pattern | None


def rate_rows(
    tables: Tables,
    state: State,
    givens: Digits,
    solutions: Digits,
    techniques: Sequence[str],
    ceilings: Iterable[int],
    weights: NDArray[np.float64] = WEIGHTS,
) -> list[Rated]:
    """A row is a puzzle. `techniques` names the ladder's, and `ceilings` has each level's, rising."""
    rated = rate_within(ANY_EFFORT, tables, state, givens, solutions, techniques, ceilings, weights)
    return list(rated.values())


def rate_within(
    efforts: range,
    tables: Tables,
    state: State,
    givens: Digits,
    solutions: Digits,
    techniques: Sequence[str],
    ceilings: Iterable[int],
    weights: NDArray[np.float64] = WEIGHTS,
) -> dict[int, Rated]:
    """By row, only the puzzles whose effort in tenths is in the range. The others cost no hints."""
    results, steps = room_for(len(givens))
    limits = (np.fromiter(ceilings, np.int64), efforts.start, efforts.stop - 1)
    position = np.empty(givens.shape[1], np.uint8)
    batch.grade_batch(tables, state, givens, solutions, weights, *limits, position, results, steps)
    return read_rated(results, steps, techniques, efforts)


def room_for(puzzles: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The `results` and the `steps` that `batch` fills."""
    results = np.empty((puzzles, batch.COLUMNS), np.int64)
    return results, np.empty((puzzles, 1 + MAX_HINTS, hints.COLUMNS), np.int64)


def read_rated(
    results: NDArray[np.int64],
    steps: NDArray[np.int64],
    techniques: Sequence[str],
    efforts: range = ANY_EFFORT,
) -> dict[int, Rated]:
    rated = {}
    for row, (rating, effort, count) in enumerate(results.tolist()):
        if effort in efforts:
            (technique, digits, start, house, _, _, _), *found = steps[row, : 1 + count].tolist()
            solved = rating != UNSOLVED
            rated[row] = Rated(
                rating,
                techniques[technique] if solved else BEYOND_LADDER,
                effort / 10,
                tuple([hint_of(each, techniques) for each in found]),
                (digits_in(digits), start, _house(house)) if solved and start != NOTHING else None,
            )
    return rated


def hint_of(step: list[int], techniques: Sequence[str]) -> Hint:
    """From a row with the columns of `ladder.hints`."""
    technique, digits, start, house, filled, cell, digit = step
    return Hint(techniques[technique], filled, cell, digit, digits_in(digits), start, _house(house))


def _house(index: int) -> int | None:
    return None if index == NOTHING else index
