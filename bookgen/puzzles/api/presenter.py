"""What a kind of puzzle must do to be printed. Nothing here searches, so none of it loads Numba."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Self, TypeVar

from bookgen.errors import InputError
from bookgen.graphics.marks import Figure, Style, Tint
from bookgen.puzzles.api.grade import Level, level_name, stars_of
from bookgen.puzzles.api.section import Puzzle, Section, View
from bookgen.words import Words

S = TypeVar("S", bound=Section)
P = TypeVar("P", bound=Puzzle)


@dataclass(frozen=True, eq=False)
class DrawContext:
    """The book that a puzzle is drawn for. It is hashable, so drawings can be cached on it."""

    style: Style
    words: Words
    prints_answers: bool = True


class Fit(NamedTuple):
    """The room that every puzzle of a section takes, known before any of them exists."""

    width: float
    height: float
    cell: float
    """The side of a cell or the width of a card: what makes one arrangement roomier than another."""
    comfortable: bool
    """Large enough to be chosen by default, and not merely legible."""


class Caption(NamedTuple):
    """What stands above a puzzle, beside its number."""

    label: str
    stars: int = 0
    """The level, from 1 to 6; none for a kind without levels. The meter ranks it among the book's."""
    minutes: int | None = None

    @classmethod
    def of_level(cls, level: Level, words: Words) -> Self:
        return cls(level_name(level, words), stars_of(level))


class Lesson(NamedTuple):
    """One entry on the rules pages."""

    title: str
    paragraphs: Sequence[str]
    diagram: Callable[[float], Figure | None] | None = None
    """Draws the illustration at most this wide, or returns None where it would be illegible."""
    caption: str = ""
    """A last paragraph about the diagram, which is left out with it."""
    topic: str = ""
    """Names a technique that other kinds have too. A book teaches it once, with the first of them."""
    compact: Callable[[float], Figure | None] | None = None
    """Draws the diagram closer, or only what matters of it, for a page with no room for it and its text."""


class HintText(NamedTuple):
    when: str
    nudge: str
    brief: str
    """In place of the nudge, on a page that is too full."""
    answer: str
    """What it wins, which is set apart."""


class HintRoom(NamedTuple):
    """What a section's hints may be like, known before any of them exists."""

    most: int
    """For one puzzle."""
    usual: float
    """The most that a page's puzzles have on average."""
    samples: tuple[HintText, ...]
    """The longest of each form."""
    key: str = ""
    """Explains any notation in them."""


class CoverInfo(NamedTuple):
    """What a cover says of a section."""

    keyword: str
    """What shoppers scan for, which is set largest where the title has it: "Sudoku"."""
    name: str
    """Sections with different names each get a sample: "Killer Sudoku". It leaves out the level."""
    promise: str = ""
    """A line for the back that is true of every such puzzle. `{kinds}` names all that make it."""
    oddity: int = 0
    """Of one kind's sections, the lowest looks most like what a shopper expects."""


class Presenter(ABC, Generic[S, P]):
    @abstractmethod
    def heading(self, section: S, words: Words) -> str:
        """The title of a section that has none of its own."""

    @abstractmethod
    def fit(self, section: S, view: View, width: float, height: float, context: DrawContext) -> Fit:
        """The largest drawing within the room. Raises InputError with the reason if none is legible."""

    @abstractmethod
    def draw(self, puzzle: P, section: S, view: View, fit: Fit, context: DrawContext) -> Figure:
        """A figure no larger than `fit`, with no type under the style's least."""

    @abstractmethod
    def caption(self, puzzle: P, section: S, words: Words) -> Caption: ...

    def longest_label(self, section: S, words: Words) -> str:
        """A text as wide as the label of any caption in the section."""
        return self.heading(section, words)

    @abstractmethod
    def rules(self, sections: Sequence[S], context: DrawContext) -> list[Lesson]:
        """How to play these sections, which are all of this kind in the book."""

    def levels(
        self, sections: Sequence[S], words: Words, listed: Sequence[P] | None = None
    ) -> list[tuple[Caption, str]]:
        """Each level in these sections, with what it means. `listed` is as for `techniques`."""
        return []

    def techniques(
        self, sections: Sequence[S], listed: Sequence[P] | None, context: DrawContext
    ) -> list[Lesson]:
        """The techniques that these sections need.

        What a generated section needs follows from its options. `listed` holds the puzzles that the user
        chose; it is None until they are rated, and the result is then the most that they could need.
        """
        return []

    def reminder(self, titles: Sequence[str], words: Words) -> list[Lesson]:
        """What stands for the lessons on these topics, which an earlier kind has taught."""
        return []

    def has_answers(self, section: S) -> bool:
        return True

    def spans_page(self, view: View) -> bool:
        """Whether the drawings read like text, and so stand one below another wherever that is legible."""
        return False

    def hint_room(self, section: S, words: Words) -> HintRoom | None:
        """None if the section has no hints."""
        return None

    def hints(self, puzzle: P, section: S, words: Words) -> Sequence[HintText]:
        """In solving order."""
        return ()

    def cover_info(self, section: S, words: Words) -> CoverInfo:
        heading = self.heading(section, words)
        return CoverInfo(heading, heading)

    def sample(
        self, puzzle: P, section: S, side: float, washes: Sequence[Tint | None], context: DrawContext
    ) -> Figure | None:
        """The puzzle as a cover shows it, within a square, or None where it would be illegible.

        `washes` are pale colours of the cover, for a kind that has areas to tint in turn.
        """
        try:
            fit = self.fit(section, View.PUZZLE, side, side, context)
        except InputError:
            return None
        return self.draw(puzzle, section, View.PUZZLE, fit, context)
