"""Playing cards of one size: face up, face down but readable, and the empty places on the table."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass

from bookgen.graphics.marks import (
    Face,
    Figure,
    Ink,
    Mark,
    Paint,
    Path,
    Pen,
    Placed,
    Text,
    Tint,
    polygon,
    rectangle,
)
from bookgen.graphics.outlines import Outline, mirrored, stamp
from bookgen.graphics.text import ASCENT, LINE
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.solitaire.deals import RANKS
from bookgen.puzzles.solitaire.draw import labels

BACK = Tint("#cfdff5", 0.79)
_BACK_PATTERN = Tint("#6f97cf", 0.55)
_GOLD = Tint("#f4c84a", 0.82)
_PLACE = Tint("#4f8a63", 0.45)

_SHAPE = 1.4
"""A whole card's height, in widths."""

_TYPE = 0.27
"""The size of a rank, as a share of the card's width."""

_INSET, _MIN_INSET = 0.2, 0.1
"""From a card's edge to its label, as a share of the type size."""

_ROOM_FOR_PIPS = 27.0
# Pips as rows from the top, each with how far down it lies and how many it holds.
_PIPS: dict[int, dict[float, int]] = {
    2: {0: 1, 1: 1},
    3: {0: 1, 1 / 2: 1, 1: 1},
    4: {0: 2, 1: 2},
    5: {0: 2, 1 / 2: 1, 1: 2},
    6: {0: 2, 1 / 2: 2, 1: 2},
    7: {0: 2, 1 / 4: 1, 1 / 2: 2, 1: 2},
    8: {0: 2, 1 / 4: 1, 1 / 2: 2, 3 / 4: 1, 1: 2},
    9: {0: 2, 1 / 3: 2, 1 / 2: 1, 2 / 3: 2, 1: 2},
    10: {0: 2, 1 / 6: 1, 1 / 3: 2, 2 / 3: 2, 5 / 6: 1, 1: 2},
}
_HEADGEAR: dict[str, Outline] = {
    "J": (mirrored("50,38 58,38,62,52,64,62 70,44,92,44,98,72 86,64,78,72,76,84 76,98 50,98"),),
    "Q": (mirrored("50,34 59,66 74,42 76,70 96,54 82,98 50,98"),),
    "K": (mirrored("50,6 55,6 55,16 65,16 65,26 55,26 55,44 78,22,118,46,82,82 82,98 50,98"),),
}


def narrowest_card(context: DrawContext) -> float:
    return max(22.0, context.style.min_type * (labels.widest_label(context) + 2 * _MIN_INSET))


def packs(width: float, context: DrawContext) -> Iterator["Pack"]:
    """Whole cards. Where their type may shrink no further, then ever shorter ones, down to one line of it."""
    whole = Pack(width, _SHAPE * width, context)
    yield whole
    if (size := whole.type_size) == context.style.min_type:
        heights = (4 * size, 3.2 * size, 2.4 * size, 1.3 * size)
        yield from (Pack(width, height, context) for height in heights if height < whole.height)


@dataclass(frozen=True)
class Pack:
    width: float
    height: float
    context: DrawContext

    @property
    def squat(self) -> bool:
        """With room for the label alone."""
        return self.height < 2 * self.type_size

    @property
    def type_size(self) -> float:
        """Ranks that a spec has renamed may be wide, and must still fit the card."""
        share = min(_TYPE, 1 / (labels.widest_label(self.context) + 2 * _INSET))
        return max(share * self.width, self.context.style.min_type)

    @property
    def strip(self) -> float:
        """What shows of a card in a column."""
        return (LINE + (0.16 if self.height > 3 * self.type_size else 0.03)) * self.type_size

    @property
    def side_strip(self) -> float:
        """What shows of a card in a sideways fan."""
        return (max(labels.rank_widths(self.context)) + 2 * _INSET) * self.type_size

    @property
    def _edge(self) -> float:
        return self.context.style.pen_width(Pen.OUTLINE)

    def covered(self, card: str, face_down: bool) -> list[Mark]:
        """A card of which only the top strip will show."""
        return [Placed(_blank(self, face_down)), self._label(card)]

    def whole(self, card: str) -> list[Mark]:
        return [*self.covered(card, False), *(() if self.squat else [Placed(_picture(self, card))])]

    def sideways(self, card: str) -> list[Mark]:
        """A face-down card with its suit under its rank, to be fanned from left to right."""
        size, middle = self.type_size, self.side_strip / 2
        suit = labels.suit_mark(card[1], 1.1 * labels.SUIT * size, self.context.style)
        return [
            Placed(_blank(self, True, sideways=True)),
            labels.rank_text(card, middle, 0.1 * size, size, self.context, "middle"),
            Placed(suit, middle - suit.width / 2, (LINE + 0.1) * size),
        ]

    def back(self) -> list[Mark]:
        return [self.shape(BACK), self.lattice(0)]

    def place(self, suit: str = "", name: str = "") -> list[Mark]:
        """Where cards will go, marked with a foundation's suit or a cell's name."""
        marks: list[Mark] = [self.shape(None, _PLACE)]
        middle = self.height / 2
        if suit:
            mark = labels.suit_mark(
                suit, min(0.45 * self.width, 0.6 * self.height), self.context.style, ink=_PLACE
            )
            marks.append(Placed(mark, (self.width - mark.width) / 2, middle - mark.height / 2))
        if name:
            size = self.type_size * (1 if self.squat else 1.2)
            baseline = middle + (ASCENT - labels.MIDDLE) * size
            marks.append(Text(name, self.width / 2, baseline, size, Face.STRONG, anchor="middle"))
        return marks

    def shape(self, fill: Paint | None, stroke: Paint = Ink.TEXT) -> Path:
        edge = self._edge
        outline = rectangle(edge / 2, edge / 2, self.width - edge, self.height - edge, 0.08 * self.width)
        return Path((outline,), Pen.OUTLINE, fill, stroke)

    def lattice(self, left: float) -> Path:
        """The pattern of a card's back, to the right of `left`: eight diamonds by ten on a whole card."""
        margin, half, rise = (share * self.width for share in (0.07, 0.054, 0.063))
        xs = [x for n in range(8) if (x := margin + (2 * n + 1) * half) - half >= left]
        ys = [y for n in range(10) if (y := margin + (2 * n + 1) * rise) + rise <= self.height - self._edge]
        diamonds = (
            polygon((x, y - rise), (x + half, y), (x, y + rise), (x - half, y)) for x in xs for y in ys
        )
        return Path(tuple(diamonds), fill=_BACK_PATTERN)

    def _label(self, card: str) -> Placed:
        size = self.type_size
        top = self.strip / 2 - labels.MIDDLE * size + self._edge / 2
        left = min(_INSET * size, (self.width - labels.widest_label(self.context) * size) / 2)
        return Placed(labels.label(card, size, self.context), left, top)


@functools.lru_cache(maxsize=64)
def _blank(pack: Pack, face_down: bool, sideways: bool = False) -> Figure:
    """A face-down card shows the pattern of its back wherever its label leaves room."""
    marks = [pack.shape(BACK if face_down else Ink.PAPER)]
    label = pack.side_strip if sideways else (labels.widest_label(pack.context) + _INSET) * pack.type_size
    if face_down and (lattice := pack.lattice(label)).contours:
        marks.append(lattice)
    return Figure(pack.width, pack.height, marks, shared=True)


@functools.lru_cache(maxsize=256)
def _picture(pack: Pack, card: str) -> Figure:
    """What lies below the label: pips, or a court card's headgear, or on a small card one large suit."""
    style, suit, rank = pack.context.style, card[1], RANKS.index(card[0]) + 1
    top, room = pack.strip, pack.height - pack.strip - 0.1 * pack.width

    def at(figure: Figure, across: float, down: float) -> Placed:
        return Placed(
            figure, (0.5 + across) * pack.width - figure.width / 2, top + down * (room - figure.height)
        )

    if rank == 1 or room < _ROOM_FOR_PIPS:
        marks = [at(labels.suit_mark(suit, min(0.56 * pack.width, 0.9 * room), style), 0, 0.4)]
    elif rank in _PIPS:
        marks = [
            at(labels.suit_mark(suit, (0.215 if rank > 8 else 0.24) * room, style, down > 0.5), across, down)
            for down, count in _PIPS[rank].items()
            for across in ((0,) if count == 1 else (-0.25, 0.25))
        ]
    else:
        headgear = stamp(_HEADGEAR[card[0]], 0.52 * room, style, _GOLD, labels.ink_of(suit))
        marks = [at(headgear, 0, -0.1), at(labels.suit_mark(suit, 0.46 * room, style), 0, 0.98)]
    return Figure(pack.width, pack.height, marks, shared=True)
