import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from bookgen.graphics.fonts import Fonts
from bookgen.graphics.marks import Face, Text
from bookgen.layout.page.style import BookStyle
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.sudoku.draw.position import draw_position
from bookgen.puzzles.sudoku.explain.lessons import example_of, examples_of, lesson, techniques_for
from bookgen.puzzles.sudoku.kind import SUDOKU
from bookgen.puzzles.sudoku.scale import TECHNIQUES
from bookgen.puzzles.sudoku.shape import shape_of
from bookgen.words import Language, Words
from scripts.technique_examples import positions
from tests.support.boards import flattened
from tests.support.sudoku import section


def names(*args, **options):
    return [technique.name for technique in techniques_for(*args, **options)]


@pytest.mark.parametrize("name", TECHNIQUES)
def test_an_example_is_a_real_step_of_the_ladder(name):
    """If the ladder has changed, run scripts/technique_examples.py for this technique."""
    assert examples_of(name)
    for example in examples_of(name):
        assert example in positions(example.grid)


@pytest.mark.parametrize("language", get_args(Language))
def test_every_technique_has_a_lesson_of_its_own(language):
    words = Words(language)
    lessons = [lesson(example_of(name), 9, words) for name in TECHNIQUES]
    assert len({each.title for each in lessons}) == len({each.text for each in lessons}) == len(TECHNIQUES)
    every = [lesson(each, each.grid.size, words) for name in TECHNIQUES for each in examples_of(name)]
    assert not any("{" in text or "None" in text for each in every for text in each)


@pytest.mark.parametrize("name", TECHNIQUES)
def test_a_walk_through_names_each_cell_of_its_pattern_or_needs_no_notation(name):
    for example in examples_of(name):
        size, step = example.grid.size, example.step
        caption = lesson(example, size, Words()).caption
        named = {
            (int(row) - 1) * size + int(column) - 1 for row, column in re.findall(r"r(\d)c(\d)", caption)
        }
        assert named == (set() if step.placement else {*step.cells, *(cell for cell, _ in step.eliminations)})
        # Each piece of arithmetic comes to what the ladder found.
        for working, result in re.findall(r"([\d −]+) = (\d+)", caption):
            first, *others = map(int, working.split("−"))
            assert first - sum(others) == int(result) == step.total


def test_the_xy_wing_names_its_pivot_and_walks_both_cases():
    example = example_of("xy-wing")
    caption = lesson(example, 9, Words()).caption
    row, column, *digits = map(int, re.search(r"pivot: r(\d)c(\d) is (\d) or (\d)", caption).groups())
    assert example.candidates[9 * row + column - 10] == tuple(digits)
    assert example.step.digits[0] not in digits
    assert all(f"If the pivot is {digit}, then" in caption for digit in digits)


def taught(*sections):
    return SUDOKU.presenter.techniques(
        [section(**each) for each in sections], None, DrawContext(BookStyle(Fonts()), Words())
    )


def test_a_childrens_book_teaches_with_its_own_grids_and_plain_words():
    lessons = taught(
        {"size": 4, "symbols": "shapes", "difficulty": "beginner"}, {"size": 6, "difficulty": "easy"}
    )
    text = " ".join(" ".join((each.title, *each.paragraphs, each.caption)) for each in lessons)
    assert not re.search(r"r\dc\d|candidate|digit|single", text)
    assert [each.diagram.args[0].grid.size for each in lessons] == [4, 4, 6]
    assert re.search("circle|square|triangle", lessons[0].caption)


@pytest.mark.parametrize("size", [6, 9])
def test_the_example_of_pencil_marks_has_just_what_the_filled_cells_allow(size):
    (legend,) = (
        each for each in taught({"size": size, "difficulty": "hard"}) if each.title == "Pencil marks"
    )
    example, houses = legend.diagram.args[0], [house.cells for house in shape_of(size).houses]
    for cell in houses[example.step.houses[0]]:
        seen = {example.values[peer] for house in houses if cell in house for peer in house}
        free = tuple(digit for digit in range(1, size + 1) if str(digit) not in seen)
        assert example.candidates[cell] == (free if example.values[cell] == "." else ())


@pytest.mark.parametrize("name", ["cage-fit", "rule-of-45-pair", "rule-of-45-group"])
def test_a_diagram_of_a_sum_shows_the_candidates_of_its_cells_and_no_others(name):
    for example in examples_of(name):
        figure = draw_position(example, BookStyle(Fonts()), 400)
        marks = [
            each for each, _, _ in flattened(figure) if isinstance(each, Text) and each.face is not Face.LABEL
        ]
        held = [digit for cell in example.step.cells for digit in example.candidates[cell]]
        assert sorted(int(each.text) for each in marks) == sorted(held)


def test_a_small_killer_is_taught_its_own_total():
    (rule,) = (each for each in taught({"size": 6, "variants": ["killer"]}) if "Rule of" in each.title)
    assert rule.title == "Rule of 21"
    assert "45" not in rule.paragraphs[0] + rule.caption


def test_a_section_needs_only_what_holds_for_it():
    assert names(9, (), "easy") == ["last-cell", "hidden-single-box", "hidden-single-line"]
    assert names(9, (), ratings=[1.2, 2.0])[-1] == "direct-hidden-pair"
    assert names(9, (), technique="hidden-triple")[-1] == "hidden-triple"
    assert "rule-of-45" in names(9, ("killer",), "medium")
    assert "unique-rectangle" in {*names(9, (), "expert")} - {*names(9, ("diagonal",), "expert")}


def test_the_manual_lists_the_ladder_as_it_is():
    manual = (Path(__file__).parents[3] / "docs" / "difficulty.md").read_text("utf-8")
    rows = re.findall(r"^\| `([\w-]+)` \| (\d\.\d)", manual.partition("## The ladder")[2], re.MULTILINE)
    assert rows == [(technique.name, str(technique.rating)) for technique in TECHNIQUES.values()]


def test_hints_and_lessons_need_no_solver():
    code = (
        "import sys; from bookgen.puzzles.sudoku.explain import hints, lessons; lessons.example_of('x-wing');"
        "sys.exit(bool({'numba', 'numpy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
