from typing import get_args

import pytest

from bookgen.errors import InputError
from bookgen.graphics.fonts import Fonts
from bookgen.graphics.marks import MM, CellRows, Ink, Path, Pen, Text
from bookgen.layout.page.style import BookStyle
from bookgen.puzzles.api.presenter import Caption, DrawContext
from bookgen.puzzles.api.section import View
from bookgen.puzzles.sudoku.draw.illustrations import size_sample, variant_sample
from bookgen.puzzles.sudoku.draw.position import draw_position
from bookgen.puzzles.sudoku.draw.presenter import SudokuPresenter
from bookgen.puzzles.sudoku.explain.lessons import example_of
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.scale import TECHNIQUES
from bookgen.puzzles.sudoku.shape import BOXES
from bookgen.words import Language, Words
from tests.support import sat
from tests.support.boards import SHAPES, flattened, ink_outside, shape_id, sketch

PRESENTER = SudokuPresenter()
WORDS = Words("en")
PLAIN = DrawContext(BookStyle(Fonts()), WORDS)
LARGE = DrawContext(BookStyle(Fonts(), large_print=True, min_type=16), WORDS)


def section(size=9, variants=(), **options):
    """Not validated: drawing does not depend on what the generator can reach."""
    return SudokuSection.model_construct(
        count=1, size=size, variants=variants, **{"difficulty": "easy"} | options
    )


def type_sizes(figure):
    return [mark.size for mark, _, _ in flattened(figure) if isinstance(mark, Text | CellRows)]


@pytest.mark.parametrize(
    ("options", "language", "heading"),
    [
        ({}, "en", "Easy Sudoku"),
        ({"size": 6, "variants": ("killer",)}, "en", "Easy 6×6 Killer Sudoku"),
        ({"technique": "x-wing"}, "en", "Sudoku: X-wing"),
        ({"size": 16, "difficulty": "any"}, "en", "16×16 Sudoku"),
        ({}, "de", "Sudoku: Leicht"),
        ({"variants": ("diagonal", "killer")}, "de", "Diagonal-Killer-Sudoku: Leicht"),
        ({"variants": ("killer",)}, "zh", "杀手数独：简单"),
    ],
)
def test_headings(options, language, heading):
    assert PRESENTER.heading(section(**options), Words(language)) == heading


def test_a_caption_gives_the_puzzles_own_level_and_fits_the_room_kept_for_it():
    mixed = section(9, ("hyper",), difficulty="any")
    caption = PRESENTER.caption(sketch(9, ("hyper",), difficulty="beginner"), mixed, WORDS)
    assert caption == Caption("Beginner · Hyper", 1, 5)
    assert len(PRESENTER.longest_label(mixed, WORDS)) >= len(caption.label)


def test_only_the_books_levels_are_explained():
    levels = PRESENTER.levels([section(difficulty="hard"), section(), section(6)], WORDS)
    assert [caption.label for caption, _ in levels] == ["Easy", "Hard"]


@pytest.mark.parametrize("size", [4, 9, 16])
@pytest.mark.parametrize("room", [(480, 300), (300, 480)])
def test_shapes_and_their_key_fill_the_room_and_stay_in_it(size, room):
    shapes, puzzle = section(size, symbols="shapes"), sketch(size)
    fit = PRESENTER.fit(shapes, View.PUZZLE, *room, PLAIN)
    figure = PRESENTER.draw(puzzle, shapes, View.PUZZLE, fit, PLAIN)
    assert (figure.width, figure.height) == pytest.approx(fit[:2])
    assert 0.99 < max(fit.width / room[0], fit.height / room[1]) < 1 + 1e-9
    assert not ink_outside(figure, PLAIN.style)
    assert not type_sizes(figure)
    key = {mark.contours for mark, _, y in flattened(figure) if y > fit.width + 0.2 * fit.cell}
    assert len(key) == size


def test_letters_stand_for_digits_in_the_grid_and_in_hints():
    letters, puzzle = section(12, symbols="letters"), sketch(12)
    figure = PRESENTER.draw(
        puzzle, letters, View.PUZZLE, PRESENTER.fit(letters, View.PUZZLE, 400, 400, PLAIN), PLAIN
    )
    (rows,) = [mark.rows for mark in figure.marks if isinstance(mark, CellRows)]
    assert "".join(rows) == puzzle.givens.translate(str.maketrans(".123456789ABC", " ABCDEFGHIJKL"))
    assert " A " in PRESENTER.hints(puzzle, letters, WORDS)[0].nudge


def test_comfort_takes_nine_millimetres_and_more_in_large_print():
    def comfortable(cell, context):
        return PRESENTER.fit(section(), View.PUZZLE, 9 * cell * MM + 3, 999, context).comfortable

    assert [comfortable(8.9, PLAIN), comfortable(9, PLAIN)] == [False, True]
    assert [comfortable(12, LARGE), comfortable(14, LARGE)] == [False, True]


@pytest.mark.parametrize(
    ("variants", "view", "context", "cause"),
    [
        (("samurai",), View.PUZZLE, PLAIN, "3.3 mm wide, too small to write in"),
        (("killer",), View.ANSWER, LARGE, "too small for a cage's sum and a digit in 16 pt type"),
    ],
)
def test_a_room_that_is_too_small_is_refused_with_the_reason(variants, view, context, cause):
    with pytest.raises(InputError, match=cause):
        PRESENTER.fit(section(9, variants), view, 200, 200, context)


def test_the_rules_cover_just_what_the_book_has():
    def titles(*sections):
        return [lesson.title for lesson in PRESENTER.rules(sections, PLAIN)]

    assert titles(section(), section(difficulty="hard")) == ["Sudoku"]
    assert titles(section(6), section(9, ("killer",))) == ["6×6 Sudoku", "9×9 Sudoku", "Killer Sudoku"]
    assert titles(section(9, ("diagonal", "jigsaw"))) == ["Jigsaw Sudoku", "Diagonal Sudoku"]
    (rule,) = PRESENTER.rules([section(12), section(12, symbols="letters")], PLAIN)
    for phrase in ("the letters A to C", "3×4 cells", "the letters A to L"):
        assert phrase in " ".join(rule.paragraphs)


@pytest.mark.parametrize("shape", SHAPES, ids=shape_id)
def test_every_rule_is_illustrated_even_in_large_print(shape):
    # A killer's rules show its own size, and twelve cells with sums need more than half of a small page.
    for context, width in ((PLAIN, 210 if shape == (12, ("killer",)) else 180), (LARGE, 400)):
        for lesson in PRESENTER.rules([section(*shape)], context):
            figure = lesson.diagram(width)
            assert figure.width <= width + 1e-9
            assert all(size >= context.style.min_type for size in type_sizes(figure))


@pytest.mark.parametrize(
    "sample",
    [
        *(size_sample(size) for size in BOXES if size <= 12),
        *(variant_sample(variant, 9) for variant in ("diagonal", "hyper", "disjoint")),
        *(variant_sample(variant, size) for variant in ("jigsaw", "killer") for size in (4, 6, 8, 9)),
    ],
)
def test_the_pictures_in_the_rules_obey_them(sample):
    grid = sample.grid
    fields = {"size": grid.size, "variants": grid.variants, "regions": grid.regions}
    cages = [{"sum": cage.sum, "cells": cage.cells} for cage in grid.cages or ()]
    assert sat.solutions({**fields, "cages": cages, "givens": sample.solution or grid.givens}, 1)


@pytest.mark.parametrize("language", get_args(Language))
def test_every_text_is_filled_in_every_language(language):
    context = DrawContext(PLAIN.style, Words(language))
    sections = [section(*shape, difficulty="any") for shape in SHAPES] + [section(symbols="shapes")]
    lessons = PRESENTER.rules(sections, context) + PRESENTER.techniques(sections, None, context)
    texts = [text for lesson in lessons for text in (lesson.title + lesson.caption, *lesson.paragraphs)]
    texts += [hint.nudge for each in sections for hint in PRESENTER.hint_room(each, context.words).samples]
    assert all(text and "{" not in text for text in texts)


def test_techniques_follow_the_level_or_the_puzzles_from_a_file():
    def taught(one, listed=None):
        return {lesson.title for lesson in PRESENTER.techniques([one], listed, PLAIN)}

    easy, hard = taught(section()), taught(section(difficulty="hard"))
    assert easy < hard
    assert "X-wing" in hard - easy
    imported = section(difficulty="any", source="puzzles.txt")
    assert taught(imported, [sketch(rating=1.5)]) == easy
    assert taught(imported) > hard


@pytest.mark.parametrize("name", TECHNIQUES)
def test_a_lessons_diagram_fits_a_small_book_and_marks_its_step(name):
    example = example_of(name)
    figure = draw_position(example, PLAIN.style, 330)
    assert figure.width <= 330 + 1e-9
    assert min(type_sizes(figure)) >= PLAIN.style.min_type
    assert not ink_outside(figure, PLAIN.style)
    marks = [mark for mark, _, _ in flattened(figure)]
    drawn = [mark.contours[0] for mark in marks if isinstance(mark, Path) and mark.pen is Pen.OUTLINE]
    struck = [contour for contour in drawn if not contour.closed]
    if example.needs_pencil_marks:
        assert len(struck) == len(example.step.eliminations) > 0
    else:
        assert any(isinstance(mark, Path) and mark.fill is Ink.PAPER for mark in marks), "the ring"
    assert draw_position(example, PLAIN.style, 50) is None
