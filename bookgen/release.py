"""Which bookgen this is, exactly."""

import functools
import hashlib
from pathlib import Path

import bookgen


@functools.cache
def release() -> str:
    """The version and a digest of the code, since two checkouts of one version may make different books."""
    digest = hashlib.blake2b(digest_size=4)
    for source in sorted(Path(bookgen.__file__).parent.rglob("*"), key=lambda path: path.parts):
        if source.suffix in (".py", ".toml", ".jsonl"):
            # As text, so that a checkout's line ends make no difference.
            digest.update(source.read_text(encoding="utf-8").encode())
    return f"{bookgen.__version__}+{digest.hexdigest()}"
