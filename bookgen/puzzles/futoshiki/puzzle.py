"""A Futoshiki as plain values: the fields of ``edition.json`` and of JSON Lines."""

from dataclasses import dataclass
from typing import ClassVar

from bookgen.puzzles.logic.graded import Graded


@dataclass(frozen=True, kw_only=True)
class Signs:
    """A puzzle as it is posed."""

    kind: ClassVar[str] = "futoshiki"

    size: int
    givens: str
    less: tuple[tuple[int, int], ...]
    """For each sign, the smaller cell and the larger."""


@dataclass(frozen=True, kw_only=True)
class Futoshiki(Graded, Signs):
    pass
