"""Which bookgen this is, exactly."""

import functools
import hashlib
import os
from pathlib import Path

import bookgen


@functools.cache
def release() -> str:
    """The version and a digest of the code, since two checkouts of one version may make different books."""
    digest = hashlib.blake2b(digest_size=4)
    for folder, folders, names in os.walk(Path(bookgen.__file__).parent):
        folders.sort()
        for name in sorted(names):
            if name.endswith((".py", ".toml", ".jsonl")):
                with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123  Twice as quick.
                    # A checkout's line ends make no difference.
                    digest.update(file.read().replace(b"\r", b""))
    return f"{bookgen.__version__}+{digest.hexdigest()}"
