"""Proving a puzzle from its fields. It shares nothing with the placer or the choice of starters."""

import itertools
import re
from collections.abc import Iterator, Sequence

from bookgen.puzzles.crossword.models import NO_CELL, Cell, Crossword, Entry, FillIn

_MAX_STEPS = 200_000


def fault(puzzle: Crossword | FillIn) -> str | None:
    grid, entries = puzzle.grid, puzzle.entries
    if len(entries) < 2 or len(set(map(len, grid))) != 1:
        return "its grid is not a rectangle with two entries or more"
    listed = [(each.direction, each.row, each.column, each.letters) for each in entries]
    if odd := sorted(set(listed) ^ set(_runs(grid))):
        direction, row, column, letters = odd[0]
        return f"its grid and entries disagree on {letters}, {direction} from r{row + 1}c{column + 1}"
    if len({each.letters for each in entries}) < len(entries):
        return "it has a word twice"
    if not _is_connected(grid):
        return "its grid is in more than one piece"
    if isinstance(puzzle, Crossword):
        return next((f"{each.letters} has no clue" for each in puzzle.entries if not each.clue.strip()), None)
    if not set(puzzle.starters) <= set(range(len(entries))):
        return "a starter is not one of its entries"
    return _fitting_fault(entries, puzzle.starters)


def _runs(grid: Sequence[str]) -> Iterator[tuple[str, int, int, str]]:
    run = re.compile(f"[^{NO_CELL}]{{2,}}")
    for row, text in enumerate(grid):
        yield from (("across", row, each.start(), each[0]) for each in run.finditer(text))
    for column, letters in enumerate(zip(*grid, strict=True)):
        yield from (("down", each.start(), column, each[0]) for each in run.finditer("".join(letters)))


def _is_connected(grid: Sequence[str]) -> bool:
    cells = {(y, x) for y, row in enumerate(grid) for x, letter in enumerate(row) if letter != NO_CELL}
    reached = [cells.pop()]
    for y, x in reached:
        beside = cells & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
        cells -= beside
        reached += beside
    return not cells


def _fitting_fault(entries: Sequence[Entry], starters: Sequence[int]) -> str | None:
    """Writes words into the grid, always in the place with the fewest choices, and counts full grids."""
    places = [entry.cells for entry in entries]
    written = [set(cells) for cells in places]
    meetings: list[dict[int, Cell]] = [
        {other: min(cells & others) for other, others in enumerate(written) if cells & others}
        for cells in written
    ]
    steps = itertools.count()

    def count(choices: dict[int, list[str]]) -> int:
        if not choices:
            return 1
        place, found = min(choices, key=lambda each: len(choices[each])), 0
        for word in choices[place]:
            if found > 1 or next(steps) > _MAX_STEPS:
                break
            rest = {other: [each for each in choices[other] if each != word] for other in choices}
            del rest[place]
            for other in meetings[place].keys() & rest.keys():
                cell = meetings[place][other]
                letter, at = word[places[place].index(cell)], places[other].index(cell)
                rest[other] = [each for each in rest[other] if each[at] == letter]
            found += count(rest)
        return found

    words = [entry.letters for entry in entries]
    alike = {at: [each for each in words if len(each) == len(word)] for at, word in enumerate(words)}
    if count(alike | {at: [words[at]] for at in starters}) > 1:
        return "its words fit in more than one way"
    return "a long search could not show that its words fit in one way" if next(steps) > _MAX_STEPS else None
