"""The rules pages, and play in the browser."""

import itertools
from collections import defaultdict

import bookgen
from bookgen.graphics.fonts import Fonts
from bookgen.graphics.marks import Face, Text
from bookgen.layout.page.style import BookStyle
from bookgen.puzzles.kakuro.draw.diagrams import draw_sum_table
from bookgen.puzzles.kakuro.draw.presenter import RULES_EXAMPLE
from bookgen.words import Words

SECTIONS = [{"kind": "kakuro", "size": "6x8", "difficulty": "hard", "count": 1}]


def test_the_rules_show_a_real_puzzle_and_its_answer():
    line, solution = RULES_EXAMPLE
    assert bookgen.grade(line, kind="kakuro").puzzle.solution == solution


def test_the_table_has_just_the_sums_with_one_combination():
    ways = defaultdict(list)
    for length in range(2, 10):
        for digits in itertools.combinations(range(1, 10), length):
            ways[length, sum(digits)].append([sum(digits), *digits])
    printed = []
    for mark in draw_sum_table(Words(), BookStyle(Fonts()), 400).marks:
        if isinstance(mark, Text) and mark.text.isdigit():
            printed += [[]] * (mark.face is Face.GIVEN)
            printed[-1].append(int(mark.text))
    assert printed == [each[0] for _, each in sorted(ways.items()) if len(each) == 1]


def test_a_wrong_sum_is_flagged_and_the_solution_wins(play):
    game = play(SECTIONS)
    puzzle, run = game.puzzle, game.puzzle.runs[0]
    spare = next(digit for digit in "123456789" if digit not in [puzzle.solution[cell] for cell in run.cells])
    game.fill(run.cells, puzzle.solution)
    game.type(run.cells[0], spare)
    assert game.cells(".conflict") >= set(run.cells)
    game.fill(sorted(puzzle.white), puzzle.solution)
    assert game.won


def test_hints_alone_solve_it_on_a_phone(play):
    game = play(SECTIONS, screen="phone")
    assert game.fits
    assert any("across" in text for text in game.follow_hint(500))
    assert game.won
