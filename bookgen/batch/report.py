"""What a run leaves for monitoring: a log, and a report in JSON."""

import datetime
import json
import logging
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

import bookgen
from bookgen.logs import logging_to

RUNS = "_runs"
"""No id starts with an underscore, so this cannot be a book's folder."""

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
    name = f"{now:%Y-%m-%d-%H%M%S}-{os.getpid()}"
    report = Report(now.isoformat(timespec="seconds"), str(runs / f"{name}.log"))
    with logging_to(Path(report.log)):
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
            for target in (f"{name}.json", "latest.json"):
                # A monitor may read it at any moment.
                unfinished = runs / f"{name}.part"
                unfinished.write_text(json.dumps(asdict(report), indent=1) + "\n", encoding="utf-8")
                unfinished.replace(runs / target)
