"""The life of one worker process."""

import gc
import logging
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.queues import Queue
from queue import SimpleQueue
from typing import Any

from bookgen.workers.pickling import pickled
from bookgen.workers.relay import send_records_to

log = logging.getLogger(__name__)


def start(
    connections: Mapping[str, Connection],
    records: "Queue[logging.LogRecord]",
    level: int,
    prepare: Callable[[], None] | None,
) -> None:
    """Serve the first connection. Given more, fork a worker for each, which has what `prepare` loaded."""
    # Ctrl-C reaches the whole process group, and the parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # No kernel uses BLAS, and its threads would start in every worker.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Tasks make many objects and few cycles, and each full collection walks all of Numba.
    gc.set_threshold(200_000)
    send_records_to(records, level)
    if prepare:
        # A task will meet the same fault, and report it.
        with suppress(Exception):
            prepare()
    # A collection that walked what is inherited would copy every page of it.
    gc.freeze()
    own, *others = connections
    multiprocessing.current_process().daemon = False  # A daemon may start no process.
    for name in others:
        multiprocessing.Process(target=_serve, args=(name, connections, records), name=name).start()
    _serve(own, connections, records)


def _serve(name: str, connections: Mapping[str, Connection], records: "Queue[logging.LogRecord]") -> None:
    """Answer each ``(function, task)`` with ``(result, error)``, in order."""
    connection = connections[name]
    # The parent learns of a worker's death from its pipe, so no other may hold that open.
    for other in connections.keys() - {name}:
        connections[other].close()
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
                # A task may still be running, and log to the closed queue.
                logging.raiseExceptions = False
                records.close()
                records.join_thread()
                for forked in multiprocessing.active_children():
                    forked.join()
                break
            inbox.put(message)
    finally:
        os._exit(0)
