import re
from dataclasses import replace
from typing import get_args

import pytest

from bookgen.puzzles.sudoku.explain.hints import hint_text, longest_hint
from bookgen.puzzles.sudoku.explain.lessons import techniques_for
from bookgen.puzzles.sudoku.explain.places import Places
from bookgen.puzzles.sudoku.puzzle import Grid, Hint
from bookgen.puzzles.sudoku.solver import steps_of
from bookgen.words import Language, Words
from tests.support.sudoku import make

SECTIONS = [
    (9, (), "beginner"),
    (9, (), "medium"),
    (9, (), "hard"),
    (9, (), "extreme"),
    (12, (), "easy"),
    (9, ("diagonal", "hyper"), "hard"),
    (9, ("jigsaw",), "expert"),
    (6, ("killer",), "medium"),
    (6, ("killer",), "hard"),
    (9, ("samurai",), "easy"),
]
SHAPE_NAMES = ["circle", "square", "triangle", "star", "heart", "cross", "diamond", "moon", "sun"] * 2


@pytest.mark.parametrize(("size", "variants", "level"), SECTIONS)
def test_a_hint_is_at_the_hardest_step_and_fits_the_room_planned(size, variants, level):
    puzzles = make(12, size=size, variants=variants, difficulty=level)
    techniques = techniques_for(size, variants, level)
    for puzzle in puzzles:
        steps = steps_of(puzzle)
        assert {step.technique for step in steps} <= {technique.name for technique in techniques}
        step = next(
            each for each in steps if (each.technique, each.rating) == (puzzle.technique, puzzle.rating)
        )
        assert (puzzle.hint.technique, puzzle.hint.digits) == (step.technique, step.digits)
        assert puzzle.hint.house == next(iter(step.houses), None)
        assert not re.search(r"r\dc\d", hint_text(puzzle, Words()))
    for words in map(Words, get_args(Language)):
        room = len(longest_hint(techniques, size, variants, words, SHAPE_NAMES))
        hints = [hint_text(puzzle, words, SHAPE_NAMES) for puzzle in puzzles]
        assert all(len(hint) <= room and "{" not in hint for hint in hints)


@pytest.mark.parametrize(
    ("hint", "text"),
    [
        (Hint("x-wing", (4,), 10, 10), "X-wing: follow the star, starting in row 2."),
        (
            Hint("naked-pair", (1, 2), 2, 20),
            "Naked pair: follow the circle and square, starting in column 3.",
        ),
        (
            Hint("naked-single", (5,), 80),
            "Naked single: which cell in the bottom right box can take only the heart?",
        ),
    ],
)
def test_a_hint_names_the_technique_the_symbols_and_the_place(hint, text):
    assert hint_text(replace(make()[0], hint=hint), Words(), SHAPE_NAMES) == text


@pytest.mark.parametrize(
    ("size", "variants", "house", "name"),
    [
        (6, (), 3, "the middle right box"),
        (8, (), 3, "the box that starts at row 3, column 5"),
        (9, ("diagonal",), -1, "the diagonal from the top right"),
        (9, ("hyper",), -1, "the window at row 6, column 6"),
        (9, ("samurai",), -2, "column 8 of the bottom right grid"),
    ],
)
def test_houses_are_named_as_a_reader_would_find_them(size, variants, house, name):
    places = Places(Grid(size=size, variants=variants, givens=""), Words())
    assert places.house(places.shape.houses[house]) == name
