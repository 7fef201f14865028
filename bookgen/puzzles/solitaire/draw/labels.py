"""A card's name in print: its rank in type, and its suit as a shape."""

import functools

from bookgen.graphics.marks import Anchor, Face, Figure, Ink, Paint, Placed, Style, Text, Tint
from bookgen.graphics.outlines import Outline, mirrored, scaled, stamp
from bookgen.graphics.symbols import HEART
from bookgen.graphics.text import ASCENT, LINE
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.solitaire.deals import RANKS, RED_SUITS

RED = Tint("#c8102e", 0.0)

MIDDLE = ASCENT - 0.325
"""How far below the top of a line of type the middle of its capitals lies, as a share of the size."""

SUIT = 0.72
"""A suit's side, as a share of the type size."""

_BETWEEN = 0.05
_RANK_WORDS = {"A": "solitaire_ace", "J": "solitaire_jack", "Q": "solitaire_queen", "K": "solitaire_king"}

_OUTLINES: dict[str, Outline] = {
    "C": (
        mirrored("50,0 68,0,80,20,66,39 84,28,100,42,100,57 100,82,66,88,55,64 55,82,59,92,69,100 50,100"),
    ),
    "D": (mirrored("50,0 61,19,75,36,90,50 75,64,61,81,50,100"),),
    "H": (HEART,),
    "S": (mirrored("50,0 64,24,93,38,93,61 93,82,66,87,55,68 55,83,59,93,68,100 50,100"),),
}


def ink_of(suit: str) -> Paint:
    return RED if suit in RED_SUITS else Ink.TEXT


@functools.lru_cache(maxsize=256)
def suit_mark(
    suit: str, size: float, style: Style, upside_down: bool = False, ink: Paint | None = None
) -> Figure:
    """In black ink the red suits are hollow."""
    outline = scaled(_OUTLINES[suit], -1, 1, 1) if upside_down else _OUTLINES[suit]
    if suit in RED_SUITS and not style.color:
        return stamp(outline, size, style, Ink.PAPER, ink or Ink.TEXT)
    return stamp(outline, size, style, ink or ink_of(suit))


def rank_text(
    card: str, x: float, top: float, size: float, context: DrawContext, anchor: Anchor = "start"
) -> Text:
    """In black ink a red card's rank is lighter too."""
    light = card[1] in RED_SUITS and not context.style.color
    face = Face.SOLVED if light else Face.GIVEN
    return Text(_rank_name(card[0], context), x, top + ASCENT * size, size, face, ink_of(card[1]), anchor)


@functools.lru_cache(maxsize=1024)
def label(card: str, size: float, context: DrawContext) -> Figure:
    """One line of type high."""
    rank = rank_text(card, 0, 0, size, context)
    x = context.style.text_width(rank.text, rank.face, size) + _BETWEEN * size
    suit = Placed(suit_mark(card[1], SUIT * size, context.style), x, (MIDDLE - SUIT / 2) * size)
    return Figure(x + SUIT * size, LINE * size, (rank, suit), shared=True)


@functools.lru_cache(maxsize=16)
def rank_widths(context: DrawContext) -> tuple[float, ...]:
    """From ace to king, at a type size of 1."""
    return tuple(context.style.text_width(_rank_name(rank, context), Face.GIVEN, 1) for rank in RANKS)


def label_width(rank_width: float) -> float:
    return rank_width + _BETWEEN + SUIT


def widest_label(context: DrawContext) -> float:
    return label_width(max(rank_widths(context)))


def _rank_name(rank: str, context: DrawContext) -> str:
    return context.words(_RANK_WORDS[rank]) if rank in _RANK_WORDS else rank.replace("T", "10")
