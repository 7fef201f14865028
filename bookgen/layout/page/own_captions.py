"""Captions in the user's own wording."""

import datetime
import re
from dataclasses import dataclass
from typing import NamedTuple, Self

from bookgen.graphics.marks import Mark, Placed, Text
from bookgen.graphics.text import ASCENT, LINE, wrap
from bookgen.layout.page.captions import GAP, Strip, caption_sizes, level_meter, time_lines
from bookgen.layout.page.frame import Frame
from bookgen.puzzles.api.presenter import Caption
from bookgen.puzzles.api.section import View
from bookgen.spec.blocks.dates import long_date, weekday
from bookgen.words import fill

_FIGURES = re.compile(r"(^\{number\}(?= |$)|\{meter\})")
"""A number that leads is set as the theme sets it, and any other is part of the text."""


class Facts(NamedTuple):
    number: int
    caption: Caption
    date: datetime.date | None
    answer_page: int | None


@dataclass(frozen=True, slots=True)
class OwnStrip(Strip):
    """Its words run on to further lines, for which `label_height` is the room."""

    @classmethod
    def holding(cls, frame: Frame, width: float, label: str, page: int) -> Self | None:
        size, number_size = caption_sizes(frame, View.PUZZLE, width)
        times = time_lines(frame, width, size) if frame.spec.style.times else 0
        number = int(frame.widest_number)
        meter = level_meter(frame, most := max(frame.levels, default=0), size)
        widest = max(
            frame.theme.number_width(str(number), number_size, frame.style), meter.width if meter else 0
        )
        if times is None or widest > width:
            return None
        trial = cls(frame, width, size, number_size, True, 0, True, None, times)
        facts = (Facts(number, Caption(label, most), date, page) for date in _long_dates(frame))
        rows = max(trial._set(each)[1] for each in facts)
        return cls(frame, width, size, number_size, True, rows * LINE * size, True, None, times)

    def worded(self, facts: Facts) -> list[Mark]:
        return self._set(facts)[0]

    def _set(self, facts: Facts) -> tuple[list[Mark], int]:
        """With how many lines follow the first."""
        frame, size, style, theme = self.frame, self.size, self.frame.style, self.frame.theme
        marks: list[Mark] = []
        x, rows = 0.0, 0

        def room_for(width: float) -> tuple[float, float]:
            nonlocal x, rows
            if x and x + width > self.width:
                x, rows = 0, rows + 1
            left, x = x, x + width + GAP * size
            first = ASCENT * self.number_size
            return left, LINE * self.number_size + ((rows - 1) * LINE + ASCENT) * size if rows else first

        for at, piece in enumerate(_FIGURES.split(frame.spec.style.caption or "")):
            if at % 2 == 0:
                for line in wrap(_filled(frame, piece, facts), self.width, theme.level_face, size, style):
                    place = room_for(style.text_width(line, theme.level_face, size))
                    marks.append(Text(line, *place, size, theme.level_face))
            elif piece == "{number}":
                left, baseline = room_for(theme.number_width(str(facts.number), self.number_size, style))
                marks += theme.number(str(facts.number), left, baseline, self.number_size, style)
            elif meter := level_meter(frame, facts.caption.stars, size):
                left, baseline = room_for(meter.width)
                marks.append(Placed(meter, left, baseline - 0.33 * size - meter.height / 2))
        return marks, rows


def _filled(frame: Frame, text: str, facts: Facts) -> str:
    values = {"number": facts.number, "level": facts.caption.label, "answer_page": facts.answer_page or ""}
    if (date := facts.date or frame.spec.date) and re.search(r"\{(date|weekday)\}", text):
        language = frame.spec.language
        values |= {"date": long_date(date, language), "weekday": weekday(date, language)}
    return fill(text, **values)


def _long_dates(frame: Frame) -> list[datetime.date | None]:
    """In a calendar, each weekday at the end of each month."""
    calendar = frame.spec.calendar
    dated = calendar and re.search(r"\{(date|weekday)\}", frame.spec.style.caption or "")
    if not (calendar and dated):
        return [None]
    return list({(date.month, date.weekday()): date for date in calendar.dates[:366]}.values())
