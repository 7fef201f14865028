"""A book of several kinds teaches what they share once."""

import itertools

import pytest

from bookgen.graphics.fonts import Fonts
from bookgen.layout.matter.lessons import Syllabus
from bookgen.layout.page.style import BookStyle
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.api.registry import KINDS
from bookgen.words import Words

SHARING = ("sudoku", "calcudoku", "futoshiki", "kakuro")


def lessons_of(kind, level):
    section = KINDS[kind].section_type(count=1, difficulty=level)
    return KINDS[kind].presenter.techniques([section], None, DrawContext(BookStyle(Fonts()), Words()))


def taught(**levels):
    syllabus = Syllabus(Words())
    return [syllabus.add(KINDS[kind].presenter, lessons_of(kind, level)) for kind, level in levels.items()]


@pytest.mark.parametrize("kinds", [*itertools.permutations(SHARING, 2)], ids="-".join)
def test_the_second_kind_is_reminded_of_what_the_first_taught(kinds):
    first, (reminder, *second) = taught(**dict.fromkeys(kinds, "hard"))
    assert [each.title for each in first] == [each.title for each in lessons_of(kinds[0], "hard")]
    titles = [each.title for each in first + second]
    for title in ("Naked single", "Naked pair", "Naked triple"):
        assert titles.count(title) == 1
        assert title in reminder.paragraphs[0]
    for each in lessons_of(kinds[1], "hard"):
        assert not each.diagram or each.title in titles
    paragraphs = [text for each in first + second for text in each.paragraphs]
    assert len(set(paragraphs)) == len(paragraphs)


def test_what_the_first_kind_did_not_need_or_means_otherwise_is_still_taught():
    _, futoshiki, kakuro = taught(calcudoku="easy", futoshiki="hard", kakuro="hard")
    assert "Hidden pair" in [each.title for each in futoshiki]
    assert {"Last cell", "Hidden pair"} <= {each.title for each in kakuro}
