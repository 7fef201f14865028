"""The difficulty scale: techniques in the order a solver tries them, their ratings, and the levels.

Ratings follow SukakuExplainer, but for the killer techniques, which it lacks. They are kept in
tenths, so that comparing them is exact: `tenths(3.2) == 32`.
"""

import functools
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection
from typing import NamedTuple

from bookgen.puzzles.api.grade import LEVELS, Level
from bookgen.puzzles.latin.steps import TOP
from bookgen.puzzles.sudoku.puzzle import Variant

CEILINGS: dict[Level, int] = dict(zip(LEVELS, (12, 15, 23, 38, 49, TOP), strict=True))
"""The highest rating of each level."""

FLOORS: dict[Level, int] = dict(zip(LEVELS, (10, 10, 17, 25, 40, 50), strict=True))
"""The lowest rating of each level. Beginner and easy overlap: the givens decide between them."""

SECONDS_AN_EFFORT = 2.95
"""Fitted to players' times by benchmarks/difficulty.py."""

Scope = Callable[[int, Collection[Variant]], bool]


def _always(size: int, variants: Collection[Variant]) -> bool:
    return True


def _killer(size: int, variants: Collection[Variant]) -> bool:
    return "killer" in variants


def _classic(size: int, variants: Collection[Variant]) -> bool:
    """Uniqueness techniques swap two digits, which an extra house or a cage may forbid."""
    return not variants


def _irregular(size: int, variants: Collection[Variant]) -> bool:
    """With only rows, columns and boxes, cells that share their peers also share a house."""
    return bool(set(variants) - {"samurai"})


def _long_bands(size: int, variants: Collection[Variant]) -> bool:
    """Where a line crosses at most three boxes, direct pointing finds the same digit first."""
    return size not in (4, 6, 9) or _irregular(size, variants)


def _from_size(least: int) -> Scope:
    """In a smaller house, a pattern of this many cells comes with a simpler one in the other cells."""
    return lambda size, variants: size >= least


class Technique(NamedTuple):
    name: str
    tenths: int
    """The rating of its simplest form."""
    holds: Scope = _always
    """Whether it is used for a size and its variants."""
    extra: int = 0
    """How much more its largest form is rated."""

    @property
    def rating(self) -> float:
        return self.tenths / 10

    @property
    def level(self) -> Level:
        return next(level for level in LEVELS if self.tenths <= CEILINGS[level])


LADDER = (
    Technique("last-cell", 10),
    Technique("cage-remainder", 11, _killer),
    Technique("hidden-single-box", 12),
    Technique("cage-combination", 14, _killer),
    Technique("hidden-single-line", 15),
    Technique("direct-pointing", 17),
    Technique("rule-of-45", 18, _killer),
    Technique("direct-claiming", 19, _long_bands),
    Technique("direct-hidden-pair", 20),
    Technique("cage-fit", 21, _killer),
    Technique("naked-single", 23),
    Technique("direct-hidden-triple", 25),
    Technique("cage-pointing", 25, _killer),
    Technique("pointing", 26),
    Technique("rule-of-45-pair", 27, _killer),
    Technique("claiming", 28),
    Technique("common-neighbour", 29, _irregular),
    Technique("naked-pair", 30),
    Technique("x-wing", 32),
    Technique("hidden-pair", 34, _from_size(6)),
    Technique("naked-triple", 36, _from_size(6)),
    Technique("swordfish", 38, _from_size(6)),
    Technique("hidden-triple", 40, _from_size(8)),
    Technique("rule-of-45-group", 40, _killer),
    Technique("skyscraper", 40),
    Technique("two-string-kite", 41),
    Technique("turbot-fish", 41),
    Technique("empty-rectangle", 43),
    Technique("grouped-links", 43),
    Technique("xy-wing", 42),
    Technique("xyz-wing", 44),
    Technique("unique-rectangle", 45, _classic, extra=3),
    Technique("unique-loop", 46, _classic, extra=7),
    Technique("naked-quad", 50, _from_size(8)),
    Technique("jellyfish", 52, _from_size(8)),
    Technique("hidden-quad", 54, _from_size(9)),
    Technique("three-strong-links", 54, extra=3),
    Technique("wxyz-wing", 55),
    Technique("bug", 56, _classic, extra=1),
    Technique("vwxyz-wing", 62),
    Technique("uvwxyz-wing", 66),
    Technique("x-chain", 66, extra=1),
    Technique("xy-chain", 67, extra=1),
    Technique("forcing-chain", 70, extra=7),
)
"""The first technique that makes progress is the one used."""

TECHNIQUES = {technique.name: technique for technique in LADDER}
TECHNIQUE_INDEXES = {technique.name: index for index, technique in enumerate(LADDER)}


def tenths(rating: float) -> int:
    return round(rating * 10)


@functools.lru_cache(maxsize=1 << 14)
def minutes_for(effort: float) -> float:
    return max(0.1, round(effort * SECONDS_AN_EFFORT / 60, 1))


def efforts_within(least: float, most: float) -> range:
    """The efforts, in tenths, that come to so many minutes."""
    minutes, efforts = (lambda effort: minutes_for(effort / 10)), range(10**7)
    return range(bisect_left(efforts, least, key=minutes), bisect_right(efforts, most, key=minutes))


@functools.cache
def level_of(rating: int, givens: int, cells: int) -> Level:
    """The level for a rating in tenths. A beginner's puzzle also has more than half of its cells given."""
    for level in LEVELS if 2 * givens > cells else LEVELS[1:]:
        if rating <= CEILINGS[level]:
            return level
    return "extreme"


def techniques_up_to(ceiling: int, size: int, variants: Collection[Variant]) -> tuple[Technique, ...]:
    """What a puzzle of this shape may need if it is rated at most `ceiling` tenths, in ladder order."""
    return tuple(each for each in LADDER if each.tenths <= ceiling and each.holds(size, variants))
