"""The hints: a numbered sentence or two for each puzzle, in columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from bookgen.errors import InputError
from bookgen.graphics.marks import Face, Figure, Ink, Placed, Style, Text
from bookgen.graphics.text import ASCENT, Lines, wrap
from bookgen.layout.page.frame import Frame
from bookgen.layout.page.page import Box

_SCALE = 0.88
_LEADING = 1.25
_NARROWEST_COLUMN = 18
"""In type sizes."""


@dataclass(frozen=True, slots=True)
class HintGrid:
    """Every hint gets the room of the longest, so the page count is known before any hint is."""

    frame: Frame
    body: Box
    columns: int
    rows: int
    width: float
    indent: float
    size: float

    @classmethod
    def planned(cls, frame: Frame, body: Box, longest: Sequence[str]) -> Self:
        """The columns that hold the most."""
        most = max(1, int(body.width / (_NARROWEST_COLUMN * frame.size(_SCALE))))
        grids = [cls._in_columns(frame, body, longest, columns) for columns in range(most, 0, -1)]
        grid = max(grids, key=lambda each: each.per_page)
        if grid.rows < 1:
            fix = "use a larger print.trim, or set hints: false"
            raise InputError.of("a hint is too long for a page of this size", fix, ("hints",))
        return grid

    @classmethod
    def _in_columns(cls, frame: Frame, body: Box, longest: Sequence[str], columns: int) -> Self:
        style, size = frame.style, frame.size(_SCALE)
        width = (body.width - (columns - 1) * 1.5 * size) / columns
        indent = style.text_width("8" * len(str(frame.spec.count)), Face.HEADING, size) + 0.7 * size
        lines = max(_most_lines(text, width - indent, size, style) for text in longest)
        rows = int(body.height / ((lines * _LEADING + 0.55) * size))
        return cls(frame, body, columns, rows, width, indent, size)

    @property
    def per_page(self) -> int:
        return self.columns * self.rows

    def place(self, entries: Sequence[Figure]) -> Iterator[Placed]:
        """One page of entries, in columns of even length. Short hints lend their room to long ones."""
        body, rows = self.body, -(-len(entries) // self.columns)
        pitch = (body.width - self.width) / max(self.columns - 1, 1)
        for column, start in enumerate(range(0, len(entries), rows)):
            stack = entries[start : start + rows]
            spare = len(stack) * body.height / self.rows - sum(entry.height for entry in stack)
            y = body.y
            for entry in stack:
                yield Placed(entry, body.x + column * pitch, y)
                y += entry.height + spare / len(stack)

    def entry(self, number: int, hint: str) -> Figure:
        size = self.size
        lines = Lines(
            wrap(hint, self.width - self.indent, Face.BODY, size, self.frame.style), Face.BODY, size, _LEADING
        )
        label = Text(
            str(number), self.indent - 0.7 * size, ASCENT * size, size, Face.HEADING, Ink.ACCENT, "end"
        )
        return Figure(self.width, lines.height, [label, *lines.marks(self.indent, 0)])


def _most_lines(longest: str, width: float, size: float, style: Style) -> int:
    """Other words break at other places, so a hint that wraps at all is measured on a shorter line."""
    fits = style.text_width(longest, Face.BODY, size) <= 0.99 * width
    return len(wrap(longest, width if fits else 0.94 * width, Face.BODY, size, style))
