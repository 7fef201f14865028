import random
from dataclasses import asdict, replace

import pytest

from bookgen.puzzles.sudoku.puzzle import Cage, Grid
from bookgen.puzzles.sudoku.solutions import count_solutions
from tests.support import sat
from tests.support.sudoku import make

BOXES_AS_REGIONS = "".join("ABCDEFGHI"[cell // 27 * 3 + cell % 9 // 3] for cell in range(81))


def over_tables(grid):
    """The same classic puzzle, posed so that it does not go to the bitboards."""
    return Grid(size=9, variants=("jigsaw",), givens=grid.givens, regions=BOXES_AS_REGIONS)


def damaged(puzzle, chance):
    """With up to three clues gone, and now and then a random digit written anywhere."""
    cells = list(puzzle.givens)
    clues = [cell for cell, symbol in enumerate(cells) if symbol not in ". "]
    for cell in chance.sample(clues, min(len(clues), chance.randrange(4))):
        cells[cell] = "."
    if chance.random() < 0.4:
        cells[chance.choice([at for at, symbol in enumerate(cells) if symbol != " "])] = chance.choice("1234")
    return replace(puzzle, givens="".join(cells))


def test_the_two_searches_agree():
    chance = random.Random(1)
    grids = [damaged(puzzle, chance) for puzzle in make(1000, difficulty="any")]
    on_bitboards = count_solutions(grids, limit=100)
    by_tables = count_solutions([*map(over_tables, grids)], limit=100)
    assert {0, 1, 2, 100} < {solved.found for solved in on_bitboards}
    for one, other in zip(on_bitboards, by_tables, strict=True):
        assert one.found == other.found
        assert one.found != 1 or one.solution == other.solution


@pytest.mark.parametrize(
    "options",
    [{}, {"size": 4}, {"size": 8, "variants": "diagonal, jigsaw"}, {"size": 6, "variants": "killer"}],
    ids=str,
)
def test_counts_agree_with_a_sat_solver(options):
    chance = random.Random(2)
    grids = [damaged(puzzle, chance) for puzzle in make(20, difficulty="any", **options)]
    for grid, (count, solution) in zip(grids, count_solutions(grids, limit=6), strict=True):
        expected = sat.solutions(asdict(grid), limit=6)
        assert count == len(expected)
        assert count == 6 or solution in (expected or [None])


def test_an_empty_4x4_has_288_solutions():
    assert count_solutions([Grid(size=4, givens="." * 16)], limit=1000)[0].found == 288


@pytest.mark.parametrize("cell", [1, 8, 9, 10, 72])
def test_clashing_givens_have_no_solution(cell):
    grid = Grid(size=9, givens=("5".ljust(cell, ".") + "5").ljust(81, "."))
    assert count_solutions([grid, over_tables(grid)]) == [(0, None)] * 2


def test_a_cage_may_not_repeat_a_digit_or_miss_its_sum():
    def killer(total):
        return Grid(size=4, variants=("killer",), givens="." * 16, cages=(Cage(total, (1, 2, 6)),))

    # 1 + 2 + 1 would make 4, with the ones in different houses.
    assert [solved.found for solved in count_solutions([killer(4), killer(6), killer(10)])] == [0, 2, 0]


def test_a_contradiction_that_traps_a_simple_search_is_found():
    # Peter Norvig's example of a puzzle with no solution.
    rows = ".....5.8. ...6.1.43 ......... .1.5..... ...1.6... 3.......5 53.....61 ........4 ........."
    assert count_solutions([Grid(size=9, givens=rows.replace(" ", ""))]) == [(0, None)]


def test_a_search_out_of_budget_says_so():
    grid = Grid(size=9, givens="." * 81)
    assert count_solutions([grid, over_tables(grid)], budget=5) == [(None, None)] * 2


def test_published_solution_counts(shared_data):
    lines = [line.split(":") for line in (shared_data / "sudoku/solution_counts.txt").read_text().split()]
    grids = [Grid(size=9, givens=line[0]) for line in lines]
    for posed in (grids, [*map(over_tables, grids)]):
        for (_, expected, *solution), solved in zip(lines, count_solutions(posed, limit=10**6), strict=True):
            assert solved.found == int(expected)
            assert solution in ([], [solved.solution])


@pytest.mark.parametrize(("name", "count"), [("hard", 1), ("seventeen_clues", 1), ("several_solutions", 2)])
def test_published_collections(shared_data, name, count):
    grids = [Grid(size=9, givens=line) for line in (shared_data / f"sudoku/{name}.txt").read_text().split()]
    assert {solved.found for solved in count_solutions([*grids, *map(over_tables, grids[:200])])} == {count}
