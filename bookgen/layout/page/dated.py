"""What dates add to a page: a day's head, dated captions, and the heading of the answers at its foot."""

import datetime
import functools
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bookgen.graphics.marks import Face, Ink, Mark, Placed
from bookgen.graphics.text import Lines
from bookgen.layout.page.frame import Frame
from bookgen.layout.page.running_heads import Head, head_for
from bookgen.puzzles.api.section import Section, View
from bookgen.spec.blocks.caption import shows
from bookgen.spec.blocks.dates import day_and_month, full_date, long_date, month_and_year
from bookgen.spec.book import Spec
from bookgen.spec.resolving import sections_on
from bookgen.words import fill

_DAY_SCALE = 1.35


class Foot(NamedTuple):
    """The heading of an earlier day's answers, under a day's puzzles."""

    frame: Frame
    date: datetime.date
    top: float

    def marks(self) -> list[Mark]:
        title = _foot_title(self.frame, self.date)
        rule = Placed(self.frame.theme.head_rule(self.frame.width), 0, self.top + title.height + 1)
        return [*title.marks(0, self.top, Ink.ACCENT), rule]


def foot_heading_height(frame: Frame) -> float:
    return _foot_title(frame, _widest(frame, long_date)).height + 0.55 * frame.body_size


def _foot_title(frame: Frame, date: datetime.date) -> Lines:
    size = frame.size(0.9)
    return Lines.wrapped(_answers_for(frame, date), frame.width, Face.HEADING, size, frame.style)


def answers_head(frame: Frame, date: datetime.date) -> Head:
    """Answers are arranged under a head of one line, so a narrow page gets a shorter one."""
    day = day_and_month(date, frame.spec.language)
    heads = (
        head_for(frame, title) for title in (_answers_for(frame, date), frame.words("answers_for", date=day))
    )
    return next((head for head in heads if len(head.title.lines) == 1), None) or head_for(frame, day)


def _answers_for(frame: Frame, date: datetime.date) -> str:
    return frame.words("answers_for", date=long_date(date, frame.spec.language))


@functools.lru_cache(maxsize=4)
def days_share_pages(frame: Frame) -> bool:
    """A day has its own page, unless every section's `per_page` has room for two days or more."""
    spec = frame.spec
    if not spec.calendar or spec.answers.place == "next" or not shows(spec.style.caption, "date"):
        return False
    counts = spec.daily_counts
    busiest = max(sum(counts[index] for index in sections_on(spec, date)) for date in _dates(spec)[:7])
    return all((section.per_page or 0) >= 2 * busiest for section in spec.sections)


@functools.lru_cache(maxsize=4)
def day_heads(frame: Frame) -> Mapping[datetime.date, Head]:
    """Over each day of a calendar: its date, or its month where days share pages."""
    spec, heading = frame.spec, month_and_year if days_share_pages(frame) else full_date
    head = functools.cache(lambda title: head_for(frame, title, spec.style.name_line, _DAY_SCALE))
    return {date: head(heading(date, spec.language)) for date in _dates(spec)}


@functools.lru_cache(maxsize=4)
def tallest_day_head(frame: Frame) -> Head:
    return max(day_heads(frame).values(), key=lambda head: head.rule_top)


def dated_label(frame: Frame, section: Section, view: View, label: str, date: datetime.date | None) -> str:
    """An answer is found by its date. A puzzle's head is its date, so its caption has its section's title."""
    language = frame.spec.language
    if not (date and frame.spec.calendar):
        return label
    if view is View.ANSWER:
        return day_and_month(date, language) if dates_answers(frame.spec) else label
    title = fill(section.title or "", date=long_date(date, language))
    day = day_and_month(date, language) if days_share_pages(frame) else ""
    return " · ".join(filter(None, (day, title, "" if label.casefold() in title.casefold() else label)))


def longest_dated_label(frame: Frame, section: Section, view: View, label: str) -> str:
    date = _widest(frame, day_and_month) if frame.spec.calendar else None
    return dated_label(frame, section, view, label, date)


def dates_answers(spec: Spec) -> bool:
    """Whether their captions give their dates. Those that go with the next day have it in their heading."""
    return bool(spec.calendar) and spec.answers.place != "next"


@functools.lru_cache(maxsize=8)
def _widest(frame: Frame, form: Callable[[datetime.date, str], str]) -> datetime.date:
    style, language = frame.style, frame.spec.language
    return max(
        _dates(frame.spec)[:366], key=lambda date: style.text_width(form(date, language), Face.LABEL, 1)
    )


def _dates(spec: Spec) -> Sequence[datetime.date]:
    return spec.calendar.dates if spec.calendar else [spec.previous.date] if spec.previous else []
