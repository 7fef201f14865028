"""Klondike and FreeCell in book.html, against the rules as Python has them."""

import contextlib
import copy
import random

import pytest

from bookgen.puzzles.solitaire.rules import FreeCellGame, IllegalMoveError, KlondikeGame

SECTIONS = [
    {"kind": "klondike", "count": 1, "draw": 3},
    {"kind": "freecell", "deals": [1]},
    {"kind": "klondike", "count": 1, "winnable": False},
]
KLONDIKE, FREECELL, SHUFFLE = 1, 2, 3
STOCK, WASTE = 0, 1
FREECELL_PILES = dict(zip("abcd12345678", [*range(4), *range(8, 16)], strict=True))

_TAP = """selectors => selectors.forEach(selector => document.querySelector(selector).click())"""
_PILES = """() => [...document.querySelectorAll(".slot")].map(({ dataset: { pile } }) =>
    [...document.querySelectorAll(`.card[data-pile="${pile}"]:not(.down)`)]
        .sort((one, other) => one.style.getPropertyValue("--z") - other.style.getPropertyValue("--z"))
        .map(node => node.dataset.card))"""


def card(name):
    return f'[data-card="{name}"]'


def slot(pile):
    return f'.slot[data-pile="{pile}"]'


def piles(game):
    return game.page.evaluate(_PILES)


def test_a_klondike_line_is_tapped_out_to_the_win(play):
    game = play(SECTIONS, KLONDIKE)
    deal = game.puzzle
    oracle = KlondikeGame(deal.columns, deal.stock, deal.draw)
    taps = []
    for number, move in enumerate(deal.moves):
        name, _, place = move.partition(">")
        if not place:
            taps += [slot(STOCK)] * (1 if move == "turn" else int(move[4:]))
        elif place == "h":
            taps += [card(name), slot(2)]
        else:
            taps += [card(name), slot(5 + int(place[3])) if place.startswith("col") else card(place)]
        oracle.play(move)
        if number in (15, 40):
            game.page.evaluate(_TAP, taps)
            taps.clear()
            game.page.reload()
            shown = piles(game)
            assert (shown[WASTE], shown[6:]) == (oracle.waste, oracle.columns)
    game.page.evaluate(_TAP, taps)
    assert game.won


def test_freecell_allows_just_the_moves_that_the_rules_do(play):
    game = play(SECTIONS, FREECELL)
    oracle = FreeCellGame(game.puzzle.columns)
    script = """cards => cards.flatMap(card => {
        document.querySelector(`[data-card="${card}"]`).click();
        const open = [...document.querySelectorAll(".open:not(.home)")];
        document.querySelector(".felt").click();
        return open.map(node => [card, +node.dataset.pile]);
    })"""
    for number, move in enumerate(game.puzzle.moves[:45]):
        if number % 11 == 0:
            legal = set()
            for source in FREECELL_PILES:
                for target, pile in FREECELL_PILES.items():
                    for length in ("", *(f"v{count}" for count in range(2, 10))):
                        with contextlib.suppress(IllegalMoveError):
                            if source != target:
                                legal.add((copy.deepcopy(oracle).play(source + target + length), pile))
            out = [name for pile in oracle.columns + oracle.cells for name in pile]
            assert set(map(tuple, game.page.evaluate(script, out))) == legal
        game.page.evaluate(_TAP, [card(oracle.play(move)), slot(FREECELL_PILES.get(move[1], 4))])
    assert piles(game)[8:] == oracle.columns


def test_a_card_is_dragged_double_tapped_or_moved_by_key_and_undone(play):
    game = play(SECTIONS, FREECELL)
    start = piles(game)
    first, second, third = (column[-1] for column in start[8:11])
    game.page.drag_and_drop(card(first), card(second))
    assert piles(game) == start
    game.page.drag_and_drop(card(first), slot(3))
    game.page.dblclick(card(second))
    for key in ("ArrowRight", "Space", *["ArrowLeft"] * 9, "Space"):
        game.page.keyboard.press(key)
    assert piles(game)[:4] == [[second], [third], [], [first]]
    for _ in range(3):
        game.press("Undo")
    assert piles(game) == start


@pytest.mark.parametrize("number", [KLONDIKE, FREECELL])
def test_hints_lead_from_any_position_to_the_win(play, number):
    game = play(SECTIONS, number)
    rng = random.Random(1)
    tops = [column[-1] for column in game.puzzle.columns]
    game.page.evaluate(_TAP, [slot(STOCK), *(card(name) for name in rng.sample(tops, 5) for _ in range(2))])
    assert game.page.is_enabled("#undo")
    game.follow_hint(600)
    assert game.won


def test_the_replay_shows_the_line_and_leaves_the_readers_game_alone(play):
    game = play(SECTIONS, FREECELL, "phone")
    game.page.evaluate(_TAP, [card(game.puzzle.columns[0][-1]), slot(0)])
    own = piles(game)
    game.press("Answer")
    oracle = FreeCellGame(game.puzzle.columns)
    for move in game.puzzle.moves[:10]:
        oracle.play(move)
    game.page.fill("#replay input", "10")
    assert piles(game)[8:] == oracle.columns
    assert game.fits
    game.page.fill("#replay input", str(len(game.puzzle.moves)))
    assert list(map(len, piles(game)[4:8])) == [13] * 4
    assert (game.won, game.text("#tally")) == (False, "0 of 3 solved")
    game.press("Answer")
    assert piles(game) == own


def test_peek_shows_what_the_book_shows_and_a_plain_shuffle_has_no_answer(play):
    game = play(SECTIONS, SHUFFLE)
    buried = game.page.locator(f"{card(game.puzzle.columns[6][0])} .index")
    assert not buried.is_visible()
    game.press("Peek")
    assert buried.is_visible()
    assert game.page.locator("#stock .index").count() == len(game.puzzle.stock)
    assert not game.page.is_visible("#reveal")
