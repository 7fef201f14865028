"""The lessons on just the techniques that a book needs, each on the grid where its reader first meets it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bookgen.puzzles.api.presenter import DrawContext, Lesson
from bookgen.puzzles.sudoku.draw.excerpt import draw_excerpt
from bookgen.puzzles.sudoku.draw.glyphs import spoken
from bookgen.puzzles.sudoku.draw.position import draw_position
from bookgen.puzzles.sudoku.explain.lessons import example_of, lesson, techniques_for
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import Sudoku
from bookgen.puzzles.sudoku.scale import LADDER, Technique
from bookgen.puzzles.sudoku.steps import Example

_LARGE_TYPE, _SMALL_SIZE = 12, 6
"""In such type, a page has room for sums and pencil marks together only in such a grid."""


def techniques_of(section: SudokuSection) -> tuple[Technique, ...]:
    """The most that a puzzle of the section can need."""
    level = None if section.difficulty == "any" else section.difficulty
    return techniques_for(section.size, section.variants, level, section.technique)


def unrated(sections: Sequence[SudokuSection], listed: Sequence[Sudoku] | None) -> list[SudokuSection]:
    """The sections that are known only by their options."""
    return [section for section in sections if section.source is None or listed is None]


def technique_lessons(
    sections: Sequence[SudokuSection], listed: Sequence[Sudoku] | None, context: DrawContext
) -> list[Lesson]:
    """From the simplest up. Notation and pencil marks are explained just before they are first used."""
    first: dict[Technique, SudokuSection] = {}
    for section in sections:
        for technique in _needs(section, listed):
            first.setdefault(technique, section)
    taught = [(_example(each.name, at, context), at) for each in LADDER if (at := first.get(each))]
    lessons = [_lesson(example, section, context) for example, section in taught]
    pencilled = [index for index, (example, _) in enumerate(taught) if example.needs_pencil_marks]
    if pencilled:
        lessons.insert(
            pencilled[0], _legend([example for example, _ in taught], taught[pencilled[0]][1], context)
        )
    return lessons


def _needs(section: SudokuSection, listed: Sequence[Sudoku] | None) -> Sequence[Technique]:
    if section.source is None or listed is None:
        # A plain 4x4 always has a single in a box.
        boxes_suffice = (section.size, section.variants) == (4, ())
        return [
            each
            for each in techniques_of(section)
            if not (boxes_suffice and each.name == "hidden-single-line")
        ]
    shape = (section.size, section.variants)
    return techniques_for(
        *shape,
        ratings=[each.rating for each in listed if each.rating and (each.size, each.variants) == shape],
    )


def _example(name: str, section: SudokuSection, context: DrawContext) -> Example:
    example = example_of(name, section.size, section.variants)
    if example.grid.cages and example.needs_pencil_marks and context.style.min_type >= _LARGE_TYPE:
        return example_of(name, min(section.size, _SMALL_SIZE), section.variants)
    return example


def _lesson(example: Example, section: SudokuSection, context: DrawContext) -> Lesson:
    # Pencil marks are digits, and another size has another set of symbols.
    own = example.grid.size == section.size and not example.needs_pencil_marks
    symbols = section.symbols if own else "digits"
    names = spoken(example.grid.size, symbols, context.words)
    title, text, caption = lesson(example, section.size, context.words, names)
    return Lesson(
        title,
        [text],
        partial(draw_position, example, context.style, symbols=symbols),
        caption,
        example.step.technique,
        partial(draw_excerpt, example, context.style),
    )


def _legend(examples: Sequence[Example], section: SudokuSection, context: DrawContext) -> Lesson:
    """With a house that is pencilled in, and has no pattern marked."""
    words, pair = context.words, example_of("naked-pair", section.size)
    paragraphs = [words("technique_notation"), words("sudoku_diagrams_marks")]
    if any(each.step.links for each in examples):
        paragraphs.append(words("sudoku_diagrams_links"))
    plain = replace(pair, step=replace(pair.step, cells=(), pattern=(), eliminations=()))
    diagram, excerpt = (partial(draw, plain, context.style) for draw in (draw_position, draw_excerpt))
    return Lesson(
        words("sudoku_pencil_marks"),
        paragraphs,
        diagram,
        words("sudoku_pencil_marks_example"),
        compact=excerpt,
    )
