"""Cutting a list of unknown length and cost into tasks."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

_LARGEST = 256


def chunks(items: Iterable[T]) -> Iterator[list[T]]:
    """Small at first, so that a short list still reaches every worker, and then larger."""
    remaining, taken = iter(items), 0
    while chunk := list(islice(remaining, min(1 + taken // 4, _LARGEST))):
        taken += len(chunk)
        yield chunk
