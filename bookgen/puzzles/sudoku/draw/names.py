"""What sizes, variants and levels are called."""

from bookgen.puzzles.api.grade import Level, level_name, stars_of
from bookgen.puzzles.api.presenter import Caption
from bookgen.puzzles.sudoku.puzzle import Variant
from bookgen.words import Words

CLASSIC_SIZE = 9
"""It goes without saying, unless other sizes stand beside it."""


def puzzle_name(words: Words, size: int | None = None, variants: tuple[Variant, ...] = ()) -> str:
    """Such as "6x6 Killer Sudoku"."""
    sized = words("sudoku_size", size=size) if size else ""
    name = words("sudoku_name", size=sized, variants=_variant_names(variants, words))
    # An empty part leaves behind the space or hyphen that would have joined it.
    return " ".join(name.split()).strip("-")


def level_caption(
    level: Level, words: Words, variants: tuple[Variant, ...] = (), minutes: int | None = None
) -> Caption:
    label = level_name(level, words)
    if variants:
        label = words("sudoku_caption", level=label, variants=_variant_names(variants, words))
    return Caption(label, stars_of(level), minutes)


def _variant_names(variants: tuple[Variant, ...], words: Words) -> str:
    return words("sudoku_variant_joiner").join([words(f"variant_{variant}") for variant in variants])
