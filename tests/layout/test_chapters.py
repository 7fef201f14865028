"""How running text and lessons fill their pages."""

import itertools

import pytest

from bookgen.graphics.marks import CellRows, Face, Figure, Ink, Path, Pen, Text
from bookgen.graphics.text import wrap
from bookgen.layout.matter.lessons import lesson_blocks
from bookgen.layout.page.flow import Block, Flow, paragraph_lines
from bookgen.layout.page.page import Box
from bookgen.puzzles.api.presenter import Lesson
from bookgen.puzzles.sudoku.draw.excerpt import draw_excerpt
from bookgen.puzzles.sudoku.explain.lessons import example_of
from tests.support.pages import flattened, inked, kinds_of, plan_of, texts_on, volume_of

LARGE = {"large_print": True}


def chapter(plan, kind):
    """The marks of each page."""
    parts = [part for part in plan.layout.book.parts if part.kind == kind]
    return [list(flattened(part.sheet(index).figure)) for part in parts for index in range(part.pages)]


def poured(blocks):
    flow = Flow(Box(0, 0, 100, 100), 100)
    flow.pour(blocks)
    return [[mark.y for mark in page.figure.marks] for page in flow.pages]


@pytest.mark.parametrize(("lines", "pages"), [(20, [20]), (21, [17, 4]), (30, [20, 10]), (41, [20, 17, 4])])
def test_a_last_page_is_at_least_a_fifth_full(lines, pages):
    assert [len(page) for page in poured([Block(Figure(100, 5, ()))] * lines)] == pages


def test_lessons_share_the_room_that_a_full_page_has_left():
    assert poured([Block(Figure(100, 28, ()), 2, stretches=True)] * 5) == [[0, 34, 68], [0, 30]]


def test_no_paragraph_ends_in_one_word_and_none_grows_or_changes_for_it():
    style, text = (
        plan_of().style,
        "All rights reserved. No part of this book may be copied without permission.",
    )
    stranded = 0
    for width in range(150, 330, 5):
        plain, lines = (each(text, width, Face.BODY, 10, style) for each in (wrap, paragraph_lines))
        stranded += " " not in plain[-1]
        assert " " in lines[-1]
        assert (" ".join(lines), len(lines)) == (text, len(plain))
        assert max(style.text_width(line, Face.BODY, 10) for line in lines) <= width
    assert stranded


def test_a_lesson_ties_an_equation_and_its_lone_digits():
    frame = plan_of().layout.frame
    blocks = lesson_blocks(frame, [Lesson("Title", ["It has 1, 2 and 3, so 4 − 1 = 3."])], 400, alike=False)
    (text,) = blocks[-1].figure.marks
    assert text.text.replace("\u00a0", "~") == "It has~1, 2 and~3, so~4~−~1~=~3."


def test_text_beside_a_diagram_loses_no_word_at_any_length():
    frame = plan_of().layout.frame
    for count in range(25, 60):
        text = " ".join(f"word{n}" for n in range(count))
        (block,) = lesson_blocks(
            frame, [Lesson("Title", [text], lambda width: Figure(width, 60, []))], 600, False
        )
        assert " ".join(mark.text for mark, _, _ in flattened(block.figure)) == f"Title {text}"


@pytest.mark.parametrize(("trim", "style"), [("6x9in", LARGE), ("8.5x11in", {})])
def test_every_page_of_lessons_has_a_worked_example_with_its_diagram(trim, style):
    plan = plan_of(print={"trim": trim}, style=style, sections=[{"difficulty": "hard", "count": 4}])
    pages = chapter(plan, "techniques")
    for page in pages:
        examples = sum(isinstance(mark, Text) and mark.text.startswith("Here,") for mark, _, _ in page)
        grids = {(x, y) for mark, x, y in page if isinstance(mark, CellRows)}
        assert examples == len(grids) > 0
    for page in pages[:-1]:
        assert max(y + mark.y for mark, _, y in page if isinstance(mark, Text)) > plan.layout.frame.height / 2


@pytest.mark.parametrize(
    ("name", "rows", "columns"),
    [("pointing", range(3, 6), range(9)), ("naked-triple", range(9), range(3, 6))],
)
def test_an_excerpt_keeps_the_digits_and_numbers_of_the_whole_grid(name, rows, columns):
    example, style = example_of(name, 9), plan_of(style=LARGE).style
    marks = [mark for mark, _, _ in flattened(draw_excerpt(example, style, 20 + 40 * len(columns)))]
    (digits,) = (mark for mark in marks if isinstance(mark, CellRows))
    assert [row.replace(" ", ".") for row in digits.rows] == [
        "".join(example.values[9 * row + column] for column in columns) for row in rows
    ]
    texts = [mark for mark in marks if isinstance(mark, Text)]
    assert [int(mark.text) - 1 for mark in texts if mark.face is Face.LABEL] == [*columns, *rows]
    pencilled = {
        (9 * rows[int(mark.y // digits.cell)] + columns[int(mark.x // digits.cell)], int(mark.text))
        for mark in texts
        if mark.face is not Face.LABEL
    }
    assert {*example.step.pattern, *example.step.eliminations} <= pencilled
    assert all(digit in example.candidates[cell] for cell, digit in pencilled)
    assert draw_excerpt(example_of("x-wing", 9), style, 500) is None


@pytest.mark.parametrize("trim", ["5x8in", "6x9in", "a5"])
def test_large_print_keeps_the_table_of_sums(trim):
    sections = [{"kind": "kakuro", "size": 6, "count": 1}]
    plan = plan_of(print={"trim": trim}, style=LARGE, front_matter=["how-to-play"], sections=sections)
    texts = {mark.text for page in chapter(plan, "rules") for mark, _, _ in page if isinstance(mark, Text)}
    assert {f"{cells} cells" for cells in range(2, 10)} <= texts


def test_the_levels_of_several_kinds_are_a_table():
    sections = [{"kind": kind, "difficulty": "easy", "count": 1} for kind in ("sudoku", "maze")]
    (page,) = chapter(plan_of(front_matter=["levels"], sections=sections), "levels")
    places = {mark.text.split()[0]: (x + mark.x, y + mark.y) for mark, x, y in page if isinstance(mark, Text)}
    for (name, meaning), other in itertools.permutations([("Sudoku", "Scanning"), ("Mazes", "A")]):
        assert places[name] == pytest.approx((places[other[0]][0], places[meaning][1]))
        assert places[meaning][0] == places[other[1]][0] > places[name][0]


def test_the_last_answer_of_a_calendar_comes_before_the_lessons():
    plan = plan_of(
        calendar={"from": "2027-01-01", "until": "2027-01-03"},
        answers={"place": "next"},
        sections=[{"difficulty": "easy", "count": 1}],
    )
    before = kinds_of(plan).index("techniques")
    assert "Answers for January 3, 2027" in texts_on(volume_of(plan), before)


@pytest.mark.parametrize("section", [{"kind": "calcudoku"}, {"variants": ["killer"]}])
def test_the_ring_round_a_found_digit_is_clear_of_its_cages_number(section):
    plan = plan_of(print={"trim": "6x9in"}, sections=[section | {"difficulty": "medium", "count": 1}])
    rings = 0
    for page in chapter(plan, "techniques"):
        texts = [inked(mark, x, y, plan.style) for mark, x, y in page if isinstance(mark, Text)]
        paths = [inked(mark, x, y, plan.style) for mark, x, y in page if isinstance(mark, Path)]
        for ring in (
            each for each in paths if each.mark.stroke is Ink.ACCENT and each.mark.pen is not Pen.CAGE
        ):
            for text in texts:
                baseline = text.bottom - 0.24 * text.mark.size
                above = (
                    ring.left < text.right and text.left < ring.right and text.top < ring.top < baseline + 3
                )
                if above and text.mark.anchor == "start":
                    rings += 1
                    assert baseline < ring.top
    assert rings
