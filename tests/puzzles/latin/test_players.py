"""Calcudoku and Futoshiki in book.html."""

import pytest

from bookgen.puzzles.latin.shape import BLANK

SECTIONS = [
    {"kind": kind, "size": 4, "difficulty": "medium", "count": 1} for kind in ("calcudoku", "futoshiki")
]


@pytest.mark.parametrize("number", [1, 2])
def test_a_latin_square_that_breaks_the_clues_does_not_win(play, number):
    game = play(SECTIONS, number)
    blanks = [cell for cell, given in enumerate(game.puzzle.givens) if given == BLANK]
    first, second = sorted(set("1234") - set(game.puzzle.givens))[:2]
    game.fill(blanks, game.puzzle.solution.translate(str.maketrans(first + second, second + first)))
    assert not game.won
    game.fill(blanks, game.puzzle.solution)
    assert game.won


@pytest.mark.parametrize("number", [1, 2])
def test_hints_alone_win_on_a_phone(play, number):
    game = play(SECTIONS, number, screen="phone")
    said = game.follow_hint(game.puzzle.givens.count(BLANK))
    assert game.won
    assert not any("box" in text or "{" in text for text in said)
