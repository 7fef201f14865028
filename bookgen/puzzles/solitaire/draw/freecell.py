"""A FreeCell deal as a card table, and its line card by card."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from bookgen.graphics.marks import Figure, Tint
from bookgen.puzzles.api.presenter import Caption, DrawContext, Lesson
from bookgen.puzzles.api.section import View
from bookgen.puzzles.api.sheets import Band, Sheet
from bookgen.puzzles.solitaire.draw import moves, presenter
from bookgen.puzzles.solitaire.draw.cards import packs
from bookgen.puzzles.solitaire.draw.table import CardTable
from bookgen.puzzles.solitaire.lengths import LISTED_FREECELL_LIMITS, RANDOM_FREECELL_LIMITS, printed_part
from bookgen.puzzles.solitaire.models import COMMON_DEALS, FreeCell, FreeCellSection
from bookgen.puzzles.solitaire.rules import FreeCellGame
from bookgen.words import Words

_KEY = (
    ("7C>8H", "freecell_key_columns"),
    ("AS>h", "freecell_key_home"),
    ("5D>a", "freecell_key_cell"),
    ("QH>col2", "freecell_key_run"),
)


class FreeCellPresenter(presenter.SolitairePresenter[FreeCellSection, FreeCell]):
    def heading(self, section: FreeCellSection, words: Words) -> str:
        return words("freecell_title")

    def longest_label(self, section: FreeCellSection, words: Words) -> str:
        return words("freecell_label", deal=max(section.deals, default=COMMON_DEALS))

    def caption(self, puzzle: FreeCell, section: FreeCellSection, words: Words) -> Caption:
        return Caption(words("freecell_label", deal=puzzle.deal))

    def sheets(
        self, section: FreeCellSection, view: View, cell: float, width: float, context: DrawContext
    ) -> Iterator[Sheet[FreeCell]]:
        if view is View.PUZZLE:
            yield from (_sheet(CardTable.spread(pack, 8, width)) for pack in packs(cell, context))
            return
        most = (LISTED_FREECELL_LIMITS if section.deals else RANDOM_FREECELL_LIMITS).printed
        widest = moves.widest_card_move(context)
        yield from presenter.Answer(_line(False, cell, context), most, widest, cell, context).sheets(width)
        # Type that can shrink no further names a column by its number, which is narrower than its last card.
        if cell == self.cell_range(view, context)[0]:
            widest = moves.widest_close_move(context)
            for sheet in presenter.Answer(_line(True, cell, context), most, widest, cell, context).sheets(
                width
            ):
                yield replace(sheet, comfortable=False)

    def sample(
        self,
        puzzle: FreeCell,
        section: FreeCellSection,
        side: float,
        washes: Sequence[Tint | None],
        context: DrawContext,
    ) -> Figure | None:
        return presenter.cover_sample(puzzle.columns, False, side, context)

    def rules(self, sections: Sequence[FreeCellSection], context: DrawContext) -> list[Lesson]:
        words = context.words
        play = [words(f"freecell_rules_{topic}") for topic in ("aim", "moves", "runs", "deals")]
        play += presenter.suits_note(context)
        key = partial(presenter.key, _KEY, context)
        lessons = [Lesson(words("freecell_title"), play, partial(presenter.example, 0, context))]
        if context.prints_answers:
            lessons.append(Lesson(words("freecell_key_title"), [words("freecell_key_text")], key))
        return lessons


def _sheet(table: CardTable) -> Sheet[FreeCell]:
    pack = table.pack
    cells = {column: pack.place(name=name) for column, name in enumerate("abcd")}
    on_felt: list[Band[FreeCell]] = [
        table.places(cells),
        table.numbers(),
        table.tableau(lambda deal: deal.columns, face_down=False),
    ]
    return Sheet(
        table.width, [table.felt(on_felt)], pack.width >= presenter.COMFORTABLE_CARD and not pack.squat
    )


def _line(close: bool, size: float, context: DrawContext) -> Callable[[FreeCell], list[Figure]]:
    def line(deal: FreeCell) -> list[Figure]:
        table = FreeCellGame(deal.columns)
        return [
            moves.move_figure(table.play_by_cards(move, hosts=not close), size, context, close)
            for move in printed_part(deal.moves)
        ]

    return line
