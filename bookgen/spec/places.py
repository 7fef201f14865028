"""Where each key of a spec was typed, so that a problem found at any stage can name its line."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from bookgen.errors import InputError, Key, Problem


@dataclass
class Places:
    files: list[Path] = field(default_factory=list)
    """The spec's own file, then those that it extends."""
    lines: dict[Key, str] = field(default_factory=dict)
    section_numbers: list[int] | None = None
    """Each section's index in the file, once those for other weekdays are left out."""
    format: str | None = None
    """The format whose problems these are."""

    def locate(self, problem: Problem) -> Problem:
        """Give a problem the line of its key, or of the nearest block that was typed."""
        if problem.place:
            return problem
        key = problem.key
        match key:
            case ("sections", int(index), *rest) if self.section_numbers:
                key = ("sections", self.section_numbers[index], *rest)
        if self.format and key[:1] != ("formats",):
            key = ("formats", self.format, *key)
        prefixes = (key[:length] for length in range(len(key), -1, -1))
        place = next((self.lines[prefix] for prefix in prefixes if prefix in self.lines), "")
        return replace(problem, key=key, place=place)

    @contextmanager
    def locating(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise InputError(*map(self.locate, error.problems)) from None
