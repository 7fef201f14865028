"""An output folder. One job changes it at a time, and replaces only what bookgen provably wrote."""

import functools
import json
import logging
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from bookgen.edition import Edition
from bookgen.errors import InputError, JobError
from bookgen.store.editions import EDITION, is_superseded, read_edition, write_edition
from bookgen.store.files import digests_in, file_digest, numbered, set_aside, stamp
from bookgen.store.owners import remember_source
from bookgen.store.publication import Publication

LOCK_HOURS = 6
STAGING = ".bookgen-staging"
"""No id starts with a dot, so this cannot be a book's folder."""

log = logging.getLogger(__name__)


class OutputDir:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._read = functools.lru_cache(maxsize=2)(lambda path, _stamp: read_edition(path))
        self._is_locked = False

    def edition(self, book_id: str) -> Edition | None:
        self.recover(book_id)
        path = self.root / book_id / EDITION
        return self._read(path, stamp(path)) if path.exists() else None

    def recover(self, book_id: str) -> None:
        """Finish publishing a book whose job was killed, unless a running job has that in hand."""
        if self._publication(book_id).is_pending:
            with suppress(OSError), self.locked(wait=False):
                pass

    @contextmanager
    def locked(self, wait: bool = True) -> Iterator[None]:
        """Each job uses every core, so taking turns costs nothing, and no two can pick one puzzle."""
        if self._is_locked:
            yield
            return
        self.root.mkdir(parents=True, exist_ok=True)
        path = self.root / ".lock"
        # Ours holds a process number at most, and some versions of filelock empty what they lock.
        if path.is_symlink() or path.is_dir() or _holds_text(path):
            set_aside(path)
        lock = FileLock(path)
        if not _acquired(lock, seconds=0):
            if not wait:
                raise BlockingIOError(f"another job is using {self.root}")
            log.info("Waiting for another job that is using %s", self.root)
            if not _acquired(lock, seconds=LOCK_HOURS * 3600):
                raise JobError(f"Another job has held {self.root} for {LOCK_HOURS} hours. Stop it and retry.")
        try:
            self._clear_up()
            self._is_locked = True
            yield
        finally:
            self._is_locked = False
            lock.release()

    def check_free(self, book_id: str) -> None:
        """Refuse, before any work, a book that could not be published."""
        home = self.root / book_id
        if os.path.lexists(home) and not home.is_dir():
            cause = f"the book's folder would be {home}, which is a file"
            raise InputError.of(cause, "use another `id` or output folder, or move that file", ("id",))
        self._publication(book_id).finish()

    @contextmanager
    def staging(self, name: str) -> Iterator[Path]:
        """An empty folder on the same disk. On leaving, its files are published if they were committed."""
        publication = self._publication(name)
        publication.finish()
        try:
            publication.staging.mkdir(parents=True)
            yield publication.staging
        except OSError as error:
            # A write that fails midway names no file.
            error.filename = error.filename or str(self.root)
            raise
        finally:
            try:
                publication.finish()
            except KeyboardInterrupt:
                # The moves take a moment, and the user should not be left with half of them.
                publication.finish()
                raise
            with suppress(OSError):
                (self.root / STAGING).rmdir()

    @contextmanager
    def publishing(self, name: str) -> Iterator[Path]:
        """Files written in this folder replace, in the root, the set last published under this name.

        Use it while the output folder is locked.
        """
        manifest = f".bookgen-{name}.json"
        with self.staging(manifest) as staging:
            yield staging
            new = digests_in(staging)
            (staging / manifest).write_text(json.dumps(new, indent=1), encoding="utf-8")
            new[manifest] = file_digest(staging / manifest) or ""
            old: dict[str, str] = {}
            with suppress(OSError, ValueError, TypeError):
                old = dict(json.loads((self.root / manifest).read_bytes()))
                old[manifest] = file_digest(self.root / manifest) or ""
            self._publication(manifest).commit(".", new, old)

    def commit_book(self, edition: Edition, old: Mapping[str, str], keep_earlier: bool) -> Edition:
        """Add the edition to its staged files. `old` has the digests of those that they replace."""
        publication, home = self._publication(edition.id), self.root / edition.id
        staging = publication.staging
        printed = digests_in(staging)
        edition = replace(edition, files=list(printed), digests=printed)
        assets = write_edition(edition, staging, home)
        remember_source(edition, staging / EDITION, home)
        kept = {}
        if present := file_digest(home / EDITION):
            old = {**old, EDITION: present}
            if keep_earlier or not is_superseded(home / EDITION, staging / EDITION):
                kept = {_keep_edition(home, staging, present): present}
        # The edition goes last, so that whoever reads it finds the files that it lists.
        new = kept | assets | printed | {EDITION: file_digest(staging / EDITION) or ""}
        publication.commit(edition.id, new, old)
        return edition

    def _publication(self, name: str) -> Publication:
        return Publication(self.root, self.root / STAGING / name)

    def _clear_up(self) -> None:
        """After a killed job: publish what it had finished, and drop the rest."""
        for work in self.root.glob(f"{STAGING}/*"):
            try:
                self._publication(work.name).finish()
            except JobError as error:
                log.warning("%s", error)
        with suppress(OSError):
            (self.root / STAGING).rmdir()
        # Release 0.1.0, killed between its two renames, left the only copy of a book here.
        for edition in self.root.glob(f".staging/aside/*/{EDITION}"):
            if not os.path.lexists(home := self.root / edition.parent.name):
                edition.parent.rename(home)


def open_edition(path: Path) -> Edition:
    """Read an edition, once the files beside it are surely its own."""
    folder = Path(os.path.abspath(path)).parent  # noqa: PTH100
    OutputDir(folder.parent).recover(folder.name)
    return read_edition(path)


def _holds_text(lock: Path) -> bool:
    with suppress(OSError):
        return lock.stat().st_size > 0 and not lock.read_bytes()[:1].isdigit()
    return False


def _acquired(lock: BaseFileLock, seconds: float) -> bool:
    try:
        lock.acquire(timeout=seconds)
    except Timeout:
        return False
    return True


def _keep_edition(home: Path, staging: Path, digest: str) -> str:
    """Stage a copy under a number. One that is kept already takes its old number again."""
    kept = next(
        path for path in numbered(home / EDITION) if not os.path.lexists(path) or file_digest(path) == digest
    )
    shutil.copyfile(home / EDITION, staging / kept.name)
    log.warning("The earlier edition is kept as %s", kept)
    return kept.name
