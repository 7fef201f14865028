"""What every registered kind must do."""

import dataclasses
import json
import pickle

import pytest

from bookgen.layout.page.style import BookStyle
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.api.presenter import DrawContext, View
from bookgen.puzzles.api.records import from_fields
from bookgen.puzzles.api.registry import KINDS
from bookgen.render.fonts import Fonts
from bookgen.words import Words


@pytest.fixture(scope="module", params=KINDS)
def sample(request):
    kind = KINDS[request.param]
    section = kind.section_type.model_validate({"count": 2})
    attempts = kind.generate(section, 7, range(12))
    return kind, section, attempts, [puzzle for puzzle in attempts if puzzle]


def test_an_attempt_depends_on_its_seed_and_index_alone(sample):
    kind, section, attempts, puzzles = sample
    restyled = section.model_copy(update={"title": "Other", "count": 9, "per_page": 1})
    assert restyled.recipe == section.recipe
    assert list(kind.generate(restyled, 7, range(5, 9))) == list(attempts[5:9])
    assert not set(kind.generate(section, 8, range(4))) & set(puzzles)


def test_puzzles_differ_and_pass_their_check(sample):
    kind, _, _, puzzles = sample
    assert len({kind.identity(puzzle) for puzzle in puzzles}) == len(puzzles) > 1
    assert kind.faults(puzzles) == [None] * len(puzzles)


def test_the_check_refuses_one_puzzle_with_anothers_answer(sample):
    kind, _, _, (first, second, *_) = sample
    names = [field.name for field in dataclasses.fields(first)]
    mixed = [dataclasses.replace(first, **{name: getattr(second, name)}) for name in names]
    assert any(kind.faults(mixed))


def test_sections_and_puzzles_survive_json_and_pickle(sample):
    kind, section, _, (puzzle, *_) = sample
    assert from_fields(json.loads(json.dumps(to_fields(puzzle)))) == puzzle
    assert kind.section_type.model_validate_json(section.model_dump_json()) == section
    assert pickle.loads(pickle.dumps((section, puzzle))) == (section, puzzle)


@pytest.mark.parametrize("view", View)
def test_a_drawing_fits_the_room_that_was_planned(sample, view):
    kind, section, _, puzzles = sample
    context = DrawContext(BookStyle(Fonts()), Words())
    fit = kind.presenter.fit(section, view, 400, 560, context)
    for puzzle in puzzles:
        figure = kind.presenter.draw(puzzle, section, view, fit, context)
        assert figure.marks
        assert figure.width <= fit.width + 1e-6 <= 400.01
        assert figure.height <= fit.height + 1e-6 <= 560.01
    assert kind.presenter.rules([section], context)
