"""The data for playing both kinds in the browser."""

import functools
from collections.abc import Iterable
from pathlib import Path
from string import ascii_uppercase, digits
from typing import TypeVar

from bookgen.puzzles.api.player import Data, PlayContext, Player
from bookgen.puzzles.crossword.models import NO_CELL, Crossword, FillIn, G, given_rows, numbers
from bookgen.puzzles.crossword.sections import CrosswordSection, FillInSection, PlacedSection
from bookgen.words import Words

T = TypeVar("T", bound=PlacedSection)

_WEB = Path(__file__).parent / "web"
_MAX_KEYS = 50


class _PlacedPlayer(Player[T, G]):
    def answer(self, puzzle: G, section: T, words: Words) -> Data:
        return {"solution": "".join(puzzle.grid)}

    def saved_as(self, puzzle: G) -> str:
        return f"{puzzle.kind} {'/'.join(puzzle.grid)}"

    def _board(self, puzzle: G, rows: Iterable[str]) -> Data:
        """The script tells the win by a checksum, so the page does not show the answer in the clear."""
        columns, solution = len(puzzle.grid[0]), "".join(puzzle.grid)
        return {
            "columns": columns,
            "givens": "".join(rows),
            "checksum": functools.reduce(
                lambda total, each: (total * 65599 + ord(each)) % 2**32, solution, 0
            ),
            "entries": [
                {"down": entry.direction == "down", "cells": [y * columns + x for y, x in entry.cells]}
                for entry in puzzle.entries
            ],
        }


class FillInPlayer(_PlacedPlayer[FillInSection, FillIn]):
    script = _WEB / "fill-in.js"

    def puzzle(self, puzzle: FillIn, section: FillInSection, context: PlayContext) -> Data:
        return self._board(puzzle, given_rows(puzzle.grid, puzzle.given, ".")) | {"words": puzzle.words}

    def goal(self, section: FillInSection, context: PlayContext) -> str:
        return context.draw.words("crossword_game_fill_goal")


class CrosswordPlayer(_PlacedPlayer[CrosswordSection, Crossword]):
    script = _WEB / "crossword.js"

    def section(self, section: CrosswordSection, context: PlayContext) -> Data:
        """Keys for the whole section give nothing away, but Chinese would need too many."""
        keys = _keys("".join(section.letters(word) for each in section.word_lists for word in each.words))
        names = [context.draw.words(f"crossword_{direction}") for direction in ("across", "down")]
        return {"keys": keys if len(keys) <= _MAX_KEYS else "", "directions": names}

    def puzzle(self, puzzle: Crossword, section: CrosswordSection, context: PlayContext) -> Data:
        numbered = numbers(puzzle.entries)
        return self._board(puzzle, given_rows(puzzle.grid, (), ".")) | {
            "clues": [(numbered[entry.row, entry.column], entry.text) for entry in puzzle.entries],
            "keys": _keys("".join(puzzle.grid)),
        }

    def goal(self, section: CrosswordSection, context: PlayContext) -> str:
        return context.draw.words("crossword_game_goal")


def _keys(letters: str) -> str:
    used = set(letters) - {NO_CELL}
    whole = "".join(each for each in (ascii_uppercase, digits) if not used.isdisjoint(each))
    return whole + "".join(sorted(used - set(whole)))
