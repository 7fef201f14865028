"""Reading printed deals and their winning lines."""

import itertools
import re
from collections.abc import Sequence

from bookgen.puzzles.api.reader import Fields, Reader
from bookgen.puzzles.api.section import View
from bookgen.puzzles.solitaire.deals import Columns
from bookgen.puzzles.solitaire.lengths import printed_part
from bookgen.puzzles.solitaire.models import FreeCell, FreeCellSection, Klondike, KlondikeSection
from bookgen.puzzles.solitaire.readback.cards import Card, cards_of
from bookgen.puzzles.solitaire.readback.lines import CARD, HOME, moves_of
from bookgen.puzzles.solitaire.rules import FreeCellGame
from bookgen.scan.page import Scan
from bookgen.scan.text import in_rows, numbers_in, pattern_of
from bookgen.words import Words

_DEALT = 28
_FACE_DOWN = " face down"
_CARD_MOVE = f"{CARD}(?:{CARD}|({HOME})|([1-8])|([a-d]))"
_STANDARD_MOVE = f"([1-8a-d][1-8a-dh](?:v[2-9a-d])?)(?:{CARD})?"
"""As release 0.1.0 printed FreeCell's, with the card that moves if there was room."""


class KlondikeReader(Reader[KlondikeSection, Klondike]):
    def read(self, drawing: Scan, section: KlondikeSection, view: View, words: Words) -> Fields:
        if view is View.ANSWER:
            draw, turn = (pattern_of(words(f"klondike_move_{move}")) for move in ("draw", "turn"))
            entry = f"{_CARD_MOVE}|({turn})|{draw}"
            return {"moves": list(map(_klondike_move, moves_of(drawing, entry, words)))}
        cards = cards_of(drawing, words)
        on_table = [card for card in cards if card.outline]
        # The stock starts a row further left than the one above it, and no row of the tableau does.
        rows = in_rows(on_table)
        starts = (index for index in range(1, len(rows)) if _left(rows[index][0]) < _left(rows[index - 1][0]))
        split = next(starts, len(rows))
        stack = [card.name for row in in_rows(card for card in cards if not card.outline) for card in row]
        return {
            **_read_columns(list(itertools.chain(*rows[:split]))),
            "stock": [card.name for card in itertools.chain(*rows[split:])],
            "stacking order": stack[:_DEALT],
            **({"stacking order of the stock": stack[_DEALT:]} if stack[_DEALT:] else {}),
        }

    def expected(self, puzzle: Klondike, section: KlondikeSection, view: View, words: Words) -> Fields:
        if view is View.ANSWER:
            return {"moves": list(printed_part(puzzle.moves))}
        columns = tuple((*(card + _FACE_DOWN for card in cards[:-1]), cards[-1]) for cards in puzzle.columns)
        return {
            **_columns(columns),
            "stock": list(puzzle.stock),
            "stacking order": [
                card for row in itertools.zip_longest(*puzzle.columns) for card in row if card
            ],
            "stacking order of the stock": list(puzzle.stock),
        }

    def caption(self, puzzle: Klondike, section: KlondikeSection, words: Words) -> Sequence[str]:
        key = f"klondike_label_{puzzle.difficulty}" if puzzle.difficulty else "klondike_label"
        return numbers_in(words(key, draw=puzzle.draw))


class FreeCellReader(Reader[FreeCellSection, FreeCell]):
    def read(self, drawing: Scan, section: FreeCellSection, view: View, words: Words) -> Fields:
        if view is View.PUZZLE:
            return _read_columns([card for card in cards_of(drawing, words) if card.outline])
        if entries := moves_of(drawing, _CARD_MOVE, words):
            hosts = any(entry[2] for entry in entries)
            return {"moves" if hosts else "moves to columns": list(map(_card_move, entries))}
        entries = moves_of(drawing, _STANDARD_MOVE, words)
        cards = [entry[2] for entry in entries]
        return {"line": [entry[1] for entry in entries], **({"moved cards": cards} if any(cards) else {})}

    def expected(self, puzzle: FreeCell, section: FreeCellSection, view: View, words: Words) -> Fields:
        if view is View.PUZZLE:
            return _columns(puzzle.columns)
        line = list(printed_part(puzzle.moves))

        def by_cards(hosts: bool) -> list[str]:
            game = FreeCellGame(puzzle.columns)
            return [game.play_by_cards(move, hosts) for move in line]

        return {
            "moves": by_cards(True),
            "moves to columns": by_cards(False),
            "line": line,
            "moved cards": list(map(FreeCellGame(puzzle.columns).play, line)),
        }

    def caption(self, puzzle: FreeCell, section: FreeCellSection, words: Words) -> Sequence[str]:
        return numbers_in(words("freecell_label", deal=puzzle.deal))


def _left(card: Card) -> int:
    return round((card.outline or card.area).left)


def _read_columns(cards: Sequence[Card]) -> Fields:
    ordered = sorted(cards, key=lambda card: (_left(card), card.area.top))
    piles = (pile for _, pile in itertools.groupby(ordered, _left))
    return _columns(tuple(tuple(card.name + _FACE_DOWN * card.shaded for card in pile) for pile in piles))


def _columns(columns: Columns) -> Fields:
    piles = {f"column {number}": list(cards) for number, cards in enumerate(columns, 1)}
    return {"number of columns": len(columns), **piles}


def _card_move(entry: re.Match[str]) -> str:
    card, host, home, column, cell = entry.groups()[:5]
    return f"{card}>{host or cell or ('h' if home else f'col{column}')}"


def _klondike_move(entry: re.Match[str]) -> str:
    if entry[1]:
        return _card_move(entry)
    turn, *draws = entry.groups()[5:]
    return "turn" if turn else f"draw{''.join(draws)}"
