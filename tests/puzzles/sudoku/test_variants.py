import re
from collections import Counter
from dataclasses import asdict
from math import isqrt
from pathlib import Path

import pytest

from bookgen.errors import InputError
from bookgen.puzzles.api.grade import LEVELS
from bookgen.puzzles.sudoku.kind import SUDOKU
from bookgen.puzzles.sudoku.options.limits import REACH
from tests.support import sat
from tests.support.sudoku import clues_of, is_unique, make, section

MANUAL = Path(__file__).parents[3] / "docs" / "sudoku.md"


def documented_levels():
    """The manual's table, as {(size, variants): highest level}."""
    table = MANUAL.read_text("utf-8").split("| Variants |")[1].split("\n\n")[0]
    heading, _, *rows = [re.findall(r"[^|]+", line.strip()) for line in table.splitlines()]
    return {
        (int(size.split("x")[0]), tuple(re.findall(r"`(\w+)`", name))): level.strip()
        for name, *levels in rows
        for size, level in zip(heading, levels, strict=True)
        if level.strip() != "-"
    }


def name_of(value):
    return "+".join(map(str, (value[0], *value[1]))) if isinstance(value, tuple) else value


def is_connected(cells, side):
    reached, rest = [min(cells)], set(cells) - {min(cells)}
    for cell in reached:
        touching = {
            other
            for other in rest
            if abs(cell // side - other // side) + abs(cell % side - other % side) == 1
        }
        reached += touching
        rest -= touching
    return not rest


def test_the_manual_lists_exactly_the_shapes_that_are_made():
    made = {(size, variants): sizes[size].highest for variants, sizes in REACH.items() for size in sizes}
    assert documented_levels() == made


@pytest.mark.parametrize(("shape", "highest"), documented_levels().items(), ids=name_of)
def test_every_documented_level_is_reached_and_the_next_is_refused(shape, highest):
    size, variants = shape
    reachable = LEVELS[: LEVELS.index(highest) + 1]
    puzzles = [make(size=size, variants=variants, difficulty=level)[0] for level in reachable]
    assert tuple(puzzle.difficulty for puzzle in puzzles) == reachable
    assert SUDOKU.faults(puzzles) == [None] * len(puzzles)
    # The oracle is slow on large killers, so it takes those at the level that still has givens.
    assert is_unique(puzzles[1 if "killer" in variants and len(puzzles[0].givens) > 81 else -1])
    for level in LEVELS[len(reachable) :]:
        with pytest.raises(ValueError, match=f"cannot reach {level}") as refusal:
            section(size=size, variants=variants, difficulty=level)
        assert isinstance(refusal.value.errors()[0]["ctx"]["error"], InputError)


@pytest.mark.parametrize(
    "variants", ["diagonal", "hyper", "disjoint", "jigsaw", "diagonal, jigsaw", "diagonal, killer"]
)
def test_from_medium_up_each_rule_is_needed(variants):
    for puzzle in make(4, variants=variants, difficulty="medium"):
        for variant in puzzle.variants:
            fields = asdict(puzzle) | {"variants": set(puzzle.variants) - {variant}}
            if variant == "jigsaw":
                fields["regions"] = "".join(letter * 9 for letter in "ABCDEFGHI")
            if variant == "killer":
                fields["cages"] = None
            assert len(sat.solutions(fields)) == 2


def test_no_grid_of_a_medium_samurai_can_be_solved_alone():
    (puzzle,) = make(variants="samurai", difficulty="medium")
    rows = [puzzle.givens[start : start + 21] for start in range(0, 441, 21)]
    for top, left in [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]:
        givens = "".join(row[left : left + 9] for row in rows[top : top + 9])
        assert len(sat.solutions({"size": 9, "givens": givens})) == 2
    assert puzzle.givens.count(" ") == puzzle.solution.count(" ") == 441 - 369


@pytest.mark.parametrize(("size", "box_rows", "max_shared"), [(6, 2, 4), (9, 3, 6)])
def test_jigsaw_regions_are_connected_varied_and_unlike_boxes(size, box_rows, max_shared):
    puzzles = make(40, size=size, variants="jigsaw", difficulty="easy")
    assert len({puzzle.regions for puzzle in puzzles}) >= 35
    for puzzle in puzzles:
        for letter in set(puzzle.regions):
            cells = [cell for cell, at in enumerate(puzzle.regions) if at == letter]
            boxes = Counter((cell // size // box_rows, cell % size // (size // box_rows)) for cell in cells)
            assert len(cells) == size
            assert is_connected(cells, size)
            assert max(boxes.values()) <= max_shared
            assert len({cell // size for cell in cells}) * len({cell % size for cell in cells}) > size


@pytest.mark.parametrize(
    "options",
    [
        {"difficulty": "easy"},
        {"difficulty": "medium"},
        {"difficulty": "any"},
        {"difficulty": "medium", "size": 6},
        {"difficulty": "easy", "variants": "killer, samurai"},
    ],
    ids=str,
)
def test_killer_cages_are_connected_and_seldom_lone(options):
    for puzzle in make(10, **{"variants": "killer", **options}):
        cells = [cell for cell, symbol in enumerate(puzzle.givens) if symbol != " "]
        assert sorted(cell for cage in puzzle.cages for cell in cage.cells) == cells
        assert sum(len(cage.cells) == 1 for cage in puzzle.cages) <= len(cells) / 20
        assert (clues_of(puzzle) > 0) == (options["difficulty"] == "easy")
        for cage in puzzle.cages:
            assert is_connected(cage.cells, isqrt(len(puzzle.givens)))
            assert sum({int(puzzle.solution[cell]) for cell in cage.cells}) == cage.sum


def test_4x4_puzzles_differ_though_they_share_all_288_grids():
    puzzles = make(4000, size=4)
    assert len({puzzle.solution for puzzle in puzzles}) == 288
    assert len(set(map(SUDOKU.identity, puzzles))) == len({puzzle.givens for puzzle in puzzles}) > 3000
