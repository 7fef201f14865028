"""What the site costs a night, as the nights add up."""

import datetime
import shutil
import time

from benchmarks.specs import project
from benchmarks.timing import print_table
from bookgen.nightly.nights import batch
from bookgen.nightly.site import write_site
from bookgen.store.output_dir import OutputDir

SPEC = "id: daily\ntitle: Daily\nfront_matter: []\nsections: [{size: 4, count: 1}]\nexports: [html]"
FIRST = datetime.date(2020, 1, 1)


def site() -> None:
    """The nights are copies of one, which the site cannot tell from nights of their own."""
    rows = []
    with project(SPEC) as (path, out):
        batch([path], out, date=FIRST, workers=0)
        for nights in (100, 1000, 2000):
            dates = [FIRST + datetime.timedelta(days) for days in range(nights)]
            for date in dates:
                if not (folder := out / f"daily-{date}").exists():
                    shutil.copytree(
                        out / f"daily-{FIRST}", folder, ignore=shutil.ignore_patterns("index.html")
                    )
            write_site(OutputDir(out), ["daily"], dates[-2])
            began = time.process_time()
            write_site(OutputDir(out), ["daily"], dates[-1])
            sizes = (f"{(out / name).stat().st_size / 1000:.0f}" for name in ("index.html", "feed.xml"))
            rows.append([f"{nights:,}", f"{time.process_time() - began:.2f}", *sizes])
    print_table(["Nights", "CPU seconds for one more", "Archive, kB", "Feed, kB"], rows)
