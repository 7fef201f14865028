"""Kakuro on the page: its room, its rules and its hints."""

from collections.abc import Sequence
from functools import partial

from bookgen.errors import InputError
from bookgen.graphics.marks import MM, Figure, Ink, Style, Tint
from bookgen.puzzles.api.grade import technique_key
from bookgen.puzzles.api.presenter import DrawContext, Fit, HintRoom, HintText, Lesson
from bookgen.puzzles.api.section import View
from bookgen.puzzles.kakuro.codec import KakuroCodec
from bookgen.puzzles.kakuro.draw import diagrams
from bookgen.puzzles.kakuro.draw.board import draw_board, largest_cell, measure
from bookgen.puzzles.kakuro.explanation import run_name
from bookgen.puzzles.kakuro.puzzle import Kakuro, Run, Sums
from bookgen.puzzles.kakuro.section import KakuroSection
from bookgen.puzzles.logic.examples import Example
from bookgen.puzzles.logic.explanation import cell_name
from bookgen.puzzles.logic.hints import hint_room, hint_text
from bookgen.puzzles.logic.presenter import LogicPresenter
from bookgen.words import Words

_MIN_WRITING_CELL, _ROOMY_CELL, _ROOMY_ANSWER_CELL = 5 * MM, 8.5 * MM, 4.2 * MM

RULES_EXAMPLE = (
    r"5x5:#,4\,7\,#,#,\3,.,.,14\,#,\6,.,.,.,17\,#,\17,.,.,.,#,#,\16,.,.",
    "######12###312###458###79",
)


class KakuroPresenter(LogicPresenter[KakuroSection, Kakuro]):
    def rows_and_columns(self, section: KakuroSection) -> tuple[int, int]:
        return section.rows, section.columns

    def fit(
        self, section: KakuroSection, view: View, width: float, height: float, context: DrawContext
    ) -> Fit:
        style = context.style
        cell = max(largest_cell(section.rows, section.columns, width, height, style), 0.0)
        metrics = measure(section.rows, section.columns, cell, style)
        legible = metrics.sum if view is View.PUZZLE else metrics.digit
        if not legible or (view is View.PUZZLE and cell < _MIN_WRITING_CELL):
            contents = "sums" if view is View.PUZZLE else "digits"
            purpose = "to write in" if legible else f"for their {contents} in {style.min_type:g} pt type"
            raise InputError.of(f"the cells would be {cell / MM:.1f} mm wide, too small {purpose}")
        roomy = _ROOMY_CELL if view is View.PUZZLE else max(_ROOMY_ANSWER_CELL, 1.3 * style.min_type)
        return Fit(metrics.geometry.width, metrics.geometry.height, cell, cell >= roomy)

    def draw(
        self, puzzle: Kakuro, section: KakuroSection, view: View, fit: Fit, context: DrawContext
    ) -> Figure:
        metrics = measure(puzzle.rows, puzzle.columns, fit.cell, context.style)
        return draw_board(puzzle, puzzle.solution if view is View.ANSWER else "", metrics)

    def sample(
        self,
        puzzle: Kakuro,
        section: KakuroSection,
        side: float,
        washes: Sequence[Tint | None],
        context: DrawContext,
    ) -> Figure | None:
        """Nobody writes on a cover, so it may be as small as its sums allow."""
        cell = largest_cell(puzzle.rows, puzzle.columns, side, side, context.style)
        metrics = measure(puzzle.rows, puzzle.columns, cell, context.style)
        ground = next(filter(None, washes), Ink.SHADE)
        return draw_board(puzzle, "", metrics, ground=ground) if metrics.sum else None

    def rules(self, sections: Sequence[KakuroSection], context: DrawContext) -> list[Lesson]:
        words, (line, solution) = context.words, RULES_EXAMPLE
        return [
            Lesson(
                self.name(words),
                [words("kakuro_rule"), words("kakuro_rule_clues"), words("logic_no_guessing")],
                partial(diagrams.draw_solved, KakuroCodec(Kakuro).parse_line(line), solution, context.style),
                words("kakuro_rule_example"),
            ),
            Lesson(
                words("kakuro_table"),
                [words("kakuro_table_text")],
                partial(diagrams.draw_sum_table, words, context.style),
                words("kakuro_table_caption"),
                compact=partial(diagrams.draw_sum_table, words, context.style, close=True),
            ),
        ]

    def legend(self, examples: Sequence[Example], words: Words) -> list[str]:
        keys = ["kakuro_notation", "kakuro_diagrams", "sudoku_diagrams_marks"]
        return [
            words(key) for key in keys + ["kakuro_diagrams_links"] * any(each.step.links for each in examples)
        ]

    def shares(self, technique: str) -> bool:
        """A run need not hold every digit, so its last cell and its hidden patterns are its own."""
        return technique.startswith("naked-")

    def reminder_text(self, techniques: str, words: Words) -> str:
        return words("kakuro_reminder", techniques=techniques)

    def technique_text(self, name: str, words: Words) -> str:
        return words(f"kakuro_{technique_key(name)}_text")

    def draw_example(self, example: Example, grid: Sums, style: Style, width: float) -> Figure | None:
        return diagrams.draw_example(example, grid, style, width)

    def hint_room(self, section: KakuroSection, words: Words) -> HintRoom:
        columns, last = section.columns, section.rows * section.columns - 1
        place = max(
            (run_name(Run(45, (last, last + step)), columns, words) for step in (1, columns)), key=len
        )
        cell, techniques = cell_name(last, columns, words), self.techniques_of(section)
        room = hint_room(section.difficulty, techniques, 9, place, cell, words, cells=last)
        return room._replace(key=words("kakuro_hint_notation"))

    def hints(self, puzzle: Kakuro, section: KakuroSection, words: Words) -> list[HintText]:
        texts = []
        for hint in puzzle.hints:
            # A chain lies in no one run, so its hint names a run of its first cell.
            through = (run for run in puzzle.runs if hint.start in run.cells)
            run = next(through) if hint.house is None else puzzle.runs[hint.house]
            place, cell = run_name(run, puzzle.columns, words), cell_name(hint.cell, puzzle.columns, words)
            # The digit of a step that fills a cell is the answer itself.
            key = "hint_pattern" if hint.technique.endswith(("pair", "triple")) else "hint_cell"
            texts.append(hint_text(hint, 9, place, cell, words, key=key))
        return texts
