"""The proof of a word search from its fields. It reads lines as text, and shares nothing with the kernels."""

import functools
import re
from collections import defaultdict
from typing import get_args

from bookgen.puzzles.wordlists.builtin import blocked_words
from bookgen.puzzles.wordlists.letters import letters_of
from bookgen.puzzles.wordsearch.puzzle import Cell, WordSearch
from bookgen.words import Language

_GAP = (-1, -1)


def fault(puzzle: WordSearch) -> str | None:
    grid, size = puzzle.grid, len(puzzle.grid)
    if size < 2 or any(len(row) != size or not row.isalnum() for row in grid):
        return "the grid is not a square of letters"
    if len({each.letters for each in puzzle.words}) < max(len(puzzle.words), 1):
        return "the list is empty, or has a word twice"
    path = _every_line(size)
    letters = " ".join(grid) + " "
    text = "".join([letters[at] for at in _offsets(size)])
    for each in puzzle.words:
        if len(each.letters) < 2 or not any(each.letters == spelt for spelt in _spellings(each.word)):
            return f"{each.word!r} is not spelled {each.letters}"
        places, at = set(), text.find(each.letters)
        while at >= 0:
            places.add((path[at], path[at + len(each.letters) - 1]))
            at = text.find(each.letters, at + 1)
        if (each.start, each.end) not in places:
            return f"{each.word!r} is not where the answer puts it"
        if places - {(each.start, each.end), (each.end, each.start)}:
            return f"{each.word!r} lies in more than one place"
    lines = [set(each.cells) for each in puzzle.words]
    for found in _blocked().finditer(text):
        first, last = path[found.start(1)], path[found.end(1) - 1]
        if not any(first in cells and last in cells for cells in lines):
            return f"the grid spells a blocked word from row {first[0] + 1}, column {first[1] + 1}"
    if puzzle.message is not None:
        used = set().union(*lines)
        unused = "".join(grid[row][at] for row in range(size) for at in range(size) if (row, at) not in used)
        if not unused.startswith(_spellings(puzzle.message)):
            return "the unused letters do not spell the message"
    return None


@functools.lru_cache(maxsize=2**14)
def _spellings(text: str) -> tuple[str, ...]:
    return (letters_of(text, "en", True), *(letters_of(text, each) for each in get_args(Language)))


@functools.cache
def _every_line(size: int) -> list[Cell]:
    """The cells of every row, column and diagonal, with a gap after each, and then all of it backwards."""
    lines = defaultdict(list)
    for row in range(size):
        for column in range(size):
            for line in enumerate((row, column, row - column, row + column)):
                lines[line].append((row, column))
    forwards = [cell for line in lines.values() for cell in (*line, _GAP)]
    return forwards + forwards[::-1]


@functools.cache
def _offsets(size: int) -> list[int]:
    """Into the rows, when a space follows each."""
    return [-1 if row < 0 else row * (size + 1) + column for row, column in _every_line(size)]


@functools.cache
def _blocked() -> re.Pattern[str]:
    """The longest blocked word at each place."""
    return re.compile(f"(?=({_any_of(sorted(blocked_words()))}))")


def _any_of(words: list[str]) -> str:
    """Branching letter by letter, which is many times quicker to match than a flat list."""
    rests = defaultdict(list)
    for word in filter(None, words):
        rests[word[0]].append(word[1:])
    branches = "|".join(letter + _any_of(rest) for letter, rest in rests.items())
    return f"(?:{branches}){'?' * ('' in words)}" if rests else ""
