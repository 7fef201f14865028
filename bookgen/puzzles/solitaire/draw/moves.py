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
_ARROW, _BOX = 0.85, 0.95
_CLOSE = 0.72
"""The share of their widths that arrows and boxes keep in a close setting."""
_MAX_DRAWS = 24


@functools.lru_cache(maxsize=2048)
def move_figure(move: str, size: float, context: DrawContext, close: bool = False) -> Figure:
    """A move in Klondike's notation, where a card may also go to a free cell."""
    if ">" not in move:
        return _text(_stock_move(move, context), Face.LABEL, size, context)
    card, place = move.split(">")
    unit = _CLOSE * size if close else size
    pointer = Figure(
        _ARROW * unit,
        LINE * size,
        [arrow(0.12 * unit, 0.74 * unit, labels.MIDDLE * size, 0.36 * unit, Ink.MUTED)],
    )
    destination = _destination(place, size, _BOX * unit, context)
    return _in_a_row([labels.label(card, size, context), pointer, destination])


def widest_card_move(context: DrawContext) -> float:
    """At a type size of 1. A card goes on the next rank, so two tens never meet."""
    widths = map(labels.label_width, labels.rank_widths(context))
    return max(card + host for card, host in pairwise(widths)) + _ARROW


def widest_close_move(context: DrawContext) -> float:
    """Of a card to a place, never to another card."""
    return labels.widest_label(context) + _CLOSE * (_ARROW + _BOX)


def widest_klondike_move(context: DrawContext) -> float:
    stock = (_stock_move(move, context) for move in ("turn", f"draw{_MAX_DRAWS}"))
    return max(widest_card_move(context), *(context.style.text_width(text, Face.LABEL, 1) for text in stock))


def _stock_move(move: str, context: DrawContext) -> str:
    if move == "turn":
        return context.words("klondike_move_turn")
    return context.words("klondike_move_draw", count=move.removeprefix("draw"))


def _destination(place: str, size: float, width: float, context: DrawContext) -> Figure:
    if place == "h":
        side = min(0.86 * size, width)
        house = symbol(HOUSE, side, context.style, "solid", _HOME)
        return Figure(side, LINE * size, [Placed(house, 0, (labels.MIDDLE - 0.04) * size - side / 2)])
    if place.islower():
        edge = context.style.pen_width(Pen.OUTLINE)
        frame = Path((rectangle(edge / 2, 0.08 * size, width - edge, size, 0.15 * size),), Pen.OUTLINE)
        name = Text(place[-1], width / 2, ASCENT * size, size, Face.SOLVED, anchor="middle")
        return Figure(width, LINE * size, [frame, name])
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
