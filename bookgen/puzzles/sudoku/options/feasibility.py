"""What a section's options demand of the generator, and the refusal of what it cannot meet."""

from typing import TYPE_CHECKING

from bookgen.errors import InputError
from bookgen.puzzles.sudoku.options.clues import spell
from bookgen.puzzles.sudoku.options.limits import (
    FEWEST_CLASSIC_CLUES,
    MAX_CLUES_OF_81,
    REACH,
    TOO_RARE,
    describe,
    levels_of,
)
from bookgen.puzzles.sudoku.options.symmetry import patterns_by_count
from bookgen.puzzles.sudoku.scale import CEILINGS, TECHNIQUES
from bookgen.puzzles.sudoku.shape import shape_of

if TYPE_CHECKING:
    from bookgen.puzzles.sudoku.options.section import SudokuSection

SINGLES_LEVELS = ("beginner", "easy")

_USUAL_CLUES_OF_81 = {"last-cell": (62, 66), "beginner": (42, 50), "easy": (32, 38)}
"""Other shapes keep the same shares of their cells. Harder puzzles are dug as deep as they go."""

_SMALLEST_WITH_GULF = 6
_GRIDS_4X4 = 288
_MINIMAL_4X4 = 85_632


def has_givens(section: "SudokuSection") -> bool:
    return "killer" not in section.variants or section.difficulty in SINGLES_LEVELS


def digs_deep(section: "SudokuSection") -> bool:
    """A variant's medium takes far longer than an easy one with the usual clues, so a band spreads those."""
    plain_easy = section.difficulty == "easy" and not (section.clues or section.technique)
    return bool(plain_easy and section.band and section.variants and section.size >= _SMALLEST_WITH_GULF)


def clue_counts(section: "SudokuSection") -> list[int]:
    """The numbers of givens that the section's puzzles may have, rising."""
    possible = _possible_counts(section)
    if section.clues:
        return [count for count in possible if section.clues[0] <= count <= section.clues[1]]
    usual = _USUAL_CLUES_OF_81.get(section.technique or "") or _USUAL_CLUES_OF_81.get(section.difficulty)
    if not usual:
        return possible
    fewest, most = (round(_cells(section) * count / 81) for count in usual)
    if digs_deep(section):
        fewest = 0
    # On a small grid the symmetry may allow no count in the usual range.
    return [count for count in possible if fewest <= count <= most] or [
        min(possible, key=lambda count: abs(count - most))
    ]


def max_misses(section: "SudokuSection") -> int:
    usual = _max_misses_without_band(section)
    if not section.band:
        return usual
    # A level's band keeps a third or more. It soon gives way where other options make puzzles scarce.
    if section.relaxed and (section.technique or section.clues):
        return usual // 10
    narrow_and_quick = not section.relaxed and (section.size, section.variants) == (9, ())
    return max(usual, 50_000) if narrow_and_quick else 2 * usual


def _max_misses_without_band(section: "SudokuSection") -> int:
    """Many times the attempts that the scarcest reachable puzzle takes, and about a minute at most."""
    cells, plain = _cells(section), not {"jigsaw", "killer"} & set(section.variants)
    if (section.size, section.variants) == (9, ()):
        return 300_000 if section.technique or section.clues else 5000
    if cells > 81:
        return 1000 if has_givens(section) else 100
    if cells > 36:
        return (20_000 if plain else 5000) if has_givens(section) else 1000
    return 60_000 if plain and cells == 36 and section.difficulty not in SINGLES_LEVELS else 5000


def refuse_the_impossible(section: "SudokuSection") -> None:
    """Each check takes the earlier ones for granted, so only the first failure is reported."""
    for check in (_check_shape, check_symbols, _check_technique, _check_level, _check_clues, _check_count):
        check(section)


def check_symbols(section: "SudokuSection") -> None:
    """This holds for puzzles from a file too."""
    if "killer" in section.variants and section.symbols != "digits":
        cause = f"a killer cannot be printed in {section.symbols}, since its cages add up numbers"
        raise InputError.of(cause, "leave out symbols", ("symbols",))
    if "disjoint" in section.variants and section.symbols == "shapes":
        cause = "a disjoint puzzle cannot be printed in shapes, since shapes mark its groups"
        raise InputError.of(cause, "use digits or letters", ("symbols",))


def _cells(section: "SudokuSection") -> int:
    return len(shape_of(section.size, section.variants).cells)


def _possible_counts(section: "SudokuSection") -> list[int]:
    if not has_givens(section):
        return [0]
    cells, level = _cells(section), section.difficulty
    fewest = REACH[section.variants][section.size].fewest
    if (section.size, section.variants) == (9, ()):
        fewest = FEWEST_CLASSIC_CLUES[section.symmetry]
    if level == "beginner":
        fewest = cells // 2 + 1
    most = cells * MAX_CLUES_OF_81[level] // 81 if level in MAX_CLUES_OF_81 else cells - 1
    if level == "easy" and section.technique and TECHNIQUES[section.technique].level == "beginner":
        most = cells // 2
    patterns = patterns_by_count(shape_of(section.size, section.variants), section.symmetry)
    return [count for count in range(max(fewest, section.size - 1), most + 1) if patterns[count]]


def _check_shape(section: "SudokuSection") -> None:
    size, variants = section.size, section.variants
    if variants not in REACH:
        together = " and ".join(variants)
        cause = f"{together} cannot be combined"
        if "jigsaw" in variants and (boxed := {"disjoint", "samurai"} & set(variants)):
            cause += f": a jigsaw has no boxes, and {min(boxed)} is built on them"
        fewer = [" with ".join(part) for part in REACH if part and set(part) < set(variants)]
        raise InputError.of(cause, f"use one of: {', '.join(fewer)}", ("variants",))
    if size not in REACH[variants]:
        sizes = ", ".join(map(str, REACH[variants]))
        fix = f"{' with '.join(variants)} comes in size {sizes}"
        raise InputError.of(f"a {describe(size, variants)} cannot be made", fix, ("size",))


def _check_technique(section: "SudokuSection") -> None:
    if not section.technique:
        return
    technique, name = TECHNIQUES[section.technique], describe(section.size, section.variants)
    if not technique.holds(section.size, section.variants):
        cause = f"{technique.name} is never the hardest step of a {name}"
        raise InputError.of(cause, "choose another technique, size or variant", ("technique",))
    if section.size == 9 and technique.name in TOO_RARE:
        cause = f"puzzles whose hardest step is {technique.name} are too rare to generate"
        raise InputError.of(cause, "choose another technique, or print your own with from", ("technique",))
    # The same steps make an easy puzzle when there are fewer givens.
    bare = section.difficulty == "easy" and technique.tenths == CEILINGS["beginner"]
    if section.difficulty != technique.level and not bare:
        cause = f"{technique.name} makes a puzzle {technique.level}, not {section.difficulty}"
        raise InputError.of(cause, "leave out difficulty", ("difficulty",))


def _check_level(section: "SudokuSection") -> None:
    level, name = section.difficulty, describe(section.size, section.variants)
    levels = levels_of(section.size, section.variants, section.symmetry)
    if level == "any" or level in levels:
        return
    if level in levels_of(section.size, section.variants):
        cause = f"a {name} with {section.symmetry} symmetry cannot reach {level}"
        raise InputError.of(cause, f"choose another symmetry, or a level up to {levels[-1]}", ("symmetry",))
    key = "technique" if section.technique else "difficulty"
    cause = f"a {name} cannot reach {level}: its hardest level is {levels[-1]}"
    raise InputError.of(cause, f"use one of: {', '.join(levels)}; or a larger size", (key,))


def _check_clues(section: "SudokuSection") -> None:
    if not section.clues or clue_counts(section):
        return
    if not has_givens(section):
        raise InputError.of("a killer has no givens from medium up", "leave out clues", ("clues",))
    possible, asked = _possible_counts(section), spell(section.clues)
    name = describe(section.size, section.variants)
    if section.clues[0] > possible[0] and section.clues[1] < possible[-1]:
        below = max(count for count in possible if count < section.clues[0])
        above = min(count for count in possible if count > section.clues[1])
        cause = f"{section.symmetry} symmetry cannot give a {name} {asked} clues"
        raise InputError.of(cause, f"ask for {below} or {above}, or set symmetry: none", ("clues",))
    if name == describe(9, ()) and section.clues[1] < 17:
        cause = f"no {name} with {asked} clues has one solution: it takes at least 17"
    elif section.clues[1] < possible[0] and section.difficulty != "beginner":
        cause = (
            f"{asked} clues are too few: a {name} with symmetry {section.symmetry} is hardly ever dug so deep"
        )
    else:
        cause = f"a {name} of level {section.difficulty} cannot have {asked} clues"
    raise InputError.of(cause, f"ask for a range within {possible[0]}-{possible[-1]}", ("clues",))


def _check_count(section: "SudokuSection") -> None:
    """A cheap upper bound. Below it, a small space that runs out is found out while generating."""
    if section.size != 4 or {"jigsaw", "killer"} & set(section.variants):
        return
    patterns = patterns_by_count(shape_of(4, section.variants), section.symmetry)
    most = _GRIDS_4X4 * sum(patterns[count] for count in clue_counts(section))
    if (section.difficulty, section.symmetry, section.variants, section.clues) == ("any", "none", (), None):
        most = _MINIMAL_4X4
    if section.count > most:
        cause = f"a 4x4 has only {_GRIDS_4X4} solution grids, so at most {most:,} such puzzles exist"
        raise InputError.of(cause, "lower the count, loosen the options, or use a larger size", ("count",))
