"""What the rest of bookgen may ask of workers, wherever they are."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator, Iterable
from itertools import islice
from typing import Any, Self, TypeVar

T = TypeVar("T")
R = TypeVar("R")

TASKS_A_WORKER = 2
"""One running and one waiting, so that no worker idles while its result is being read."""


class Workers(ABC):
    """A task is a pure function of one picklable argument, so it may be run again if its worker dies."""

    size: int
    share_files = True
    """Whether a path means the same to them as to this process."""

    @abstractmethod
    def submit(self, function: Callable[[T], Any], task: T) -> Any:
        """Start a task, and return a ticket for it."""

    @abstractmethod
    def result(self, ticket: Any) -> Any:
        """Wait for a task, and raise what it raised."""

    @abstractmethod
    def abandon(self, ticket: Any) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    def start_early(self, prepare: Callable[[], None]) -> None:  # noqa: B027
        """Begin now, on what the tasks will need loaded, while this process does something else."""

    def catch_up(self) -> None:  # noqa: B027
        """Let workers that started early inherit what this process has made since, if they can."""

    def map(self, function: Callable[[T], R], tasks: Iterable[T]) -> Generator[R, None, None]:
        """Results in the tasks' order. It reads only a few tasks ahead, so they may be endless."""
        remaining = iter(tasks)
        tickets: deque[Any] = deque()
        try:
            while True:
                room = 2 * TASKS_A_WORKER * self.size - len(tickets)
                tickets.extend(self.submit(function, task) for task in islice(remaining, room))
                if not tickets:
                    return
                yield self.result(tickets.popleft())
        finally:
            for ticket in tickets:
                self.abandon(ticket)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class InProcess(Workers):
    """Runs each task when its result is asked for."""

    size = 1

    def submit(self, function: Callable[[T], Any], task: T) -> Callable[[], Any]:
        return lambda: function(task)

    def result(self, ticket: Callable[[], Any]) -> Any:
        return ticket()

    def abandon(self, ticket: object) -> None:
        """Nothing has started."""

    def close(self) -> None:
        """Nothing is held."""
