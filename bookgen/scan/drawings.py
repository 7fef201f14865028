"""Dividing a page into its drawings, by their captions and the space between them.

A drawing is painted in one go, caption first. The next starts clear of it: beside it or below it.

    Running head ---------------
    7 Easy   p. 30     8 Easy   p. 30      a caption that holds the next number, beside the last drawing
    +------------+     +------------+
    +------------+     +------------+

    9 Easy   p. 30                         or below it

A drawing's own text may hold that number too, as a clue or a move does, but with less space before it. So
the widest spacing that yields every drawing is the right one.
"""

import itertools
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from bookgen.scan.page import Area, Mark, Scan, Text

_WIDE, _NARROW = (48, 32, 24, 18, 14, 11, 8), (6, 4, 2, 0)
_TRIES = (*itertools.product((9, math.inf), _WIDE), *itertools.product((9, math.inf), _NARROW))
"""How much lower than its neighbour a drawing may start, and the space before it. Most are level."""
_TALLEST_LINE = 36.0
_OPENING = 6
"""So many marks show where a drawing's corner is. Its very first may be a patch of shade in the middle."""


class FoundDrawing(NamedTuple):
    caption: Sequence[Text]
    """The line that holds its number."""
    body: Scan
    """The rest: the puzzle, and any further lines of the caption above or below it."""

    @property
    def subcaption(self) -> list[Text]:
        """The text that is painted first in the body, as the further lines of a long caption are."""
        leading = itertools.takewhile(lambda mark: isinstance(mark, Text), self.body.marks)
        return self.body.texts[: len(list(leading))]


def numbered_drawings(page: Scan, numbers: Sequence[int]) -> list[FoundDrawing]:
    """The drawing under each number. Empty unless the page has them all, in this order."""
    wanted = [str(number) for number in numbers]
    places: dict[str, list[int]] = {number: [] for number in wanted}
    pattern = re.compile(rf"(?<![0-9])(?:{'|'.join(wanted)})(?![0-9])")
    for index, mark in enumerate(page.marks):
        if isinstance(mark, Text) and pattern.search(mark.string):
            for number in pattern.findall(mark.string):
                places[number].append(_with_badge(page.marks, index))
    parts = _divided(page, [places[number] for number in wanted])
    return [_captioned(page, marks) for marks in parts]


def unnumbered_drawings(page: Scan, count: int) -> list[FoundDrawing]:
    """So many drawings in reading order, each with whatever caption it has left in its body."""
    parts = _divided(page, [range(len(page.marks))] * count)
    return [FoundDrawing((), _scan_of(page, marks)) for marks in parts]


def _with_badge(marks: Sequence[Mark], index: int) -> int:
    before = marks[index - 1]
    is_badge = not isinstance(before, Text) and before.area.height < _TALLEST_LINE
    return index - 1 if index and is_badge and before.area.holds(marks[index].area) else index


def _divided(page: Scan, candidates: Sequence[Sequence[int]]) -> list[list[Mark]]:
    marks = page.marks
    first = next((index for index in candidates[0] if _is_under_the_head(page, index)), None)
    if first is None:
        return []
    for drop, spacing in _TRIES:
        starts = [first]
        for indices in candidates[1:]:
            if (start := _next_start(marks, starts[-1], indices, spacing, drop)) is None:
                break
            starts.append(start)
        else:
            return _parts(marks, starts)
    return []


def _is_under_the_head(page: Scan, index: int) -> bool:
    """A border is painted before any text, and reaches far below the head."""
    middle, lettering = page.area.centre[1], page.texts[0].order if page.texts else 0
    before = page.marks[:index]
    head = [mark.area.bottom for mark in before if mark.order >= lettering or mark.area.bottom < middle]
    return page.marks[index].area.top > max(head) if head else isinstance(page.marks[index], Text)


def _next_start(
    marks: Sequence[Mark], start: int, indices: Sequence[int], spacing: float, drop: float
) -> int | None:
    drawn, seen = marks[start].area, start + 1
    for index in indices:
        if index <= start:
            continue
        drawn, seen = Area.around([drawn, *[mark.area for mark in marks[seen:index]]]), index
        ahead = [mark.area for mark in marks[index : index + _OPENING]]
        top = min(area.top for area in ahead)
        left = min(area.left for area in [ahead[0], *(each for each in ahead if each.top < drawn.bottom)])
        is_beside = left - drawn.right > spacing and top - drawn.top < drop
        if drawn.height > _TALLEST_LINE and (is_beside or top - drawn.bottom > spacing):
            return index
    return None


def _parts(marks: Sequence[Mark], starts: Sequence[int]) -> list[list[Mark]]:
    """What is painted on a drawing out of turn belongs to it too."""
    parts = [list(marks[start:end]) for start, end in itertools.pairwise(starts)]
    areas = [Area.around([mark.area for mark in part]) for part in parts]
    last = list(marks[starts[-1] :])
    reach = Area.around([mark.area for mark in last])
    for part, area in zip(parts, areas, strict=True):
        if area.meets(reach):
            part += [mark for mark in last if area.meets(mark.area)]
    return [*parts, last]


def _captioned(page: Scan, marks: Sequence[Mark]) -> FoundDrawing:
    foot = marks[0].area.bottom
    count = next((index for index, mark in enumerate(marks) if mark.area.centre[1] > foot), len(marks))
    return FoundDrawing(
        [mark for mark in marks[:count] if isinstance(mark, Text)], _scan_of(page, marks[count:])
    )


def _scan_of(page: Scan, marks: Sequence[Mark]) -> Scan:
    area = Area.around([mark.area for mark in marks]) if marks else Area(0, 0, 0, 0)
    return Scan(area, marks, page.glyphs_in(area))
