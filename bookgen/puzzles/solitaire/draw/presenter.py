"""What Klondike and FreeCell print alike: their sizes, their answers and the pictures in their rules."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from bookgen.graphics.marks import Face, Figure, Ink, Mark, Path, Placed, rectangle
from bookgen.graphics.outlines import arrow
from bookgen.graphics.text import Lines
from bookgen.puzzles.api.presenter import DrawContext, P, S
from bookgen.puzzles.api.section import View
from bookgen.puzzles.api.sheets import Band, Sheet, SheetPresenter, paragraph
from bookgen.puzzles.solitaire.deals import Columns
from bookgen.puzzles.solitaire.draw import lists
from bookgen.puzzles.solitaire.draw.cards import narrowest_card, packs
from bookgen.puzzles.solitaire.draw.moves import move_figure
from bookgen.puzzles.solitaire.draw.table import FELT, CardTable

COMFORTABLE_CARD = 34.0
_WIDEST_CARD = 62.0
_COMFORTABLE_TYPE, _LARGEST_TYPE = 8.5, 12.0
_MAX_ACROSS = 12
_WIDE_GAP, _NARROW_GAP = 0.85, 0.45
"""Between moves, as shares of the type size."""


class SolitairePresenter(SheetPresenter[S, P]):
    """A sheet's cell is the width of a card, and an answer's is the size of its type."""

    def cell_range(self, view: View, context: DrawContext) -> tuple[float, float]:
        if view is View.PUZZLE:
            return narrowest_card(context), max(_WIDEST_CARD, narrowest_card(context))
        least = context.style.min_type
        return max(least, 7.0), max(_LARGEST_TYPE, 1.125 * least)

    def spans_page(self, view: View) -> bool:
        return view is View.ANSWER

    def too_large(self, section: S, view: View, context: DrawContext) -> str:
        size = max(context.style.min_type, 7.0)
        what = "the 52 cards of a deal" if view is View.PUZZLE else "the moves of a winning line"
        return f"{what} need more room, even in {size:g} pt type"


@dataclass(frozen=True)
class Answer(Generic[P]):
    """A winning line, set in rows."""

    moves_of: Callable[[P], Sequence[Figure]]
    most: int
    widest: float
    """The widest move, at a type size of 1."""
    size: float
    context: DrawContext

    def sheets(self, width: float) -> Iterator[Sheet[P]]:
        """Type that can shrink no further closes up, then gives up the rows' numbers and the closing note."""
        style, note = self.context.style, self.context.words("solitaire_rest_go_home")
        numbers = lists.number_width(self.most - 1, self.size, style)
        ways = [(_WIDE_GAP, numbers, note)]
        if self.size == style.min_type:
            ways += [(_NARROW_GAP, numbers, note), (_NARROW_GAP, 0.0, note), (_NARROW_GAP, 0.0, "")]
        for gap, numbers, note in ways:
            left, pitch = numbers + lists.PADDING * self.size, (self.widest + gap) * self.size
            across = min(int((width - left) / pitch + 1e-6), _MAX_ACROSS)
            if across > 1:
                comfortable = self.size >= _COMFORTABLE_TYPE and gap == _WIDE_GAP
                yield self._sheet(width, across, numbers, note, comfortable)

    def _sheet(self, width: float, across: int, numbers: float, note: str, comfortable: bool) -> Sheet[P]:
        size, style = self.size, self.context.style

        def bands(moves: int) -> list[Band[P]]:
            rows = lists.rows(self.moves_of, moves, across, width, numbers, size, style)
            return [rows, Band(0.25 * size), paragraph(note, width, size, style)]

        return Sheet(width, bands(self.most), comfortable, lambda deal: bands(len(self.moves_of(deal))))


def suits_note(context: DrawContext) -> list[str]:
    return [] if context.style.color else [context.words("solitaire_hollow_suits")]


def example(face_down: int, context: DrawContext, width: float) -> Figure | None:
    """A run that moves to another column, and an ace that goes home."""
    source, target = ("QD", "7C", "6D"), ("3S", "8H")
    cell = min(width / 5.7, 44.0)
    if cell < narrowest_card(context):
        return None
    table, gap = CardTable(next(packs(cell, context)), 4, 0.0), 0.25 * cell
    pack, height = table.pack, table.pile_height(len(source)) + 2 * gap
    lefts = [gap + steps * cell for steps in (0, 1.5, 2.7, 4.2)]
    marks: list[Mark] = [
        *table.pile(source, face_down, lefts[0]),
        *table.pile(target, face_down, lefts[1]),
        *table.pile(("AS",), 0, lefts[2]),
        table.at(pack.place("S"), lefts[3]),
        *(
            arrow(left + 1.07 * cell, left + 1.43 * cell, y, 0.2 * cell)
            for left, y in ((lefts[0], 1.5 * pack.strip), (lefts[2], pack.height / 2))
        ),
    ]
    cloth = Path((rectangle(0, 0, 5.7 * cell, height, gap),), fill=FELT)
    return Figure(5.7 * cell, height, [cloth, Placed(Figure(5.7 * cell, height - 2 * gap, marks), 0, gap)])


def cover_sample(columns: Columns, face_down: bool, side: float, context: DrawContext) -> Figure | None:
    """The last three columns: the whole table would be a blur in a thumbnail."""
    cell, gap = side / 3.6, side / 24
    if cell < narrowest_card(context):
        return None
    table = CardTable(next(packs(cell, context)), 3, gap)
    piles = [column[-count:] for column, count in zip(columns[-3:], (3, 4, 5), strict=True)]
    height = table.pile_height(5)
    if height > side:
        return None
    cards = [
        card for at, pile in enumerate(piles) for card in table.pile(pile, len(pile) * face_down, table.x(at))
    ]
    cloth = Path((rectangle(0, 0, side, side, gap),), fill=FELT)
    return Figure(
        side, side, [cloth, Placed(Figure(side - 2 * gap, height, cards), gap, (side - height) / 2)]
    )


def key(meanings: Sequence[tuple[str, str]], context: DrawContext, width: float) -> Figure | None:
    """Sample moves, each beside the entry of the catalogue that explains it."""
    style = context.style
    size = max(9.5, style.min_type)
    moves = [move_figure(move, size, context) for move, _ in meanings]
    left = max(move.width for move in moves) + size
    if width - left < 10 * size:
        return None
    marks: list[Mark] = []
    top = 0.0
    for move, (_, word) in zip(moves, meanings, strict=True):
        lines = Lines.wrapped(context.words(word), width - left, Face.LABEL, size, style)
        marks += [Placed(move, 0, top), *lines.marks(left, top, Ink.TEXT)]
        top += lines.height + 0.4 * size
    return Figure(width, top - 0.4 * size, marks)
