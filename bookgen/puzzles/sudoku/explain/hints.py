"""A nudge at a puzzle's hardest step: the technique, the digits and where to look, but never the cell."""

from collections.abc import Iterable, Sequence

from bookgen.puzzles.latin.shape import House
from bookgen.puzzles.logic.explanation import listed, technique_name
from bookgen.puzzles.sudoku.explain.explanation import REASONS
from bookgen.puzzles.sudoku.explain.places import Places
from bookgen.puzzles.sudoku.puzzle import DIGITS, Cage, Grid, Sudoku, Variant
from bookgen.puzzles.sudoku.scale import Technique
from bookgen.words import Words

_KEYS = {
    "last_cell": "hint_place",
    "hidden_single": "hint_place",
    "naked_single": "hint_cell",
    "cage_remainder": "hint_cage",
    "cage_combination": "hint_cage",
    "cage_fit": "hint_cage",
    "cage_pointing": "hint_cage_digit",
    "rule_of_45": "hint_total",
}
_DIGITS_NAMED = {"pair": 2, "triple": 3, "quad": 4, "unique": 2}
"""By a word of the technique's name. Any other hint names one digit."""


def hint_text(sudoku: Sudoku, words: Words, names: Sequence[str] = DIGITS) -> str:
    """`names` says what each digit is called. A puzzle with no empty cell has no step to hint at."""
    hint = sudoku.hint
    if hint is None:
        return words("no_hint")
    places = Places(sudoku, words)
    house = places.box_of(hint.cell) if hint.house is None else places.shape.houses[hint.house]
    cage = next((places.cage(cage) for cage in sudoku.cages or () if hint.cell in cage.cells), "")
    return _sentence(
        hint.technique, [names[digit - 1] for digit in hint.digits], places.house(house), cage, words
    )


def longest_hint(
    techniques: Iterable[Technique],
    size: int,
    variants: tuple[Variant, ...],
    words: Words,
    names: Sequence[str] = DIGITS,
) -> str:
    """No hint at one of these techniques has more characters."""
    places = Places(Grid(size=size, variants=variants, givens=""), words)
    houses, cells = list(places.shape.houses), places.shape.cells
    if "jigsaw" in variants:
        houses += [House("region", 1, (cell,), places.box_of(cell).grid) for cell in cells]
    house = max(map(places.house, houses), key=len)
    largest_sum = size * (size + 1) // 2
    cages = [places.cage(Cage(largest_sum, (cell,))) for cell in cells if "killer" in variants]
    digits = sorted(names[:size], key=len, reverse=True)
    cage = max(cages, key=len, default="")
    return max((_sentence(each.name, digits, house, cage, words) for each in techniques), key=len)


def _sentence(technique: str, digits: Sequence[str], house: str, cage: str, words: Words) -> str:
    named = digits[: max(_DIGITS_NAMED.get(word, 1) for word in technique.split("-"))]
    return words(
        _KEYS.get(REASONS[technique], "hint_pattern"),
        technique=technique_name(technique, words),
        digits=listed(named, words) if named else "",
        house=house,
        cage=cage,
    )
