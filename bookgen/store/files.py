"""Single files: knowing them by content, and changing them in one step."""

import hashlib
import itertools
import logging
import os
from collections.abc import Callable, Container, Iterator
from pathlib import Path

log = logging.getLogger(__name__)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_digest(path: Path) -> str | None:
    """None for anything but a plain file that can be read, since bookgen writes nothing else."""
    try:
        if path.is_symlink() or not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def digests_in(folder: Path) -> dict[str, str]:
    """Of every file below it, by its path there."""
    found = {path.relative_to(folder).as_posix(): file_digest(path) for path in folder.rglob("*")}
    return {name: value for name, value in sorted(found.items()) if value}


def stamp(path: str | Path) -> str:
    """Changes whenever the file does."""
    status = os.stat(path)  # noqa: PTH116
    return f"{status.st_size} {status.st_mtime_ns}"


def numbered(path: Path) -> Iterator[Path]:
    """``cover-1.pdf``, ``cover-2.pdf`` and so on."""
    return (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(1))


def free_name(path: Path, reserved: Container[Path] = ()) -> Path:
    return next(each for each in numbered(path) if each not in reserved and not os.path.lexists(each))


def set_aside(path: Path, reserved: Container[Path] = ()) -> Path:
    """Free a name that bookgen needs, by giving its present holder a number."""
    kept = free_name(path, reserved)
    path.rename(kept)
    log.warning("%s may hold changes of yours, and so is kept as %s", path, kept.name)
    return kept


def write_file(path: Path, data: bytes, is_ours: Callable[[bytes], bool]) -> None:
    """Whole or not at all. What is there already is set aside, unless `is_ours` knows its content."""
    unfinished = path.with_name(f".bookgen-{os.urandom(8).hex()}.part")
    try:
        unfinished.write_bytes(data)
        flush(unfinished)
        if os.path.lexists(path) and not (file_digest(path) and is_ours(path.read_bytes())):
            set_aside(path)
        unfinished.replace(path)
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        unfinished.unlink(missing_ok=True)


def flush(path: Path) -> None:
    """Without this, a power cut after a rename can leave an empty file under the real name."""
    if path.is_file() or os.name == "posix":
        descriptor = os.open(path, os.O_RDONLY if os.name == "posix" else os.O_RDWR)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
