"""Carries the workers' log records to the parent's handlers, under every start method."""

import logging
import logging.handlers
import threading
from multiprocessing.queues import Queue

from multiprocessing_logging import MultiProcessingHandler

_LAST = "bookgen.relay.last"
_PATIENCE_SECONDS = 0.3


class _Dispatcher(logging.Handler):
    """Hands each record to the parent's logger of the same name."""

    def __init__(self) -> None:
        super().__init__()
        self.drained = threading.Event()

    def emit(self, record: logging.LogRecord) -> None:
        if record.name == _LAST:
            self.drained.set()
            raise EOFError  # Ends the receiving thread.
        logging.getLogger(record.name).handle(record)


class _Receiver(MultiProcessingHandler):  # type: ignore[misc]
    def close(self) -> None:
        """Closing makes a live receiving thread ask for the queue's size, which macOS cannot tell.

        So one whose last record never came is left to end with the process, even by ``logging.shutdown``.
        """
        if self.sub_handler.drained.is_set():
            super().close()


class Relay:
    """``install_mp_handler`` works under fork only, so the handler is built here and its queue passed on."""

    def __init__(self) -> None:
        self._dispatcher = _Dispatcher()
        self._handler = _Receiver("bookgen-relay", sub_handler=self._dispatcher)
        self.queue: Queue[logging.LogRecord] = self._handler.queue
        self.level = logging.getLogger("bookgen").getEffectiveLevel()

    def close(self) -> None:
        """Call once the workers are gone, and every record that they sent is delivered."""
        # A worker killed while it wrote leaves the queue locked, and nothing may then wait on it.
        self.queue.cancel_join_thread()
        self.queue.put(logging.makeLogRecord({"name": _LAST}))
        self._dispatcher.drained.wait(_PATIENCE_SECONDS)
        self._handler.close()


def send_records_to(queue: "Queue[logging.LogRecord]", level: int) -> None:
    """In a worker: replace any handlers inherited by fork, which would print each record twice."""
    logger = logging.getLogger("bookgen")
    logger.handlers = [logging.handlers.QueueHandler(queue)]
    logger.propagate = False
    logger.setLevel(level)
