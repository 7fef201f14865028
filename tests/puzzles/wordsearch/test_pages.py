"""Word searches in print."""

import dataclasses

import pytest

from bookgen.puzzles.api.section import View
from bookgen.puzzles.wordsearch.kind import WORDSEARCH
from bookgen.puzzles.wordsearch.section import WordSearchSection
from tests.puzzles.test_contract import printed_faults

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
