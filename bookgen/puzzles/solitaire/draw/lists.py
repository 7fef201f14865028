"""Entries in banded, numbered rows: the moves of a line, or the cards of a deck."""

from collections.abc import Callable, Iterator, Sequence

from bookgen.graphics.marks import Face, Figure, Ink, Mark, Path, Placed, Style, Text, Tint, rectangle
from bookgen.graphics.text import ASCENT, LINE
from bookgen.puzzles.api.presenter import P
from bookgen.puzzles.api.sheets import Band

_BAND = Tint("#e9f4ea", 0.9)
PADDING = 0.3
"""Before a row's first entry, as a share of the type size."""


def number_width(most: int, size: float, style: Style) -> float:
    """The room at the left of each row for the number of its first entry."""
    return style.text_width(str(most), Face.LABEL, number_size(size, style)) + 0.7 * size


def number_size(size: float, style: Style) -> float:
    return max(0.8 * size, min(size, 7.0), style.min_type)


def row_height(size: float, style: Style) -> float:
    """Type that is already at the limit is set close."""
    return (LINE if size == style.min_type else 1.55) * size


def rows(
    entries_of: Callable[[P], Sequence[Figure]],
    most: int,
    across: int,
    width: float,
    numbers: float,
    size: float,
    style: Style,
) -> Band[P]:
    """Room for `most` entries. `numbers` is the width of the rows' numbers, or 0 to leave them out."""
    height, left = row_height(size, style), numbers + PADDING * size
    pitch, drop = (width - left) / across, (height - LINE * size) / 2

    def marks(puzzle: P) -> Iterator[Mark]:
        for index, entry in enumerate(entries_of(puzzle)):
            row, column = divmod(index, across)
            top = row * height
            if not column and row % 2 == 0:
                yield Path((rectangle(0, top, width, height, 0.2 * size),), fill=_BAND)
            if not column and numbers:
                x, baseline = left - 0.7 * size, top + drop + ASCENT * size
                yield Text(
                    str(index + 1), x, baseline, number_size(size, style), Face.LABEL, Ink.MUTED, "end"
                )
            yield Placed(entry, left + column * pitch, top + drop)

    return Band(-(-most // across) * height, marks)
