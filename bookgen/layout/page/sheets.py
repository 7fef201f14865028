"""What a class set adds to a page: the name of its sheet, over the puzzles and in the key."""

import functools
from collections.abc import Sequence

from bookgen.graphics.marks import Figure
from bookgen.layout.page.frame import Frame
from bookgen.layout.page.running_heads import Head, head_for, writing_line
from bookgen.spec.blocks.copies import sheet_name

_NAME_SCALE = 1.25
_DATE_START = 0.66
"""Of the page's width."""


@functools.lru_cache(maxsize=32)
def sheet_heads(frame: Frame, title: str | None) -> Sequence[Head]:
    """For each copy, over the puzzles of sections with this title."""
    return [_head(frame, " · ".join(filter(None, (name, title)))) for name in _names(frame)]


def tallest_sheet_head(frame: Frame, title: str | None) -> Head:
    return max(sheet_heads(frame, title), key=lambda head: head.rule_top)


@functools.lru_cache(maxsize=4)
def widest_sheet_name(frame: Frame) -> str:
    return max(_names(frame), key=lambda name: frame.style.text_width(name, frame.theme.level_face, 1))


def _names(frame: Frame) -> list[str]:
    return [sheet_name(frame.spec.pupils, copy, frame.words) for copy in range(1, frame.spec.sheets + 1)]


def _head(frame: Frame, title: str) -> Head:
    """A pupil who is named needs no line for it, so the line for the date stands beside the name."""
    name_line = frame.spec.style.name_line
    if not (name_line and frame.spec.pupils):
        return head_for(frame, title, name_line, _NAME_SCALE)
    size, left = frame.size(0.9), _DATE_START * frame.width
    head = head_for(frame, title, scale=_NAME_SCALE, width=left - size)
    above = head.masthead or Figure(frame.width, 0, ())
    baseline = above.height + head.title.ascent * head.title.size
    date = writing_line(frame, frame.words("date_line"), size, left, frame.width, baseline)
    return head._replace(masthead=Figure(above.width, above.height, [*above.marks, *date]), flush_left=True)
