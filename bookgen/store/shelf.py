"""An output folder. One job changes it at a time, and a book appears in it whole or not at all."""

import functools
import itertools
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from bookgen.edition import Edition
from bookgen.errors import JobError
from bookgen.puzzles.records import fingerprint_of
from bookgen.store.editions import EDITION, read_edition, write_edition
from bookgen.store.swap import flush, replace_folder

LOCK_HOURS = 6

log = logging.getLogger(__name__)


class Shelf:
    def __init__(self, root: Path) -> None:
        self.root = root
        # No id starts with a dot, so these cannot be a book's.
        self._work = root / ".staging"
        self._aside = self._work / "aside"
        self._read = functools.lru_cache(maxsize=1)(lambda path, _stamp: read_edition(path))

    def edition(self, book_id: str) -> Edition | None:
        path = self.root / book_id / EDITION
        return self._read(path, stamp(path)) if path.exists() else None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Each job uses every core, so taking turns costs nothing, and no two can pick one puzzle."""
        self.root.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.root / ".lock")
        if not _acquired(lock, seconds=0):
            log.info("Waiting for another job that is using %s", self.root)
            if not _acquired(lock, seconds=LOCK_HOURS * 3600):
                raise JobError(f"Another job has held {self.root} for {LOCK_HOURS} hours. Stop it and retry.")
        try:
            self._clear_up()
            yield
        finally:
            lock.release()

    @contextmanager
    def staging(self) -> Iterator[Path]:
        """An empty folder on the same disk, which is removed unless it is published."""
        folder = self._work / "new"
        try:
            folder.mkdir(parents=True)
            self._aside.mkdir()
            yield folder
        finally:
            self._clear_up()

    def publish(self, edition: Edition, staging: Path, earlier: Edition | None) -> Edition:
        """`earlier` is the edition now in the book's folder, if it could be read."""
        home = self.root / edition.id
        edition = replace(edition, files=sorted(path.name for path in staging.iterdir()))
        write_edition(edition, staging, home)
        for path in staging.iterdir():
            flush(path)
        if home.is_dir():
            _carry_over(home, staging, {EDITION, *edition.files, *(earlier.files if earlier else ())})
        if (home / EDITION).exists() and not (earlier and _holds_all_of(edition, earlier)):
            names = (f"edition-{number}.json" for number in itertools.count(1))
            name = next(name for name in names if not (staging / name).exists())
            _link(home / EDITION, staging / name)
            log.info("The earlier edition is kept as %s", home / name)
        flush(staging)
        replace_folder(staging, home, self._aside / edition.id)
        flush(self.root)
        return edition

    def _clear_up(self) -> None:
        """After this job or a killed one: put back a book that was moved aside, and drop the rest."""
        for book in self._aside.glob("*"):
            if not (self.root / book.name).exists():
                book.rename(self.root / book.name)
        shutil.rmtree(self._work, ignore_errors=True)


def stamp(path: str | Path) -> str:
    """Changes whenever the file does."""
    status = os.stat(path)  # noqa: PTH116
    return f"{status.st_size} {status.st_mtime_ns}"


def _acquired(lock: BaseFileLock, seconds: float) -> bool:
    try:
        lock.acquire(timeout=seconds)
    except Timeout:
        return False
    return True


def _holds_all_of(edition: Edition, earlier: Edition) -> bool:
    now = {fingerprint_of(printed.puzzle): printed.puzzle for printed in edition.puzzles}
    return all(now.get(fingerprint_of(printed.puzzle)) == printed.puzzle for printed in earlier.puzzles)


def _carry_over(home: Path, staging: Path, superseded: set[str]) -> None:
    """Earlier editions, their assets, and whatever the user keeps beside the book."""

    def left_behind(folder: str, _names: list[str]) -> set[str]:
        return superseded if Path(folder) == home else set()

    shutil.copytree(home, staging, symlinks=True, ignore=left_behind, copy_function=_link, dirs_exist_ok=True)


def _link(source: str | Path, target: str | Path) -> None:
    try:
        os.link(source, target)
    except OSError:  # Some file systems have no hard links.
        shutil.copy2(source, target)
