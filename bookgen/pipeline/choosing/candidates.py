"""Drawing puzzles: workers try numbered candidates, and the parent accepts them strictly in order.

So neither the number of workers nor the size of their batches changes what is drawn.
"""

import logging
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from bookgen.workers.base import TASKS_A_WORKER, Workers

T = TypeVar("T")

Attempt = Callable[[range], Sequence[tuple[int, T] | None]]
"""Picklable. For each index, a fingerprint and a puzzle, or None."""

_BATCH_SECONDS = 0.05
"""Long enough to hide what a task costs, and short enough to waste little at the end."""

log = logging.getLogger(__name__)


class _Batch(NamedTuple, Generic[T]):
    indices: range
    seconds: float
    found: list[tuple[int, int, T]]
    """Index, fingerprint and puzzle."""


class ExhaustedError(Exception):
    """Too many attempts in a row brought nothing new."""

    def __init__(self, found: int) -> None:
        self.found = found


@dataclass
class Draw(Generic[T]):
    attempt: Attempt[T]
    max_misses: int
    next_index: int = 0
    seen: set[int] = field(default_factory=set)
    used_elsewhere: Callable[[Sequence[int]], set[int]] = lambda _fingerprints: set()
    admit: Callable[[T], bool] = lambda _puzzle: True
    """Asked last, so a puzzle that it passes is accepted."""

    _missing: int = 0
    _tried: int = 0
    _accepted: int = 0
    _batch_size: int = 1

    def take(self, count: int, workers: Workers) -> Iterator[list[T]]:
        """Exactly `count` new puzzles, a few at a time."""
        self._missing = count
        with closing(workers.map(partial(_try_batch, self.attempt), self._batches(workers.size))) as batches:
            while self._missing:
                batch = next(batches)
                self._tried += len(batch.indices)
                pace = len(batch.indices) / max(batch.seconds, 1e-6)
                self._batch_size = max(1, min(int(pace * _BATCH_SECONDS), 8 * len(batch.indices)))
                yield self._accept(batch)
                if self._missing and batch.indices.stop - self.next_index >= self.max_misses:
                    raise ExhaustedError(count - self._missing)

    def _accept(self, batch: _Batch[T]) -> list[T]:
        used = self.used_elsewhere([mark for _, mark, _ in batch.found])
        accepted: list[T] = []
        for index, mark, puzzle in batch.found:
            if len(accepted) == self._missing or index - self.next_index >= self.max_misses:
                break
            if mark not in self.seen and mark not in used and self.admit(puzzle):
                self.seen.add(mark)
                self.next_index = index + 1
                accepted.append(puzzle)
        self._missing -= len(accepted)
        self._accepted += len(accepted)
        return accepted

    def _batches(self, workers: int) -> Iterator[range]:
        """They shrink towards the end, so that all the workers finish together."""
        start = self.next_index
        while True:
            attempts_left = self._missing * (self._tried + 1) / (self._accepted + 1)
            share = math.ceil(attempts_left / (2 * TASKS_A_WORKER * workers))
            stop = start + max(1, min(self._batch_size, share))
            yield range(start, stop)
            start = stop


def _try_batch(attempt: Attempt[T], indices: range) -> _Batch[T]:
    began = time.perf_counter()
    found = [(index, *result) for index, result in zip(indices, attempt(indices), strict=True) if result]
    seconds = time.perf_counter() - began
    log.debug("Candidates %d to %d gave %d puzzles in %.3f s", indices[0], indices[-1], len(found), seconds)
    return _Batch(indices, seconds, found)
