"""A crossword: numbered cells, and clues in columns."""

import functools
import itertools
import math
from collections.abc import Sequence

from bookgen.graphics.marks import Face, Figure, Ink, Mark, Placed, Style, Text
from bookgen.graphics.stack import stacked
from bookgen.graphics.text import ASCENT, LINE, Lines
from bookgen.puzzles.api.presenter import Caption, CoverInfo, DrawContext, Lesson
from bookgen.puzzles.api.section import View
from bookgen.puzzles.crossword.draw import grid
from bookgen.puzzles.crossword.draw.presenter import PlacedPresenter
from bookgen.puzzles.crossword.models import DIRECTIONS, CluedEntry, Crossword, clue_text, grid_of, numbers
from bookgen.puzzles.crossword.sections import CrosswordSection
from bookgen.puzzles.wordlists.letters import letters_of
from bookgen.puzzles.wordlists.models import WordList
from bookgen.words import Words

# As shares of the type size.
_NARROWEST_COLUMN, _COLUMN_GAP, _NUMBER_GAP = 15.0, 1.0, 0.55
_CLUE_GAP, _ABOVE_HEADING = 0.18, 0.5
_LOPSIDED = 1.3
"""How much taller the clues may be for having Across and Down in a column each."""


class CrosswordPresenter(PlacedPresenter[CrosswordSection, Crossword]):
    text_name = "clues"

    def heading(self, section: CrosswordSection, words: Words) -> str:
        return words("crossword_title")

    def caption(self, puzzle: Crossword, section: CrosswordSection, words: Words) -> Caption:
        return Caption(puzzle.theme or words("crossword_title"))

    def cover_info(self, section: CrosswordSection, words: Words) -> CoverInfo:
        return CoverInfo(words("crossword_title"), words("crossword_title"))

    def rules(self, sections: Sequence[CrosswordSection], context: DrawContext) -> list[Lesson]:
        words = context.words
        across, down = (words(f"crossword_example_{each}").split(maxsplit=1) for each in DIRECTIONS)
        entries = (
            CluedEntry(across[0], 1, 0, "across", across[1], str(len(across[0]))),
            CluedEntry(down[0], 0, 1, "down", down[1], str(len(down[0]))),
        )
        example = Crossword(theme="", grid=grid_of(entries), entries=entries)
        paragraphs = [words("crossword_rules"), words("crossword_rules_spelling")]
        if any(_is_folded(section, words) for section in sections):
            paragraphs[-1] += f" {words('crossword_rules_folded')}"
        return [
            Lesson(words("crossword_title"), paragraphs, functools.partial(self.example, example, context))
        ]

    def least_cell(self, view: View, style: Style) -> float:
        """A cell holds its number as well as a letter."""
        return max(13.5, 1.4 * style.min_type) if view is View.PUZZLE else super().least_cell(view, style)

    def inscriptions(self, puzzle: Crossword, cell: float, style: Style) -> list[Mark]:
        return grid.corner_numbers(puzzle.entries, cell, style)

    def text(self, puzzle: Crossword, width: float, size: float, context: DrawContext) -> Figure:
        count, wide = _columns(width, size)
        numbered, blocks = numbers(puzzle.entries), []
        for direction in DIRECTIONS:
            clues = [
                _clue(str(numbered[entry.row, entry.column]), entry.text, wide, size, context.style)
                for entry in puzzle.entries
                if entry.direction == direction
            ]
            blocks.append(_headed(_heading(direction, wide, size, context), clues))
        columns = _balanced([*blocks[0], *blocks[1]], count)
        if count == 2 and max(map(_height, blocks)) <= min(
            _LOPSIDED * max(map(_height, columns)), _most_height([*blocks[0], *blocks[1]], count)
        ):
            columns = blocks
        figures = [
            stacked(column, [_ABOVE_HEADING * size * (each is blocks[1][0]) for each in column])
            for column in columns
        ]
        marks = [Placed(figure, at * (wide + _COLUMN_GAP * size)) for at, figure in enumerate(figures)]
        return Figure(width, max(figure.height for figure in figures), marks)

    def text_height(
        self, section: CrosswordSection, listed: WordList, width: float, size: float, context: DrawContext
    ) -> float:
        count, wide = _columns(width, size)
        if wide < _NARROWEST_COLUMN * size / 2:
            return math.inf
        texts = (clue_text(word.clue, section.enumeration(word)) for word in section.words_of(listed))
        clues = [_clue("", text, wide, size, context.style) for text in texts]
        clues = sorted(clues, key=lambda clue: -clue.height)[: section.words]
        across, down = (_heading(direction, wide, size, context) for direction in DIRECTIONS)
        return _most_height([*_headed(across, clues), down], count) + _ABOVE_HEADING * size


def _is_folded(section: CrosswordSection, words: Words) -> bool:
    typed = (word for listed in section.word_lists for word in listed.words)
    return section.language == words.language and any(
        section.letters(word) != letters_of(word, section.language, keep_accents=True) for word in typed
    )


def _columns(width: float, size: float) -> tuple[int, float]:
    """How many, and how wide."""
    count = min(max(int(width / (_NARROWEST_COLUMN * size)), 1), 4)
    return count, (width - (count - 1) * _COLUMN_GAP * size) / count


def _heading(direction: str, width: float, size: float, context: DrawContext) -> Figure:
    text = Text(context.words(f"crossword_{direction}"), 0, ASCENT * size, size, Face.STRONG, Ink.ACCENT)
    return Figure(width, (LINE + 2 * _CLUE_GAP) * size, [text])


def _headed(heading: Figure, clues: Sequence[Figure]) -> list[Figure]:
    """A heading stays with its first two clues."""
    return [stacked([heading, *clues[:2]]), *clues[2:]]


def _clue(number: str, text: str, width: float, size: float, style: Style) -> Figure:
    gutter = style.text_width("00", Face.STRONG, size)
    left = gutter + _NUMBER_GAP * size
    lines = Lines.wrapped(text, width - left, Face.LABEL, size, style)
    label = Text(number, gutter, lines.ascent * size, size, Face.STRONG, Ink.TEXT, "end")
    return Figure(width, lines.height + _CLUE_GAP * size, [label, Placed(lines.figure(width - left), left)])


def _height(figures: Sequence[Figure]) -> float:
    return sum(figure.height for figure in figures)


def _most_height(figures: Sequence[Figure], count: int) -> float:
    """No column of `_balanced` is taller, whatever the order of the figures."""
    return (_height(figures) + (count - 1) * max(figure.height for figure in figures)) / count


def _balanced(figures: Sequence[Figure], count: int) -> list[list[Figure]]:
    """In order, in at most `count` columns, the tallest as short as it can be."""
    ends = [0.0, *itertools.accumulate(figure.height for figure in figures)]
    least = max(ends[-1] / count, *(figure.height for figure in figures)) - 1e-6
    columns: list[list[Figure]] = []
    for limit in sorted(
        {end - start for start, end in itertools.combinations(ends, 2) if end - start >= least}
    ):
        columns = [[]]
        for figure in figures:
            if _height(columns[-1]) + figure.height > limit + 1e-6:
                columns.append([])
            columns[-1].append(figure)
        if len(columns) <= count:
            break
    return columns
