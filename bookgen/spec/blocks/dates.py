"""Dates as they are typed and as they are printed, and a calendar's range of them."""

import datetime
import re
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from bookgen.errors import InputError
from bookgen.fields import Model

MAX_DAYS = 3660


def read_date(value: object) -> datetime.date:
    """A date with the year first, the only order that is never ambiguous."""
    year_first = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", str(value).strip())
    try:
        return datetime.date(*map(int, year_first.groups() if year_first else (0, 0, 0)))
    except ValueError:
        raise InputError.of(f"'{value}' is not a date", "write it year first, as in 2027-01-31") from None


Date = Annotated[datetime.date, BeforeValidator(read_date)]


class Calendar(Model):
    """A range of days in one book. Each section's count is for one day."""

    first: Date = Field(alias="from", description="The first day, as in 2027-01-01.")
    until: Date = Field(description="The last day.")

    @property
    def dates(self) -> list[datetime.date]:
        return list(map(datetime.date.fromordinal, range(self.first.toordinal(), self.until.toordinal() + 1)))

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        days = (self.until - self.first).days + 1
        if days < 1:
            cause = f"the calendar would end before it starts, on {self.first}"
            raise InputError.of(cause, "put `until` on or after `from`", ("until",))
        if days > MAX_DAYS:
            cause = f"{days:,} days are past the limit of {MAX_DAYS:,} a calendar"
            raise InputError.of(cause, "check the years, or split it into volumes", ("until",))
        return self


def long_date(date: datetime.date, language: str) -> str:
    """January 4, 2027"""
    return _formatted(date, "long", language)


def full_date(date: datetime.date, language: str) -> str:
    """Monday, January 4, 2027"""
    return _formatted(date, "full", language)


def weekday(date: datetime.date, language: str) -> str:
    return _formatted(date, "EEEE", language)


def day_and_month(date: datetime.date, language: str) -> str:
    """January 4"""
    return _formatted(date, _pattern("MMMMd", language), language)


def month_and_year(date: datetime.date, language: str) -> str:
    """January 2027"""
    return _formatted(date, _pattern("yMMMM", language), language)


def date_span(first: datetime.date, last: datetime.date, language: str) -> str:
    """As from January 4 to March 31, 2027, with a dash and each year once."""
    if first == last:
        return long_date(first, language)
    # A language that writes the year first keeps it there.
    year_leads = long_date(first, language).startswith(str(first.year))
    short = day_and_month if first.year == last.year else long_date
    start, end = (long_date, short) if year_leads else (short, long_date)
    return f"{start(first, language)} – {end(last, language)}"


def _pattern(skeleton: str, language: str) -> str:
    from babel import Locale

    return str(Locale(language).datetime_skeletons[skeleton].pattern)


def _formatted(date: datetime.date, form: str, language: str) -> str:
    from babel.dates import format_date

    return format_date(date, form, locale=language)
