"""A section's options as the stages and the order that make its puzzles."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from bookgen.puzzles.sudoku import reach
from bookgen.puzzles.sudoku.engine import cages, digging, filling, regions, steering
from bookgen.puzzles.sudoku.engine.work import ANY_RUNG, ORDER, Order
from bookgen.puzzles.sudoku.scale import CEILINGS, FLOORS, RUNGS, TECHNIQUES, TOP
from bookgen.puzzles.sudoku.section import SudokuSection
from bookgen.puzzles.sudoku.shape import BOXES, Shape, shape_of
from bookgen.puzzles.sudoku.symmetry import orbits_of
from bookgen.puzzles.sudoku.tables import MOST_WORDS, new_record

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
    """Whether any stage climbs the ladder."""
    attempts_a_call: int
    """Few enough to return to Python, where Ctrl-C is heard, in a fraction of a second."""


def recipe_for(section: SudokuSection, within_ladder: bool) -> Recipe:
    """With `within_ladder`, even a puzzle of `any` level is one that the ladder solves."""
    shape, level = shape_of(section.size, section.variants), section.difficulty
    counts = reach.clue_counts(section)
    order = _order_for(section, shape)
    by_singles = level in ("beginner", "easy")
    # With more than half of its cells given, a puzzle is easy only if it needs a step past beginner.
    bare = [count for count in counts if 2 * count <= len(shape.cells)]
    crowded = level == "easy" and not bare
    if level == "easy":
        counts = bare or counts
    order.fewest, order.most = counts[0], counts[-1]
    if level != "any":
        order.floor = CEILINGS["beginner"] + 1 if crowded else FLOORS[level]
    # The other puzzles are dug as deep as they go, and then steered back.
    if (by_singles and not crowded) or (level == "any" and section.clues):
        order.dig_from, order.dig_to = counts[0], counts[-1]

    stages = _fill_stages(section)
    killer, classic = "killer" in section.variants, (section.size, section.variants) == (9, ())
    order.classic = classic
    if reach.has_givens(section):
        stages += [cages.draw_cages] if killer else []
        stages.append(
            digging.dig_for_singles if by_singles else digging.dig_classic if classic else digging.dig_tabled
        )
        if crowded or section.technique or (within_ladder if level == "any" else not by_singles):
            stages.append(steering.steer)
    else:
        stages += [cages.dig_cages, cages.prove_unique]
    ceiling = TOP if level == "any" else CEILINGS[level]
    if section.technique:
        technique = TECHNIQUES[section.technique]
        order.floor = max(order.floor, technique.tenths)
        ceiling = min(ceiling, technique.tenths + technique.extra)
    rated = steering.steer in stages or cages.dig_cages in stages
    return Recipe(tuple(stages), order, ceiling, rated, 256 if classic else 16 if by_singles else 1)


def _fill_stages(section: SudokuSection) -> list[Stage]:
    stages: list[Stage] = [cages.drop_cages] if "killer" in section.variants else []
    stages += [regions.draw_regions] if "jigsaw" in section.variants else []
    houses = (section.size, *(variant for variant in section.variants if variant != "killer"))
    special: dict[object, Stage] = {(9,): filling.fill_classic, (9, "disjoint"): filling.fill_digit_by_digit}
    return [*stages, special.get(houses, filling.fill_tabled)]


def _order_for(section: SudokuSection, shape: Shape) -> Order:
    """All but the numbers of clues and the floor."""
    order = new_record(ORDER)
    order.plenty = round(len(shape.cells) * (0.52 if shape.size > 9 else 0.46))
    deepest = section.difficulty == "any" or not reach.has_givens(section)
    order.budget = _GUESSES_FOR_MINIMAL if deepest else _GUESSES_FOR_A_LEVEL
    order.rung = RUNGS[section.technique] if section.technique else ANY_RUNG
    order.box_rows = BOXES[shape.size][0]
    order.cage_count = round(len(shape.cells) / _CELLS_A_CAGE)
    level = TECHNIQUES[section.technique].level if section.technique else section.difficulty
    order.single_houses = sum(level != "beginner" or house.kind == "box" for house in shape.houses)
    orbits = orbits_of(shape, section.symmetry)
    order.orbit_count = len(orbits)
    order.orbit_size[: len(orbits)] = [len(orbit) for orbit in orbits]
    sets = b"".join(sum(1 << cell for cell in orbit).to_bytes(8 * MOST_WORDS, "little") for orbit in orbits)
    order.orbit_set[: len(orbits)] = np.frombuffer(sets, "<i8").reshape(-1, MOST_WORDS)
    return order
