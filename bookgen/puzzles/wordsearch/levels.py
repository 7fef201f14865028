"""What each level sets. These are settings, not measured solving times."""

from typing import NamedTuple

from bookgen.puzzles.api.grade import Level

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1))
"""Steps of row and column, the easiest to read first. Each is the reverse of the one four before it."""

MIN_SIZE, MAX_SIZE = 5, 30
MAX_HIDDEN = 120
"""Words in one grid."""


class Settings(NamedTuple):
    size: int
    directions: int
    """How many of `DIRECTIONS` are used."""
    choices: int
    """A word takes the place with most crossings among so many. With none, words keep apart if they can."""
    decoys: int
    """False beginnings in the filler, for every four words."""


SETTINGS: dict[Level, Settings] = {
    "beginner": Settings(10, 2, 0, 0),
    "easy": Settings(12, 3, 1, 0),
    "medium": Settings(15, 6, 6, 1),
    "hard": Settings(16, 8, 16, 2),
    "expert": Settings(18, 8, 40, 4),
    "extreme": Settings(20, 8, 100, 8),
}


def usual_words(size: int) -> int:
    """They cover about half of the grid."""
    return min(round(size * size / 12.5), 25)
