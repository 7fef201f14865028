import random
from collections import Counter

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from bookgen.puzzles.solitaire.deals import DECK, deal_freecell, deal_klondike, dealing_order, shuffled
from bookgen.puzzles.solitaire.kinds import KLONDIKE
from bookgen.puzzles.solitaire.models import KlondikeSection

SHUFFLES = 6000
# Each deck fills every row and column of the table of cards by places, so the statistic is
# 52/51 of a chi-square with 51 * 51 degrees of freedom. This is 4.5 standard deviations above its mean.
CRITICAL = 52 / 51 * (51**2 + 4.5 * (2 * 51**2) ** 0.5)


def chi_square(decks):
    counts = Counter(place for deck in decks for place in enumerate(deck))
    expected = len(decks) / 52
    return sum((counts[place, card] - expected) ** 2 / expected for place in range(52) for card in DECK)


def misshuffled(rng, partners):
    deck = list(DECK)
    for last in range(51, 0, -1):
        partner = rng.randrange(partners(last))
        deck[last], deck[partner] = deck[partner], deck[last]
    return deck


def test_every_card_of_a_plain_shuffle_is_equally_likely_in_every_place():
    deals = KLONDIKE.generate(KlondikeSection(count=1, winnable=False), 1, range(SHUFFLES))
    assert chi_square([dealing_order(deal.columns) + deal.stock for deal in deals]) < CRITICAL


@pytest.mark.parametrize("partners", [lambda last: 52, lambda last: last], ids=["0..n-1", "0..i-1"])
def test_the_same_measure_catches_the_classic_mistakes(partners):
    rng = random.Random(1)
    assert chi_square([misshuffled(rng, partners) for _ in range(SHUFFLES)]) > CRITICAL


def test_a_deck_is_dealt_row_by_row_and_can_be_stacked_again():
    deck = shuffled(random.Random(2))
    columns, stock = deal_klondike(deck)
    assert columns[:3] == ((deck[0],), (deck[1], deck[7]), (deck[2], deck[8], deck[13]))
    assert [*dealing_order(columns), *stock] == deck


@pytest.mark.parametrize("number", [1, 617, 11982, 32000, 999_999, 2**31 - 1])
def test_freecell_deals_match_pysol(number):
    layout = Game("freecell", number, RandomBase.DEALS_MS, max_rank=13).calc_layout_string(CardRenderer(True))
    assert deal_freecell(number) == tuple(tuple(line.split()) for line in layout.splitlines())


@pytest.mark.parametrize("number", [1, 24, 617, 11982, 1_000_000])
def test_freecell_deals_match_the_reference_files(shared_data, number):
    lines = (shared_data / "solitaire" / f"freecell_ms_{number}.txt").read_text().splitlines()
    assert deal_freecell(number) == tuple(tuple(line.split()) for line in lines)
