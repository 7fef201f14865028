"""Word searches in print."""

import cProfile
import dataclasses
import itertools
import pstats

import pytest

from bookgen.puzzles.api.section import View
from bookgen.puzzles.wordsearch.kind import WORDSEARCH
from bookgen.puzzles.wordsearch.section import WordSearchSection
from tests.puzzles.test_contract import printed_faults
from tests.support.pages import plan_of, volume_of

LISTS = [{"title": "Ζώα & co", "words": ["piñata", "mother-in-law", "γάτα", "4th of July"]}]


@pytest.mark.parametrize(
    ("view", "change", "told"),
    [
        (View.PUZZLE, lambda puzzle: {"theme": "Other"}, "in its theme"),
        (View.PUZZLE, lambda puzzle: {"words": puzzle.words[1:]}, "in its list"),
        (View.ANSWER, lambda puzzle: {"words": puzzle.words[1:]}, "in its outlines"),
        (View.ANSWER, lambda puzzle: {"message": "Other"}, "in its message"),
    ],
)
def test_all_that_is_printed_is_read_back(view, change, told):
    section = WordSearchSection.model_validate({"lists": LISTS, "message": "Good work"})
    (puzzle,) = WORDSEARCH.generate(section, 1, range(1))
    assert printed_faults(WORDSEARCH, section, view, [puzzle], [puzzle]) == []
    wrong = dataclasses.replace(puzzle, **change(puzzle))
    (fault,) = printed_faults(WORDSEARCH, section, view, [puzzle], [wrong])
    assert told in fault


def calls_to_paint_a_page(lists):
    spellings = ["".join(each) for each in itertools.product("aimw", "bcdf", "ghkl", "nopr")]
    written = [{"title": f"List {at}", "words": spellings[at : at + 3]} for at in range(lists)]
    plan = plan_of(sections=[{"kind": "wordsearch", "lists": written, "count": 1}], front_matter=[])
    volume = volume_of(plan)
    volume.page(1)
    with cProfile.Profile() as profile:
        volume.page(1)
    return pstats.Stats(profile).total_calls


def test_a_page_takes_no_longer_for_the_other_lists_of_its_section():
    assert calls_to_paint_a_page(200) < calls_to_paint_a_page(2) + 100
