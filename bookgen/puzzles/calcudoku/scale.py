"""Calcudoku's techniques and levels."""

from bookgen.puzzles.latin.steps import TOP
from bookgen.puzzles.logic.ladder import Ladder, Technique

LADDER = Ladder(
    (
        Technique("last-cell", 10),
        Technique("cage-completion", 11),
        Technique("cage-arithmetic", 13),
        Technique("hidden-single-line", 15),
        Technique("naked-single", 16),
        Technique("cage-partner", 20),
        Technique("cage-candidates", 22),
        Technique("naked-pair", 26),
        Technique("cage-line", 28),
        Technique("hidden-pair", 30, from_size=5),
        Technique("line-sum", 32),
        Technique("line-product", 34),
        Technique("naked-triple", 36, from_size=6),
        Technique("hidden-triple", 38, from_size=7),
        Technique("line-parity", 40),
        Technique("x-wing", 42),
        Technique("swordfish", 44, from_size=6),
        Technique("xy-wing", 46),
        Technique("forcing-chain", 60),
    ),
    {"easy": 16, "medium": 22, "hard": 40, "expert": TOP},
)
