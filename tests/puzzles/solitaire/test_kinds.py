import random
from dataclasses import replace
from itertools import accumulate, takewhile

import pytest

from bookgen.errors import InputError, JobError, Problem
from bookgen.puzzles.solitaire import kinds, klondike_search
from bookgen.puzzles.solitaire.deals import deal_klondike, shuffled
from bookgen.puzzles.solitaire.kinds import FREECELL, KLONDIKE
from bookgen.puzzles.solitaire.lengths import printed_part
from bookgen.puzzles.solitaire.models import UNWINNABLE_DEALS, FreeCellSection, Klondike, KlondikeSection
from bookgen.puzzles.solitaire.rules import FreeCellGame, KlondikeGame
from bookgen.puzzles.solitaire.strategies import STRATEGIES
from bookgen.spec.reading.loading import load_spec
from tests.support.books import write_spec
from tests.support.pages import samples


def length(moves):
    return sum(int(move[4:]) if move.startswith("draw") else 1 for move in moves)


@pytest.mark.parametrize("difficulty", ["any", "easy", "hard"])
@pytest.mark.parametrize(("draw", "longest"), [(1, 125), (3, 110)])
def test_klondike_lines_win_and_are_short(draw, longest, difficulty):
    deals = samples(KlondikeSection(count=1, draw=draw, difficulty=difficulty), 6)
    assert KLONDIKE.faults(deals) == [None] * 6
    assert all(deal.draw == draw and 52 < length(deal.moves) <= longest for deal in deals)
    if difficulty != "any":
        assert {strategy.wins(deal) for deal in deals for strategy in STRATEGIES} == {difficulty == "easy"}


def test_freecell_lines_win_and_are_short():
    deals = samples(FreeCellSection(count=1), 25)
    assert FREECELL.faults(deals) == [None] * 25
    assert all(len(deal.moves) <= 100 and 1 <= deal.deal <= 1_000_000 for deal in deals)


def test_the_cards_left_after_the_printed_moves_go_home_in_any_order():
    rng = random.Random(1)
    for deal in samples(FreeCellSection(count=1), 25):
        table = FreeCellGame(deal.columns)
        for move in printed_part(deal.moves):
            table.play(move)
        piles = list(zip("12345678abcd", table.columns + table.cells, strict=True))
        while ready := [name for name, pile in piles if pile and table.goes_home(pile[-1])]:
            table.play(rng.choice(ready) + "h")
        assert table.cards_home == 52


def test_a_wrong_line_never_leaves_the_generator(monkeypatch):
    monkeypatch.setattr(klondike_search, "winning_line", lambda deal: (f"{deal.columns[6][0]}>h",))
    with pytest.raises(JobError, match="hidden"):
        KLONDIKE.generate(KlondikeSection(count=1), 1, range(1))


def test_a_plain_shuffle_claims_nothing():
    section = KlondikeSection(count=1, winnable=False)
    deals = KLONDIKE.generate(section, 1, range(5))
    assert [(deal.moves, deal.difficulty) for deal in deals] == [((), None)] * 5
    assert KLONDIKE.faults(deals) == [None] * 5
    assert not KLONDIKE.presenter.has_answers(section)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_player_never_peeks_at_the_face_down_cards(strategy):
    def moves_until_a_card_turns_up(columns, stock):
        table = KlondikeGame(columns, stock, 1)
        return list(
            takewhile(lambda _: sum(map(len, table.hidden)) == 21, strategy.moves(table))
        ), table.columns

    for seed in range(40):
        columns, stock = deal_klondike(shuffled(random.Random(seed)))
        hidden = [card for column in columns for card in column[:-1]]
        rearranged = [(*(hidden.pop() for _ in column[:-1]), column[-1]) for column in columns]
        moves, shown = moves_until_a_card_turns_up(columns, stock)
        other_moves, other_shown = moves_until_a_card_turns_up(rearranged, stock)
        assert moves == other_moves
        assert list(map(len, shown)) == list(map(len, other_shown))


@pytest.mark.parametrize("draw", [1, 3])
def test_no_line_is_found_for_a_deal_that_lonelybot_proves_lost(shared_data, draw):
    won = set()
    for line in (
        (shared_data / "solitaire" / f"klondike_verdicts_draw{draw}.txt").read_text().splitlines()[1:101]
    ):
        verdict, *cards = line.split()
        columns = tuple(tuple(cards[end - size : end]) for size, end in enumerate(accumulate(range(1, 8)), 1))
        deal = Klondike(draw=draw, columns=columns, stock=tuple(cards[28:]))
        if moves := klondike_search.winning_line(deal):
            assert KLONDIKE.faults([replace(deal, moves=moves)]) == [None]
        if moves or STRATEGIES[0].wins(deal):
            won.add(verdict)
    assert "Solved" in won
    assert "Unsolvable" not in won


def test_listed_deals_get_lines_even_where_the_first_search_fails():
    section = FreeCellSection(deals="1, 617, 1941, 2147483647")
    deals = FREECELL.import_puzzles(FREECELL.listed(section))
    assert [deal.deal for deal in deals] == [1, 617, 1941, 2**31 - 1]
    assert section.count == 4
    assert FREECELL.faults(deals) == [None] * 4


def test_a_listed_deal_that_defeats_the_search_is_reported(monkeypatch):
    monkeypatch.setattr(kinds, "_BEAM_WIDTHS", (6, 30))
    for number, result in zip(
        sorted(UNWINNABLE_DEALS), FREECELL.import_puzzles(sorted(UNWINNABLE_DEALS)), strict=True
    ):
        assert isinstance(result, Problem)
        assert f"deal {number}; it may be unwinnable" in result.cause


@pytest.mark.parametrize(
    ("section", "reason"),
    [
        ("kind: freecell, deals: [1, 11982]", "deal 11982 cannot be won"),
        ("kind: freecell, deals: 781948", "deal 781948 cannot be won"),
        ("kind: freecell, deals: [7, 7]", "listed twice"),
        ("kind: freecell, deals: [7], count: 2", "deals lists 1"),
        ("kind: freecell, deals: [0]", "deals"),
        ("kind: freecell", "needs count or deals"),
        ("kind: klondike, count: 1, draw: 2", "draw"),
        ("kind: klondike, count: 1, winnable: false, difficulty: easy", "claim nothing"),
    ],
)
def test_impossible_sections_are_refused_with_their_line(tmp_path, section, reason):
    with pytest.raises(InputError, match=f"book.yaml:3.*{reason}"):
        load_spec(write_spec(tmp_path, f"title: Cards\nsections:\n  - {{{section}}}\n"))
