"""Kakuro's techniques and levels."""

from bookgen.puzzles.latin.steps import TOP
from bookgen.puzzles.logic.ladder import Ladder, Technique

LADDER = Ladder(
    (
        Technique("last-cell", 10),
        Technique("crossing-sums", 12),
        Technique("sum-limits", 14),
        Technique("naked-single", 15),
        Technique("required-digit", 16),
        Technique("sum-partner", 18),
        Technique("combination-filter", 22),
        Technique("hidden-single", 24),
        Technique("naked-pair", 28),
        Technique("hidden-pair", 30),
        Technique("naked-triple", 32),
        Technique("arrangements", 36),
        Technique("area-sum", 40),
        Technique("trial-chain", 55),
    ),
    {"easy": 18, "medium": 24, "hard": 40, "expert": TOP},
)
