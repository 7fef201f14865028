"""What a run leaves for monitoring: a log, and a report in JSON."""

import datetime
import json
import logging
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Literal

import bookgen
from bookgen.logs import logging_to
from bookgen.store.files import free_name, write_file

RUNS = "_runs"
"""No id starts with an underscore, so this cannot be a book's folder."""
_RETRIES, _RETRY_SECONDS = 20, 0.1

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    spec: str
    status: Literal["built", "unchanged", "day-off", "failed"]
    date: str | None = None
    folder: str | None = None
    puzzles: int | None = None
    pages: int | None = None
    error: str | None = None


@dataclass
class Report:
    started: str
    log: str
    version: str = bookgen.__version__
    status: Literal["ok", "failed", "interrupted"] = "failed"
    seconds: float = 0.0
    books: list[Outcome] = field(default_factory=list)


@contextmanager
def reporting(out: Path) -> Iterator[Report]:
    now, began = datetime.datetime.now().astimezone(), time.monotonic()
    runs = out.absolute() / RUNS
    runs.mkdir(parents=True, exist_ok=True)
    first = runs / f"{now:%Y-%m-%d-%H%M%S}-{os.getpid()}.log"
    path = free_name(first) if os.path.lexists(first) else first
    report = Report(now.isoformat(timespec="seconds"), str(path))
    with logging_to(path):
        try:
            yield report
            report.status = "failed" if any(book.error for book in report.books) else "ok"
        except KeyboardInterrupt:
            report.status = "interrupted"
            raise
        except Exception:
            log.debug("The run failed", exc_info=True)
            raise
        finally:
            report.seconds = round(time.monotonic() - began, 2)
            write_file(path.with_suffix(".json"), _as_json(asdict(report)), _is_report)
            _write_latest(runs / "latest.json", _as_json(asdict(report)))


def _write_latest(path: Path, data: bytes) -> None:
    """Windows cannot replace a file while a monitor reads it. That is brief, and no fault of the books."""
    for retries_left in reversed(range(_RETRIES)):
        try:
            return write_file(path, data, _is_report)
        except PermissionError:
            if retries_left:
                time.sleep(_RETRY_SECONDS)
    log.warning("%s is in use, so it still holds an earlier run. This run's report is beside it", path)
    return None


def _as_json(report: object) -> bytes:
    return f"{json.dumps(report, indent=1)}\n".encode()


def _is_report(data: bytes) -> bool:
    """It has a report's fields, and just our layout but for the system's line ends."""
    try:
        stored = json.loads(data)
        names = {each.name for each in fields(Report)}
        return bool(stored.keys() == names and _as_json(stored).splitlines() == data.splitlines())
    except (ValueError, AttributeError, RecursionError):
        return False
