"""How long a winning line may be. The limits let a book's pages be planned before any deal exists."""

from collections.abc import Sequence
from typing import NamedTuple


class LineLimits(NamedTuple):
    moves: int
    """In the whole line, with each draw counted."""
    printed: int
    """Entries in the printed answer."""


KLONDIKE_LIMITS = {1: LineLimits(125, 88), 3: LineLimits(110, 84)}
"""By the number of cards drawn."""

RANDOM_FREECELL_LIMITS = LineLimits(100, 80)
LISTED_FREECELL_LIMITS = LineLimits(135, 100)
"""Wider, because a deal that the user chose cannot be passed over for a shorter one."""


def printed_part(moves: Sequence[str]) -> Sequence[str]:
    """A line without the moves home that end it, which a reader finds unaided and in any order."""
    end = len(moves)
    while end and moves[end - 1].endswith("h"):
        end -= 1
    return moves[:end]
