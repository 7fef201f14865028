import datetime

import pytest

from bookgen.graphics.marks import CellRows, Figure, Text
from bookgen.layout.matter.lessons import lesson_blocks
from bookgen.layout.page.flow import Flow
from bookgen.layout.page.page import Box
from bookgen.layout.plan.book import plan_book
from bookgen.puzzles.api.presenter import Lesson
from bookgen.spec.reading.loading import load_spec
from bookgen.spec.resolving import resolve
from tests.support.books import ROOT
from tests.support.pages import flattened, kinds_of, plan_of, problems_of, texts_on, volume_of

KDP = {"printer": "kdp", "trim": "6x9in"}


def easy(count):
    return {"difficulty": "easy", "count": count, "per_page": 1}


@pytest.mark.parametrize(
    ("matter", "order"),
    [
        ({}, ["rules", "puzzles", "techniques", "answers"]),
        ({"front_matter": ["rules", "techniques"]}, ["rules", "techniques", "puzzles", "answers"]),
        ({"back_matter": ["rules"]}, ["puzzles", "answers", "rules", "techniques"]),
        ({"front_matter": ["how-to-play"]}, ["rules", "puzzles", "answers"]),
    ],
)
def test_lessons_go_behind_the_puzzles_unless_they_are_placed(matter, order):
    kinds = dict.fromkeys(kinds_of(plan_of(sections=[{"difficulty": "hard", "count": 8}], **matter)))
    assert [kind for kind in kinds if kind in ("rules", "techniques", "puzzles", "answers")] == order


def test_only_a_long_section_has_an_opener_and_parts_are_numbered_only_if_all_do():
    plan = plan_of(print=KDP, sections=[easy(2), easy(30), {"kind": "match3", "count": 1}])
    (opener,) = (part for part in plan.layout.book.parts if part.kind == "opener")
    assert (opener.section, opener.first_page % 2) == (1, 1)
    assert not any("Part" in text for text in texts_on(volume_of(plan), opener.first_page))


def test_a_book_that_openers_would_have_made_thick_enough_is_still_bound():
    plan = plan_of(print=KDP, sections=[easy(4), easy(4)])
    assert (plan.pages, kinds_of(plan)[-2:]) == (24, ["notes", "blank"])
    assert "at least 24" in problems_of(print=KDP, sections=[easy(4)])[0].cause


def test_large_print_reaches_its_first_puzzle_soon_and_teaches_on_grids_of_one_size():
    plan = plan_book(resolve(load_spec(ROOT / "configs/large-print.yaml"), datetime.date(2027, 1, 3)))
    assert next(plan.places())[0] <= 10
    volume = volume_of(plan)
    pages = [volume.page(page) for page, kind in enumerate(kinds_of(plan), 1) if kind == "techniques"]
    cells = [
        mark.cell for page in pages for mark, _, _ in flattened(page.figure) if isinstance(mark, CellRows)
    ]
    assert len(cells) > 10
    assert max(cells) < 1.05 * min(cells)


def test_a_diagram_stays_with_the_start_of_a_text_that_is_longer_than_a_page():
    frame = plan_of().layout.frame
    diagram = Figure(frame.width * 0.8, 300, [Text("diagram", 0, 10, 10)])
    lesson = Lesson("Title", [f"Paragraph {name}." for name in "ABCDEFGHIJKLMNOPQRST"], lambda _: diagram)
    flow = Flow(Box(0, 0, frame.width, 400), frame.width)
    flow.pour(lesson_blocks(frame, [Lesson("Before", ["Text."]), lesson], 400, alike=False))
    pages = [[mark.text for mark, _, _ in flattened(page.figure)] for page in flow.pages]
    (with_diagram,) = (texts for texts in pages if "diagram" in texts)
    assert with_diagram[:2] == ["Title", "Paragraph A."]
    assert pages[-1][-1] == "Paragraph T."


def test_text_takes_the_whole_measure_once_it_has_passed_its_diagram():
    frame, text = plan_of().layout.frame, " ".join(f"word{n}" for n in range(120))
    lesson = Lesson("Title", [text], lambda width: Figure(width, 60, []))
    (block,) = lesson_blocks(frame, [lesson], 600, alike=False)
    _, *lines = [(mark.text, y) for mark, _, y in flattened(block.figure)]
    assert " ".join(line for line, _ in lines) == text
    assert max(len(line) for line, y in lines if y < 60) < 0.8 * len(lines[-2][0])


def test_large_print_lessons_on_a_small_page_keep_to_their_pages():
    plan = plan_of(print=KDP, style={"large_print": True}, sections=[{"difficulty": "hard", "count": 20}])
    (part,) = (each for each in plan.layout.book.parts if each.kind == "techniques")
    pages = [flattened(part.sheet(index).figure) for index in range(part.pages)]
    illustrated = [any(isinstance(mark, CellRows) for mark, _, _ in page) for page in pages]
    assert all(illustrated[:7])
    assert illustrated.count(False) <= 4


def test_a_short_section_spreads_over_its_page():
    section = {"size": 6, "difficulty": "easy", "count": 2, "symbols": {"word": "PLANET"}}
    style = {"large_print": True, "theme": "playful"}
    plan = plan_of(print={"trim": "letter"}, style=style, sections=[section])
    assert plan.sections[0].puzzles.per_page == 2
