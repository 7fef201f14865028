"""The checkers, against hand-made positions and lines that other programs found."""

import re
from dataclasses import replace

import pytest

from bookgen.puzzles.solitaire.checks import freecell_fault, klondike_fault
from bookgen.puzzles.solitaire.deals import deal_freecell
from bookgen.puzzles.solitaire.kinds import FREECELL
from bookgen.puzzles.solitaire.models import FreeCell, Klondike, KlondikeSection
from bookgen.puzzles.solitaire.rules import FreeCellGame, IllegalMoveError, KlondikeGame
from tests.support.pages import samples


def piles(text):
    return [pile.split() for pile in text.split("|")]


def played(table, moves):
    for move in moves.split():
        table.play(move)
    return table


def klondike(draw=3):
    return KlondikeGame(piles("|AS 7C|8H|6D|9H 8S|KD|AC"), ["AD", "2C", "7D", "AH"], draw)


def test_a_klondike_run_moves_whole_and_turns_up_the_card_beneath():
    table = played(klondike(), "6D>7C 7C>8H AS>h KD>col1")
    assert table.columns == piles("KD||8H 7C 6D||8S||AC")
    assert table.cards_home == 1


def test_the_waste_is_played_from_the_top_and_turned_over_in_order():
    table = played(klondike(), "AC>h draw1 7D>8S 2C>h draw1 turn")
    assert (table.stock, table.waste) == (["AD", "AH"], [])
    assert played(klondike(draw=1), "draw1 AD>h draw2").waste == ["2C", "7D"]


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("", "AS>h", "hidden"),
        ("", "AD>h", "hidden"),
        ("draw1", "AD>h", "hidden"),
        ("AC>h", "AC>h", "out of play"),
        ("", "8S>9H", "not on top"),
        ("6D>7C", "7C>h", "covered"),
        ("", "7C>8S", "does not go on"),
        ("", "6D>8S", "does not go on"),
        ("", "6D>h", "not next"),
        ("", "8H>col1", "only a king"),
        ("", "KD>col2", "empty"),
        ("draw1", "turn", "only when the stock is empty"),
        ("", "draw3", "stock is empty"),
        ("", "draw0", "notation"),
        ("", "KD>col8", "notation"),
    ],
)
def test_illegal_klondike_moves_are_refused(before, move, reason):
    table = played(klondike(), before)
    with pytest.raises(IllegalMoveError, match=reason):
        table.play(move)


def freecell():
    return FreeCellGame(piles("9S 8H 7C 6D|TH|KC QC JC 2C|AS|9C|5D 8C 7S|9D|"))


def test_a_freecell_move_takes_the_run_that_fits():
    assert played(freecell(), "12").columns[:2] == piles("|TH 9S 8H 7C 6D")
    assert played(freecell(), "15").columns[4] == ["9C", "8H", "7C", "6D"]
    assert played(freecell(), "18").columns[7] == ["6D"]
    assert played(freecell(), "3a 18v4").columns[7] == ["9S", "8H", "7C", "6D"]
    assert played(freecell(), "3a 3b 3c 12").columns[0] == []


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("3a 3b", "18v4", "too little room"),
        ("3a 3b 3c 6d", "12", "too little room"),
        ("", "67", "not a run"),
        ("", "38v2", "not a run"),
        ("", "17", "no run fits"),
        ("", "21", "no run fits"),
        ("", "11", "no run fits"),
        ("3a", "1a", "taken"),
        ("", "a1", "no card"),
        ("", "3h", "not next"),
        ("", "15v3", "only an empty column"),
        ("4h", "h4", "notation"),
    ],
)
def test_illegal_freecell_moves_are_refused(before, move, reason):
    table = played(freecell(), before)
    with pytest.raises(IllegalMoveError, match=reason):
        table.play(move)


def test_a_klondike_deal_must_bear_out_all_that_it_claims():
    deal = samples(KlondikeSection(count=1, difficulty="hard"))[0]
    assert klondike_fault(deal) is None
    assert "51 cards home" in klondike_fault(replace(deal, moves=deal.moves[:-1]))
    assert "0 cards home" in klondike_fault(replace(deal, moves=()))
    assert "move 1 " in klondike_fault(replace(deal, moves=deal.moves[::-1]))
    assert "move 1 " in klondike_fault(replace(deal, winnable=False, moves=deal.moves[::-1]))
    assert "not easy" in klondike_fault(replace(deal, difficulty="easy"))
    assert "whole deck" in klondike_fault(replace(deal, stock=deal.stock[:1] * 24))
    assert "one to seven" in klondike_fault(replace(deal, columns=deal.columns[::-1]))
    assert "draw of 2" in klondike_fault(replace(deal, draw=2))


def test_a_freecell_deal_must_bear_out_all_that_it_claims():
    (deal,) = FREECELL.import_puzzles([1])
    assert freecell_fault(deal) is None
    assert "51 cards home" in freecell_fault(replace(deal, moves=deal.moves[:-1]))
    assert "not those of deal 2" in freecell_fault(replace(deal, deal=2))


@pytest.mark.parametrize("number", [1, 24, 617, 1_000_000])
def test_lines_from_freecell_solver_pass(shared_data, number):
    text = (shared_data / "solitaire" / f"freecell_ms_{number}.solution.txt").read_text()
    moves = tuple(text.split("\n\n")[1].split())
    assert freecell_fault(FreeCell(deal=number, columns=deal_freecell(number), moves=moves)) is None


def test_the_reference_klondike_game_passes(shared_data):
    layout, line = (shared_data / "solitaire" / "klondike_example.txt").read_text().split("\n\n")
    *columns, stock = (tuple(cards.split()) for cards in re.findall(r": (.*)", layout))
    deal = Klondike(draw=3, columns=tuple(columns), stock=stock, moves=tuple(line.split()))
    assert klondike_fault(deal) is None
    assert "illegal" in klondike_fault(replace(deal, draw=1))
