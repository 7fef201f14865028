"""What Klondike and FreeCell print alike: their sizes, their answers and the pictures in their rules."""

from collections.abc import Callable, Iterator, Sequence

from bookgen.drawing import Face, Figure, Ink, Mark, Path, Placed, rectangle
from bookgen.puzzles.outlines import arrow
from bookgen.puzzles.presenter import P, S, Setting, View
from bookgen.puzzles.sheets import Block, Sheet, SheetPresenter, paragraph
from bookgen.puzzles.solitaire.art import lists
from bookgen.puzzles.solitaire.art.cards import Pack, narrowest_card
from bookgen.puzzles.solitaire.art.table import FELT, Table
from bookgen.puzzles.solitaire.deals import Cards
from bookgen.text import Lines, wrap

COMFORTABLE_CARD = 34.0
_WIDEST_CARD = 62.0
_COMFORTABLE_TYPE, _LARGEST_TYPE = 8.5, 12.0
_BETWEEN_MOVES = 0.55
"""The least gap, as a share of the type size."""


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


def packs(cell: float, setting: Setting) -> Iterator[Pack]:
    """Whole cards, then squat ones, which are a last resort and so only ever narrow."""
    yield Pack(cell, setting)
    if cell <= 1.15 * narrowest_card(setting):
        yield Pack(cell, setting, squat=True)


def answer_sheets(
    moves_of: Callable[[P], Sequence[Figure]],
    most: int,
    widest: float,
    size: float,
    width: float,
    setting: Setting,
) -> Iterator[Sheet[P]]:
    """A line in rows. `widest` is its widest move at a type size of 1."""
    look, pitch = setting.look, (widest + _BETWEEN_MOVES) * size
    numbered = lists.number_width(most - 1, size, look)
    for numbers in (numbered, 0.0) if size == look.least_type else (numbered,):
        left = numbers + lists.PADDING * size
        across = min(int((width - left) / pitch + 1e-6), 10)
        if across < 2:
            continue
        used = min(width, left + across * pitch * (1.3 if across == 10 else 2))
        table = lists.rows(moves_of, most, across, used, numbers, size, look)
        ending = paragraph(setting.words("solitaire_rest_go_home"), used, size, look)

        def marks(
            deal: P, across: int = across, table: Block[P] = table, ending: Block[P] = ending
        ) -> Iterator[Mark]:
            yield from table.marks(deal)
            top = -(-len(moves_of(deal)) // across) * lists.row_height(size, look) + 0.25 * size
            yield Placed(Figure(width, ending.height, list(ending.marks(deal))), 0, top)

        block = Block(table.height + 0.25 * size + ending.height, marks)
        yield Sheet(used, [block], size >= _COMFORTABLE_TYPE and bool(numbers))


def suits_note(setting: Setting) -> list[str]:
    return [] if setting.look.color else [setting.words("solitaire_hollow_suits")]


def example(source: Cards, target: Cards, face_down: int, width: float, setting: Setting) -> Figure | None:
    """A run that moves to another column, and an ace that goes home."""
    cell = min(width / 5.7, 44.0)
    if cell < narrowest_card(setting):
        return None
    table, gap = Table(Pack(cell, setting), 4, 0.0), 0.25 * cell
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
    meanings: Sequence[tuple[str, str]], draw: Callable[[str, float], Figure], width: float, setting: Setting
) -> Figure | None:
    """Sample moves, each beside the entry of the catalogue that explains it."""
    look = setting.look
    size = max(9.0, look.least_type)
    moves = [draw(move, size) for move, _ in meanings]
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
