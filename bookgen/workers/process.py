"""The life of one worker process."""

import gc
import logging
import multiprocessing
import os
import signal
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.queues import Queue
from queue import SimpleQueue
from typing import Any

from bookgen.workers.pickling import pickled
from bookgen.workers.relay import send_records_to

log = logging.getLogger(__name__)


def serve(connection: Connection, records: "Queue[logging.LogRecord]", level: int) -> None:
    """Answer each ``(function, task)`` with ``(result, error)``, in order."""
    # Ctrl-C reaches the whole process group, and the parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # No kernel uses BLAS, and its threads would start in every worker.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Tasks make many objects and few cycles, and each full collection walks all of Numba.
    gc.set_threshold(200_000)
    # Nor need it walk what was inherited, and so copy every page of it.
    gc.freeze()
    send_records_to(records, level)
    log.debug("Worker started by %s", multiprocessing.get_start_method())
    inbox: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(connection, inbox, records), daemon=True).start()
    while True:
        function, task = inbox.get()
        outcome: tuple[Any, Exception | None]
        try:
            outcome = function(task), None
        except Exception as error:
            error.add_note(f"In the worker:\n{traceback.format_exc()}")
            outcome = None, error
        with suppress(BrokenPipeError, ConnectionResetError):
            connection.send_bytes(pickled(outcome))


def _listen(connection: Connection, inbox: SimpleQueue[Any], records: "Queue[logging.LogRecord]") -> None:
    """Take tasks while one runs, and end the process at once when it is dismissed or orphaned."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    try:
        while parent.sentinel not in wait([connection, parent.sentinel]):
            if (message := connection.recv()) is None:
                records.close()
                records.join_thread()
                break
            inbox.put(message)
    finally:
        os._exit(0)
