"""Symbols that read at a glance: the tiles of match-3, and shapes in place of digits."""

import functools
from typing import Literal, NamedTuple

from bookgen.graphics.marks import Contour, Figure, Ink, Paint, Style, Tint, circle, rectangle
from bookgen.graphics.outlines import Outline, around, mirrored, stamp, star, trace
from bookgen.words import Words

Form = Literal["solid", "outline", "tile"]

# In black ink a tile is black, grey or hollow, and similar silhouettes never share a tone.
_BLACK, _GREY, _HOLLOW = 0.0, 0.62, 1.0


class Symbol(NamedTuple):
    name: str
    tint: Tint
    contours: Outline


def _flower() -> Contour:
    def point(petals: float, radius: float) -> tuple[float, float]:
        return around(petals / 5, radius, 0.53)

    petals = [(*point(n - 0.44, 0.68), *point(n + 0.44, 0.68), *point(n + 0.5, 0.2)) for n in range(5)]
    return Contour((point(-0.5, 0.2), *petals), closed=True)


def _symbol(name: str, rgb: str, grey: float, *contours: Contour) -> Symbol:
    return Symbol(name, Tint(rgb, grey), contours)


HEART = mirrored("50,27 55,12,64,6,75,6 89,6,98,17,98,32 98,56,70,72,50,96")

# The first sixteen are the ones a child can draw, the simplest first.
SYMBOLS = (
    _symbol("circle", "#1f6fd0", _BLACK, circle(0.5, 0.5, 0.44)),
    _symbol("square", "#f28c1b", _HOLLOW, rectangle(0.1, 0.1, 0.8, 0.8, 0.04)),
    _symbol("triangle", "#2a9d4b", _GREY, trace("50,5 99,91 1,91")),
    _symbol("star", "#f7c81e", _HOLLOW, star(5, 0.23, 0.525, 0.55)),
    _symbol("heart", "#dc2f3c", _GREY, HEART),
    _symbol("cross", "#7d45b5", _BLACK, mirrored("50,4 65,4 65,35 96,35 96,65 65,65 65,96 50,96")),
    _symbol("diamond", "#3cc6dc", _HOLLOW, trace("50,0 86,50 50,100 14,50")),
    _symbol(
        "moon",
        "#27357e",
        _BLACK,
        trace("66,3 34,0,10,22,10,51 10,78,31,98,57,98 71,98,83,92,91,82 46,84,28,30,66,3"),
    ),
    _symbol("house", "#a5622f", _HOLLOW, mirrored("50,3 99,48 84,48 84,95 62,95 62,64 50,64")),
    _symbol("drop", "#8cc4f5", _GREY, mirrored("50,0 60,22,83,42,83,66 83,86,68,100,50,100")),
    _symbol("arrow", "#e2499b", _BLACK, trace("2,37 52,37 52,10 99,50 52,90 52,63 2,63")),
    _symbol(
        "fish",
        "#ff7f5c",
        _GREY,
        trace("0,50 18,14,54,14,74,43 99,22 92,50 99,78 74,57 54,86,18,86,0,50"),
    ),
    _symbol("bolt", "#b8860b", _BLACK, trace("42,0 78,0 58,37 86,37 28,100 42,56 16,56")),
    _symbol(
        "cloud",
        "#dfe8f0",
        _HOLLOW,
        trace("22,80 -5,80,-6,44,21,42 20,10,64,6,70,37 105,32,110,80,78,80"),
    ),
    _symbol("flag", "#0f8b83", _BLACK, trace("14,2 25,2 94,32 25,60 25,98 14,98")),
    _symbol("hourglass", "#c4a5ea", _GREY, mirrored("50,4 86,4 56,50 86,96 50,96")),
    _symbol("flower", "#f9b3d0", _HOLLOW, _flower(), circle(0.5, 0.53, 0.1)),
    _symbol(
        "tree",
        "#17572b",
        _BLACK,
        mirrored("50,0 76,32 63,32 85,56 70,56 93,81 58,81 58,100 50,100"),
    ),
    _symbol("crown", "#a8cf38", _GREY, mirrored("50,10 69,52 98,22 86,86 50,86")),
    _symbol("sun", "#e85d04", _GREY, star(10, 0.3)),
    _symbol("ring", "#8a1c47", _BLACK, circle(0.5, 0.5, 0.47), circle(0.5, 0.5, 0.3)),
    _symbol(
        "umbrella",
        "#4fd1a5",
        _HOLLOW,
        trace("1,52 4,-10,96,-10,99,52 56,52 56,80 56,104,20,104,20,78 32,78 32,89,44,89,44,79 44,52"),
    ),
    _symbol(
        "note",
        "#2b2b2b",
        _BLACK,
        trace("48,0 58,0 62,20,98,24,80,60 80,42,70,36,58,32 58,78 58,104,12,108,12,84 12,68,34,60,48,66"),
    ),
    _symbol(
        "key",
        "#9aa3ad",
        _GREY,
        trace("42,41 99,41 99,78 87,78 87,59 78,59 78,74 66,74 66,59 42,59 34,82,0,78,0,50 0,22,34,18,42,41"),
        circle(0.18, 0.5, 0.07),
    ),
    _symbol(
        "bell",
        "#f3dfa2",
        _HOLLOW,
        mirrored("50,3 88,3,70,58,95,80 62,80 62,92,57,97,50,97"),
    ),
    _symbol(
        "boat",
        "#4d6a8a",
        _GREY,
        trace("1,70 99,70 80,94 20,94"),
        trace("42,1 88,60 42,60"),
        trace("33,22 33,60 8,60"),
    ),
)
STAR, HOUSE = map([each.name for each in SYMBOLS].index, ("star", "house"))


@functools.lru_cache(maxsize=1024)
def symbol(index: int, size: float, style: Style, form: Form = "solid", ink: Paint | None = None) -> Figure:
    """A shared square figure. `ink` replaces the symbol's own colour."""
    _, tint, contours = SYMBOLS[index]
    if form == "outline":
        return stamp(contours, size, style, None, ink or Ink.SOLVED)
    if ink is None and (style.color or form == "tile"):
        return stamp(contours, size, style, tint, Ink.TEXT)
    return stamp(contours, size, style, ink or Ink.TEXT)


def symbol_name(index: int, words: Words) -> str:
    return words(f"symbol_{SYMBOLS[index].name}")
