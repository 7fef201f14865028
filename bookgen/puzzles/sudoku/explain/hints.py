"""A Sudoku's hints, in its section's own symbols."""

from collections.abc import Iterable, Sequence

from bookgen.puzzles.api.grade import MAX_HINTS, Hint, Level
from bookgen.puzzles.api.presenter import HintRoom, HintText
from bookgen.puzzles.latin.shape import House
from bookgen.puzzles.logic import hints
from bookgen.puzzles.sudoku.explain.explanation import REASONS
from bookgen.puzzles.sudoku.explain.places import PlaceNames
from bookgen.puzzles.sudoku.puzzle import DIGITS, Cage, Grid, Sudoku, Variant
from bookgen.words import Words

_USUAL_HINTS = 1.75
"""In a plain or small grid. `python -m benchmarks hints` gives the means."""

_KEYS = {
    "cage_remainder": "hint_cage",
    "cage_combination": "hint_cage",
    "cage_fit": "hint_cage",
    "cage_pointing": "hint_cage_digit",
    "rule_of_45": "hint_total",
}


def hint_texts(sudoku: Sudoku, words: Words, names: Sequence[str] = DIGITS) -> list[HintText]:
    """`names` says what each digit is called. A puzzle with no empty cell has no step to hint at."""
    if sudoku.hints or not (step := sudoku.hint):
        return [_text(hint, sudoku, words, names) for hint in sudoku.hints or ()]
    # Release 0.1.0 stored only the hardest step, and neither when it comes nor what it wins.
    hint = Hint(
        technique=step.technique, filled=0, cell=step.cell, digit=1, digits=step.digits, house=step.house
    )
    return [_text(hint, sudoku, words, names)._replace(when="", answer="")]


def hint_room(
    level: Level,
    techniques: Iterable[str],
    size: int,
    variants: tuple[Variant, ...],
    words: Words,
    names: Sequence[str] = DIGITS,
) -> HintRoom:
    places = PlaceNames(Grid(size=size, variants=variants, givens=""), words)
    houses, cells = list(places.shape.houses), places.shape.cells
    if "jigsaw" in variants:
        houses += [House("region", 1, (cell,), places.box_of(cell).grid) for cell in cells]
    largest_sum = size * (size + 1) // 2
    cages = [places.cage(Cage(largest_sum, (cell,))) for cell in cells if "killer" in variants]
    place = max([*map(places.house, houses), *cages], key=len)
    cell = max(map(places.answer, reversed(cells)), key=len)
    usual = MAX_HINTS if size > 9 or (variants and size > 6) else _USUAL_HINTS
    return hints.hint_room(level, techniques, size, place, cell, words, names, len(cells), usual)


def _text(hint: Hint, grid: Grid, words: Words, names: Sequence[str]) -> HintText:
    places, reason = PlaceNames(grid, words), REASONS[hint.technique]
    start = hint.cell if hint.start is None else hint.start
    if reason.startswith("cage"):
        place = next(places.cage(cage) for cage in grid.cages or () if start in cage.cells)
    else:
        place = places.house(places.box_of(start) if hint.house is None else places.shape.houses[hint.house])
    return hints.hint_text(
        hint, grid.size, place, places.answer(hint.cell), words, names, _KEYS.get(reason, "")
    )
