"""Moves in print, each one line of type high."""

import functools
from collections.abc import Sequence
from itertools import pairwise

from bookgen.graphics.marks import Face, Figure, Ink, Mark, Path, Pen, Placed, Text, Tint, rectangle
from bookgen.graphics.outlines import arrow
from bookgen.graphics.symbols import HOUSE, symbol
from bookgen.graphics.text import ASCENT, LINE
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.solitaire.draw import labels

_HOME = Tint("#2f7d4a", 0.35)
_ARROW = 0.85
_MAX_DRAWS = 24
_LONGEST_FREECELL_MOVE = "88vb"


@functools.lru_cache(maxsize=2048)
def klondike_move(move: str, size: float, context: DrawContext) -> Figure:
    if ">" not in move:
        return _text(_stock_move(move, context), Face.LABEL, size, context)
    card, place = move.split(">")
    pointer = Figure(
        _ARROW * size,
        LINE * size,
        [arrow(0.12 * size, 0.74 * size, labels.MIDDLE * size, 0.36 * size, Ink.MUTED)],
    )
    return _in_a_row([labels.label(card, size, context), pointer, _destination(place, size, context)])


def widest_klondike_move(context: DrawContext) -> float:
    """At a type size of 1. A card goes on the next rank, so two tens never meet."""
    widths = map(labels.label_width, labels.rank_widths(context))
    cards = max(card + host for card, host in pairwise(widths)) + _ARROW
    stock = (_stock_move(move, context) for move in ("turn", f"draw{_MAX_DRAWS}"))
    return max(cards, *(context.style.text_width(text, Face.LABEL, 1) for text in stock))


@functools.lru_cache(maxsize=2048)
def freecell_move(move: str, size: float, context: DrawContext, card: str | None = None) -> Figure:
    """Standard notation, and beside it the card that moves, so that a slip shows at once."""
    notation = _text(move, Face.GIVEN, size, context)
    if card is None:
        return notation
    gap = max(1.55 * size - notation.width, 0.4 * size)
    return _in_a_row([notation, Figure(gap, 0, ()), labels.label(card, size, context)])


def widest_freecell_move(with_card: bool, context: DrawContext) -> float:
    notation = context.style.text_width(_LONGEST_FREECELL_MOVE, Face.GIVEN, 1)
    return notation + (0.4 + labels.widest_label(context) if with_card else 0.0)


def _stock_move(move: str, context: DrawContext) -> str:
    if move == "turn":
        return context.words("klondike_move_turn")
    return context.words("klondike_move_draw", count=move.removeprefix("draw"))


def _destination(place: str, size: float, context: DrawContext) -> Figure:
    if place == "h":
        side = 0.86 * size
        house = symbol(HOUSE, side, context.style, "solid", _HOME)
        return Figure(side, LINE * size, [Placed(house, 0, (labels.MIDDLE - 0.04) * size - side / 2)])
    if place.startswith("col"):
        width, edge = 0.95 * size, context.style.pen_width(Pen.OUTLINE)
        frame = Path((rectangle(edge / 2, 0.08 * size, width - edge, size, 0.15 * size),), Pen.OUTLINE)
        number = Text(place[-1], width / 2, ASCENT * size, size, Face.SOLVED, anchor="middle")
        return Figure(width, LINE * size, [frame, number])
    return labels.label(place, size, context)


def _text(text: str, face: Face, size: float, context: DrawContext) -> Figure:
    return Figure(
        context.style.text_width(text, face, size), LINE * size, [Text(text, 0, ASCENT * size, size, face)]
    )


def _in_a_row(figures: Sequence[Figure]) -> Figure:
    marks: list[Mark] = []
    x = 0.0
    for figure in figures:
        marks.append(Placed(figure, x))
        x += figure.width
    return Figure(x, figures[0].height, marks)
