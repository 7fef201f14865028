"""A fill-in: its words stand in rows by length, with the starters struck out."""

import functools
import itertools
import math
from collections.abc import Collection, Sequence

from bookgen.graphics.marks import Face, Figure, Ink, Mark, Path, Pen, Style, Text, polyline
from bookgen.graphics.text import ASCENT, LINE
from bookgen.puzzles.api.grade import LEVELS
from bookgen.puzzles.api.presenter import Caption, CoverInfo, DrawContext, Lesson
from bookgen.puzzles.crossword.draw import grid
from bookgen.puzzles.crossword.draw.presenter import PlacedPresenter
from bookgen.puzzles.crossword.models import Entry, FillIn, by_length, given_rows, grid_of
from bookgen.puzzles.crossword.sections import LEVEL_SIZES, FillInSection, Level
from bookgen.puzzles.wordlists.models import WordList
from bookgen.words import Words

# As shares of the type size.
_WORD_GAP, _GROUP_GAP = 1.0, 0.25
_NARROW = 24
"""In less width, as in large print on a small page, a length is given as a bare number."""


class FillInPresenter(PlacedPresenter[FillInSection, FillIn]):
    text_name = "words"

    def heading(self, section: FillInSection, words: Words) -> str:
        if not section.level:
            return words("crossword_fill_title")
        return words("crossword_fill_heading", level=words(f"level_{section.level}"))

    def caption(self, puzzle: FillIn, section: FillInSection, words: Words) -> Caption:
        return Caption(puzzle.theme or words("crossword_fill_title"), _stars(section.level))

    def cover_info(self, section: FillInSection, words: Words) -> CoverInfo:
        name = words("crossword_fill_title")
        return CoverInfo(name, name, words("crossword_fill_promise"))

    def levels(
        self, sections: Sequence[FillInSection], words: Words, listed: Sequence[FillIn] | None = None
    ) -> list[tuple[Caption, str]]:
        return [
            (Caption(words(f"level_{level}"), _stars(level)), words(f"crossword_fill_{level}"))
            for level in LEVEL_SIZES
            if any(section.level == level for section in sections)
        ]

    def rules(self, sections: Sequence[FillInSection], context: DrawContext) -> list[Lesson]:
        words = context.words
        paragraphs = [words("crossword_fill_rules"), words("crossword_fill_tips")]
        across, first, second = words("crossword_fill_example").split()
        entries = (Entry(across, 0, 0, "across"), Entry(first, 0, 0, "down"), Entry(second, 0, 3, "down"))
        example = FillIn(theme="", grid=grid_of(entries), entries=entries, starters=())
        return [
            Lesson(
                words("crossword_fill_title"), paragraphs, functools.partial(self.example, example, context)
            )
        ]

    def inscriptions(self, puzzle: FillIn, cell: float, style: Style) -> list[Mark]:
        return grid.letters(given_rows(puzzle.grid, puzzle.given, " "), cell, Face.GIVEN, Ink.TEXT, style)

    def text(self, puzzle: FillIn, width: float, size: float, context: DrawContext) -> Figure:
        return _word_rows(puzzle.words, {entry.letters for entry in puzzle.given}, width, size, context)

    def text_height(
        self, section: FillInSection, listed: WordList, width: float, size: float, context: DrawContext
    ) -> float:
        side, most = section.side(listed), section.words or len(listed.words)
        fitting = by_length(word for word in map(section.letters, listed.words) if len(word) <= side)
        if not fitting:
            return 0.0
        figure = _word_rows(fitting, (), width, size, context)
        return min(figure.height, most * (LINE + _GROUP_GAP) * size) if figure.width <= width else math.inf


def _stars(level: Level | None) -> int:
    return LEVELS.index(level) + 1 if level else 0


def _word_rows(
    listed: Sequence[str], struck: Collection[str], width: float, size: float, context: DrawContext
) -> Figure:
    """Any fewer words take no more room. It is too wide only if one word is."""
    style, gap = context.style, _WORD_GAP * size
    groups = [(length, list(group)) for length, group in itertools.groupby(listed, len)]
    labels = {
        length: str(length) if width < _NARROW * size else context.words("crossword_letters", count=length)
        for length, _ in groups
    }
    gutter = max(style.text_width(label, Face.STRONG, size) for label in labels.values())
    marks: list[Mark] = []
    top, right = 0.0, 0.0
    for length, group in groups:
        marks.append(Text(labels[length], gutter, top + ASCENT * size, size, Face.STRONG, Ink.ACCENT, "end"))
        widths = [style.text_width(word, Face.LABEL, size) for word in group]
        pitch = max(widths) + gap
        across = max(int((width - gutter) / pitch), 1)
        for at, (word, wide) in enumerate(zip(group, widths, strict=True)):
            x, y = gutter + gap + at % across * pitch, top + (at // across * LINE + ASCENT) * size
            marks.append(Text(word, x, y, size))
            if word in struck:
                marks.append(Path((polyline((x, y - 0.33 * size), (x + wide, y - 0.33 * size)),), Pen.CELL))
            right = max(right, x + wide)
        top += (math.ceil(len(group) / across) * LINE + _GROUP_GAP) * size
    return Figure(right, top - _GROUP_GAP * size, marks)
