"""An output folder. One job changes it at a time, and a book appears in it whole or not at all."""

import filecmp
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
from bookgen.puzzles.api.records import fingerprint_of
from bookgen.store.editions import EDITION, read_edition, write_edition
from bookgen.store.swap import flush, replace_folder

LOCK_HOURS = 6

log = logging.getLogger(__name__)


class OutputDir:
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
    def locked(self, wait: bool = True) -> Iterator[None]:
        """Each job uses every core, so taking turns costs nothing, and no two can pick one puzzle."""
        self.root.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.root / ".lock")
        if not _acquired(lock, seconds=0):
            if not wait:
                raise BlockingIOError(f"another job is using {self.root}")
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
        except OSError as error:
            # A write that fails midway names no file.
            error.filename = error.filename or str(self.root)
            raise
        finally:
            self._clear_up()

    def publish(self, edition: Edition, staging: Path, earlier: Edition | None) -> Edition:
        """`earlier` is the edition now in the book's folder, if it could be read."""
        home = (self.root / edition.id).resolve()
        edition = replace(edition, files=sorted(_files_in(staging)))
        write_edition(edition, staging, home)
        for path in staging.iterdir():
            flush(path)
        superseded = set(earlier.files) if earlier else set()
        if earlier and _holds_all_of(edition, earlier):
            superseded.add(EDITION)
        _carry_over(sorted(set(_files_in(home)) - superseded), home, staging)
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


def _files_in(folder: Path) -> Iterator[str]:
    """As paths within it. A link counts as a file, wherever it leads."""
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return (path.relative_to(folder).as_posix() for path in paths)


def _carry_over(names: list[str], home: Path, staging: Path) -> None:
    """Keep earlier editions, their assets and the user's own files, under a number if the name is taken."""
    for name in names:
        source, target = home / name, staging / name
        if target.exists():
            if filecmp.cmp(source, target, shallow=False):
                continue
            numbered = (Path(name).with_stem(f"{target.stem}-{number}") for number in itertools.count(1))
            free = next(path for path in numbered if not (home / path).exists())
            log.info("The earlier %s is kept as %s", name, home / free)
            target = staging / free
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            os.link(source, target, follow_symlinks=False)
        except (OSError, NotImplementedError):  # Some file systems have no hard links.
            shutil.copy2(source, target, follow_symlinks=False)
