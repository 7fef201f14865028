"""What a kind of puzzle must do to be checked in print: read its drawing back, as a solver would.

A reader imports neither a presenter nor anything that draws, and goes by what any release would print:
lines, characters and shapes, not sizes or places. Its tools are in `bookgen.scan`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic

from bookgen.errors import JobError
from bookgen.puzzles.api.grade import level_name
from bookgen.puzzles.api.section import P, S, View
from bookgen.scan.grids import Grid, find_grids
from bookgen.scan.page import Scan
from bookgen.words import Words

Fields = Mapping[str, object]
"""What a drawing shows, under names that fit the message "in its ...", such as "cages" or "moves".

A value is `Cells`, `Walls`, a list, a set or anything else that has ``==``; the first difference is named.
"""


class UnreadableError(JobError):
    """Its message says what the drawing lacks."""


class Reader(ABC, Generic[S, P]):
    """A drawing is sound if `read` and `expected` agree. `read` never sees the puzzle."""

    @abstractmethod
    def read(self, drawing: Scan, section: S, view: View, words: Words) -> Fields:
        """What one drawing shows. Raises UnreadableError if it is no such puzzle.

        Above and below the puzzle there may be text that is not its own: a caption, or a line for a time.
        """

    @abstractmethod
    def expected(self, puzzle: P, section: S, view: View, words: Words) -> Fields:
        """The same fields, from the edition. The puzzle has passed its proof.

        One that `read` leaves out is not compared: that is for what a layout may omit for want of room.
        """

    def caption(self, puzzle: P, section: S, words: Words) -> Sequence[str]:
        """The words and numbers that the puzzle's caption must hold: by default, its level if it has one."""
        level = getattr(puzzle, "difficulty", None)
        return [level_name(level, words)] if level else []


def only_grid(drawing: Scan) -> Grid:
    grids = find_grids(drawing)
    if len(grids) != 1:
        raise UnreadableError(f"it has {len(grids) or 'no'} grids, and should have one")
    return grids[0]
