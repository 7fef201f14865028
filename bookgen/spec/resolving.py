"""A spec as it stands on one date: its id, that weekday's sections, and its placeholders filled."""

import datetime
import re
from dataclasses import replace
from typing import TypeVar

from bookgen.errors import InputError
from bookgen.fields import Model
from bookgen.puzzles.api.section import WEEKDAYS
from bookgen.spec.book import Spec
from bookgen.spec.naming import slug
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
    weekday = WEEKDAYS[date.weekday()][:3]
    return [index for index, section in enumerate(spec.sections) if weekday in (section.days or [weekday])]


def distinct_days(spec: Spec, start: datetime.date) -> dict[datetime.date, list[str]]:
    """One date for each different book that the week holds, with the weekdays that share it."""
    alike: dict[tuple[int, ...], list[datetime.date]] = {}
    for date in (start + datetime.timedelta(days=offset) for offset in range(7)):
        if sections := sections_on(spec, date):
            alike.setdefault(tuple(sections), []).append(date)
    return {dates[0]: [WEEKDAYS[date.weekday()].title() for date in dates] for dates in alike.values()}


def resolve(spec: Spec, date: datetime.date) -> Spec:
    return spec.in_every_format(lambda each: _resolved(each, date))


def _resolved(spec: Spec, date: datetime.date) -> Spec:
    chosen = sections_on(spec, date)
    if not chosen:
        cause = f"no section is printed on a {WEEKDAYS[date.weekday()].title()}"
        with spec.places.locating():
            raise InputError.of(cause, "add that day to a section's `days`, or set `date`", ("sections",))

    def filled(block: M, count: int) -> M:
        texts = {name: text for name in PRINTED_TEXT if "{" in (text := getattr(block, name, None) or "")}
        if not texts:
            return block
        values = _placeholders(count, date, spec.language) | series_placeholders(spec)
        return block.model_copy(update={name: fill(text, **values) for name, text in texts.items()})

    sections = tuple(filled(spec.sections[index], spec.sections[index].count) for index in chosen)
    count = sum(section.count for section in sections)
    cover = spec.cover and filled(spec.cover, count)
    update: dict[str, object] = {"id": id_of(spec), "date": date, "sections": sections, "cover": cover}
    for name in ("front_matter", "back_matter"):
        if entries := getattr(spec, name):
            update[name] = tuple(filled(each, count) if isinstance(each, Model) else each for each in entries)
    resolved = filled(spec, count).model_copy(update=update)
    return resolved.typed_at(replace(spec.places, section_numbers=chosen))


def _placeholders(count: int, date: datetime.date, language: str) -> dict[str, object]:
    from babel.dates import format_date

    return dict(zip(PLACEHOLDERS, (count, format_date(date, "long", locale=language)), strict=True))
