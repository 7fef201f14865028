"""What Klondike and FreeCell print alike: their sizes, their answers and the pictures in their rules."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from bookgen.drawing import Face, Figure, Ink, Mark, Path, Placed, rectangle
from bookgen.puzzles.outlines import arrow
from bookgen.puzzles.presenter import P, S, Setting, View
from bookgen.puzzles.sheets import Block, Sheet, SheetPresenter, paragraph
from bookgen.puzzles.solitaire.art import lists
from bookgen.puzzles.solitaire.art.cards import narrowest_card, packs
from bookgen.puzzles.solitaire.art.table import FELT, Table
from bookgen.text import Lines, wrap

COMFORTABLE_CARD = 34.0
_WIDEST_CARD = 62.0
_COMFORTABLE_TYPE, _LARGEST_TYPE = 8.5, 12.0
_MOST_ACROSS = 10
_WIDE_GAP, _NARROW_GAP = 0.85, 0.45
"""Between moves, as shares of the type size."""


class SolitairePresenter(SheetPresenter[S, P]):
    """A sheet's cell is the width of a card, and an answer's is the size of its type."""

    def cell_range(self, view: View, setting: Setting) -> tuple[float, float]:
        if view is View.PUZZLE:
            return narrowest_card(setting), max(_WIDEST_CARD, narrowest_card(setting))
        least = setting.look.least_type
        return max(least, 7.0), max(_LARGEST_TYPE, 1.125 * least)

    def too_large(self, section: S, view: View, setting: Setting) -> str:
        size = max(setting.look.least_type, 7.0)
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
    setting: Setting

    def sheets(self, width: float) -> Iterator[Sheet[P]]:
        """Type that can shrink no further closes up, then gives up the rows' numbers and the closing note."""
        look, note = self.setting.look, self.setting.words("solitaire_rest_go_home")
        numbers = lists.number_width(self.most - 1, self.size, look)
        ways = [(_WIDE_GAP, numbers, note)]
        if self.size == look.least_type:
            ways += [(_NARROW_GAP, numbers, note), (_NARROW_GAP, 0.0, note), (_NARROW_GAP, 0.0, "")]
        for gap, numbers, note in ways:
            left, pitch = numbers + lists.PADDING * self.size, (self.widest + gap) * self.size
            across = min(int((width - left) / pitch + 1e-6), _MOST_ACROSS)
            if across > 1:
                used = min(width, left + 1.5 * across * pitch)
                comfortable = self.size >= _COMFORTABLE_TYPE and gap == _WIDE_GAP
                yield self._sheet(used, across, numbers, note, comfortable)

    def _sheet(self, width: float, across: int, numbers: float, note: str, comfortable: bool) -> Sheet[P]:
        size, look = self.size, self.setting.look

        def blocks(moves: int) -> list[Block[P]]:
            rows = lists.rows(self.moves_of, moves, across, width, numbers, size, look)
            return [rows, Block(0.25 * size), paragraph(note, width, size, look)]

        return Sheet(width, blocks(self.most), comfortable, lambda deal: blocks(len(self.moves_of(deal))))


def suits_note(setting: Setting) -> list[str]:
    return [] if setting.look.color else [setting.words("solitaire_hollow_suits")]


def example(face_down: int, setting: Setting, width: float) -> Figure | None:
    """A run that moves to another column, and an ace that goes home."""
    source, target = ("QD", "7C", "6D"), ("3S", "8H")
    cell = min(width / 5.7, 44.0)
    if cell < narrowest_card(setting):
        return None
    table, gap = Table(next(packs(cell, setting)), 4, 0.0), 0.25 * cell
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


def key(
    meanings: Sequence[tuple[str, str]],
    draw: Callable[[str, float, Setting], Figure],
    setting: Setting,
    width: float,
) -> Figure | None:
    """Sample moves, each beside the entry of the catalogue that explains it."""
    look = setting.look
    size = max(9.5, look.least_type)
    moves = [draw(move, size, setting) for move, _ in meanings]
    left = max(move.width for move in moves) + size
    if width - left < 10 * size:
        return None
    marks: list[Mark] = []
    top = 0.0
    for move, (_, word) in zip(moves, meanings, strict=True):
        lines = Lines(wrap(setting.words(word), width - left, Face.LABEL, size, look), Face.LABEL, size)
        marks += [Placed(move, 0, top), *lines.marks(left, top, Ink.TEXT)]
        top += lines.height + 0.4 * size
    return Figure(width, top - 0.4 * size, marks)
