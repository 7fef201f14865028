"""The static site of an output folder: an archive, a page for each night, a feed, and the latest night."""

import datetime
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from bookgen.errors import InputError
from bookgen.nightly.site.feed import FEED, feed
from bookgen.nightly.site.nights import PAGE, PDF, Night
from bookgen.nightly.site.pages import archive_page, night_page
from bookgen.pipeline.nights import dates_of
from bookgen.store.editions import EDITION, read_outline
from bookgen.store.output_dir import OutputDir

PUBLIC_FILES = "site-files.txt"
"""Lists what may be published. The rest of the folder holds answers, local paths and nights to come."""


def write_site(output: OutputDir, ids: Iterable[str], today: datetime.date) -> None:
    """For the series with these ids, and those that it already has. Another job's books stay out of it."""
    with output.locked(), output.publishing("site") as folder:
        found = (list(_nights(each, output.root, today)) for each in sorted({*ids, *_listed(output.root)}))
        series = [nights for nights in found if nights]
        (folder / PAGE).write_bytes(archive_page(series).encode())
        (folder / FEED).write_bytes(feed(series, today))
        public = [PAGE, FEED]
        for nights in series:
            for before, night, after in zip([None, *nights], nights, [*nights[1:], None], strict=False):
                public += _write_night(folder / night.id, night, night_page(night, before, after))
            latest, fixed = nights[-1], f"{nights[-1].series}-latest"
            page = night_page(latest, nights[-2] if nights[1:] else None, None)
            public += _write_night(folder / fixed, latest, page)
            _copy_files(latest, output.root, folder / fixed)
        (folder / PUBLIC_FILES).write_bytes("".join(f"{name}\n" for name in public).encode())


def _listed(root: Path) -> list[str]:
    with suppress(OSError):
        names = (root / PUBLIC_FILES).read_text("utf-8", "replace")
        return re.findall(rf"(?m)^(.+)-latest/{re.escape(PAGE)}$", names)
    return []


def _nights(series: str, root: Path, today: datetime.date) -> Iterator[Night]:
    """Those whose day has come, and whose files have not been deleted."""
    for date in dates_of(series, root):
        home = root / f"{series}-{date}"
        if date <= today and (home / PDF).is_file() and (outline := read_outline(home / EDITION)):
            yield Night.of(series, date, outline, home)


def _write_night(folder: Path, night: Night, page: str) -> list[str]:
    folder.mkdir()
    (folder / PAGE).write_bytes(page.encode())
    return [f"{folder.name}/{name}" for name in (PAGE, *night.links)]


def _copy_files(night: Night, root: Path, folder: Path) -> None:
    """All but the edition, which would make it a second book."""
    if (root / folder.name / EDITION).exists():
        cause = f"the site needs {root / folder.name} for the latest night, and a book is there"
        raise InputError.of(cause, "give that book another `id`, and move its folder")
    home, printed = root / night.id, set(night.outline.files)
    for path in home.rglob("*"):
        if (name := path.relative_to(home).as_posix()) in printed and path.is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / name)
