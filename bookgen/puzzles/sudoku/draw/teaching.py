"""The lessons on just the techniques that a book needs."""

from collections.abc import Sequence
from functools import partial

from bookgen.puzzles.api.presenter import DrawContext, Lesson
from bookgen.puzzles.sudoku.draw.position import draw_position
from bookgen.puzzles.sudoku.explain.lessons import lesson, techniques_for
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import Sudoku
from bookgen.puzzles.sudoku.scale import LADDER, Technique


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
    """From the simplest up, after a word on how to read the diagrams."""
    needed = {technique for section in unrated(sections, listed) for technique in techniques_of(section)}
    for size, variants, rating in {(each.size, each.variants, each.rating) for each in listed or ()}:
        needed.update(techniques_for(size, variants, ratings=[rating] if rating else []))

    words = context.words
    taught = [lesson(technique.name, words) for technique in LADDER if technique in needed]
    legend = [words("technique_notation"), words("sudoku_diagrams_text")]
    if any(each.example.needs_pencil_marks for each in taught):
        legend.append(words("sudoku_diagrams_marks"))
    if any(each.example.step.links for each in taught):
        legend.append(words("sudoku_diagrams_links"))
    return [
        Lesson(words("sudoku_diagrams"), legend),
        *(
            Lesson(title, [text], partial(draw_position, example, context.style), caption)
            for title, text, caption, example in taught
        ),
    ]
