"""What a kind of puzzle must do to be generated, stored and checked."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Any, Generic

from bookgen.errors import Problem
from bookgen.puzzles.api.codec import Codec, to_fields
from bookgen.puzzles.api.grader import Grader
from bookgen.puzzles.api.player import Player
from bookgen.puzzles.api.presenter import Presenter
from bookgen.puzzles.api.reader import Reader
from bookgen.puzzles.api.section import P, S


class Kind(ABC, Generic[S, P]):
    """Stateless. Importing a kind is cheap: it loads its drawings and searches only when asked."""

    name: str
    section_type: type[S]
    puzzle_type: type[P]
    codec: Codec[P]
    grader: Grader[Any, P] | None = None
    """None for a kind that is not solved by techniques."""
    has_kernels = True
    """Whether its searches load Numba."""

    @property
    @abstractmethod
    def presenter(self) -> Presenter[S, P]: ...

    @property
    @abstractmethod
    def reader(self) -> Reader[S, P]: ...

    @property
    def player(self) -> Player[S, P]:
        return Player(self)

    @abstractmethod
    def generate(self, section: S, seed: int, indices: range) -> Sequence[P | None]:
        """One attempt for each index, bounded in steps, with None where it found nothing.

        An attempt depends on the section's recipe, the seed and its index alone. Runs in a worker.
        """

    @abstractmethod
    def max_misses(self, section: S) -> int:
        """How many attempts in a row may bring nothing new before the section is given up."""

    @abstractmethod
    def identity(self, puzzle: P) -> str:
        """Equal for two puzzles that a reader would call a repeat."""

    @abstractmethod
    def faults(self, puzzles: Sequence[P]) -> list[str | None]:
        """Prove each puzzle's claims again from its fields alone, and say what is wrong with any."""

    def listed(self, section: S) -> Sequence[Any] | None:
        """The puzzles that the user chose (a file's lines, deal numbers), or None to generate them."""
        return None

    def import_puzzles(self, items: Sequence[Any]) -> Sequence[P | Problem]:
        """Solve some of the listed items, or say why one cannot be printed. Runs in a worker."""
        raise NotImplementedError(f"{self.name} lists no puzzles")

    def topics(self, section: S) -> Sequence[Hashable]:
        """What the section's attempts take turns at. A book repeats none of them until all are used."""
        return ()

    def chosen_topics(self, section: S) -> Sequence[Hashable]:
        """`topics`, if the user named them. Every sheet of a class set then has the same ones."""
        return ()

    def generate_on(
        self, topics: Collection[Hashable], section: S, seed: int, indices: range
    ) -> Sequence[P | None]:
        """As `generate`, but free to skip the attempts at other topics than these, if any are given."""
        return self.generate(section, seed, indices)

    def effort(self, puzzle: P) -> float:
        """How much work it is, in the kind's own unit. A graded puzzle has it as a field."""
        return float(getattr(puzzle, "effort", 1))

    def topic_finder(self, section: S) -> Callable[[P], Hashable]:
        """Tells which of `topics` a puzzle of the section has."""
        return lambda _puzzle: None

    def arrange(self, section: S, puzzles: Sequence[P]) -> Sequence[P]:
        """The section's puzzles in book order."""
        return puzzles

    def options_of(self, puzzle: P) -> dict[str, object]:
        """Those of a section that has room for this puzzle, so that it can be drawn outside any book."""
        shared = self.section_type.model_fields.keys() - {"technique", "minutes"}
        return {name: value for name, value in to_fields(puzzle).items() if name in shared}

    def stream_options(self, typed: dict[str, object]) -> dict[str, object]:
        """The options of ``bookgen generate``, where its defaults are not a book's."""
        return typed

    def stream(self, section: S, seed: int, indices: range) -> Sequence[P | None]:
        """As `generate`, for puzzles that no book has to teach."""
        return self.generate(section, seed, indices)

    def stream_lines(self, section: S, seed: int, indices: range) -> Sequence[tuple[str, str] | None]:
        """The line and the identity of each puzzle of `stream`, which a kind may know without grading it."""
        puzzles = self.stream(section, seed, indices)
        return [(self.codec.line(each), self.identity(each)) if each else None for each in puzzles]
