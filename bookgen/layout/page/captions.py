"""The lines around a drawing: its number, level and cross-reference above, and the times below."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from bookgen.graphics.marks import INCH, Face, Figure, Ink, Mark, Placed, Text
from bookgen.graphics.text import ASCENT, DESCENT, LINE, Lines, wrap
from bookgen.layout.page.dated import dates_answers
from bookgen.layout.page.frame import Frame
from bookgen.layout.page.running_heads import writing_line
from bookgen.puzzles.api.grade import stars_of
from bookgen.puzzles.api.presenter import Caption
from bookgen.puzzles.api.section import View

GAP = 0.6
"""Between the items of a caption, in type sizes."""
_WIDEST_MINUTES = 888
_BLANK_LINE = 3.0
"""The least length of the line for the reader's time, in type sizes."""


def references(frame: Frame, view: View, page: int | None) -> tuple[str, ...]:
    """The ways to point from a puzzle to its answer or back, longest first."""
    if page is None:
        return ()
    if view is View.ANSWER:
        keys: tuple[str, ...] = ("page_short",)
    elif frame.spec.answers.place == "separate":
        keys = ("answer_on_sheet", "sheet_short")
    else:
        keys = ("answer_on_page", "answer_on_page_short", "page_short")
    return tuple(frame.words(key, page=page) for key in keys)


@functools.lru_cache(maxsize=128)
def level_meter(frame: Frame, level: int, size: float) -> Figure | None:
    """The level's place among those of the book. One level alone has nothing to be measured against."""
    levels, spec = frame.levels, frame.spec
    if levels and not spec.calendar and any(section.days for section in spec.sections):
        # Other days have other levels, and Sunday's must not look like Monday's.
        levels = tuple(range(1, max(*levels, stars_of("expert")) + 1))
    if len(levels) < 2 or level not in levels:
        return None
    figure = frame.theme.level_marks(levels.index(level) + 1, len(levels), size, frame.style)
    return Figure(figure.width, figure.height, figure.marks, shared=True)


@dataclass(frozen=True, slots=True)
class Strip:
    """How a section's captions are set. It is planned for the longest, so every caption takes equal room."""

    frame: Frame
    width: float
    size: float
    number_size: float
    label_beside: bool
    label_height: float
    """Under the number, for a label that does not fit beside it."""
    shows_level_marks: bool
    reference: int | None
    """Which of the `references` is used, if any."""
    time_lines: int

    @classmethod
    def planned(
        cls, frame: Frame, view: View, width: float, label: str, pointers: Sequence[str]
    ) -> Self | None:
        """None if even the least that must be said is wider than `width`."""
        style, theme, puzzle = frame.style, frame.theme, view is View.PUZZLE
        size, number_size = caption_sizes(frame, view, width)
        gap = GAP * size
        room = width - theme.number_width(frame.widest_number, number_size, style)
        label_room = gap + style.text_width(label, theme.level_face, size)
        meter = level_meter(frame, max(frame.levels, default=0), size)
        marks_room = gap + meter.width if meter else 0.0
        pointer_rooms = [gap + style.text_width(text, Face.LABEL, _small(frame, size)) for text in pointers]
        times = time_lines(frame, width, size) if puzzle and frame.spec.style.times else 0
        keeps_label = puzzle or dates_answers(frame.spec) or bool(frame.spec.copies)
        for beside, marks, reference in _wordings(view, len(pointers), keeps_label):
            taken = (
                beside * label_room
                + marks * marks_room
                + (0 if reference is None else pointer_rooms[reference])
            )
            if taken <= room and times is not None:
                lines = (
                    wrap(label, width, theme.level_face, size, style) if keeps_label and not beside else []
                )
                below = Lines(lines, theme.level_face, size).height
                return cls(frame, width, size, number_size, beside, below, marks, reference, times)
        return None

    @property
    def above(self) -> float:
        return LINE * self.number_size + self.label_height + 0.12 * self.size

    @property
    def below(self) -> float:
        return (self.time_lines * 1.5 + 0.4) * _small(self.frame, self.size) if self.time_lines else 0.0

    def heading(self, number: int, caption: Caption, pointers: Sequence[str]) -> list[Mark]:
        frame, size = self.frame, self.size
        style, theme = frame.style, frame.theme
        baseline, gap = ASCENT * self.number_size, GAP * size
        marks = theme.number(str(number), 0, baseline, self.number_size, style)
        x, right = theme.number_width(str(number), self.number_size, style) + gap, self.width
        if pointers and self.reference is not None:
            pointer, small = pointers[self.reference], _small(frame, size)
            marks.append(Text(pointer, right, baseline, small, Face.LABEL, Ink.MUTED, "end"))
            right -= style.text_width(pointer, Face.LABEL, small) + gap
        if self.label_height:
            lines = wrap(caption.label, self.width, theme.level_face, size, style)
            marks += Lines(lines, theme.level_face, size).marks(0, LINE * self.number_size)
        elif caption.label and (self.label_beside or self._has_room(caption.label, right - x)):
            marks.append(Text(caption.label, x, baseline, size, theme.level_face))
            x += style.text_width(caption.label, theme.level_face, size) + gap
        if self.shows_level_marks and (stars := level_meter(frame, caption.stars, size)):
            marks.append(Placed(stars, x, baseline - 0.33 * size - stars.height / 2))
        return marks

    def _has_room(self, label: str, room: float) -> bool:
        """Where the longest label that the section could have is left out, this one may still fit."""
        return self.frame.style.text_width(label, self.frame.theme.level_face, self.size) <= room

    def times(self, caption: Caption, top: float) -> list[Mark]:
        """The target, where the kind has one, and a line for the reader's own time."""
        frame, size = self.frame, _small(self.frame, self.size)
        last = top + self.below - DESCENT * size
        first = last - (self.time_lines - 1) * 1.5 * size
        own = frame.words("your_time")
        target = frame.words("target_time", minutes=caption.minutes) if caption.minutes else ""
        taken = frame.style.text_width(target, Face.LABEL, size) + size if self.time_lines == 1 else 0.0
        left = max(taken, self.width - frame.style.text_width(own, Face.LABEL, size) - 6.4 * size)
        marks = writing_line(frame, own, size, left, self.width, last)
        if target:
            marks.append(Text(target, 0, first, size, Face.LABEL, Ink.MUTED))
        return marks


def _wordings(view: View, pointers: int, keeps_label: bool) -> Iterator[tuple[bool, bool, int | None]]:
    """Label beside the number, level marks, and which reference: from the fullest caption to the barest."""
    references: list[int | None] = [*range(pointers)] or [None]
    if view is View.ANSWER:
        yield from ((True, False, references[0]), *[(True, False, None)] * keeps_label)
        yield from ((False, False, references[0]), (False, False, None))
        return
    # A bare page number says too little to be worth the room that it would save for the marks.
    worded = references[:-1] or references
    yield from ((True, True, reference) for reference in worded)
    yield from ((True, False, reference) for reference in references)
    yield from ((False, True, reference) for reference in worded)
    yield from ((False, False, reference) for reference in references)


def caption_sizes(frame: Frame, view: View, width: float) -> tuple[float, float]:
    """Of the label and of the number. Both grow with the drawing."""
    scale = min(0.6 + width / (70 * frame.body_size), 1.1 if view is View.PUZZLE else 0.8)
    # Only a large page can spare the height for a large number.
    emphasis = 1.15 if frame.style.large_print else 1.45 if frame.height > 9 * INCH else 1.28
    return frame.size(scale), frame.size(scale * emphasis)


def _small(frame: Frame, size: float) -> float:
    return max(0.85 * size, min(size, 7.0), frame.style.min_type)


def time_lines(frame: Frame, width: float, size: float) -> int | None:
    style, size = frame.style, _small(frame, size)
    target = style.text_width(frame.words("target_time", minutes=_WIDEST_MINUTES), Face.LABEL, size)
    own = style.text_width(frame.words("your_time"), Face.LABEL, size) + _BLANK_LINE * size
    if target + size + own <= width:
        return 1
    return 2 if max(target, own) <= width else None
