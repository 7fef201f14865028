"""Winning lines in print: a reader with a real deck can follow them, and `verify` reads them."""

import dataclasses
import itertools
import json

import pytest

import bookgen
from bookgen.puzzles.solitaire.models import FreeCellSection
from bookgen.verification import verify_book
from tests.support.answers import RELEASED, answer_faults, printed_answer, released_faults
from tests.support.pages import plan_of, samples

RANKS = "A23456789TJQK"
LISTED = {"kind": "freecell", "deals": [1]}
CRAMPED = {"print": {"trim": "5x7.5in"}, "style": {"large_print": True}}


def follow(columns, moves):
    """Do just what the key on the rules page says, and return the cards that are left."""
    piles = {f"col{number}": list(cards) for number, cards in enumerate(columns, 1)}
    piles |= {name: [] for name in "abcdh"}
    for card, place in (move.split(">") for move in moves):
        source = next(pile for pile in piles.values() if card in pile)
        target = piles[place] if place in piles else next(p for p in piles.values() if p[-1:] == [place])
        run = source[source.index(card) :]
        if place == "h":
            assert run == [card]
            assert sum(each[1] == card[1] for each in target) == RANKS.index(card[0])
        elif place in "abcd":
            assert (run, target) == ([card], [])
        else:
            built = target[-1:] + run
            assert "".join(each[0] for each in reversed(built)) in RANKS
            assert all((a[1] in "DH") != (b[1] in "DH") for a, b in itertools.pairwise(built))
        target += run
        del source[-len(run) :]
    return [pile for name, pile in piles.items() if name != "h"]


@pytest.mark.parametrize(("book", "field"), [({}, "moves"), (CRAMPED, "moves to columns")])
def test_a_printed_freecell_answer_wins_its_deal(book, field):
    deal = samples(FreeCellSection(count=1))[0]
    left = follow(deal.columns, printed_answer(LISTED, deal, **book)[field])
    home = {suit: 13 - sum(card[1] == suit for pile in left for card in pile) for suit in "CDHS"}
    while any(left):
        pile = next(pile for pile in left if pile and RANKS.index(pile[-1][0]) == home[pile[-1][1]])
        home[pile.pop()[1]] += 1


@pytest.mark.parametrize("book", [{}, CRAMPED])
def test_a_move_to_the_wrong_cell_is_a_fault(book):
    deal = samples(FreeCellSection(count=1))[0]
    other = dataclasses.replace(deal, moves=tuple(m.translate(str.maketrans("ab", "ba")) for m in deal.moves))
    assert answer_faults(LISTED, deal, deal, **book) == []
    assert ">b where the edition has" in answer_faults(LISTED, other, deal, **book)[0]


def test_a_released_answer_in_standard_notation_is_still_read():
    def other_cells(deal):
        return {"moves": tuple(move.translate(str.maketrans("ab", "ba")) for move in deal.moves)}

    assert "in its line, entry" in released_faults(1, other_cells)[0]


@pytest.mark.parametrize("trim", ["6x9in", "a5", "8.5x11in"])
@pytest.mark.parametrize("count", [1, 12])
def test_answers_take_the_width_of_the_page(trim, count):
    sections = [{"kind": kind, "count": count} for kind in ("klondike", "freecell")]
    for each in plan_of(print={"trim": trim}, sections=sections).sections:
        assert each.answers.fit.width == pytest.approx(each.answers.body.width)


@pytest.mark.parametrize("option", ["answers_per_page", "per_page"])
def test_an_edition_with_more_answers_to_a_page_than_now_fit_is_reprinted(option, tmp_path, caplog):
    edition = json.loads((RELEASED / "edition.json").read_bytes())
    spec = edition["spec"]
    del edition["puzzles"][1:], spec["sections"][1:], spec["sections"][0]["answers_per_page"]
    (spec["answers"] if option == "per_page" else spec["sections"][0])[option] = 6
    (tmp_path / "edition.json").write_text(json.dumps(edition), encoding="utf-8")
    book = bookgen.reprint(tmp_path / "edition.json", tmp_path / "out", workers=0)
    assert "6 answers a page do not fit" in caplog.text
    assert verify_book(book.folder, book.edition) == []
