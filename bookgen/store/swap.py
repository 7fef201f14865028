"""Putting a finished folder in place of another in one step."""

import ctypes
import os
import sys
from pathlib import Path

_AT_FDCWD = -100
_EXCHANGE = 2
"""Linux's RENAME_EXCHANGE, and macOS's RENAME_SWAP."""


def replace_folder(new: Path, target: Path, aside: Path) -> None:
    """Where folders cannot be exchanged, the old one waits at `aside`, to be put back after a crash."""
    if not target.exists():
        new.rename(target)
    elif not _exchanged(new, target):
        target.rename(aside)
        new.rename(target)


def flush(path: Path) -> None:
    """Without this, a power cut after a rename can leave an empty file under the real name."""
    if path.is_file() or os.name == "posix":
        descriptor = os.open(path, os.O_RDONLY if os.name == "posix" else os.O_RDWR)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _exchanged(one: Path, other: Path) -> bool:
    if sys.platform == "win32":
        return False
    libc = ctypes.CDLL(None)
    if hasattr(libc, "renameat2"):
        return bool(libc.renameat2(_AT_FDCWD, bytes(one), _AT_FDCWD, bytes(other), _EXCHANGE) == 0)
    return hasattr(libc, "renamex_np") and libc.renamex_np(bytes(one), bytes(other), _EXCHANGE) == 0
