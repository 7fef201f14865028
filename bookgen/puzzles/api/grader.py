"""What a kind of puzzle must do to be graded and explained."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from bookgen.puzzles.api.grade import ExplainedStep, Grade
from bookgen.puzzles.api.section import P, Puzzle
from bookgen.words import Words

G = TypeVar("G", bound=Puzzle)


class Grader(ABC, Generic[G, P]):
    """`G` is a puzzle as it is posed, and `P` one that is solved and rated. Only their methods load Numba."""

    @abstractmethod
    def grade(self, grids: Sequence[G]) -> Sequence[Grade[G, P]]:
        """Count each one's solutions, and rate those that have exactly one."""

    @abstractmethod
    def steps(self, puzzle: P, words: Words) -> Sequence[ExplainedStep]:
        """The solve in order. If the techniques run out, a last step named `BEYOND_LADDER` says so."""
