"""The hints, as a table in columns. The digits won stand apart on a shaded strip, for a hand to cover.

601  At 34  Pointing: 4 in the top left box   |  r3c1: 7
     At 47  X-wing: 2 in row 5                |  r8c8: 2
"""

import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

from bookgen.errors import InputError
from bookgen.graphics.marks import Face, Figure, Ink, Mark, Path, Placed, rectangle
from bookgen.graphics.text import Line, Lines
from bookgen.layout.page.flow import paragraph_lines
from bookgen.layout.page.frame import Frame
from bookgen.layout.page.page import Box
from bookgen.puzzles.api.presenter import HintRoom, HintText

_SCALE, _LARGEST = 0.88, 8.75
"""Hints are looked up and not read, so their type does not grow with the page."""
_LEADING = 1.25
_WIDEST_ANSWER = 0.3
"""Of a column."""
# In type sizes.
_NARROWEST_COLUMN, _GUTTER, _SPACE, _PAD = 22, 1.4, 0.6, 0.4
_GAP, _WIDEST_GAP = 0.4, 2.0


class HintGrid(NamedTuple):
    """A section's share of a page. Its slots are one long column, which the table then folds."""

    rows: int
    columns: int = 1

    @property
    def per_page(self) -> int:
        return self.rows


@dataclass(frozen=True)
class HintTable:
    """Each puzzle gets room for the most hints of its level, so the page count is known before any hint."""

    frame: Frame
    body: Box
    key: Lines
    """At the top of each page: how to read it."""
    columns: int
    width: float
    tabs: tuple[float, float, float]
    """Where the moment, the nudge and the shaded strip start."""

    @classmethod
    def planned(
        cls, frame: Frame, body: Box, rooms: Mapping[int, HintRoom]
    ) -> tuple[Self, dict[int, HintGrid]]:
        """The columns that take the fewest pages, and each section's grid by its index."""
        size = max(min(frame.size(_SCALE), _LARGEST), frame.style.min_type)
        most = max(1, int(body.width / (_NARROWEST_COLUMN * size)))
        samples = {each for room in rooms.values() for each in room.samples}
        keys = dict.fromkeys([frame.words("hints_key"), *(room.key for room in rooms.values())])
        key = Lines.wrapped(" ".join(filter(None, keys)), body.width, Face.BODY, size, frame.style)
        plans = []
        for table in (cls._in_columns(frame, body, key, samples, columns) for columns in range(most, 0, -1)):
            grid_for = cache(table._grid)
            grids = {index: grid_for(room) for index, room in rooms.items()}
            if all(grid.rows for grid in grids.values()):
                plans.append((table, grids))
        if not plans:
            fix = "use a larger print.trim, or set hints: false"
            raise InputError.of("a hint is too long for a page of this size", fix, ("hints",))
        sections = frame.spec.sections
        return min(
            plans, key=lambda plan: sum(sections[at].count / each.rows for at, each in plan[1].items())
        )

    @classmethod
    def _in_columns(cls, frame: Frame, body: Box, key: Lines, samples: set[HintText], columns: int) -> Self:
        style, size = frame.style, key.size
        width = (body.width - (columns - 1) * _GUTTER * size) / columns
        when = style.text_width(frame.widest_number, Face.HEADING, size) + _SPACE * size
        nudge = when + max(style.text_width(each.when, Face.LABEL, size) for each in samples) + _SPACE * size
        answer = max(style.text_width(each.answer, Face.LABEL, size) for each in samples)
        strip = min(1.04 * answer + 2 * _PAD * size, _WIDEST_ANSWER * width)
        return cls(frame, body, key, columns, width, (when, nudge, width - strip))

    @property
    def _size(self) -> float:
        return self.key.size

    @property
    def _height(self) -> float:
        return self.body.height - self.key.height - self._size

    def _grid(self, room: HintRoom) -> HintGrid:
        """Entries share their page, so only their brief forms are sure of room for the most hints."""
        if self.tabs[2] - self.tabs[1] < 4 * self._size:
            return HintGrid(0)
        full = [self._row(each).height for each in room.samples]
        brief = max(self._row(each._replace(nudge=each.brief)).height for each in room.samples)
        height = max(room.most * brief, room.usual * statistics.fmean(full))
        return HintGrid(self.columns * int(self._height / (height + _GAP * self._size)))

    def page(self, hints: Mapping[int, Sequence[HintText]]) -> tuple[list[Mark], list[Placed]]:
        """The key and the strips, and the entry of each puzzle's number."""
        body, size = self.body, self._size
        top, pitch = body.y + body.height - self._height, self.width + _GUTTER * size
        marks: list[Mark] = [*self.key.marks(body.x, body.y, Ink.MUTED)]
        placed = []
        for column, stack in enumerate(self._stacks(hints)):
            spare = self._height - sum(entry.height for entry in stack)
            x, y, gap = body.x + column * pitch, top, min(spare / len(stack), _WIDEST_GAP * size)
            for entry in stack:
                placed.append(Placed(entry, x, y + gap / 2))
                y += entry.height + gap
            strip = rectangle(x + self.tabs[2], top, self.width - self.tabs[2], y - top)
            marks.append(Path((strip,), fill=Ink.SHADE))
        return marks, placed

    def _stacks(self, hints: Mapping[int, Sequence[HintText]]) -> list[list[Figure]]:
        """If a page is too full, its tallest entries name only their techniques."""
        entries = {number: self._entry(number, texts) for number, texts in hints.items()}
        usual_gap = _GAP * self._size
        for number in sorted(entries, key=lambda number: -entries[number].height):
            spare = self.columns * self._height - sum(entry.height for entry in entries.values())
            # Columns end level if they are folded with the gap that they will be set with.
            for gap in (min(max(spare, 0.0) / len(entries), _WIDEST_GAP * self._size), usual_gap):
                stacks = list(self._fold(list(entries.values()), gap))
                if all(
                    sum(each.height + usual_gap / 2 for each in stack) <= self._height for stack in stacks
                ):
                    return stacks
            entries[number] = self._entry(number, [each._replace(nudge=each.brief) for each in hints[number]])
        return list(self._fold(list(entries.values()), usual_gap))

    def _fold(self, entries: Sequence[Figure], gap: float) -> Iterator[list[Figure]]:
        """Into columns of even length."""
        share = sum(entry.height + gap for entry in entries) / self.columns
        stacks: list[list[Figure]] = [[] for _ in range(self.columns)]
        y = 0.0
        for entry in entries:
            stacks[int((y + entry.height / 2) / share) if y else 0].append(entry)
            y += entry.height + gap
        return filter(None, stacks)

    def _entry(self, number: int, hints: Sequence[HintText]) -> Figure:
        # On the baseline of the hint beside it, which a font of the user's may lower.
        reach = self.frame.style.text_reach(str(number), Face.BODY)
        label = Lines([Line(str(number), *reach)], Face.HEADING, self._size)
        marks: list[Mark] = [*label.marks(self.tabs[0] - _SPACE * self._size, 0, Ink.ACCENT, "end")]
        y, nothing = 0.0, self.frame.words("no_hint")
        for row in map(self._row, hints or [HintText("", nothing, nothing, "")]):
            marks.append(Placed(row, 0, y))
            y += row.height
        return Figure(self.width, y, marks)

    def _row(self, hint: HintText) -> Figure:
        size, (when, nudge, strip) = self._size, self.tabs
        pad = _PAD * size
        cells = (
            (hint.when, when, nudge, Face.LABEL, Ink.MUTED),
            (hint.nudge, nudge, strip - pad, Face.BODY, Ink.TEXT),
            (hint.answer, strip + pad, self.width - pad, Face.LABEL, Ink.TEXT),
        )
        marks: list[Mark] = []
        height = 0.0
        for text, left, right, face, ink in cells:
            lines = Lines(
                paragraph_lines(text, right - left, face, size, self.frame.style), face, size, _LEADING
            )
            marks += lines.marks(left, 0, ink)
            height = max(height, lines.height)
        return Figure(self.width, height + (_LEADING - self.key.leading) * size, marks)
