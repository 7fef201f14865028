"""Finding the cards in a drawing: a rank in type, with a suit's shape beside or under it."""

import math
from typing import NamedTuple

from bookgen.scan.page import Area, Path, Scan, Text
from bookgen.scan.text import bare
from bookgen.words import Words

_COURT = {"A": "solitaire_ace", "J": "solitaire_jack", "Q": "solitaire_queen", "K": "solitaire_king"}
_SUITS = {(False, False): "D", (True, False): "H", (False, True): "S", (True, True): "C"}
"""By whether the top and the foot are broad: a heart has two lobes, a spade a stem, and a club both."""


class Card(NamedTuple):
    name: str
    rank: Text
    outline: Area | None
    """None for a card that is only named, in a list."""
    shaded: bool

    @property
    def area(self) -> Area:
        return self.rank.area


def cards_of(drawing: Scan, words: Words) -> list[Card]:
    ranks = {str(number): str(number) for number in range(2, 10)} | {"10": "T"}
    ranks |= {bare(words(key)): rank for rank, key in _COURT.items()}
    cards, face = [], None
    for mark, after in zip(drawing.marks, drawing.marks[1:], strict=False):
        if isinstance(mark, Path) and mark.fill and mark.stroke and _is_face(mark, after.area):
            face = mark
        if not (
            isinstance(mark, Text) and isinstance(after, Path) and (rank := ranks.get(bare(mark.string)))
        ):
            continue
        if _is_beside(mark, after) and not drawing.is_hidden(after):
            on = face if face and face.area.holds(mark.area, 1) else None
            shaded = bool(on and on.fill and min(on.fill[:3]) < 250)
            cards.append(Card(rank + _suit(after), mark, on and on.area, shaded))
    return cards


def _is_face(path: Path, next_painted: Area) -> bool:
    """A suit or a crown has a fill and an edge too, but nothing is painted on it."""
    return path.curved and path.area.holds(next_painted, 1)


def _is_beside(rank: Text, suit: Path) -> bool:
    is_near = math.dist(rank.area.centre, suit.area.centre) < rank.area.width / 2 + 1.2 * rank.size
    return is_near and suit.curved and 0.4 < suit.area.height / rank.size < 1.1


def _suit(path: Path) -> str:
    """A question mark where the shape and the ink disagree. In black ink a red suit is hollow."""
    points, (width, height) = path.outline[0], (path.area.width, path.area.height)

    def is_broad(level: float) -> bool:
        return any(abs(y - level) < 0.03 * height and abs(x - width / 2) > 0.1 * width for x, y in points)

    suit = _SUITS[is_broad(0), is_broad(height)]
    is_red = not path.fill or path.fill[0] > 128
    return suit if is_red == (suit in "DH") else "?"
