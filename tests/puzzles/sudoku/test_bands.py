import itertools
import json
import re
from pathlib import Path

import pytest
from pydantic import ValidationError

import bookgen
from benchmarks.levels import SHAPES, sample
from bookgen.errors import InputError
from bookgen.puzzles.sudoku.options.bands import ENDS, band_of
from bookgen.puzzles.sudoku.options.limits import levels_of
from bookgen.puzzles.sudoku.options.section import SudokuSection
from tests.support.books import make_book, stored
from tests.support.sudoku import is_unique, section


def printed(folder, options):
    text = f"title: T\nfront_matter: []\nanswers: {{place: none}}\nsections: [{{{options}}}]"
    return stored(make_book(folder, text, seed=1))["puzzles"]


def test_every_level_of_every_shape_has_a_band():
    assert sorted(ENDS) == sorted(SHAPES)
    for shape in SHAPES:
        assert len(set(ENDS[shape])) == len(levels_of(*shape))
        assert list(ENDS[shape]) == sorted(ENDS[shape])


@pytest.mark.parametrize(("size", "variants"), [(9, ()), (4, ()), (6, ("jigsaw",))])
def test_each_level_takes_longer_than_the_one_below(size, variants):
    levels = [sample(12, size=size, variants=variants, difficulty=each) for each in levels_of(size, variants)]
    for lower, higher in itertools.pairwise(levels):
        assert max(each.minutes for each in lower) < min(each.minutes for each in higher)


def test_an_easy_killer_reaches_up_to_the_medium_ones_and_is_still_easy():
    easy, medium = (
        sample(count, size=6, variants=("killer",), difficulty=level)
        for count, level in ((40, "easy"), (10, "medium"))
    )
    assert {each.difficulty for each in easy} == {"easy"}
    assert all(map(is_unique, easy))
    assert min(each.minutes for each in medium) < 1.5 * max(each.minutes for each in easy)


@pytest.mark.parametrize(
    ("typed", "band"),
    [
        ("9-14", (9, 14)),
        ([9, 14], (9, 14)),
        (" 2,5 \u2013 4.5 Min", (2.5, 4.5)),
        ("9 to 14 minutes", (9, 14)),
        (10, (9.1, 10)),
        ("20+", (20, 9999)),
        ("Any", None),
    ],
)
def test_a_band_is_read_as_typed_and_as_stored(typed, band):
    wanted = section(minutes=typed)
    assert wanted.band == band
    assert SudokuSection.model_validate(json.loads(wanted.model_dump_json(exclude_none=True))) == wanted


@pytest.mark.parametrize("typed", ["14-9", "soon", 0, "9:30", "-3"])
def test_what_is_no_band_is_refused(typed):
    with pytest.raises((InputError, ValidationError)):
        section(minutes=typed)


def test_the_default_band_and_none_have_the_released_recipe():
    default = SudokuSection.model_validate({"count": 1, "difficulty": "hard"})
    assert default.recipe == section(difficulty="hard").recipe == '{"difficulty": "hard", "kind": "sudoku"}'
    assert section(difficulty="hard", minutes="9-14").recipe != default.recipe


def test_generate_keeps_to_a_band_only_when_asked():
    least, most = band_of(9, (), "hard")
    assert not all(least <= each.minutes <= most for each in bookgen.generate(20, "hard", seed=1))
    assert all(5 <= each.minutes <= 7 for each in bookgen.generate(10, "hard", seed=1, minutes="5-7"))


def test_the_default_band_gives_way_where_clues_leave_too_few(tmp_path):
    puzzles = printed(tmp_path, "size: 6, difficulty: easy, clues: 22-24, count: 3")
    assert len(puzzles) == 3
    assert puzzles[0]["minutes"] < band_of(6, (), "easy")[0]


def test_a_band_that_was_asked_for_never_gives_way(tmp_path):
    with pytest.raises(InputError, match="minutes: 5-9 are too rare"):
        printed(tmp_path, "size: 4, minutes: 5-9, count: 1")


def test_the_manual_has_the_classic_bands():
    manual = (Path(__file__).parents[3] / "docs" / "difficulty.md").read_text("utf-8")
    row = re.search(r"^\| 9x9 \|(.*)\|$", manual, re.MULTILINE)[1]
    assert tuple(map(float, row.split("|"))) == ENDS[9, ()]
