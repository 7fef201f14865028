"""Standard error: log records, and progress that is animated only on a terminal."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_REDRAW_SECONDS = 0.1
_PLAIN_LINE_SECONDS = 10.0

log = logging.getLogger(__name__)


class ConsoleHandler(logging.Handler):
    def __init__(self, level: int, tracebacks: bool) -> None:
        super().__init__(level)
        self._tracebacks = tracebacks
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        # Each worker announces that it is compiling, and once is enough.
        if record.levelno == logging.INFO and record.processName != "MainProcess":
            if record.getMessage() in self._said:
                return
            self._said.add(record.getMessage())
        text = self.format(record) if self._tracebacks else record.getMessage()
        if record.levelno >= logging.WARNING:
            text = f"{record.levelname.lower()}: {text}"
        if record.processName != "MainProcess":
            text = f"[{record.processName}] {text}"
        # Looked up each time, since a progress bar stands in for it to keep lines above itself.
        print(text, file=sys.stderr)


def _is_quiet() -> bool:
    handlers = logging.getLogger("bookgen").handlers
    return any(isinstance(handler, ConsoleHandler) and handler.level > logging.INFO for handler in handlers)


class _Pace:
    """The rate since the first puzzles came, which leaves out starting up and compiling."""

    def __init__(self) -> None:
        self._first: tuple[float, int] | None = None
        self._shown = time.monotonic()

    def line(self, done: int, total: int, every: float) -> str | None:
        """The text to show, if one is due."""
        now = time.monotonic()
        if done and not self._first:
            self._first = now, done
        if now - self._shown < every:
            return None
        self._shown = now
        text = f"{done:,}/{total:,} puzzles"
        if not self._first or done == self._first[1]:
            return text
        rate = (done - self._first[1]) / max(now - self._first[0], 1e-3)
        minutes, seconds = divmod(round((total - done) / rate), 60)
        return f"{text}, {rate:,.0f}/s, {minutes}:{seconds:02} left"


@contextmanager
def showing_progress(animate: bool = True) -> Iterator[Callable[[int, int], None]]:
    pace = _Pace()
    if not (animate and sys.stderr.isatty()) or _is_quiet():

        def log_now_and_then(done: int, total: int) -> None:
            if line := pace.line(done, total, _PLAIN_LINE_SECONDS):
                log.info("%s", line)

        yield log_now_and_then
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress

    # Drawn by hand: a refreshing thread could hold a lock at the moment when a worker is forked.
    bar = Progress(
        BarColumn(),
        "{task.description}",
        console=Console(stderr=True),
        auto_refresh=False,
        redirect_stdout=False,
    )
    task = bar.add_task("")

    def draw(done: int, total: int) -> None:
        if line := pace.line(done, total, _REDRAW_SECONDS if done < total else 0):
            bar.start()
            bar.update(task, completed=done, total=total, description=line, refresh=True)

    try:
        yield draw
    finally:
        if bar.live.is_started:
            bar.stop()
