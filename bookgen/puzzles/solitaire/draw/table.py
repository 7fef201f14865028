"""The card table: felt, numbered columns, and the places above them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from bookgen.graphics.marks import Face, Figure, Mark, Path, Placed, Text, Tint, rectangle
from bookgen.graphics.text import ASCENT, LINE
from bookgen.puzzles.api.presenter import P
from bookgen.puzzles.api.sheets import Band, Sheet
from bookgen.puzzles.solitaire.deals import SUITS, Cards, Columns
from bookgen.puzzles.solitaire.draw.cards import Pack

FELT = Tint("#cde8d0", 0.9)

_MIN_GAP, _USUAL_GAP, _WIDEST_GAP = 0.05, 0.14, 0.36
"""Between columns and around them, as shares of a card's width."""


@dataclass(frozen=True)
class CardTable:
    pack: Pack
    columns: int
    gap: float

    @classmethod
    def spread(cls, pack: Pack, columns: int, width: float) -> Self:
        """As near to `width` as the gaps allow."""
        least = _MIN_GAP if pack.type_size == pack.context.style.min_type else _USUAL_GAP
        gap = (width - columns * pack.width) / (columns + 2)
        return cls(pack, columns, min(max(gap, least * pack.width), _WIDEST_GAP * pack.width))

    @property
    def rim(self) -> float:
        return 1.5 * self.gap

    @property
    def inner_width(self) -> float:
        return self.columns * (self.pack.width + self.gap) - self.gap

    @property
    def width(self) -> float:
        return self.inner_width + 2 * self.rim

    @property
    def note_size(self) -> float:
        return max(0.19 * self.pack.width, self.pack.context.style.min_type, 7.0)

    def x(self, column: float) -> float:
        return column * (self.pack.width + self.gap)

    def at(self, marks: Sequence[Mark], x: float, y: float = 0.0) -> Placed:
        return Placed(Figure(self.pack.width, self.pack.height, marks), x, y)

    def pile(self, cards: Cards, face_down: int, x: float) -> Iterator[Placed]:
        for row, card in enumerate(cards):
            last = row == len(cards) - 1
            marks = self.pack.whole(card) if last else self.pack.covered(card, row < face_down)
            yield self.at(marks, x, row * self.pack.strip)

    def pile_height(self, cards: int) -> float:
        return (cards - 1) * self.pack.strip + self.pack.height

    def places(self, others: Mapping[int, Sequence[Mark]]) -> Band[P]:
        """The top row: `others` by column, and the foundations on the right."""
        row = {
            **others,
            **{column: self.pack.place(suit) for column, suit in enumerate(SUITS, self.columns - 4)},
        }
        marks = [self.at(place, self.x(column)) for column, place in row.items()]
        return Band(self.pack.height + 0.5 * self.note_size, lambda _: marks)

    def numbers(self) -> Band[P]:
        size, middle = self.note_size, self.pack.width / 2
        marks = [
            Text(str(column + 1), self.x(column) + middle, ASCENT * size, size, Face.STRONG, anchor="middle")
            for column in range(self.columns)
        ]
        return Band(LINE * size, lambda _: marks)

    def tableau(self, columns_of: Callable[[P], Columns], face_down: bool) -> Band[P]:
        """In both games the longest column has seven cards."""

        def marks(deal: P) -> Iterator[Placed]:
            for column, cards in enumerate(columns_of(deal)):
                yield from self.pile(cards, len(cards) if face_down else 0, self.x(column))

        return Band(self.pile_height(7), marks)

    def felt(self, bands: Sequence[Band[P]]) -> Band[P]:
        """The bands, stacked inside the table's rim."""
        inside = Sheet(self.inner_width, bands)
        rim = min(self.rim, 0.3 * self.pack.width)
        height = inside.height + 2 * rim
        cloth = Path((rectangle(0, 0, self.width, height, rim + 0.08 * self.pack.width),), fill=FELT)
        return Band(height, lambda deal: (cloth, Placed(inside.figure(deal), self.rim, rim)))
