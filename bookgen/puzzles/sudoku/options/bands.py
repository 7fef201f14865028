"""Each level's band of minutes, which a book keeps to so that the next level always takes longer.

The bands adjoin, and are cut where they keep the most puzzles. `python -m benchmarks bands` gives
cuts near these.
"""

from bookgen.puzzles.api.grade import LEVELS, Level
from bookgen.puzzles.sudoku.puzzle import Variant

TENTH = 0.1
"""Minutes are kept to a tenth."""

ENDS: dict[tuple[int, tuple[Variant, ...]], tuple[float, ...]] = {
    (4, ()): (0.2, 0.3),
    (6, ()): (0.7, 1.3, 2.3, 3.3, 4.6, 7.5),
    (8, ()): (1.8, 3.2, 6, 8, 12, 27),
    (9, ()): (2.7, 5.5, 9, 14, 23, 55),
    (12, ()): (7, 15, 27, 42, 75, 220),
    (16, ()): (21, 51, 85, 135, 245, 560),
    (4, ("diagonal",)): (0.2, 0.3),
    (6, ("diagonal",)): (0.7, 1.6, 3.4, 6.5, 12, 17),
    (8, ("diagonal",)): (1.7, 4.2, 8.5, 15, 28, 60),
    (9, ("diagonal",)): (2.6, 6.5, 12, 22, 41, 90),
    (12, ("diagonal",)): (6.5, 15, 33, 60, 115, 300),
    (16, ("diagonal",)): (18, 49, 95, 165, 310, 715),
    (9, ("hyper",)): (2.5, 6.5, 15, 27, 48, 100),
    (4, ("disjoint",)): (0.2, 0.3),
    (6, ("disjoint",)): (0.7, 2.3, 2.7, 3.5, 5.8),
    (8, ("disjoint",)): (1.7, 4.4, 7, 11, 19, 43),
    (9, ("disjoint",)): (2.5, 6.5, 12, 19, 35, 80),
    (12, ("disjoint",)): (6, 16, 35, 60, 115, 290),
    (16, ("disjoint",)): (15, 48, 115, 210, 380, 720),
    (4, ("jigsaw",)): (0.2, 0.3),
    (6, ("jigsaw",)): (0.7, 1.6, 3.3, 5.7, 13),
    (8, ("jigsaw",)): (1.7, 4.7, 9.5, 17, 29, 65),
    (9, ("jigsaw",)): (2.6, 7.5, 17, 30, 53, 110),
    (12, ("jigsaw",)): (6.5, 21, 53, 100, 165, 300),
    (4, ("killer",)): (0.2, 0.5, 0.8),
    (6, ("killer",)): (0.7, 3.5, 4.7, 5.7, 7.5),
    (8, ("killer",)): (1.8, 15, 20, 23, 26, 32),
    (9, ("killer",)): (2.6, 30, 36, 41, 47, 65),
    (12, ("killer",)): (7, 135, 160, 180, 215),
    (9, ("samurai",)): (12, 31, 59, 90, 135, 230),
    (9, ("diagonal", "hyper")): (2.5, 8, 17, 33, 59, 115),
    (8, ("diagonal", "disjoint")): (1.7, 5, 10, 19, 35, 70),
    (9, ("diagonal", "disjoint")): (2.5, 7, 14, 25, 47, 100),
    (12, ("diagonal", "disjoint")): (5.9, 17, 45, 95, 165, 325),
    (4, ("diagonal", "jigsaw")): (0.2, 0.3),
    (6, ("diagonal", "jigsaw")): (0.7, 2),
    (8, ("diagonal", "jigsaw")): (1.7, 5.1, 11, 24, 42, 80),
    (9, ("diagonal", "jigsaw")): (2.5, 7.5, 19, 39, 65, 130),
    (4, ("diagonal", "killer")): (0.2, 0.5, 0.8),
    (6, ("diagonal", "killer")): (0.7, 3.3, 4.4, 5.5, 7.5),
    (8, ("diagonal", "killer")): (1.7, 14, 18, 21, 25, 33),
    (9, ("diagonal", "killer")): (2.6, 26, 33, 39, 48),
    (9, ("diagonal", "samurai")): (12, 36, 75, 130, 205, 360),
    (9, ("hyper", "disjoint")): (2.4, 7.5, 16, 32, 57, 110),
    (9, ("hyper", "jigsaw")): (2.5, 9.5, 23, 47, 75, 135),
    (9, ("hyper", "killer")): (2.5, 28, 34, 39, 48),
    (9, ("hyper", "samurai")): (12, 55, 135, 210, 310),
    (4, ("disjoint", "killer")): (0.2, 0.4, 1),
    (6, ("disjoint", "killer")): (0.7, 3, 4.2, 5.3, 8),
    (8, ("disjoint", "killer")): (1.7, 14, 18, 21, 25, 32),
    (9, ("disjoint", "killer")): (2.5, 25, 32, 38, 48),
    (9, ("disjoint", "samurai")): (11, 40, 75, 115, 175, 310),
    (4, ("jigsaw", "killer")): (0.2, 0.5, 0.9),
    (6, ("jigsaw", "killer")): (0.7, 3.3, 4.6, 6, 9),
    (8, ("jigsaw", "killer")): (1.7, 14, 19, 23, 31),
    (9, ("jigsaw", "killer")): (2.6, 28, 35, 40, 48),
    (9, ("killer", "samurai")): (12, 280, 325, 385),
    (9, ("diagonal", "hyper", "disjoint")): (2.4, 8, 18, 38, 65, 120),
}
"""By size and variants, the most minutes of each level from beginner up."""


def band_of(size: int, variants: tuple[Variant, ...], level: Level) -> tuple[float, float]:
    """Both ends belong to it."""
    ends, index = (0.0, *ENDS[size, variants]), LEVELS.index(level)
    return round(ends[index] + TENTH, 1), ends[index + 1]
