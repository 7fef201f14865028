"""Sending bookgen's log records somewhere for a while."""

import logging
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bookgen.errors import InputError

_LOG_NAME = re.compile(r"(?i)log|.*\.(log|out|err)(\.\d+)?")
_DATED_LINE = re.compile(rb"\W*\d{4}-\d\d-\d\d[ T]\d\d:\d\d")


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


def _is_for_logging(path: Path) -> bool:
    """Other programs may share a log, so its name is enough."""
    if not path.is_file() or _LOG_NAME.fullmatch(path.name):
        return True
    with path.open("rb") as file:
        start = file.read(100)
    return not start or bool(_DATED_LINE.match(start))


@contextmanager
def logging_to(path: Path) -> Iterator[None]:
    """Append every record, the workers' included, to a file."""
    if not _is_for_logging(path):
        raise InputError.of(f"{path} holds something other than a log", "name a new file, or a .log file")
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(_LogFile(path, encoding="utf-8")) as handler:
        handler.setLevel(logging.DEBUG)
        handler.setFormatter(
            logging.Formatter("%(asctime)s %(levelname)s %(processName)s[%(process)d] %(message)s")
        )
        with handled_by(handler):
            yield
