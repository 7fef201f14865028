"""The two ways a job ends badly: the input is wrong, or the work failed."""

from dataclasses import dataclass
from typing import Self

Key = tuple[str | int, ...]
"""A path into the spec, such as ``("sections", 0, "count")``."""

_IN_USE = (5, 32)
"""What Windows says of replacing, and of moving, a file that is open."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing wrong with the user's input."""

    cause: str
    fix: str = ""
    key: Key = ()
    place: str = ""
    """``file:line``. Code that knows only the key leaves it empty, and the spec fills it in."""

    def __str__(self) -> str:
        key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in self.key)
        text = ": ".join(part for part in (self.place, key.lstrip("."), self.cause) if part)
        return f"{text}\n  fix: {self.fix}" if self.fix else text


class BookgenError(Exception):
    """A failure whose message is written for the user."""


class JobError(BookgenError):
    """The input was fine, but the work or a check of it failed."""


class InputError(BookgenError, ValueError):
    """Every problem found in the input. Raised in a validator, its keys are relative to that model."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    @classmethod
    def of(cls, cause: str, fix: str = "", key: Key = (), place: str = "") -> Self:
        return cls(Problem(cause, fix, key, place))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def describe(error: BaseException) -> str:
    """What to tell the user about any failure."""
    if isinstance(error, BookgenError):
        return str(error)
    if isinstance(error, OSError):
        where = f"{error.filename}: " if error.filename else ""
        if getattr(error, "winerror", None) in _IN_USE:
            return f"{where}{error.strerror}\n  fix: close what has it open, or check its permissions"
        return f"{where}{error.strerror or error}\n  fix: check the path, its permissions and the free space"
    return f"unexpected {type(error).__name__}: {error}\n  fix: run it with --debug, and report the traceback"
