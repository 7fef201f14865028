"""Local worker processes that survive a killed worker and never outlive their parent.

``multiprocessing.Pool`` hangs when a worker is killed, and ``ProcessPoolExecutor`` can hang if one dies
while it sends a result, because their workers share a queue. Here each has a pipe of its own.
"""

import logging
import multiprocessing
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple

from bookgen.errors import JobError
from bookgen.workers.base import TASKS_A_WORKER, T, Workers
from bookgen.workers.pickling import pickled
from bookgen.workers.process import start
from bookgen.workers.relay import Relay

MAX_RESTARTS = 4
"""In a row, with no task finished between them."""
_GRACE_SECONDS = 0.3
_MAX_ON_WINDOWS = 61
"""Windows waits on only so many pipes at once. ``ProcessPoolExecutor`` has the same limit."""

log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Ticket:
    call: tuple[Callable[[Any], Any], Any]
    outcome: tuple[Any, Exception | None] | None = None


class _Worker(NamedTuple):
    name: str
    connection: Connection
    tickets: deque[_Ticket]


class Pool(Workers):
    """Starts its processes with the first task, by the program's own start method."""

    def __init__(self, size: int) -> None:
        self.size = min(size, _MAX_ON_WINDOWS) if sys.platform == "win32" else size
        if self.size < size:
            log.info("Using %d workers, the most that Windows allows", self.size)
        self._waiting: deque[_Ticket] = deque()
        self._crew: list[_Worker] = []
        self._processes: dict[str, multiprocessing.Process] = {}
        """By the worker's name. Those that another worker forked are not among them, and end with it."""
        self._is_early = False
        self._relay: Relay | None = None
        self._restarts = 0
        self._has_worked = False

    def submit(self, function: Callable[[T], Any], task: T) -> _Ticket:
        ticket = _Ticket((function, task))
        self._waiting.append(ticket)
        self._has_worked = True
        self._hand_out()
        return ticket

    def result(self, ticket: _Ticket) -> Any:
        while ticket.outcome is None:
            self._collect()
            self._hand_out()
        value, error = ticket.outcome
        if error:
            raise error
        return value

    def abandon(self, ticket: _Ticket) -> None:
        if ticket in self._waiting:
            self._waiting.remove(ticket)

    def start_early(self, prepare: Callable[[], None]) -> None:
        self._start(prepare)
        self._is_early = True

    def catch_up(self) -> None:
        if self._is_early and _forks():
            self.close()

    def close(self) -> None:
        crew, processes = self._crew, self._processes.values()
        self._crew, self._processes, self._is_early = [], {}, False
        for worker in crew:
            with suppress(OSError):
                worker.connection.send(None)
        # Before the first task, there is no record to wait for.
        deadline = time.monotonic() + _GRACE_SECONDS * self._has_worked
        for process in processes:
            process.join(max(0.0, deadline - time.monotonic()))
            process.kill()
            process.join()
        for worker in crew:
            worker.connection.close()
        if self._relay:
            self._relay.close()
            self._relay = None

    def _start(self, prepare: Callable[[], None] | None = None) -> None:
        """Where workers are forked, the first prepares for all, and then forks the others."""
        self._relay = relay = Relay()
        names = [f"worker-{number}" for number in range(1, self.size + 1)]
        with _interrupts_held():
            for group in [names] if prepare and _forks() else [[name] for name in names]:
                theirs = {}
                for name in group:
                    ours, theirs[name] = multiprocessing.Pipe()
                    self._crew.append(_Worker(name, ours, deque()))
                arguments = (theirs, relay.queue, relay.level, prepare)
                process = multiprocessing.Process(target=start, args=arguments, name=group[0], daemon=True)
                process.start()
                self._processes[group[0]] = process
                for connection in theirs.values():
                    connection.close()

    def _hand_out(self) -> None:
        if self._waiting and not self._crew:
            self._start()
        while self._waiting:
            worker = min(self._crew, key=lambda worker: len(worker.tickets))
            if len(worker.tickets) >= TASKS_A_WORKER:
                return
            worker.tickets.append(self._waiting.popleft())
            # A dead worker is noticed when its answer is due.
            with suppress(OSError):
                worker.connection.send_bytes(pickled(worker.tickets[-1].call))

    def _collect(self) -> None:
        ready = wait([worker.connection for worker in self._crew])
        for worker in self._crew:
            if worker.connection in ready:
                try:
                    outcome = worker.connection.recv()
                except (EOFError, OSError):
                    self._replace_crew(worker)
                    return
                worker.tickets.popleft().outcome = outcome
                self._restarts = 0

    def _replace_crew(self, dead: _Worker) -> None:
        """All of it, because the dead worker may have left the log queue that they share locked."""
        self._waiting.extendleft(ticket for worker in self._crew for ticket in reversed(worker.tickets))
        process = self._processes.get(dead.name)
        self.close()
        self._restarts += 1
        ending = f"{dead.name} died" + (f" (exit code {process.exitcode})" if process else "")
        if self._restarts > MAX_RESTARTS:
            raise JobError(
                f"{ending}, as did {MAX_RESTARTS} workers before it. If memory is short, use fewer workers. "
                'A script that calls bookgen must do so under `if __name__ == "__main__":`.'
            )
        log.warning("%s; starting new workers", ending)


def _forks() -> bool:
    return multiprocessing.get_start_method() == "fork"


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process inherits the mask, so Ctrl-C cannot make it print a traceback while it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
