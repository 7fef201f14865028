"""What the printing of these kinds has in common: headings, captions, levels and lessons.

A kind's words are `<kind>_name`, and `<kind>_level_<level>` for what each level means.
"""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from bookgen.graphics.marks import Figure, Style
from bookgen.puzzles.api.grade import LEVELS, level_name, technique_key
from bookgen.puzzles.api.presenter import Caption, CoverInfo, DrawContext, Lesson, Presenter
from bookgen.puzzles.logic.examples import Example, examples_of
from bookgen.puzzles.logic.explanation import technique_name
from bookgen.puzzles.logic.graded import P, S
from bookgen.puzzles.logic.kind import LogicKind
from bookgen.words import Words, listed


class LogicPresenter(Presenter[S, P]):
    def __init__(self, kind: LogicKind[S, P]) -> None:
        self.kind = kind

    @abstractmethod
    def rows_and_columns(self, section: S) -> tuple[int, int]: ...

    @abstractmethod
    def draw_example(self, example: Example, grid: Any, style: Style, width: float) -> Figure | None:
        """At most `width` wide, or None if it would be illegible."""

    @abstractmethod
    def shares(self, technique: str) -> bool:
        """Whether another kind's lesson on it will do."""

    @abstractmethod
    def reminder_text(self, techniques: str, words: Words) -> str:
        """Where to look for these, which another kind has taught."""

    def reminder(self, titles: Sequence[str], words: Words) -> list[Lesson]:
        text = self.reminder_text(listed(titles, words), words)
        return [Lesson(words("logic_reminder", name=self.name(words)), [text])]

    def technique_text(self, name: str, words: Words) -> str:
        return words(f"{technique_key(name)}_text")

    def walk_through(self, example: Example, grid: Any, words: Words) -> str:
        argument = self.kind.grader.argue(example.step, example.position, grid, words)
        return words("technique_example", argument=argument)

    def techniques_of(self, section: S) -> list[str]:
        """The most that a puzzle of the section can need."""
        return self.kind.ladder.up_to(section.difficulty, max(self.rows_and_columns(section)))

    def name(self, words: Words) -> str:
        return words(f"{self.kind.name}_name")

    def heading(self, section: S, words: Words) -> str:
        rows, columns = self.rows_and_columns(section)
        level = level_name(section.difficulty, words)
        return words("logic_heading", level=level, rows=rows, columns=columns, name=self.name(words))

    def caption(self, puzzle: P, section: S, words: Words) -> Caption:
        return Caption.of_level(puzzle.difficulty, words)

    def longest_label(self, section: S, words: Words) -> str:
        return level_name(section.difficulty, words)

    def levels(
        self, sections: Sequence[S], words: Words, listed: Sequence[P] | None = None
    ) -> list[tuple[Caption, str]]:
        levels = sorted({section.difficulty for section in sections}, key=LEVELS.index)
        return [
            (Caption.of_level(level, words), words(f"{self.kind.name}_level_{level}")) for level in levels
        ]

    def techniques(
        self, sections: Sequence[S], listed: Sequence[P] | None, context: DrawContext
    ) -> list[Lesson]:
        """From the simplest up, after a word on how to read the diagrams."""
        words, stored = context.words, examples_of(type(self.kind).__module__.rpartition(".")[0])
        needed = {name for section in sections for name in self.techniques_of(section)}
        examples = [stored[each.name] for each in self.kind.ladder.techniques if each.name in needed]
        title = words("logic_techniques", name=self.name(words))
        return [
            Lesson(title, self.legend(examples, words)),
            *(self._lesson(example, context) for example in examples),
        ]

    def legend(self, examples: Sequence[Example], words: Words) -> list[str]:
        """How to read these examples and their diagrams."""
        legend = [words("logic_notation"), words("logic_diagrams"), words("sudoku_diagrams_marks")]
        if any(example.step.technique == "xy-wing" for example in examples):
            legend.append(words("logic_seeing"))
        if any(example.step.links for example in examples):
            legend.append(words("sudoku_diagrams_links"))
        return legend

    def cover_info(self, section: S, words: Words) -> CoverInfo:
        name = self.name(words)
        return CoverInfo(name, name, words("cover_one_solution"), max(self.rows_and_columns(section)))

    def _lesson(self, example: Example, context: DrawContext) -> Lesson:
        words, name, grid = context.words, example.step.technique, self.kind.codec.parse_line(example.line)
        return Lesson(
            technique_name(name, words),
            [self.technique_text(name, words)],
            partial(self.draw_example, example, grid, context.style),
            self.walk_through(example, grid, words),
            name if self.shares(name) else "",
        )
