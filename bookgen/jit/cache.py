"""Compiled kernels on disk, in a cache that cannot go stale or stay broken.

Numba's own cache misses a change to a callee in another file, and trusts whatever bytes it finds.
Here a file is named for everything that went into it, and starts with a checksum of the rest.
"""

import contextlib
import functools
import getpass
import hashlib
import logging
import os
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from platformdirs import user_cache_path

log = logging.getLogger(__name__)

_SUFFIX = ".nbc"
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_KEEP_OTHER_VERSIONS_SECONDS = 30 * 24 * 3600
_IMPORT = re.compile(r"^(?:import ([\w.]+)|from ([\w.]+) import (\([^)]*\)|.*))", re.MULTILINE)


def fetch(name: str, version: str, make: Callable[[], bytes]) -> bytes:
    """The stored code, or else what `make` returns, stored for the next process."""
    file_name = f"{name}-{hashlib.sha256(version.encode()).hexdigest()[:16]}{_SUFFIX}"
    for folder in _folders():
        path = folder / file_name
        if code := _read(path):
            return code
        from filelock import FileLock  # Slow to import, and a warm start needs none.

        with contextlib.ExitStack() as held:
            try:
                folder.mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=folder).close()
                # Workers that start cold wait here for the first, instead of each compiling the same code.
                held.enter_context(FileLock(folder / f"{name}.lock"))
            except OSError:
                continue
            if not (code := _read(path)):
                _announce_compiling()
                code = make()
                _write(path, code, name)
            return code
    log.warning("No folder for the kernel cache is writable. Set BOOKGEN_CACHE_DIR to one that is")
    _announce_compiling()
    return make()


@functools.cache
def digest_sources(module: str) -> str:
    """Changes with the source of a module, or of any module of its package that it depends on."""
    reached: dict[str, str] = {}
    pending = [module, __package__]
    while pending:
        name = pending.pop()
        if name not in reached:
            reached[name], imported = _source_of(name)
            pending.extend(imported)
    return hashlib.sha256(repr(sorted(reached.items())).encode()).hexdigest()


@functools.cache
def _source_of(module: str) -> tuple[str, list[str]]:
    """A digest of the module's file, and the modules of its package that it imports at the top."""
    source = Path(str(sys.modules[module].__file__)).read_text("utf-8")
    named = []
    for plain, parent, members in _IMPORT.findall(source):
        named += [plain or parent, *(f"{parent}.{member}" for member in re.findall(r"\w+", members))]
    packages = {"bookgen", module.partition(".")[0]}
    imported = [
        name
        for name in named
        if name.partition(".")[0] in packages and getattr(sys.modules.get(name), "__file__", None)
    ]
    return hashlib.sha256(source.encode()).hexdigest(), imported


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


def _read(path: Path) -> bytes | None:
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, code = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return code if hashlib.sha256(code).digest() == checksum else None


def _write(path: Path, code: bytes, name: str) -> None:
    """A write that is cut short needs no care, since it fails its checksum."""
    try:
        path.unlink(missing_ok=True)
        path.write_bytes(hashlib.sha256(code).digest() + code)
        for other in path.parent.glob(f"{name}-*{_SUFFIX}"):
            if time.time() - other.stat().st_mtime > _KEEP_OTHER_VERSIONS_SECONDS:
                other.unlink()
    except OSError as error:
        log.warning("The kernel cache could not be written, so the next run will compile again: %s", error)


@functools.cache
def _announce_compiling() -> None:
    log.info("Compiling the puzzle kernels. This happens once; later runs start at once")
