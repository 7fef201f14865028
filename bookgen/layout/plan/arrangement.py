"""How many puzzles or answers share a page, in what rows and columns, and where each one stands."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bookgen.errors import InputError, Problem
from bookgen.layout.page.captions import Strip, references
from bookgen.layout.page.dated import longest_dated_label
from bookgen.layout.page.frame import Frame, is_handout
from bookgen.layout.page.own_captions import OwnStrip
from bookgen.layout.page.page import Box
from bookgen.layout.page.sheets import widest_sheet_name
from bookgen.puzzles.api.presenter import Fit
from bookgen.puzzles.api.registry import presenter_of
from bookgen.puzzles.api.section import Section, View

USUAL_DENSITIES = {View.PUZZLE: (6, 4, 2, 1), View.ANSWER: (12, 9, 6, 4, 2, 1)}
_KEY_DENSITIES = (30, 24, 20, 16)
"""Denser than a book's answers, for a teacher's key."""
_WHOLE_SHEETS = 1.25

_LEAST_ROW = 2 / 3
"""Of the page's height."""

_OPTICAL_MIDDLE = 0.42
"""The share of spare height that goes above: the eye puts the middle a little high."""


def likeness(section: Section) -> str:
    """Equal for sections whose puzzles look alike, which need to be measured only once."""
    return section.model_dump_json(exclude=set(Section.printing_only))


@dataclass(frozen=True, slots=True)
class Arrangement:
    view: View
    per_page: int
    columns: int
    rows: int
    fit: Fit
    strip: Strip
    body: Box
    boxes: tuple[Box, ...]
    """The room of each drawing with its caption, in reading order."""
    pitch: float
    """A row's even share of the height, with the gap under it."""


@dataclass(frozen=True)
class Arranger:
    """Tries densities for one view of a section, and of any others that look like it."""

    frame: Frame
    section: Section
    view: View
    body: Box
    _tried: dict[int, Arrangement | tuple[Problem, ...]] = field(default_factory=dict)

    def exactly(self, per_page: int) -> Arrangement:
        """The rows and columns that give the largest cells. Raises InputError if none is legible."""
        if per_page not in self._tried:
            self._tried[per_page] = self._roomiest(per_page)
        found = self._tried[per_page]
        if isinstance(found, tuple):
            raise InputError(*found)
        return found

    def _roomiest(self, per_page: int) -> Arrangement | tuple[Problem, ...]:
        found, refusals = [], []
        for columns, rows in _grids(per_page):
            try:
                found.append(self.in_grid(per_page, columns, rows))
            except InputError as refusal:
                squareness = min(self.body.width / columns, self.body.height / rows)
                refusals.append((squareness, refusal))
        if not found:
            return max(refusals, key=lambda refusal: refusal[0])[1].problems
        if found[0].columns == 1 and presenter_of(self.section).spans_page(self.view):
            return found[0]
        return max(found, key=lambda each: (round(self._worth(each), 1), -each.columns * each.rows))

    @property
    def _is_key(self) -> bool:
        return bool(self.frame.spec.copies) and self.view is View.ANSWER

    def _worth(self, arrangement: Arrangement) -> float:
        """Its cell, and more for a key whose rows hold whole sheets."""
        spec = self.frame.spec
        whole_sheets = self._is_key and arrangement.columns % (spec.count // spec.sheets) == 0
        return arrangement.fit.cell * (_WHOLE_SHEETS if whole_sheets else 1)

    def at_most(self, per_page: int) -> Arrangement:
        """The densest that is legible, of `per_page` and the usual densities under it."""
        fewer = [
            density for density in (*_KEY_DENSITIES, *USUAL_DENSITIES[self.view]) if 1 < density < per_page
        ]
        return next(self._legible([per_page, *fewer]), None) or self.exactly(1)

    def comfortable(self, count: int) -> Arrangement:
        """The densest that is comfortable, or a roomier one that prints `count` on no more pages."""
        # Puzzles share no page with the next section, so they spread over theirs even if they do not grow.
        best, gain = None, 0.99 if self.view is View.PUZZLE else 1.05
        for each in self._legible((*(_KEY_DENSITIES if self._is_key else ()), *USUAL_DENSITIES[self.view])):
            if best and -(-count // each.per_page) > -(-count // best.per_page):
                break
            if (
                each.fit.comfortable
                and not _is_sparse(each)
                and (not best or each.fit.cell > gain * best.fit.cell)
            ):
                best = each
        return best or self.exactly(1)

    def _legible(self, densities: Iterable[int]) -> Iterator[Arrangement]:
        for per_page in densities:
            try:
                yield self.exactly(per_page)
            except InputError:
                continue

    def in_grid(self, per_page: int, columns: int, rows: int) -> Arrangement:
        frame, body, puzzle = self.frame, self.body, self.view is View.PUZZLE
        column_gap = max(body.width * (0.05 if puzzle else 0.036), 1.5 * frame.style.min_type)
        # At the foot of a page, a share of the height would be too little to part the rows.
        row_gap = max(body.height, 0.7 * frame.height) * (0.021 if puzzle else 0.016)
        width = (body.width - (columns - 1) * column_gap) / columns
        height = (body.height - (rows - 1) * row_gap) / rows
        # A caption is as wide as its drawing, whose size depends on the caption's height in turn. Where a
        # narrow drawing would need a taller caption, the caption is let out towards the slot's width instead.
        widest = self._strip(width)
        if widest is None or height <= widest.above + widest.below:
            raise InputError.of("the captions leave no room for the drawings")
        room = height - widest.above - widest.below
        fit = presenter_of(self.section).fit(self.section, self.view, width, room, frame.context)
        narrower = (self._strip(fit.width + share * (width - fit.width)) for share in (0, 0.15, 0.3, 0.6))
        spare = height - fit.height + 1e-6
        strip = next((each for each in narrower if each and each.above + each.below <= spare), widest)
        tall = strip.above + fit.height + strip.below
        if puzzle:
            tops = _spread(body.height, tall, rows, row_gap, _OPTICAL_MIDDLE)
        else:
            # Sections share pages of answers, so each row hangs from the top of its even share of the height.
            tops = [row * (height + row_gap) for row in range(rows)]
        lefts = _spread(body.width, strip.width, columns, 2 * column_gap, 0.5)
        boxes = tuple(Box(body.x + left, body.y + top, strip.width, tall) for top in tops for left in lefts)
        return Arrangement(
            self.view, per_page, columns, rows, fit, strip, body, boxes[:per_page], height + row_gap
        )

    def _strip(self, width: float) -> Strip | None:
        frame, section = self.frame, self.section
        label = presenter_of(section).longest_label(section, frame.words)
        # Page numbers are not known yet. A puzzle takes at most a page, and so does its hint or answer.
        page = int("8" * len(str(3 * frame.spec.count + 100)))
        if self.view is View.PUZZLE and frame.spec.style.caption is not None:
            return OwnStrip.holding(frame, width, label, page)
        if self.view is View.ANSWER and frame.spec.copies:
            label = widest_sheet_name(frame)
        label = longest_dated_label(frame, section, self.view, label)
        pointers = references(frame, self.view, page if has_references(frame, section) else None)
        return Strip.planned(frame, self.view, width, label, pointers)


def _is_sparse(grid: Arrangement) -> bool:
    """Puzzles side by side in one low row, with much of the page empty above and below."""
    one_row = grid.view is View.PUZZLE and grid.rows == 1 < grid.columns
    return one_row and grid.boxes[0].height < _LEAST_ROW * grid.body.height


def in_one_grid(arrangers: Sequence[Arranger], count: int) -> list[Arrangement]:
    """For different sections in one box, the rows and columns that suit them best. None may be legible."""
    found = []
    for columns, rows in _grids(count):
        with suppress(InputError):
            found.append([each.in_grid(count, columns, rows) for each in arrangers])
    best = max(found, key=lambda grids: math.prod(round(each.fit.cell, 1) for each in grids), default=[])
    # Captions that stand side by side share a line, whatever the heights of their drawings.
    tops = [min(box.y for box in boxes) for boxes in zip(*(each.boxes for each in best), strict=True)]
    return [
        replace(each, boxes=tuple(box._replace(y=top) for box, top in zip(each.boxes, tops, strict=True)))
        for each in best
    ]


def has_answers(frame: Frame, section: Section) -> bool:
    """Whether this book prints those of one of its own sections."""
    elsewhere = frame.spec.answers.place == "none" or frame.spec.defers_answers
    return not elsewhere and presenter_of(section).has_answers(section)


def has_references(frame: Frame, section: Section) -> bool:
    """A handout's answer sheet or a class's key stays with the teacher, so nothing points to it."""
    apart = frame.spec.copies or (is_handout(frame.spec) and frame.spec.answers.place == "separate")
    return has_answers(frame, section) and not apart


def _spread(room: float, size: float, count: int, usual_gap: float, share_before: float) -> list[float]:
    """Where each of `count` things starts. They reach both ends, unless that would pull them far apart."""
    spare = room - count * size
    gap = min(spare / max(count - 1, 1), max(usual_gap, 1.15 * spare / (count + 1)))
    first = share_before * (spare - (count - 1) * gap)
    return [first + index * (size + gap) for index in range(count)]


def _grids(per_page: int) -> list[tuple[int, int]]:
    """Columns and rows that hold `per_page` with no row or column to spare."""
    grids = [(columns, -(-per_page // columns)) for columns in range(1, per_page + 1)]
    return [(columns, rows) for columns, rows in grids if (columns - 1) * rows < per_page]
