"""What a night and its site cost, as the nights add up."""

import datetime
import shutil

from benchmarks.specs import project
from benchmarks.timing import BOOKGEN, print_table, timed

SPEC = """
id: daily
title: Daily
front_matter: []
sections: [{difficulty: easy, count: 4}, {kind: wordsearch, count: 1}]
answers: {place: next}
numbering: continue
exports: [html]
"""
FIRST = datetime.date(2020, 1, 1)


def site() -> None:
    """The past nights are copies of one. They leave themes unused, so a night reads all: the worst case."""
    rows = []
    with project(SPEC) as (path, out):

        def night(days: int, *options: str) -> float:
            date = FIRST + datetime.timedelta(days)
            return timed([*BOOKGEN, "batch", path, "--date", date, "--out", out, "--quiet", *options]).cpu

        night(0)
        for nights in (10, 100, 1000):
            for days in range(nights):
                if not (folder := out / f"daily-{FIRST + datetime.timedelta(days)}").exists():
                    shutil.copytree(
                        out / f"daily-{FIRST}", folder, ignore=shutil.ignore_patterns("index.html")
                    )
            night(nights, "--site")  # Indexes the copies, and gives them pages.
            seconds = night(nights + 1, "--site"), night(nights + 2)
            sizes = (f"{(out / name).stat().st_size / 1000:.0f}" for name in ("index.html", "feed.xml"))
            rows.append([f"{nights:,}", *(f"{each:.2f}" for each in seconds), *sizes])
    print_table(["Nights", "CPU seconds for one more", "Without the site", "Archive, kB", "Feed, kB"], rows)
