"""A fill-in: its words stand in rows by length, with the starters struck out."""

import functools
import itertools
import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from bookgen.graphics.marks import Face, Figure, Ink, Mark, Path, Pen, Style, Text, polyline
from bookgen.graphics.text import ASCENT, LINE
from bookgen.puzzles.api.grade import level_name, stars_of
from bookgen.puzzles.api.presenter import Caption, CoverInfo, DrawContext, Lesson
from bookgen.puzzles.crossword.draw import grid
from bookgen.puzzles.crossword.draw.presenter import PlacedPresenter
from bookgen.puzzles.crossword.models import Entry, FillIn, by_length, given_rows, grid_of
from bookgen.puzzles.crossword.sections import LEVEL_SIZES, FillInSection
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
        return words("crossword_fill_heading", level=level_name(section.level, words))

    def caption(self, puzzle: FillIn, section: FillInSection, words: Words) -> Caption:
        return Caption(
            puzzle.theme or words("crossword_fill_title"), stars_of(section.level) if section.level else 0
        )

    def cover_info(self, section: FillInSection, words: Words) -> CoverInfo:
        name = words("crossword_fill_title")
        return CoverInfo(name, name, words("crossword_fill_promise"))

    def levels(
        self, sections: Sequence[FillInSection], words: Words, listed: Sequence[FillIn] | None = None
    ) -> list[tuple[Caption, str]]:
        return [
            (Caption.of_level(level, words), words(f"crossword_fill_{level}"))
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
        return _Table(puzzle.words, width, size, context).figure({entry.letters for entry in puzzle.given})

    def text_height(
        self, section: FillInSection, listed: WordList, width: float, size: float, context: DrawContext
    ) -> float:
        side, (_, most) = section.side(listed), section.entries(listed)
        fitting = by_length(word for word in map(section.letters, listed.words) if len(word) <= side)
        table = _Table(fitting, width, size, context)
        if not all(group.across for group in table.groups):
            return math.inf
        # A length's first line may hold one word, and each further line takes a full one before it.
        further = [each.across for each in table.groups for _ in range(each.lines - 1)]
        costs = itertools.accumulate([1] * len(table.groups) + sorted(further))
        lines = sum(cost <= most for cost in costs)
        return lines * LINE * size + (min(len(table.groups), most) - 1) * table.group_gap


class _Group(NamedTuple):
    """The words of one length."""

    label: str
    words: Sequence[str]
    pitch: float
    across: int
    """How many a line has room for."""

    @property
    def lines(self) -> int:
        return math.ceil(len(self.words) / max(self.across, 1))


class _Table:
    """With fewer words, no line holds fewer."""

    def __init__(self, listed: Sequence[str], width: float, size: float, context: DrawContext) -> None:
        style, is_narrow = context.style, width < _NARROW * size
        self._style, self._size = style, size
        self.group_gap = 0.0 if is_narrow else _GROUP_GAP * size
        labelled = {
            str(length) if is_narrow else context.words("crossword_letters", count=length): list(words)
            for length, words in itertools.groupby(listed, len)
        }
        self._gutter = max((style.text_width(label, Face.STRONG, size) for label in labelled), default=0.0)
        self.groups = []
        for label, words in labelled.items():
            pitch = max(style.text_width(word, Face.LABEL, size) for word in words) + _WORD_GAP * size
            self.groups.append(_Group(label, words, pitch, int(max(width - self._gutter, 0) / pitch)))

    def figure(self, struck: Collection[str]) -> Figure:
        size, gutter, top, right = self._size, self._gutter, 0.0, 0.0
        marks: list[Mark] = []
        for group in self.groups:
            marks.append(Text(group.label, gutter, top + ASCENT * size, size, Face.STRONG, Ink.ACCENT, "end"))
            for at, word in enumerate(group.words):
                line, column = divmod(at, max(group.across, 1))
                x, y = gutter + _WORD_GAP * size + column * group.pitch, top + (line * LINE + ASCENT) * size
                end, middle = x + self._style.text_width(word, Face.LABEL, size), y - 0.33 * size
                marks.append(Text(word, x, y, size))
                if word in struck:
                    marks.append(Path((polyline((x, middle), (end, middle)),), Pen.CELL))
                right = max(right, end)
            top += group.lines * LINE * size + self.group_gap
        return Figure(right, top - self.group_gap, marks)
