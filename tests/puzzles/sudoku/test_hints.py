import re
from dataclasses import replace
from typing import get_args

import pytest

from benchmarks.hints import filled, on_walls
from bookgen.puzzles.api.grade import Hint
from bookgen.puzzles.sudoku.explain.hints import hint_room, hint_texts
from bookgen.puzzles.sudoku.explain.lessons import techniques_for
from bookgen.puzzles.sudoku.explain.places import PlaceNames
from bookgen.puzzles.sudoku.puzzle import DIGITS, Grid, HardestStep
from bookgen.puzzles.sudoku.shape import shape_of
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
HOUSES = [house.cells for house in shape_of(9).houses]
PEERS = [{peer for house in HOUSES if cell in house for peer in house} for cell in range(81)]


def singles(values):
    """The hidden and the naked ones, by cell, with no code of the ladder's."""
    free = {
        cell: set(DIGITS[:9]) - {values[peer] for peer in PEERS[cell]}
        for cell in range(81)
        if values[cell] == "."
    }
    places = [
        (digit, [cell for cell in house if digit in free.get(cell, ())])
        for house in HOUSES
        for digit in DIGITS[:9]
    ]
    hidden = {cells[0]: digit for digit, cells in places if len(cells) == 1}
    return hidden, {cell for cell, digits in free.items() if len(digits) == 1}


@pytest.mark.parametrize(("size", "variants", "level"), SECTIONS)
def test_hints_are_true_and_at_walls_and_fit_the_room_planned(size, variants, level):
    puzzles = make(12, size=size, variants=variants, difficulty=level)
    techniques = [each.name for each in techniques_for(size, variants, level)]
    for puzzle in puzzles:
        steps = steps_of(puzzle)
        assert {step.technique for step in (*steps, *puzzle.hints)} <= set(techniques)
        step = next(
            each for each in steps if (each.technique, each.rating) == (puzzle.technique, puzzle.rating)
        )
        assert (puzzle.hint.technique, puzzle.hint.digits) == (step.technique, step.digits)
        assert puzzle.hint.house == next(iter(step.houses), None)
        for hint in puzzle.hints:
            assert (puzzle.givens[hint.cell], puzzle.solution[hint.cell]) == (".", DIGITS[hint.digit - 1])
        assert level in ("beginner", "easy") or all(on_walls(puzzle))
        assert not any(re.search(r"r\dc\d", text.nudge) for text in hint_texts(puzzle, Words()))
    for words in map(Words, get_args(Language)):
        room = hint_room(level, techniques, size, variants, words, SHAPE_NAMES)
        for texts in (hint_texts(puzzle, words, SHAPE_NAMES) for puzzle in puzzles):
            assert 1 <= len(texts) <= room.most
            for part in range(4):
                longest = max(len(sample[part]) for sample in room.samples)
                assert all(len(text[part]) <= longest and "{" not in text[part] for text in texts)


def test_a_reader_who_only_scans_sticks_at_each_hint_of_a_medium_puzzle_and_nowhere_before():
    for puzzle in make(15, difficulty="medium"):
        values = list(puzzle.givens)
        for hint in puzzle.hints:
            while found := singles(values)[0]:
                values = [found.get(cell, value) for cell, value in enumerate(values)]
            assert (filled(values), values[hint.cell]) == (hint.filled, ".")
            values[hint.cell] = str(hint.digit)


def test_an_easy_hint_is_where_moves_are_scarcest():
    for puzzle in make(8, difficulty="easy", technique="hidden-single-box"):
        values, moves = list(puzzle.givens), {}
        for step in steps_of(puzzle):
            if 2 * values.count(".") > puzzle.givens.count(".") and step.technique != "last-cell":
                hidden, naked = singles(values)
                moves[filled(values)] = len({*hidden, *naked})
            values[step.placement.cell] = str(step.placement.digit)
        (hint,) = puzzle.hints
        assert moves[hint.filled] == min(moves.values())


@pytest.mark.parametrize(
    ("technique", "digits", "house", "nudge"),
    [
        ("x-wing", (4,), 10, "X-wing: star in row 2"),
        ("naked-pair", (1, 2), 20, "Naked pair: circle and square in column 3"),
        ("naked-single", (5,), None, "Naked single in the bottom right box"),
    ],
)
def test_a_hint_says_when_and_where_and_then_the_symbol(technique, digits, house, nudge):
    hint = Hint(technique=technique, filled=40, cell=79, digit=5, digits=digits, house=house)
    (text,) = hint_texts(replace(make()[0], hints=(hint,)), Words(), SHAPE_NAMES)
    assert (text.when, text.nudge, text.answer.split()) == ("At 40", nudge, ["r9c8:", "heart"])


def test_a_released_puzzle_still_has_its_nudge():
    (text,) = hint_texts(replace(make()[0], hints=(), hint=HardestStep("x-wing", (4,), 10, 10)), Words())
    assert (text.when, text.nudge, text.answer) == ("", "X-wing: 4 in row 2", "")


def test_a_small_killer_has_its_own_total_and_no_notation():
    puzzle = make(size=6, variants=("killer",), technique="rule-of-45")[0]
    text = hint_texts(puzzle, Words())[0]
    assert text.nudge.startswith("Rule of 21")
    assert text.answer.startswith("row")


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
    places = PlaceNames(Grid(size=size, variants=variants, givens=""), Words())
    assert places.house(places.shape.houses[house]) == name
