"""The site's pages. They need no script, and each holds its own styles."""

import calendar
import functools
import itertools
from collections.abc import Sequence
from html import escape
from pathlib import Path

from babel.dates import get_day_names

from bookgen.layout.themes import THEMES
from bookgen.nightly.site.nights import GAME, PAGE, Night, Nights, site_title
from bookgen.spec.blocks.dates import day_and_month, full_date, month_and_year
from bookgen.words import Words, fill


def archive_page(series: Sequence[Nights]) -> str:
    latest = series[0][-1] if series else None
    words = latest.words if latest else Words()
    body = "".join(map(_series, series)) or f"<main><p>{escape(words('site_empty'))}</p></main>\n"
    return _page(site_title(series), latest, "", body)


def night_page(night: Night, before: Night | None, after: Night | None) -> str:
    links = [
        f'<a rel="prev" href="../{before.url()}">← {_day(before)}</a>' if before else "<span></span>",
        f'<a href="../{PAGE}">{escape(night.words("site_archive"))}</a>',
        f'<a rel="next" href="../{after.url()}">{_day(after)} →</a>' if after else "<span></span>",
    ]
    return _page(night.name, night, "../", f"{_header(night, '')}<main><nav>{''.join(links)}</nav></main>\n")


def _day(night: Night) -> str:
    return escape(day_and_month(night.date, night.outline.language))


def _page(title: str, night: Night | None, root: str, body: str) -> str:
    words = night.words if night else Words()
    return fill(
        _file("page.html"),
        language=words.language,
        title=escape(title),
        style=_file("page.css"),
        root=root,
        body=body,
        feed=escape(words("site_feed")),
        accent=_accent(night) if night else "inherit",
    )


def _series(nights: Nights) -> str:
    latest = nights[-1]
    months = [list(same) for _, same in itertools.groupby(nights, lambda night: night.date.replace(day=1))]
    return (
        f'<article lang="{latest.outline.language}" style="--accent: {_accent(latest)}">\n'
        f"{_header(latest, latest.url(''))}"
        f'<div class="months">\n{"".join(map(_month, reversed(months)))}</div>\n</article>\n'
    )


def _header(night: Night, folder: str) -> str:
    outline = night.outline
    details = (outline.subtitle if outline.subtitle != night.day else "", outline.author, night.span)
    buttons = "".join(
        f'<a href="{folder}{name}">{escape(night.words("site_play" if name == GAME else "site_pdf"))}</a>'
        for name in night.links
    )
    return f"""\
<header>
<h1>{escape(outline.title)}</h1>
<time datetime="{night.date}">{escape(full_date(night.date, outline.language))}</time>
<p>{escape(" · ".join(filter(None, details)))}</p>
<div class="buttons">{buttons}</div>
</header>
"""


def _month(nights: Nights) -> str:
    """As a wall calendar, whose weeks start on Monday."""
    first, language = nights[0].date, nights[-1].outline.language
    links = {
        night.date.day: f'<a href="{night.url()}" aria-label="{escape(night.name)}">{night.date.day}</a>'
        for night in nights
    }
    names = get_day_names("narrow", "stand-alone", language)
    head = "".join(f"<th>{names[weekday]}</th>" for weekday in range(7))
    weeks = calendar.Calendar().monthdayscalendar(first.year, first.month)
    cells = ("".join(f"<td>{links.get(day, day or '')}</td>" for day in week) for week in weeks)
    rows = "".join(f"<tr>{row}</tr>\n" for row in (head, *cells))
    return f"<section><h2>{escape(month_and_year(first, language))}</h2><table>\n{rows}</table></section>\n"


def _accent(night: Night) -> str:
    return THEMES[night.outline.theme].accented(night.outline.accent).accent


@functools.cache
def _file(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")
