"""The deck, and how each game shuffles and deals it."""

import random
from collections.abc import Sequence

RANKS = "A23456789TJQK"
SUITS = "CDHS"
RED_SUITS = "DH"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)

Cards = tuple[str, ...]
Columns = tuple[Cards, ...]

_KLONDIKE_PLACES = [(column, row) for row in range(7) for column in range(row, 7)]
"""Where each card lands, dealt row by row with each row starting one column further right."""


def shuffled(rng: random.Random) -> list[str]:
    """Fisher-Yates: a card's partner may be itself, or some orders could never come up."""
    deck = list(DECK)
    for last in range(len(deck) - 1, 0, -1):
        partner = rng.randrange(last + 1)
        deck[last], deck[partner] = deck[partner], deck[last]
    return deck


def deal_klondike(deck: Sequence[str]) -> tuple[Columns, Cards]:
    """The columns and the stock, from a deck listed top card first."""
    columns: list[list[str]] = [[] for _ in range(7)]
    for card, (column, _) in zip(deck, _KLONDIKE_PLACES, strict=False):
        columns[column].append(card)
    return tuple(map(tuple, columns)), tuple(deck[len(_KLONDIKE_PLACES) :])


def dealing_order(columns: Columns) -> Cards:
    """The cards of a Klondike deal's columns as they lay in the deck, above the stock."""
    return tuple(columns[column][row] for column, row in _KLONDIKE_PLACES)


def deal_freecell(number: int) -> Columns:
    """Microsoft's deal of this number, which comes from its C library's ``rand``."""
    deck, dealt, state = list(DECK), [], number
    while deck:
        state = (214013 * state + 2531011) % 2**31
        chosen = (state >> 16) % len(deck)
        deck[chosen], deck[-1] = deck[-1], deck[chosen]
        dealt.append(deck.pop())
    return tuple(tuple(dealt[column::8]) for column in range(8))
