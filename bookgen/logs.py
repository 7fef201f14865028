"""Sending bookgen's log records somewhere for a while."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


class _LogFile(logging.FileHandler):
    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A full disk is reported once, when the file is closed, and not by a traceback for each record."""


@contextmanager
def handled_by(handler: logging.Handler) -> Iterator[None]:
    logger = logging.getLogger("bookgen")
    level = logger.level
    logger.setLevel(min(handler.level, logger.getEffectiveLevel()))
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)


@contextmanager
def logging_to(path: Path) -> Iterator[None]:
    """Append every record, the workers' included, to a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(_LogFile(path, encoding="utf-8")) as handler:
        handler.setLevel(logging.DEBUG)
        handler.setFormatter(
            logging.Formatter("%(asctime)s %(levelname)s %(processName)s[%(process)d] %(message)s")
        )
        with handled_by(handler):
            yield
