"""The same tasks on a Dask cluster, which replaces lost workers' work by itself."""

import functools
import logging
from collections.abc import Callable
from typing import Any

from bookgen.errors import InputError, JobError
from bookgen.release import release
from bookgen.workers.base import R, T, Workers

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60


def _require(theirs: str, ours: str, worker: str) -> None:
    if theirs != ours:
        raise JobError(f"{worker} has bookgen {theirs}, not {ours}. Install the same one on every machine.")


def _run(function: Callable[[T], R], ours: str, task: T) -> R:
    """A worker may join after the others were checked."""
    _require(release(), ours, "A worker")
    return function(task)


class DaskCluster(Workers):
    share_files = False

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            fix = 'install the cluster extra: pip install ".[cluster]" in the checkout'
            raise InputError.of("--scheduler needs Dask", fix) from None
        try:
            self._client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except ValueError as error:
            fix = "write it as tcp://HOST:8786"
            raise InputError.of(f"{address!r} is not a scheduler's address ({error})", fix) from None
        except OSError as error:
            raise JobError(
                f"No Dask scheduler answers at {address}. Start it, or check the address."
            ) from error
        try:
            self._check_workers()
        except BaseException:
            self._client.close()
            raise
        self._client.forward_logging("bookgen")
        self._client.run(_log_from, logging.getLogger("bookgen").getEffectiveLevel())
        self.size = sum(self._client.nthreads().values())

    def submit(self, function: Callable[[T], Any], task: T) -> Any:
        # Dask would otherwise look inside the task for keys and collections of its own.
        return self._client.submit(functools.partial(_run, function, release(), task), pure=False)

    def result(self, ticket: Any) -> Any:
        from distributed import KilledWorker
        from distributed.client import FutureCancelledError

        while True:
            try:
                return ticket.result(timeout=_CONNECT_SECONDS)
            except TimeoutError:
                self._wait_for_a_worker()
            except (KilledWorker, FutureCancelledError) as error:
                raise JobError(f"The cluster lost a task for good: {error}") from error

    def abandon(self, ticket: Any) -> None:
        ticket.release()

    def close(self) -> None:
        self._client.close()

    def _wait_for_a_worker(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise JobError(f"The cluster has had no worker for {_WORKER_SECONDS} s. Start one.") from None

    def _check_workers(self) -> None:
        self._wait_for_a_worker()
        for worker, theirs in self._client.run(release, on_error="return").items():
            _require(theirs if isinstance(theirs, str) else "missing", release(), f"The worker at {worker}")


def _log_from(level: int) -> None:
    logging.getLogger("bookgen").setLevel(level)
