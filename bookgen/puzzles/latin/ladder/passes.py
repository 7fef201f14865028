"""Which finder carries out each of the techniques that every kind may use."""

from collections.abc import Callable
from typing import NamedTuple

from bookgen.puzzles.latin.ladder.state import (
    BOX_SINGLE,
    EACH_DIGIT,
    EACH_HOUSE,
    LAST_CELL,
    LINE_SINGLE,
    NAKED_SINGLE,
    WHOLE_GRID,
)
from bookgen.puzzles.latin.techniques import chains, loops, three_links, two_links, wings
from bookgen.puzzles.latin.techniques.bug import find_bug
from bookgen.puzzles.latin.techniques.fish import find_fish
from bookgen.puzzles.latin.techniques.intersections import CLAIMING, POINTING, find_intersection
from bookgen.puzzles.latin.techniques.neighbours import find_common_neighbour
from bookgen.puzzles.latin.techniques.singles import find_single
from bookgen.puzzles.latin.techniques.subsets import HIDDEN, NAKED, find_subset
from bookgen.puzzles.latin.techniques.templates import skip_settled_digit


class Pass(NamedTuple):
    """One sweep of a finder over the whole grid, or over each digit, house or cage that has changed."""

    finder: Callable[..., bool]
    scope: int
    form: int = 0
    degree: int = 0
    """How large a pattern it looks for."""
    direct: bool = False
    """Whether the pattern counts only if it leaves a single, which is then placed."""


def _with(finder: Callable[..., bool], scope: int) -> Callable[..., list[Pass]]:
    return lambda form=0, **options: [Pass(finder, scope, form, **options)]


_single = _with(find_single, WHOLE_GRID)
_intersection = _with(find_intersection, EACH_DIGIT)
_subset = _with(find_subset, EACH_HOUSE)
_fish = _with(find_fish, EACH_DIGIT)
_two_links = _with(two_links.find_two_links, EACH_DIGIT)
_three_links = _with(three_links.find_three_links, EACH_DIGIT)
_wing = _with(wings.find_wing, WHOLE_GRID)
_loop = _with(loops.find_loop, WHOLE_GRID)
_chain = _with(chains.find_chain, WHOLE_GRID)

PASSES = {
    "last-cell": _single(LAST_CELL),
    "hidden-single-box": _single(BOX_SINGLE),
    "hidden-single-line": _single(LINE_SINGLE),
    "naked-single": _single(NAKED_SINGLE),
    "direct-pointing": _intersection(POINTING, direct=True),
    "direct-claiming": _intersection(CLAIMING, direct=True),
    "pointing": _intersection(POINTING),
    "claiming": _intersection(CLAIMING),
    "common-neighbour": [Pass(find_common_neighbour, EACH_HOUSE)],
    "direct-hidden-pair": _subset(HIDDEN, degree=2, direct=True),
    "direct-hidden-triple": _subset(HIDDEN, degree=3, direct=True),
    "naked-pair": _subset(NAKED, degree=2),
    "naked-triple": _subset(NAKED, degree=3),
    "naked-quad": _subset(NAKED, degree=4),
    "hidden-pair": _subset(HIDDEN, degree=2),
    "hidden-triple": _subset(HIDDEN, degree=3),
    "hidden-quad": _subset(HIDDEN, degree=4),
    "x-wing": _fish(degree=2),
    "swordfish": _fish(degree=3),
    "jellyfish": _fish(degree=4),
    "skyscraper": [Pass(skip_settled_digit, EACH_DIGIT), *_two_links(two_links.SKYSCRAPER)],
    "two-string-kite": _two_links(two_links.KITE),
    "turbot-fish": _two_links(two_links.TURBOT_FISH),
    "empty-rectangle": _two_links(two_links.EMPTY_RECTANGLE),
    "grouped-links": _two_links(two_links.GROUPED_LINKS),
    "three-strong-links": _three_links(three_links.PLAIN_LINKS) + _three_links(three_links.ANY_LINKS),
    "xy-wing": _wing(wings.PAIRS_ONLY, degree=2),
    "xyz-wing": _wing(wings.ANY_CELLS, degree=2),
    "wxyz-wing": _wing(wings.ANY_CELLS, degree=3),
    "vwxyz-wing": _wing(wings.ANY_CELLS, degree=4),
    "uvwxyz-wing": _wing(wings.ANY_CELLS, degree=5),
    "x-chain": _chain(chains.STRONG_IN_HOUSES, degree=6),
    "xy-chain": _chain(chains.STRONG_IN_CELLS, degree=6),
    "forcing-chain": _chain(chains.ANY_LINK, degree=chains.LONGEST),
}
"""Each technique's passes, simplest form first."""

UNIQUENESS_PASSES = {
    "unique-rectangle": _loop(loops.WITHOUT_SUBSETS, degree=4) + _loop(loops.WITH_SUBSETS, degree=4),
    "unique-loop": _loop(loops.WITH_SUBSETS, degree=6) + _loop(loops.WITH_SUBSETS, degree=14),
    "bug": [Pass(find_bug, WHOLE_GRID)],
}
"""They assume that swapping two digits breaks no clue, so a kind has them only by adding them as its own."""
