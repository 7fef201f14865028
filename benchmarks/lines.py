"""The lengths of solitaire lines, as in docs/solitaire.md."""

import itertools
from statistics import median
from typing import Any

from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import Section
from bookgen.puzzles.solitaire.lengths import printed_part
from bookgen.puzzles.solitaire.models import FreeCellSection, KlondikeSection

DEALS, SEED = 200, 1


def row(name: str, section: Section) -> str:
    deals: list[Any] = []
    attempts = 0
    while len(deals) < DEALS:
        deals += filter(None, KINDS[section.kind].generate(section, SEED, range(attempts, attempts + 1)))
        attempts += 1
    moves = [sum(int(move[4:]) if move.startswith("draw") else 1 for move in deal.moves) for deal in deals]
    printed = median(len(printed_part(deal.moves)) for deal in deals)
    return (
        f"| {name} | {median(moves):g} | {min(moves)}-{max(moves)} | {printed:g} | {DEALS / attempts:.0%} |"
    )


def run() -> None:
    for draw, difficulty in itertools.product((1, 3), ("any", "easy", "hard")):
        section = KlondikeSection.model_validate({"count": DEALS, "draw": draw, "difficulty": difficulty})
        print(row(f"Klondike, draw {draw}, {difficulty}", section), flush=True)
    print(row("FreeCell, random", FreeCellSection(count=DEALS)))
