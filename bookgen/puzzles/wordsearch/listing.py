"""What stands round a grid: its theme above, and below it the list and the blanks for a message."""

import functools
import heapq
import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bookgen.graphics.marks import Face, Ink, Mark, Path, Pen, Style, Text, polyline
from bookgen.graphics.text import LINE, Lines
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.api.sheets import Band, paragraph
from bookgen.puzzles.wordsearch.puzzle import WordSearch
from bookgen.puzzles.wordsearch.section import WordSearchSection

_GUTTER = 0.9
"""Between columns, in type sizes."""
_MAX_COLUMNS = 5
_BLANK, _BLANK_ROW = 1.3, 1.8
"""The room for one letter of a message, across and down, in type sizes."""


@dataclass(frozen=True, eq=False)
class Demand:
    """What a section's lists ask of the page, in type sizes."""

    lists: frozenset[tuple[int, tuple[float, ...]]]
    """How many words, and the widths of the widest few, which at worst fall in different columns."""
    titles: Sequence[tuple[float, str]]
    """With their widths, from the widest."""
    line: float
    """The height of a word, which a tall script makes more than usual."""


@functools.lru_cache(maxsize=64)
def demand_of(section: WordSearchSection, style: Style) -> Demand:
    lists, line = set(), LINE
    for listed in section.word_lists:
        texts = [word.text for word in section.usable(listed)]
        widest = _widest(style.text_width(text, Face.LABEL, 1) for text in texts)
        lists.add((min(len(texts), section.most_words), widest))
        line = max(line, sum(style.text_reach(" ".join(texts), Face.LABEL)) if section.has_own_words else 0)
    named = {each.title for each in section.word_lists if each.title}
    titles = [(style.text_width(title, Face.HEADING, 1), title) for title in named]
    return Demand(frozenset(lists), sorted(titles, reverse=True), line)


def _widest(widths: Iterable[float]) -> tuple[float, ...]:
    return tuple(heapq.nlargest(_MAX_COLUMNS, widths))


def _theme_lines(title: str, width: float, size: float, style: Style) -> Lines:
    """A long theme is set smaller, and only then on more lines."""
    fitting = max(min(size, width / (style.text_width(title, Face.HEADING, 1) or 1)), style.min_type)
    return Lines.wrapped(title, width, Face.HEADING, fitting, style)


# Each puzzle asks for these two, and they look at every list.
@functools.lru_cache(maxsize=256)
def _theme_height(demand: Demand, width: float, size: float, style: Style) -> float:
    """The narrowest is set largest, and any that is too wide may take more lines."""
    wide = itertools.takewhile(lambda each: each[0] * style.min_type > width, demand.titles)
    titles = (title for _, title in (*wide, *demand.titles[-1:]))
    return max((_theme_lines(title, width, size, style).height for title in titles), default=0.0)


@functools.lru_cache(maxsize=256)
def _most_rows(demand: Demand, width: float, size: float) -> int | None:
    if any(widest[0] * size > width for _, widest in demand.lists):
        return None
    return max(_rows(count, widest, width, size) for count, widest in demand.lists)


def _rows(count: int, widest: tuple[float, ...], width: float, size: float) -> int:
    ends = itertools.accumulate((each + _GUTTER) * size for each in widest)
    columns = sum(end <= width + _GUTTER * size for end in ends)
    return -(-count // max(columns, 1))


def theme_band(demand: Demand, width: float, size: float, style: Style) -> Band[WordSearch]:
    height = _theme_height(demand, width, size, style)

    def marks(puzzle: WordSearch) -> list[Text]:
        own = _theme_lines(puzzle.theme, width, size, style)
        return own.marks(width / 2, height - own.height, Ink.ACCENT, "middle")

    return Band(height and height + 0.3 * size, marks)


def list_band(
    demand: Demand, width: float, size: float, leading: float, style: Style
) -> Band[WordSearch] | None:
    """Columns that are read downwards. None if a word is wider than the sheet."""
    if (most := _most_rows(demand, width, size)) is None:
        return None
    pitch = (demand.line + leading) * size

    def marks(puzzle: WordSearch) -> Iterator[Mark]:
        texts = [each.word for each in puzzle.words]
        widths = [style.text_width(text, Face.LABEL, size) for text in texts]
        down = max(
            _rows(len(texts), _widest(each / size for each in widths), width, size),
            -(-len(texts) // -(-len(texts) // most)),
        )
        starts = range(0, len(texts), down)
        columns = [max(widths[start : start + down]) for start in starts]
        spare = width - sum(columns)
        gutter = max(spare / (len(columns) + 0.6), min(_GUTTER * size, spare / max(len(columns) - 1, 1)))
        x = (spare - gutter * (len(columns) - 1)) / 2
        for start, column in zip(starts, columns, strict=True):
            for row, text in enumerate(texts[start : start + down]):
                yield Text(text, x, row * pitch + 0.76 * demand.line * size, size)
            x += column + gutter

    return Band(most * pitch - leading * size, marks)


def blanks_bands(
    section: WordSearchSection, width: float, size: float, context: DrawContext
) -> list[Band[WordSearch]]:
    """A short line for each letter of the message, word by word."""
    across, rows = max(int(width / (_BLANK * size)), 1), [""]
    for letters in filter(None, map(section.letters, (section.message or "").split())):
        if len(rows[-1]) + 1 + len(letters) <= across and rows[-1]:
            rows[-1] += f" {letters}"
        else:
            rows += [letters[at : at + across] for at in range(0, len(letters), across)]
    blanks = tuple(
        polyline(
            (left, row * _BLANK_ROW * size - 1), (left + 0.8 * _BLANK * size, row * _BLANK_ROW * size - 1)
        )
        for row, text in enumerate(rows[1:], 1)
        for at, letter in enumerate(text)
        if letter != " " and (left := at * _BLANK * size) >= 0
    )
    return [
        Band(0.6 * size),
        paragraph(context.words("wordsearch_message"), width, size, context.style, Face.STRONG),
        Band(len(rows[1:]) * _BLANK_ROW * size, lambda _: [Path(blanks, Pen.CELL)]),
    ]
