"""A Klondike deal as a card table, with the order in which to stack a real deck."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from bookgen.graphics.marks import Face, Figure, Ink, Mark, Tint
from bookgen.puzzles.api.presenter import Caption, CoverInfo, DrawContext, Lesson
from bookgen.puzzles.api.section import View
from bookgen.puzzles.api.sheets import Band, Sheet, paragraph
from bookgen.puzzles.solitaire.deals import dealing_order
from bookgen.puzzles.solitaire.draw import labels, lists, moves, presenter
from bookgen.puzzles.solitaire.draw.cards import packs
from bookgen.puzzles.solitaire.draw.table import CardTable
from bookgen.puzzles.solitaire.lengths import KLONDIKE_LIMITS, printed_part
from bookgen.puzzles.solitaire.models import Klondike, KlondikeSection
from bookgen.words import Words

_STOCK, _DECK = 24, 52

_KEY = (
    ("7C>8H", "klondike_key_build"),
    ("AS>h", "klondike_key_home"),
    ("KD>col2", "klondike_key_column"),
    ("draw2", "klondike_key_draw"),
    ("turn", "klondike_key_turn"),
)


class KlondikePresenter(presenter.SolitairePresenter[KlondikeSection, Klondike]):
    def heading(self, section: KlondikeSection, words: Words) -> str:
        return words("klondike_heading", draw=section.draw)

    def cover_info(self, section: KlondikeSection, words: Words) -> CoverInfo:
        return CoverInfo(words("klondike_title"), words("klondike_title"))

    def longest_label(self, section: KlondikeSection, words: Words) -> str:
        key = "klondike_label" if section.difficulty == "any" else f"klondike_label_{section.difficulty}"
        return words(key, draw=section.draw)

    def caption(self, puzzle: Klondike, section: KlondikeSection, words: Words) -> Caption:
        return Caption(self.longest_label(section, words))

    def has_answers(self, section: KlondikeSection) -> bool:
        return section.winnable

    def sheets(
        self, section: KlondikeSection, view: View, cell: float, width: float, context: DrawContext
    ) -> Iterator[Sheet[Klondike]]:
        if view is View.PUZZLE:
            return (_sheet(section, CardTable.spread(pack, 7, width)) for pack in packs(cell, context))

        def line(deal: Klondike) -> list[Figure]:
            return [moves.move_figure(move, cell, context) for move in printed_part(deal.moves)]

        most, widest = KLONDIKE_LIMITS[section.draw].printed, moves.widest_klondike_move(context)
        return presenter.Answer(line, most, widest, cell, context).sheets(width)

    def sample(
        self,
        puzzle: Klondike,
        section: KlondikeSection,
        side: float,
        washes: Sequence[Tint | None],
        context: DrawContext,
    ) -> Figure | None:
        return presenter.cover_sample(puzzle.columns, True, side, context)

    def rules(self, sections: Sequence[KlondikeSection], context: DrawContext) -> list[Lesson]:
        words = context.words
        winnable = {section.winnable for section in sections}
        levels = {section.difficulty for section in sections}
        play = [words("klondike_rules_aim"), words("klondike_rules_columns")]
        play += [words(f"klondike_rules_draw_{draw}") for draw in sorted({each.draw for each in sections})]
        sheet = [words("klondike_rules_sheet"), *presenter.suits_note(context)]
        sheet += [words("klondike_rules_winnable")] if True in winnable else []
        sheet += [words(f"klondike_rules_{level}") for level in ("easy", "hard") if level in levels]
        sheet += [words("klondike_rules_shuffles")] if False in winnable else []
        lessons = [
            Lesson(words("klondike_title"), play, partial(presenter.example, 1, context)),
            Lesson(words("klondike_sheet_title"), sheet),
        ]
        if True in winnable and context.prints_answers:
            key = partial(presenter.key, _KEY, context)
            lessons.append(Lesson(words("klondike_key_title"), [words("klondike_key_text")], key))
        return lessons


def _sheet(section: KlondikeSection, table: CardTable) -> Sheet[Klondike]:
    pack, size = table.pack, table.note_size
    style, words = pack.context.style, pack.context.words
    gap: Band[Klondike] = Band((0.15 if pack.squat else 0.6) * size)
    top_row: list[Band[Klondike]] = [table.places({0: pack.back(), 1: pack.place()}), table.numbers()]
    on_felt: list[Band[Klondike]] = [
        *([] if pack.squat else top_row),
        table.tableau(lambda deal: deal.columns, face_down=True),
        gap,
        paragraph(words("klondike_stock"), table.inner_width, size, style, Face.STRONG),
        Band(gap.height / 3),
        _stock(table, section.draw),
    ]
    notes = [words("klondike_winnable")] if section.winnable else []
    notes += [] if pack.squat else [words("klondike_face_down")]
    bands = [table.felt(on_felt), gap, *_stacking_order(table)]
    if notes:
        bands += [gap, paragraph(" ".join(notes), table.width, size, style, ink=Ink.MUTED)]
    return Sheet(table.width, bands, pack.width >= presenter.COMFORTABLE_CARD and not pack.squat)


def _stock(table: CardTable, draw: int) -> Band[Klondike]:
    """Fans from left to right, one for each draw of three. Squat cards lie side by side instead."""
    pack, width = table.pack, table.inner_width
    step = pack.width if pack.squat else pack.side_strip

    def fan_width(cards: int, step: float) -> float:
        return (cards - 1) * step + pack.width

    if draw == 3:
        fan, fans = 3, min(int((width + table.gap) // (fan_width(3, step) + table.gap)), 4)
    else:
        fan, fans = next(cards for cards in (24, 12, 8, 6) if fan_width(cards, step) <= width), 1
    widest = (width - (fans - 1) * 2 * table.gap) / fans
    step = min(max((widest - pack.width) / (fan - 1), step), pack.width + table.gap / 3)
    pitch = (width - fan_width(fan, step)) / max(fans - 1, 1)
    row_gap = (0.06 if pack.squat else 0.14) * pack.width

    def marks(deal: Klondike) -> Iterator[Mark]:
        for index, card in enumerate(deal.stock):
            row, place = divmod(index, fan * fans)
            x = place // fan * pitch + place % fan * step
            face = pack.covered(card, True) if pack.squat else pack.sideways(card)
            yield table.at(face, x, row * (pack.height + row_gap))

    return Band(math.ceil(_STOCK / (fan * fans)) * (pack.height + row_gap) - row_gap, marks)


def _stacking_order(table: CardTable) -> list[Band[Klondike]]:
    """Where room is short, the list stops at the stock, which is printed in order just above it."""
    pack, context = table.pack, table.pack.context
    size = max(table.note_size, 0.2 * pack.width)
    cards = _DECK - _STOCK if pack.squat else _DECK
    pitch = (labels.widest_label(context) + 0.2) * size
    numbers = 0.0 if pack.squat else lists.number_width(cards, size, context.style)
    max_across = min(int((table.width - numbers - lists.PADDING * size) / pitch + 1e-6), 14)
    across = math.ceil(cards / math.ceil(cards / max_across))

    def deck(deal: Klondike) -> list[Figure]:
        return [
            labels.label(card, size, context) for card in (dealing_order(deal.columns) + deal.stock)[:cards]
        ]

    title = context.words("klondike_stack_short" if pack.squat else "klondike_stack")
    return [
        paragraph(title, table.width, table.note_size, context.style, Face.STRONG),
        lists.rows(deck, cards, across, table.width, numbers, size, context.style),
    ]
