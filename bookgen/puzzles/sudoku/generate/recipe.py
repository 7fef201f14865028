"""A section's options as the stages and the order that make its puzzles."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from bookgen.jit.records import new_record
from bookgen.puzzles.latin.shape import Shape
from bookgen.puzzles.latin.steps import TOP
from bookgen.puzzles.latin.tables import MAX_WORDS
from bookgen.puzzles.sudoku.generate import cages, digging, filling, regions, steering
from bookgen.puzzles.sudoku.generate.work import ANY_TECHNIQUE, ORDER, Order
from bookgen.puzzles.sudoku.options.feasibility import SINGLES_LEVELS, clue_counts, digs_deep, has_givens
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.options.symmetry import orbits_of
from bookgen.puzzles.sudoku.scale import CEILINGS, FLOORS, TECHNIQUE_INDEXES, TECHNIQUES
from bookgen.puzzles.sudoku.shape import BOXES, shape_of

Stage = Callable[[Any, Any, Any, Any], bool]

_CELLS_A_CAGE = 2.7
# A minimal 16x16 takes a few thousand. A puzzle that needs many more is past every level anyway.
_GUESSES_FOR_MINIMAL = 30_000
_GUESSES_FOR_A_LEVEL = 2000


class Recipe(NamedTuple):
    stages: tuple[Stage, ...]
    order: Order
    ceiling: int
    """The highest rating, in tenths."""
    rated: bool
    """Whether any stage rates the puzzle."""
    attempts_a_call: int
    """Few enough to return to Python, where Ctrl-C is heard, in a fraction of a second."""


def recipe_for(section: SudokuSection, within_ladder: bool) -> Recipe:
    """With `within_ladder`, even a puzzle of `any` level is one that the ladder solves."""
    shape = shape_of(section.size, section.variants)
    order = new_record(ORDER)
    _set_geometry(order, section, shape)
    _set_clues(order, section, shape)
    _set_difficulty(order, section, shape)
    stages = (*_fill_stages(section), *_dig_stages(section, order, within_ladder))
    rated = steering.steer in stages or cages.dig_cages in stages
    quick = section.difficulty in SINGLES_LEVELS or (section.difficulty == "medium" and shape.side <= 9)
    attempts = 256 if section.size <= 9 and not section.variants else 16 if quick else 1
    return Recipe(stages, order, _ceiling(section), rated, attempts)


def _fill_stages(section: SudokuSection) -> Iterator[Stage]:
    if "killer" in section.variants:
        yield cages.drop_cages
    if "jigsaw" in section.variants:
        yield regions.draw_regions
    houses = (section.size, *(variant for variant in section.variants if variant != "killer"))
    special: dict[object, Stage] = {(9,): filling.fill_classic, (9, "disjoint"): filling.fill_digit_by_digit}
    yield special.get(houses, filling.fill_tabled)


def _dig_stages(section: SudokuSection, order: Order, within_ladder: bool) -> Iterator[Stage]:
    if not has_givens(section):
        yield from (cages.dig_cages, cages.prove_unique)
        return
    if "killer" in section.variants:
        yield cages.draw_cages
        if digs_deep(section):
            # Singles alone make no use of the sums.
            yield from (digging.dig_tabled, steering.steer)
            return
    if section.difficulty in SINGLES_LEVELS:
        yield digging.dig_for_singles
    else:
        yield digging.dig_classic if order.classic else digging.dig_tabled
    # Digging by singles to a number of clues settles the level, with no need to rate.
    if section.technique or (within_ladder if section.difficulty == "any" else not order.dig_to):
        yield steering.steer


def _set_geometry(order: Order, section: SudokuSection, shape: Shape) -> None:
    order.classic = (section.size, section.variants) == (9, ())
    order.box_rows = BOXES[shape.size][0]
    order.cage_count = round(len(shape.cells) / _CELLS_A_CAGE)
    orbits = orbits_of(shape, section.symmetry)
    order.orbit_count = len(orbits)
    order.orbit_size[: len(orbits)] = [len(orbit) for orbit in orbits]
    sets = b"".join(sum(1 << cell for cell in orbit).to_bytes(8 * MAX_WORDS, "little") for orbit in orbits)
    order.orbit_set[: len(orbits)] = np.frombuffer(sets, "<i8").reshape(-1, MAX_WORDS)


def _set_clues(order: Order, section: SudokuSection, shape: Shape) -> None:
    """Where no place to stop is set, a puzzle is dug as deep as it goes and then steered back."""
    level, counts = section.difficulty, clue_counts(section)
    bare = [count for count in counts if 2 * count <= len(shape.cells)]
    if level == "easy" and bare:
        counts = bare
    order.fewest, order.most = counts[0], counts[-1]
    if level == "beginner" or (level == "easy" and bare) or (level == "any" and section.clues):
        order.dig_from, order.dig_to = counts[0], counts[-1]
    order.plenty = round(len(shape.cells) * (0.52 if shape.size > 9 else 0.46))


def _set_difficulty(order: Order, section: SudokuSection, shape: Shape) -> None:
    level = section.difficulty
    order.technique_index = ANY_TECHNIQUE
    if section.technique:
        order.technique_index, order.floor = (
            TECHNIQUE_INDEXES[section.technique],
            TECHNIQUES[section.technique].tenths,
        )
    elif level == "easy" and 2 * order.fewest > len(shape.cells):
        # With more than half of its cells given, a puzzle is easy only if it needs a step past beginner.
        order.floor = CEILINGS["beginner"] + 1
    elif level != "any":
        order.floor = FLOORS[level]
    only_boxes = _ceiling(section) <= CEILINGS["beginner"]
    order.single_houses = sum(house.kind == "box" or not only_boxes for house in shape.houses)
    order.budget = _GUESSES_FOR_A_LEVEL if level != "any" and has_givens(section) else _GUESSES_FOR_MINIMAL


def _ceiling(section: SudokuSection) -> int:
    ceiling = TOP if section.difficulty == "any" else CEILINGS[section.difficulty]
    technique = TECHNIQUES.get(section.technique or "")
    return min(ceiling, technique.tenths + technique.extra) if technique else ceiling
