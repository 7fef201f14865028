"""A Calcudoku as plain values: the fields of ``edition.json`` and of JSON Lines."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, get_args

from bookgen.puzzles.logic.graded import Graded

Operation = Literal["+", "-", "*", "/", "="]
OPERATIONS: tuple[Operation, ...] = get_args(Operation)

MAX_CAGE = 6
"""Cells in a cage that is read from a file. Ours have up to five."""
MAX_PRODUCT = 9999
"""In our cages, so that a clue fits its cell."""

PRINTED = {"+": "+", "-": "−", "*": "×", "/": "÷", "=": ""}


@dataclass(frozen=True, slots=True)
class Cage:
    op: Operation
    target: int
    cells: tuple[int, ...]

    @property
    def label(self) -> str:
        return f"{self.target}{PRINTED[self.op]}"

    def is_met_by(self, digits: Sequence[int]) -> bool:
        if self.op == "-":
            return max(digits) - min(digits) == self.target
        if self.op == "/":
            return max(digits) == min(digits) * self.target
        return (math.prod(digits) if self.op == "*" else sum(digits)) == self.target


@dataclass(frozen=True, kw_only=True)
class Cages:
    """A puzzle as it is posed."""

    kind: ClassVar[str] = "calcudoku"

    size: int
    cages: tuple[Cage, ...]

    @property
    def givens(self) -> str:
        return "." * self.size**2


@dataclass(frozen=True, kw_only=True)
class Calcudoku(Graded, Cages):
    pass
