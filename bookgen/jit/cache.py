"""Numba's cache of compiled kernels, kept so that it cannot go stale or stay broken.

Numba trusts whatever bytes it finds. Here each kernel has a folder that is named for its fingerprint,
with a checksum of Numba's files beside them and a lock for the process that compiles it.
"""

import contextlib
import functools
import gc
import getpass
import hashlib
import logging
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numba
from platformdirs import user_cache_path

log = logging.getLogger(__name__)

_CHECKSUM = "checksum"
_KEEP_OTHER_VERSIONS_SECONDS = 30 * 24 * 3600

# Numba's settings belong to the whole process.
_one_at_a_time = threading.RLock()


class Job(NamedTuple):
    name: str
    fingerprint: str
    build: Callable[[bool], Any]
    """Applies Numba's decorator, with or without its cache."""


class Locator:
    """Tells Numba where the kernel in hand is kept. See NUMBA_CACHE_LOCATOR_CLASSES in its manual."""

    folder: ClassVar[Path]

    @classmethod
    def from_function(cls, function: object, file: str) -> "Locator":
        return cls()

    def get_cache_path(self) -> str:
        return str(self.folder)

    def ensure_cache_path(self) -> None:
        self.folder.mkdir(exist_ok=True)

    def get_source_stamp(self) -> str:
        return self.folder.name

    def get_disambiguator(self) -> str:
        return "0"


def load(jobs: Sequence[Job]) -> list[Any]:
    """Each job's compiled function. Those that another process is compiling are left until last."""
    with _one_at_a_time:
        loaded = [_fetch(job, wait=False) for job in jobs]
        return [each or _fetch(job, wait=True) for job, each in zip(jobs, loaded, strict=True)]


def _fetch(job: Job, wait: bool) -> Any:
    for root in _folders():
        folder = root / f"{job.name}-{job.fingerprint}"
        if _is_whole(folder):
            return _build(job, folder)
        from filelock import FileLock, Timeout  # Slow to import, and a warm start needs none.

        try:
            root.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=root).close()
            with FileLock(root / f"{job.name}.lock", timeout=-1 if wait else 0):
                return _build(job, folder) if _is_whole(folder) else _compile_into(job, folder)
        except Timeout:
            return None
        except OSError as error:
            log.debug("The kernel cache %s cannot be written: %s", root, error)
    _warn_of_no_folder()
    _announce_compiling()
    return _build(job, None)


def _compile_into(job: Job, folder: Path) -> Any:
    """A write that is cut short needs no care, since it fails its checksum."""
    _announce_compiling()
    for version in folder.parent.glob(f"{job.name}-*/"):
        if version == folder or time.time() - version.stat().st_mtime > _KEEP_OTHER_VERSIONS_SECONDS:
            shutil.rmtree(version)
    compiled = _build(job, folder)
    (folder / _CHECKSUM).write_bytes(_checksum(folder))
    return compiled


def _build(job: Job, folder: Path | None) -> Any:
    if folder:
        Locator.folder = folder
    # Our loops are short and branchy: vectorising them is slow, and gains nothing.
    with _settings(CACHE_LOCATOR_CLASSES=f"{__name__}.{Locator.__name__}", LOOP_VECTORIZE=0):
        return job.build(folder is not None)


@contextlib.contextmanager
def _settings(**settings: object) -> Iterator[None]:
    """Numba's settings, put back afterwards for the sake of a program that uses Numba itself."""
    before, collecting = {name: getattr(numba.config, name) for name in settings}, gc.isenabled()
    vars(numba.config).update(settings)
    # The compiler makes millions of objects, and collecting as it goes takes a tenth of its time.
    gc.disable()
    try:
        yield
    finally:
        vars(numba.config).update(before)
        if collecting:
            gc.enable()


def _checksum(folder: Path) -> bytes:
    files = sorted(folder.glob("*.nb?"))
    return hashlib.sha256(b"".join(path.name.encode() + path.read_bytes() for path in files)).digest()


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUM).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _folders() -> Iterator[Path]:
    """The user's cache, then one private folder that outlives the job, for when that is not writable."""
    if chosen := os.environ.get("BOOKGEN_CACHE_DIR"):
        yield Path(chosen)
    elif chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen) / "bookgen"
    else:
        yield user_cache_path("bookgen")
    try:
        user = os.getuid() if os.name == "posix" else getpass.getuser()
        spare = Path(tempfile.gettempdir()) / f"bookgen-kernels-{user}"
        spare.mkdir(mode=0o700, exist_ok=True)
        status = spare.lstat()
    except OSError:
        return
    # What is found there gets run, and anyone may have made a folder of that name.
    if os.name != "posix" or (status.st_uid == user and not status.st_mode & 0o022):
        yield spare


@functools.cache
def _warn_of_no_folder() -> None:
    log.warning("No folder for the kernel cache is writable. Set BOOKGEN_CACHE_DIR to one that is")


@functools.cache
def _announce_compiling() -> None:
    log.info("Compiling the puzzle kernels. This happens once; later runs start at once")
