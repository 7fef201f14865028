"""A spec as it stands on one date: its id, that weekday's sections, and its placeholders filled."""

import datetime
import re
from dataclasses import replace
from typing import TypeVar

from bookgen.errors import InputError
from bookgen.fields import MAX_PUZZLES, Model
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import WEEKDAYS
from bookgen.spec.blocks.dates import date_span
from bookgen.spec.book import PreviousNight, Spec
from bookgen.spec.ids import slug
from bookgen.words import fill

M = TypeVar("M", bound=Model)

PRINTED_TEXT = (
    "title",
    "subtitle",
    "author",
    "publisher",
    "copyright",
    "dedication",
    "introduction",
    "blurb",
    "text",
    "qr",
)
PLACEHOLDERS = ("count", "date")


def id_of(spec: Spec) -> str:
    """The volumes of a series may share a title, and must not share a folder."""
    name = fill(f"{spec.title} {spec.subtitle or ''}", **series_placeholders(spec))
    volume = spec.series and spec.series.volume
    return spec.id or slug(
        name if volume is None or str(volume) in re.findall(r"\d+", name) else f"{name} {volume}"
    )


def series_placeholders(spec: Spec) -> dict[str, object]:
    values = {"series": spec.series.name, "volume": spec.series.volume} if spec.series else {}
    return {name: value for name, value in values.items() if value is not None}


def sections_on(spec: Spec, date: datetime.date) -> list[int]:
    return [index for index, section in enumerate(spec.sections) if section.is_printed_on(date)]


def distinct_days(spec: Spec, start: datetime.date) -> dict[datetime.date, list[str]]:
    """One date for each different book that the week holds, with the weekdays that share it."""
    alike: dict[tuple[int, ...], list[datetime.date]] = {}
    for date in _week(start.toordinal()):
        if sections := sections_on(spec, date):
            alike.setdefault(tuple(sections), []).append(date)
    return {dates[0]: [WEEKDAYS[date.weekday()].title() for date in dates] for dates in alike.values()}


def resolve(spec: Spec, date: datetime.date) -> Spec:
    return spec.in_every_format(lambda each: _resolved(each, date))


def as_night(spec: Spec, date: datetime.date) -> Spec:
    """The book that a batch makes of it. A calendar's days are then books of their own."""
    return spec.model_copy(update={"id": f"{id_of(spec)}-{date}", "date": date, "calendar": None})


def rehearsed(spec: Spec, date: datetime.date, alike: bool = False) -> Spec:
    """Resolved, and if it prints the night before's answers, as a night in the middle of a series.

    `alike` gives that night the same sections as this one.
    """
    if not spec.in_a_chain:
        return resolve(spec, date)
    night = resolve(as_night(spec, date), date)
    earlier = next(day for day in reversed(_week(date.toordinal() - 7)) if sections_on(spec, day))
    before = night if alike else resolve(spec, earlier)
    numbering = before.numbers.stop if spec.numbering == "continue" else spec.numbering
    return night.model_copy(update={"previous": PreviousNight.of(before, earlier), "numbering": numbering})


def _week(first: int) -> list[datetime.date]:
    """Seven days from that ordinal, or the nearest seven that there are dates for."""
    first = min(max(first, 1), datetime.date.max.toordinal() - 6)
    return [datetime.date.fromordinal(first + days) for days in range(7)]


def _resolved(spec: Spec, date: datetime.date) -> Spec:
    with spec.places.locating():
        times = _printings_of_sections(spec, date)
    dates = (spec.calendar.first, spec.calendar.until) if spec.calendar else (date, date)

    def filled(block: M, count: int, dated: bool = True) -> M:
        texts = {name: text for name in PRINTED_TEXT if "{" in (text := getattr(block, name, None) or "")}
        if not texts:
            return block
        values = {"count": count, **series_placeholders(spec)}
        values |= {"date": date_span(*dates, spec.language)} if dated else {}
        return block.model_copy(update={name: fill(text, **values) for name, text in texts.items()})

    # In a calendar, a section's title takes each day's date in turn.
    sections = tuple(
        filled(each, each.count, not spec.calendar).model_copy(update={"count": each.count * times[index]})
        for index, each in enumerate(spec.sections)
        if index in times
    )
    count = sum(section.count for section in sections) // spec.sheets
    cover = spec.cover and filled(spec.cover, count)
    update: dict[str, object] = {"id": id_of(spec), "date": date, "sections": sections, "cover": cover}
    for name in ("front_matter", "back_matter"):
        if entries := getattr(spec, name):
            update[name] = tuple(filled(each, count) if isinstance(each, Model) else each for each in entries)
    if spec.defers_answers and not spec.is_night:
        # No next day will come, and a book's last answers close it.
        update["answers"] = spec.answers.model_copy(update={"place": "back"})
    resolved = filled(spec, count).model_copy(update=update)
    return resolved.typed_at(replace(spec.places, section_numbers=list(times)))


def _printings_of_sections(spec: Spec, date: datetime.date) -> dict[int, int]:
    """On how many of the book's days or sheets each section is printed, for those that are."""
    dates = spec.calendar.dates if spec.calendar else [date]
    days = {at: n for at, each in enumerate(spec.sections) if (n := sum(map(each.is_printed_on, dates)))}
    if not days:
        names = " or ".join(WEEKDAYS[each.weekday()].title() for each in dates)
        other = "lengthen the calendar" if spec.calendar else "set `date`"
        fix = f"add that day to a section's `days`, or {other}"
        raise InputError.of(f"no section is printed on a {names}", fix, ("sections",))
    times = {index: count * spec.sheets for index, count in days.items()}
    unit, key, fewer = (
        ("sheet", "copies", "make fewer copies")
        if spec.copies
        else ("day", "calendar", "shorten the calendar")
    )
    totals = {index: spec.sections[index].count * count for index, count in times.items()}
    if (total := sum(totals.values())) > MAX_PUZZLES:
        cause = f"its {unit}s have {total:,} puzzles, past the limit of {MAX_PUZZLES:,} a book"
        raise InputError.of(cause, f"lower the counts, which are for one {unit}, or {fewer}", (key,))
    for index, total in totals.items() if spec.calendar or spec.copies else ():
        section = spec.sections[index]
        if (listed := KINDS[section.kind].listed(section)) is not None and len(listed) < total:
            printings = f"{times[index]:,} {unit}s of {section.count:,}"
            cause = f"it lists {len(listed):,} puzzles, and {printings} need more"
            fix = f"set count to the number for one {unit}, list more puzzles, or {fewer}"
            raise InputError.of(cause, fix, ("sections", index, "count"))
    return times
