"""A book that cannot be printed is refused with a fix, and the fix works."""

import re

import pytest

from tests.support.pages import EASY, chinese_font, plan_of, problems_of

LARGE_PRINT_JOB = {
    "print": {"printer": "kdp", "trim": "8.5x11in"},
    "style": {"large_print": True},
    "sections": [{"difficulty": "easy", "count": 300}],
}


def test_too_many_pages_are_cured_by_denser_answers():
    (problem,) = problems_of(**LARGE_PRINT_JOB, answers={"per_page": 1})
    assert "at most 590" in problem.cause
    pages = re.search(r"answers.per_page: 4 \((\d+) pages\)", problem.fix)[1]
    assert plan_of(**LARGE_PRINT_JOB, answers={"per_page": 4}).pages == int(pages)


@pytest.mark.parametrize(("count", "verb"), [(4, "raise"), (9000, "lower")])
def test_the_count_that_is_suggested_is_accepted(count, verb):
    printing = {"printer": "kdp", "trim": "6x9in"}
    (problem,) = problems_of(print=printing, sections=[EASY | {"count": count}])
    count, pages = re.search(verb + r" the count to (\d+) \((\d+) pages\)", problem.fix).groups()
    assert plan_of(print=printing, sections=[EASY | {"count": count}]).pages == int(pages)


def test_cream_paper_binds_fewer_pages():
    keys = {"sections": [EASY | {"count": 560, "per_page": 1}], "answers": {"place": "none"}}
    assert plan_of(print={"printer": "kdp"}, **keys).pages > 550
    (problem,) = problems_of(print={"printer": "kdp", "paper": "cream"}, **keys)
    assert "at most 550" in problem.cause


def test_a_trim_that_kdp_lacks_points_to_the_nearest():
    (problem,) = problems_of(print={"printer": "kdp", "trim": "9x12"}, sections=[EASY | {"count": 100}])
    assert problem.key == ("print", "trim")
    assert "trim: a4" in problem.fix


def test_kdp_trims_are_recognised_in_millimetres():
    assert plan_of(print={"printer": "kdp", "trim": "152.4x228.6mm"}, sections=[EASY | {"count": 100}]).pages


def test_an_ingramspark_cover_needs_the_spine():
    keys = {"sections": [EASY | {"count": 100}], "print": {"printer": "ingramspark"}}
    assert plan_of(**keys).spine is None
    assert [problem.key for problem in problems_of(**keys, cover={})] == [("print", "spine")]


def test_an_illegible_density_names_one_that_works():
    keys = {"print": {"trim": "5x8in"}, "style": {"large_print": True}}
    (problem,) = problems_of(**keys, sections=[EASY | {"per_page": 6}])
    assert problem.key == ("sections", 0, "per_page")
    assert plan_of(**keys, sections=[EASY | {"per_page": re.search(r"per_page: (\d+)", problem.fix)[1]}])


def test_an_answer_density_that_no_section_can_take_is_refused():
    (problem,) = problems_of(style={"large_print": True}, print={"trim": "6x9"}, answers={"per_page": 12})
    assert problem.key == ("answers", "per_page")


def test_a_grid_too_large_for_the_page_names_a_trim_that_holds_it():
    sections = [{"variants": ["samurai"], "difficulty": "easy", "count": 1}]
    keys = {"sections": sections, "style": {"large_print": True}}
    problem = problems_of(**keys, print={"trim": "a5"})[0]
    assert "large_print: false" in problem.fix
    assert plan_of(**keys, print={"trim": re.search(r"print.trim: ([\w.]+)", problem.fix)[1]})


def test_all_problems_come_at_once():
    problems = problems_of(
        title="数独",
        cover={"blurb": "Fun 🎉"},
        words={"answers_title": "答案", "notes_title": "x" * 101},
        print={"printer": "kdp", "trim": "a6"},
        sections=[EASY | {"title": "☃", "per_page": 12}],
    )
    assert {problem.key for problem in problems} == {
        ("title",),
        ("cover", "blurb"),
        ("words", "answers_title"),
        ("words", "notes_title"),
        ("print", "trim"),
        ("sections", 0, "title"),
        ("sections", 0, "per_page"),
    }
    title = next(problem for problem in problems if problem.key == ("title",))
    assert "U+6570" in title.cause
    assert "style.fonts" in title.fix


def test_chinese_needs_a_font():
    (problem,) = problems_of(language="zh")
    assert problem.key == ("language",)
    assert plan_of(language="zh", title="数独", style={"fonts": [chinese_font()]})


def test_words_that_overflow_the_title_page_are_refused():
    long = "word " * 60
    problems = problems_of(
        title=long, subtitle=long, author=long, print={"trim": "a6"}, style={"large_print": True}
    )
    assert problems[0].key == ("title",)
