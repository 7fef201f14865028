"""Page counts, densities and the order of the parts."""

import itertools

import pytest

from bookgen.graphics.marks import INCH, MM
from bookgen.layout.plan.printers import MAX_BLANKS_IN_A_ROW
from tests.support.pages import EASY, kinds_of, plan_of

KDP_6X9 = {"printer": "kdp", "trim": "6x9in"}
SAMURAI = {"variants": ["samurai"], "difficulty": "easy", "count": 2}


def easy(count, **options):
    return {"difficulty": "easy", "count": count, **options}


@pytest.mark.parametrize(("trim", "per_page"), [("letter", 4), ("a4", 4), ("6x9in", 2), ("a5", 2), ("a6", 1)])
def test_the_default_density_leaves_room_to_write(trim, per_page):
    puzzles = plan_of(print={"trim": trim}).sections[0].puzzles
    assert puzzles.per_page == per_page
    assert puzzles.fit.cell >= 9 * MM


def test_a_short_section_is_set_larger_rather_than_leave_its_page_half_empty():
    assert [each.puzzles.per_page for each in plan_of(sections=[easy(1), easy(2), easy(3)]).sections] == [
        1,
        2,
        4,
    ]


def test_the_answer_density_is_lowered_only_for_sections_that_cannot_take_it():
    plan = plan_of(sections=[EASY, SAMURAI, easy(3, answers_per_page=2)], answers={"per_page": 12})
    classic, samurai, own = (each.answers.per_page for each in plan.sections)
    assert (classic, own) == (12, 2)
    assert samurai < 12


def test_a_small_home_book_has_no_padding():
    kinds = kinds_of(plan_of(sections=[EASY, easy(8)]))
    assert kinds[0] == "title"
    assert not {"blank", "opener", "contents", "copyright", "notes"} & set(kinds)


def test_a_handout_is_one_page_even_from_several_sections():
    sections = [easy(2), {"difficulty": "medium", "count": 2}]
    plan = plan_of(front_matter=[], sections=sections, answers={"place": "separate"})
    assert (plan.pages, plan.answer_pages) == (1, 1)
    assert list(plan.places()) == [(1, 1)] * 4


def test_answers_run_on_from_one_section_to_the_next():
    plan = plan_of(sections=[easy(5), easy(5), easy(5)], answers={"per_page": 6})
    pages = [answer for _, answer in plan.places()]
    assert [len(list(group)) for _, group in itertools.groupby(pages)] == [6, 6, 3]


@pytest.mark.parametrize(
    ("place", "order"),
    [
        ("back", ["puzzles", "puzzles", "hints", "answers"]),
        ("section", ["puzzles", "hints", "answers"] * 2),
        ("separate", ["puzzles", "puzzles", "hints"]),
        ("none", ["puzzles", "puzzles", "hints"]),
    ],
)
def test_hints_and_answers_go_where_they_are_asked_for(place, order):
    plan = plan_of(front_matter=["title"], sections=[EASY, EASY], hints=True, answers={"place": place})
    assert [part.kind for part in plan.layout.book.parts] == ["title", *order]
    assert bool(plan.answer_pages) == (place == "separate")
    assert all((answer is None) == (place == "none") for _, answer in plan.places())


def test_plain_shuffles_have_no_answers():
    plan = plan_of(sections=[{"kind": "klondike", "winnable": False, "count": 2}])
    assert "answers" not in kinds_of(plan)


@pytest.mark.parametrize("printer", ["kdp", "ingramspark", "lulu"])
@pytest.mark.parametrize("count", range(40, 44))
def test_a_shop_gets_an_even_count_with_openers_on_the_right(printer, count):
    plan = plan_of(
        style={"openers": True},
        print={"printer": printer, "trim": "6x9in"},
        sections=[easy(count), easy(21)],
        dedication="For Jo",
    )
    kinds = kinds_of(plan)
    assert len(kinds) == plan.pages
    assert plan.pages % 2 == 0
    assert kinds.count("opener") == 3
    assert all(page % 2 for page, kind in enumerate(kinds, 1) if kind in ("opener", "title", "dedication"))
    assert kinds[1] == "copyright"
    assert printer != "ingramspark" or kinds[-1] == "blank"
    blanks = [len(list(run)) for kind, run in itertools.groupby(kinds) if kind == "blank"]
    assert max(blanks, default=0) <= MAX_BLANKS_IN_A_ROW


@pytest.mark.parametrize("count", range(1, 10))
def test_a_booklet_fills_its_sheets_and_shows_no_answers_on_the_back(count):
    kinds = kinds_of(plan_of(print={"trim": "a5", "booklet": True}, sections=[easy(count, per_page=1)]))
    assert len(kinds) % 4 == 0
    assert kinds[-1] == "blank"


def test_front_matter_keeps_its_order_and_leaves_out_what_has_no_text():
    kinds = kinds_of(plan_of(front_matter=["contents", "dedication", "title", "introduction"]))
    assert kinds[:3] == ["contents", "title", "puzzles"]


def test_a_dedication_is_printed_though_the_front_matter_does_not_list_it():
    kinds = kinds_of(plan_of(front_matter=["title", "copyright", "contents"], dedication="For Jo"))
    assert kinds[:4] == ["title", "copyright", "dedication", "contents"]


def test_kdp_spine_and_gutter_match_the_worked_example():
    plan = plan_of(
        print={"printer": "kdp", "trim": "8.5x11in"},
        front_matter=[],
        sections=[easy(379, per_page=1)],
        answers={"place": "none"},
    )
    assert (plan.pages, plan.gutter / INCH, round(plan.spine / INCH, 3)) == (380, 0.625, 0.856)


@pytest.mark.parametrize(
    ("printing", "color", "inches"),
    [
        ({"printer": "kdp", "paper": "cream"}, False, lambda pages: pages * 0.0025),
        ({"printer": "kdp"}, True, lambda pages: pages * 0.002347),
        ({"printer": "lulu"}, False, lambda pages: pages / 444 + 0.06),
        ({"printer": "ingramspark", "spine": "12.7 mm"}, False, lambda pages: 0.5),
    ],
)
def test_spines(printing, color, inches):
    plan = plan_of(print=printing, style={"color": color}, sections=[easy(200)])
    assert plan.spine / INCH == pytest.approx(inches(plan.pages))


def test_the_largest_book_is_planned_as_a_few_parts():
    plan = plan_of(sections=[easy(200_000, per_page=4)], front_matter=["title"], answers={"per_page": 10})
    assert [part.pages for part in plan.layout.book.parts] == [1, 50_000, 20_000]
