"""The page: nothing overlaps or leaves its room, and what is misprinted is found."""

import dataclasses
import itertools

import pytest

from bookgen.graphics.fonts import Fonts
from bookgen.graphics.marks import Text
from bookgen.layout.page.style import BookStyle
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.api.section import View
from bookgen.puzzles.crossword.kinds import CROSSWORD, FILL_IN
from bookgen.words import Words
from tests.puzzles.test_contract import printed_faults
from tests.support.pages import flattened, inked, plan_of, samples

WORDS = ["planet", "orbit", "comet", "star", "rocket", "meteor", "crater", "saturn", "earth", "moon"]
CLUES = ["12", "Down", "<b>&amp;</b> {count}", "word " * 40, "1 Across (5) again", *["Short"] * 5]
AWKWARD = {"lists": [{"title": "Space", "words": WORDS, "clues": CLUES}]}


def section_of(kind, **options):
    return kind.section_type.model_validate({"count": 2, **options})


@pytest.mark.parametrize(
    ("kind", "options", "width", "height", "min_type"),
    [
        (FILL_IN, {"difficulty": "hard", "language": "de"}, 330, 480, 7),
        (FILL_IN, {"language": "fr"}, 340, 540, 16),
        (CROSSWORD, {}, 330, 480, 7),
        (CROSSWORD, {}, 520, 660, 16),
        (CROSSWORD, AWKWARD, 330, 480, 7),
        (CROSSWORD, {"words": 8}, 240, 330, 7),
    ],
)
def test_text_keeps_apart_and_within_the_plan(kind, options, width, height, min_type):
    section, style = section_of(kind, **options), BookStyle(Fonts(), min_type=min_type)
    context = DrawContext(style, Words(section.language))
    fit = kind.presenter.fit(section, View.PUZZLE, width, height, context)
    for puzzle in samples(section, 8):
        figure = kind.presenter.draw(puzzle, section, View.PUZZLE, fit, context)
        texts = [inked(mark, x, y, style) for mark, x, y in flattened(figure) if isinstance(mark, Text)]
        assert figure.height <= fit.height + 1e-6 <= height + 0.01
        assert all(each.left >= -0.01 and each.right <= width + 0.01 for each in texts)
        assert all(each.bottom <= figure.height and each.mark.size >= min_type for each in texts)
        assert not any(one.overlaps(other) for one, other in itertools.combinations(texts, 2))


@pytest.mark.parametrize(("kind", "trim"), [("fill-in", "6x9in"), ("crossword", "letter")])
def test_the_defaults_fit_in_large_print(kind, trim):
    plan = plan_of(sections=[{"kind": kind, "count": 2}], print={"trim": trim}, style={"large_print": True})
    assert len(list(plan.places())) == 2


def test_awkward_clues_read_back_and_a_changed_one_is_found():
    section = section_of(CROSSWORD, **AWKWARD)
    puzzles = first, second = samples(section)
    assert printed_faults(CROSSWORD, section, View.PUZZLE, puzzles, puzzles) == []
    entries = (dataclasses.replace(first.entries[0], clue="Another"), *first.entries[1:])
    claimed = [dataclasses.replace(first, entries=entries), second]
    (fault,) = printed_faults(CROSSWORD, section, View.PUZZLE, puzzles, claimed)
    assert "in its clues" in fault


def test_a_starter_that_is_not_printed_is_found():
    section = section_of(FILL_IN, themes="birds")
    bare, claimed = (
        [dataclasses.replace(each, starters=given) for each in samples(section)] for given in ((), (3,))
    )
    assert printed_faults(FILL_IN, section, View.PUZZLE, claimed, claimed) == []
    faults = " ".join(printed_faults(FILL_IN, section, View.PUZZLE, bare, claimed))
    assert "in its grid" in faults
    assert "in its struck words" in faults
