"""Futoshiki's techniques and levels."""

from bookgen.puzzles.latin.steps import TOP
from bookgen.puzzles.logic.ladder import Ladder, Technique

LADDER = Ladder(
    (
        Technique("last-cell", 10),
        Technique("sign-bounds", 12),
        Technique("hidden-single-line", 15),
        Technique("naked-single", 16),
        Technique("sign-run", 18),
        Technique("sign-candidates", 22),
        Technique("sign-pair", 28),
        Technique("naked-pair", 30),
        Technique("hidden-pair", 34, from_size=5),
        Technique("naked-triple", 36, from_size=6),
        Technique("hidden-triple", 40, from_size=7),
        Technique("x-wing", 42),
        Technique("swordfish", 44, from_size=6),
        Technique("xy-wing", 46),
        Technique("forcing-chain", 60),
    ),
    {"easy": 18, "medium": 22, "hard": 40, "expert": TOP},
)
