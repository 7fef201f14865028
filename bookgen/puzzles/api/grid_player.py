"""The player of every kind in which digits are written into cells. It needs no script of the kind's own."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, NamedTuple

from bookgen.graphics.marks import Figure
from bookgen.puzzles.api.grade import BEYOND_LADDER, DIGITS, ExplainedStep, technique_key
from bookgen.puzzles.api.player import WEB, Data, PlayContext, Player
from bookgen.puzzles.api.section import P, S
from bookgen.words import Words


class Board(NamedTuple):
    """What a section's puzzles share. Cells count from 0, row by row, and lengths are the backdrop's."""

    rows: int
    columns: int
    digits: int
    """A cell holds one of 1 to this."""
    backdrop: Figure
    """Paper, shading and lines, with no digits in the cells. About 36 points to a cell looks right."""
    margin: float
    """From the backdrop's left and top to the first cell."""
    cell: float
    gap: float = 0.0
    """Between cells."""
    groups: Sequence[Sequence[int]] = ()
    """No digit may repeat in one."""
    each_digit: int | None = None
    """How often the solution has each digit, if that is known: the pad dims a digit that is used up."""
    headroom: float = 0.0
    """The share of a cell, at its top, that digits and pencil marks leave to labels or signs."""


class Rule(NamedTuple):
    """Arithmetic that some cells must satisfy."""

    op: Literal["+", "-", "*", "/", "=", "<"]
    """``-`` and ``/`` take the largest digit first. For ``<``, the cells rise in the order given."""
    cells: Sequence[int]
    target: int = 0
    label: str = ""
    """The page sets it in the first cell's corner, above any highlight. Leave it out of the drawings."""
    name: str = ""
    """What a screen reader says of it in each of its cells."""
    distinct: bool = False
    """No digit may repeat in its cells either."""


class Clues(NamedTuple):
    """What sets one puzzle."""

    givens: str
    """For each cell a digit, ``.`` if it is empty, or anything else, such as ``#``, if it takes none."""
    rules: Sequence[Rule] = ()
    groups: Sequence[Sequence[int]] = ()
    """Besides the board's."""
    lines: Figure | None = None
    """Drawn over the backdrop, and of its size: cages, signs, or a clue's cell."""


class GridPlayer(Player[S, P], ABC):
    script = WEB / "grid.js"

    @abstractmethod
    def board(self, section: S, context: PlayContext) -> Board: ...

    @abstractmethod
    def clues(self, puzzle: P, section: S, context: PlayContext) -> Clues: ...

    @abstractmethod
    def solution(self, puzzle: P) -> str:
        """In the form of `Clues.givens`."""

    def steps(self, puzzle: P, section: S, words: Words) -> Sequence[ExplainedStep]:
        """A hint lights up a step's `cells` before it gives the text away."""
        return self.kind.grader.steps(puzzle, words) if self.kind.grader else ()

    def technique(self, name: str, words: Words) -> tuple[str, str]:
        """What a technique is called, and how it works."""
        key = technique_key(name)
        return words(key), words(f"{key}_text")

    def section(self, section: S, context: PlayContext) -> Data:
        board = self.board(section, context)
        keys = list(DIGITS[: board.digits])
        return board._asdict() | {"backdrop": context.drawing(board.backdrop), "keys": keys}

    def puzzle(self, puzzle: P, section: S, context: PlayContext) -> Data:
        givens, rules, groups, lines = self.clues(puzzle, section, context)
        data = {
            "givens": givens,
            "rules": rules,
            "groups": groups,
            "lines": lines and context.drawing(lines)["markup"],
        }
        return {name: value for name, value in data.items() if value}

    def answer(self, puzzle: P, section: S, words: Words) -> Data:
        steps = [step for step in self.steps(puzzle, section, words) if step.technique != BEYOND_LADDER]
        names = dict.fromkeys(step.technique for step in steps)
        return {
            "solution": self.solution(puzzle),
            "steps": steps,
            "techniques": {name: self.technique(name, words) for name in names},
        }
