"""The sizes and variants that the generator makes, and how far each goes.

The figures are measured: `python -m benchmarks limits` prints them.
"""

from typing import NamedTuple

from bookgen.puzzles.api.grade import LEVELS, Level
from bookgen.puzzles.sudoku.options.symmetry import Symmetry
from bookgen.puzzles.sudoku.puzzle import Variant


class Limits(NamedTuple):
    highest: Level
    """Every level from beginner up to this one can be made."""
    fewest: int
    """The fewest clues seen in minimal puzzles."""


def _extreme(fewest_by_size: dict[int, int]) -> dict[int, Limits]:
    return {size: Limits("extreme", fewest) for size, fewest in fewest_by_size.items()}


def _killer(highest_by_size: dict[int, Level]) -> dict[int, Limits]:
    return {size: Limits(highest, 0) for size, highest in highest_by_size.items()}


REACH: dict[tuple[Variant, ...], dict[int, Limits]] = {
    (): {4: Limits("easy", 4), **_extreme({6: 8, 8: 16, 9: 20, 12: 42, 16: 88})},
    ("diagonal",): {4: Limits("easy", 3), **_extreme({6: 5, 8: 10, 9: 16, 12: 35, 16: 84})},
    ("hyper",): _extreme({9: 15}),
    ("disjoint",): {4: Limits("easy", 4), 6: Limits("expert", 7), **_extreme({8: 12, 9: 16, 12: 32, 16: 72})},
    ("jigsaw",): {4: Limits("easy", 3), 6: Limits("expert", 5), **_extreme({8: 10, 9: 12, 12: 32})},
    ("killer",): _killer({4: "medium", 6: "expert", 8: "extreme", 9: "extreme", 12: "expert"}),
    ("samurai",): _extreme({9: 86}),
    ("diagonal", "hyper"): _extreme({9: 11}),
    ("diagonal", "disjoint"): _extreme({8: 8, 9: 13, 12: 28}),
    ("diagonal", "jigsaw"): {4: Limits("easy", 3), 6: Limits("easy", 5), **_extreme({8: 7, 9: 10})},
    ("diagonal", "killer"): _killer({4: "medium", 6: "expert", 8: "extreme", 9: "expert"}),
    ("diagonal", "samurai"): _extreme({9: 64}),
    ("hyper", "disjoint"): _extreme({9: 11}),
    ("hyper", "jigsaw"): _extreme({9: 9}),
    ("hyper", "killer"): _killer({9: "expert"}),
    ("hyper", "samurai"): {9: Limits("expert", 57)},
    ("disjoint", "killer"): _killer({4: "medium", 6: "expert", 8: "extreme", 9: "expert"}),
    ("disjoint", "samurai"): _extreme({9: 62}),
    ("jigsaw", "killer"): _killer({4: "medium", 6: "expert", 8: "expert", 9: "expert"}),
    ("killer", "samurai"): _killer({9: "hard"}),
    ("diagonal", "hyper", "disjoint"): _extreme({9: 10}),
}

FEWEST_CLASSIC_CLUES: dict[Symmetry, int] = {
    "none": 20,
    "rotational": 22,
    "mirror": 22,
    "diagonal": 22,
    "quarter": 24,
}
"""What at least one 9x9 dig in about ten thousand comes down to."""

MAX_CLUES_OF_81 = {"easy": 65, "medium": 60, "hard": 50, "expert": 60, "extreme": 58}
"""With more, hardly a puzzle needs a step of that level."""

TOO_RARE = frozenset({"hidden-quad"})
"""The hardest step of less than one 9x9 dig in 100,000."""


def levels_of(
    size: int, variants: tuple[Variant, ...], symmetry: Symmetry = "rotational"
) -> tuple[Level, ...]:
    """No level at all for a shape that is not made."""
    if size not in REACH.get(variants, ()):
        return ()
    levels = LEVELS[: LEVELS.index(REACH[variants][size].highest) + 1]
    # Nine orbits leave too few patterns for anything harder. A harder killer has no givens to arrange.
    if (size, symmetry) == (6, "quarter") and "killer" not in variants:
        return levels[: LEVELS.index("medium") + 1]
    return levels


def describe(size: int, variants: tuple[Variant, ...]) -> str:
    return " ".join((f"{size}x{size}", *(variants or ["Sudoku"])))
