"""Levels, grades, steps and hints, as plain values that every graded kind shares."""

from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar, get_args

from bookgen.puzzles.api.section import Puzzle
from bookgen.words import Words

Level = Literal["beginner", "easy", "medium", "hard", "expert", "extreme"]
LEVELS: tuple[Level, ...] = get_args(Level)

DIGITS = "123456789ABCDEFG"
"""How a digit is written in a puzzle's fields, from 1."""

BEYOND_LADDER = "beyond-ladder"
"""The technique reported for a puzzle that none of its kind's techniques can finish."""

TOO_HARD = "it has one solution, but is beyond every technique that a book teaches"

FLAWS = {
    None: "the search gave up before it could count the solutions",
    0: "it has no solution",
    2: "it has several solutions",
}
"""Why a grid is no puzzle, by `Grade.solutions`."""

GRADE_FIELDS = ("solution", "difficulty", "rating", "technique", "effort", "minutes")
"""What grading adds to a puzzle as it was posed. A kind that is not timed has no minutes."""

G_co = TypeVar("G_co", bound=Puzzle, covariant=True)
P_co = TypeVar("P_co", bound=Puzzle, covariant=True)


@dataclass(frozen=True, slots=True)
class Entry(Generic[G_co]):
    """A puzzle as it is posed in a user's file."""

    place: str
    """``file:line``."""
    grid: G_co


@dataclass(frozen=True, slots=True)
class Grade(Generic[G_co, P_co]):
    """What became of a puzzle that was posed."""

    grid: G_co
    solutions: int | None
    """0, 1, or 2 for several. None if the search gave up, which only a huge, nearly empty grid causes."""
    puzzle: P_co | None = None
    """With the fields of `GRADE_FIELDS` and its hints, when it has exactly one solution."""
    reason: str = ""
    """Why it could not be printed, in plain words."""


@dataclass(frozen=True, slots=True)
class Hint:
    """A point at which a reader may stick, kept so that printing a hint needs no solver."""

    technique: str
    filled: int
    """How many cells are filled by then, givens included."""
    cell: int
    digit: int
    """What the step wins, in `cell`."""
    digits: tuple[int, ...] = ()
    """Those that the step is about."""
    start: int | None = None
    """A cell of its pattern. The nudge names only its neighbourhood."""
    house: int | None = None
    """Where the pattern lies, if in one, as an index into the shape's houses."""


MAX_HINTS = 3


def level_name(level: Level, words: Words) -> str:
    return words(f"level_{level}")


def stars_of(level: Level) -> int:
    return LEVELS.index(level) + 1


def technique_key(name: str) -> str:
    return f"technique_{name.replace('-', '_')}"


def max_hints(level: Level) -> int:
    """An easy puzzle has no wall, only a place where moves are scarce."""
    return 1 if level in ("beginner", "easy") else MAX_HINTS


class Candidate(NamedTuple):
    cell: int
    digit: int


class ExplainedStep(NamedTuple):
    """One deduction, as a reader is shown it."""

    technique: str
    text: str
    cells: tuple[int, ...] = ()
    """Where to look."""
    placement: Candidate | None = None
    eliminations: tuple[Candidate, ...] = ()
