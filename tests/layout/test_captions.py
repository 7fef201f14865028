from bookgen.layout.page.captions import Strip, level_meter
from bookgen.puzzles.api.presenter import Caption
from bookgen.puzzles.api.section import View
from tests.support.pages import plan_of


def test_an_answer_keeps_a_short_label_where_its_section_has_one_that_is_too_long():
    frame, long = plan_of().layout.frame, "A very long name for a theme of words"
    strip = Strip.planned(frame, View.ANSWER, 120, long, ["p. 88"])
    assert [mark.text for mark in strip.heading(7, Caption("Birds"), ["p. 9"])] == ["7", "p. 9", "Birds"]
    assert [mark.text for mark in strip.heading(7, Caption(long), ["p. 9"])] == ["7", "p. 9"]


def test_the_books_of_a_week_share_one_scale_of_levels():
    def meter(level, stars):
        sections = [{"difficulty": "easy", "count": 1}, {"difficulty": level, "count": 1, "days": ["sun"]}]
        return level_meter(plan_of(sections=sections).layout.frame, stars, 10).marks

    assert meter("medium", 2) == meter("expert", 2)
    assert meter("medium", 3) != meter("expert", 5)
