"""What a kind of puzzle must do to be played in ``book.html``. ``web/player.js`` is the script's side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from bookgen.graphics.marks import Figure
from bookgen.puzzles.api.presenter import DrawContext, Lesson
from bookgen.puzzles.api.section import P, S, Section, View
from bookgen.words import Words

if TYPE_CHECKING:
    from bookgen.puzzles.api.kind import Kind

Data = dict[str, Any]
"""Whatever JSON can hold."""

WEB = Path(__file__).parent / "web"


@dataclass(frozen=True, eq=False)
class PlayContext:
    """The page that a puzzle is played on."""

    draw: DrawContext
    drawing: Callable[[Figure], Data]
    """A figure as data for `picture` in ``web/dom.js``. Its inks follow the light or dark scheme."""
    printed: Callable[[Any, Section, View], Figure]
    """A puzzle or its answer as the presenter draws it, in proportions that suit a screen."""


class Player(Generic[S, P]):
    """The default shows the picture and its answer, and the reader says when it is solved."""

    script = WEB / "picture.js"
    """A module whose default export extends `Player`. The page also carries all that it imports, the
    style sheet of the same name beside each script, and the words that begin ``<its folder>_game_``."""

    def __init__(self, kind: "Kind[S, P]") -> None:
        self.kind = kind

    def section(self, section: S, context: PlayContext) -> Data:
        """What the section's puzzles share: the script's `this.section`."""
        return {}

    def puzzle(self, puzzle: P, section: S, context: PlayContext) -> Data:
        """The script's `this.puzzle`."""
        shown = [View.PUZZLE]
        if context.draw.prints_answers and self.kind.presenter.has_answers(section):
            shown.append(View.ANSWER)
        return {view.value: context.drawing(context.printed(puzzle, section, view)) for view in shown}

    def answer(self, puzzle: P, section: S, words: Words) -> Data | None:
        """What the script's `hints` is given, or None for no Hint button.

        It runs in a worker, which has only the section's fields. The page holds it compressed, so it may be
        long and repeat itself.
        """
        return None

    def rules(self, section: S, context: PlayContext) -> Sequence[Lesson]:
        """For "How to play"."""
        return self.kind.presenter.rules([section], context.draw)

    def goal(self, section: S, context: PlayContext) -> str:
        """A sentence or two, shown beside the first puzzle that they apply to."""
        return self.rules(section, context)[0].paragraphs[0]

    def saved_as(self, puzzle: P) -> str:
        """Progress is kept under a hash of this, so it must never change for a puzzle that is in print."""
        return f"{self.kind.name} {self.kind.codec.line(puzzle)}"
