"""Reading a winning line, row by row."""

import re

from bookgen.puzzles.solitaire.readback.cards import cards_of
from bookgen.scan.page import Path, Scan, Text
from bookgen.scan.text import bare, in_rows
from bookgen.words import Words

CARD, HOME = "<(..)>", "⌂"
"""How a card and the house that stands for a foundation are spelt, in a row that is read as one string."""


def moves_of(drawing: Scan, entry: str, words: Words) -> list[re.Match[str]]:
    """The matches of the pattern `entry`, from the first run of rows that hold nothing else."""
    cards = {card.rank.order: f"<{card.name}>" for card in cards_of(drawing, words)}
    items: list[Text | Path] = [*drawing.texts, *filter(_is_house, drawing.paths)]
    rows = [
        [HOME if isinstance(item, Path) else cards.get(item.order) or bare(item.string) for item in row]
        for row in in_rows(items)
    ]
    moves: list[re.Match[str]] = []
    numbered = False
    for row in rows:
        # Until the first move is found, a row may be a caption.
        numbered = numbered if moves else row[0] == "1"
        text = "".join(row[numbered:])
        found = list(re.finditer(entry, text))
        if "".join(move[0] for move in found) == text and (not numbered or row[0] == str(len(moves) + 1)):
            moves += found
        elif moves:
            break
    return moves


def _is_house(path: Path) -> bool:
    """Suits and frames are rounded, and an arrow is longer than it is high."""
    return bool(path.fill) and not path.curved and 0.8 * path.area.width < path.area.height
