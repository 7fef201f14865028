"""Numba, set up once: how kernels are compiled, and a cache that cannot go stale or stay broken.

Importing this module loads Numba, so only kernel modules import it, and they are imported lazily.
"""

import functools
import hashlib
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

import numba
from filelock import FileLock
from platformdirs import user_cache_path

P = ParamSpec("P")
R = TypeVar("R")

log = logging.getLogger(__name__)

# No reference counting: kernels allocate nothing, and their callers pass in every array.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def routine(function: Callable[P, R]) -> Callable[P, R]:
    """Compile a function that only other compiled code calls. A call from Python would crash."""
    return cast(Callable[P, R], numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """A small routine that is always merged into its callers."""
    return cast(Callable[P, R], numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile a function that Python calls, with positional arguments, and keep it on disk."""
    compiled: Callable[..., R] | None = None

    @functools.wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        nonlocal compiled
        compiled = compiled or _load(function, tuple(map(numba.typeof, args)))
        return compiled(*args)

    return call


def _load(function: Callable[..., R], signature: tuple[object, ...]) -> Callable[..., R]:
    folder = _cache_folder() / f"{function.__module__}.{function.__name__}"
    ready = folder / "ready"
    if ready.exists():
        try:
            return _compile(function, signature, folder)
        except Exception:  # Unpickling a damaged file can raise anything.
            log.warning("The kernel cache was damaged, so it is being made again")
            ready.unlink(missing_ok=True)
    # Workers that start cold wait here for the first one, instead of each compiling the same code.
    with FileLock(f"{folder}.lock"):
        if not ready.exists():
            _announce_compiling()
            shutil.rmtree(folder, ignore_errors=True)
        dispatcher = _compile(function, signature, folder)
        ready.touch()
    return dispatcher


def _compile(function: Callable[..., R], signature: tuple[object, ...], folder: Path) -> Callable[..., R]:
    # Numba reads the setting as it decorates. Putting it back leaves the host program's kernels alone.
    config: Any = numba.config
    theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        dispatcher: Any = numba.njit(cache=True, nogil=True, **_OPTIONS)(function)
    finally:
        config.CACHE_DIR = theirs
    dispatcher.compile(signature)
    return cast(Callable[..., R], dispatcher)


@functools.cache
def _announce_compiling() -> None:
    log.info("Compiling the puzzle kernels. This happens once; later runs start at once")


@functools.cache
def _cache_folder() -> Path:
    """Named for the kernels' sources, because Numba misses a change to a callee in another file."""
    digest = hashlib.blake2b(f"{sys.version} {numba.__version__} {__file__}".encode(), digest_size=8)
    for source in [Path(__file__), *sorted((Path(__file__).parent / "puzzles").rglob("*.py"))]:
        text = source.read_bytes()
        if b"bookgen.jit" in text or b"numpy" in text or source == Path(__file__):
            digest.update(text)
    folder = Path(os.environ.get("BOOKGEN_CACHE_DIR") or user_cache_path("bookgen")) / digest.hexdigest()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return Path(tempfile.mkdtemp(prefix="bookgen-kernels-"))
    return folder
