import hashlib
from collections import Counter
from dataclasses import asdict, replace
from itertools import combinations
from math import isqrt

import pytest

from bookgen.puzzles.api.grade import LEVELS
from bookgen.puzzles.sudoku.generate.generation import stream_givens, stream_puzzles
from bookgen.puzzles.sudoku.grading import grade_grids
from bookgen.puzzles.sudoku.kind import SUDOKU
from tests.support import sat
from tests.support.sudoku import clues_of, is_unique, make, section

IMAGES = {
    "rotational": lambda row, column, last: (last - row, last - column),
    "quarter": lambda row, column, last: (last - column, row),
    "mirror": lambda row, column, last: (row, last - column),
    "diagonal": lambda row, column, last: (column, row),
}

MIXED = [
    {"difficulty": "any"},
    {"difficulty": "hard"},
    {"size": 4},
    {"size": 6, "variants": "jigsaw, killer", "difficulty": "medium"},
    {"variants": "disjoint", "difficulty": "any"},
    {"variants": "jigsaw", "difficulty": "medium"},
    {"variants": "killer", "difficulty": "easy"},
    {"size": 12, "difficulty": "hard"},
]


def image_of(cell, side, symmetry):
    row, column = IMAGES[symmetry](*divmod(cell, side), side - 1)
    return row * side + column


@pytest.mark.parametrize("level", LEVELS)
def test_classic_puzzles_are_unique_and_of_their_level(level):
    puzzles = make(150, difficulty=level)
    assert {puzzle.difficulty for puzzle in puzzles} == {level}
    assert [grade.sudoku for grade in grade_grids(puzzles)] == puzzles
    assert len({puzzle.solution for puzzle in puzzles}) == len(puzzles)
    assert all(map(is_unique, puzzles[:5]))


@pytest.mark.parametrize(
    ("size", "level", "fewest", "most"),
    [(9, "beginner", 42, 50), (9, "easy", 32, 38), (6, "beginner", 19, 22), (16, "easy", 101, 120)],
)
def test_the_gentle_levels_keep_their_share_of_clues(size, level, fewest, most):
    counts = {clues_of(puzzle) for puzzle in make(100, size=size, difficulty=level, symmetry="none")}
    assert fewest <= min(counts) < max(counts) <= most


@pytest.mark.parametrize(
    ("level", "fewest", "most"),
    [
        ("any", 30, 30),
        ("beginner", 60, 61),
        ("easy", 26, 27),
        ("easy", 44, 48),
        ("easy", 38, 46),
        ("medium", 28, 32),
        ("hard", 31, 31),
        ("expert", 36, 40),
        ("extreme", 17, 25),
    ],
)
def test_a_range_of_clues_is_kept_together_with_the_level(level, fewest, most):
    for puzzle in make(15, difficulty=level, clues=[fewest, most]):
        assert fewest <= clues_of(puzzle) <= most
        assert level in ("any", puzzle.difficulty)


@pytest.mark.parametrize(
    "options",
    [
        {"technique": "last-cell"},
        {"technique": "hidden-single-box", "difficulty": "easy"},
        {"technique": "hidden-single-line"},
        {"technique": "naked-single"},
        {"technique": "claiming"},
        {"technique": "x-wing", "clues": "30-34"},
        {"technique": "xy-wing"},
        {"technique": "unique-rectangle"},
        {"technique": "bug"},
        {"technique": "naked-pair", "variants": "diagonal"},
        {"technique": "rule-of-45-pair", "variants": "killer"},
    ],
    ids=str,
)
def test_a_technique_is_the_hardest_step_on_the_whole_ladder(options):
    for grade in grade_grids(make(3, **options)):
        assert grade.sudoku.technique == options["technique"]
        assert grade.sudoku.difficulty == section(**options).difficulty


@pytest.mark.parametrize("symmetry", IMAGES)
@pytest.mark.parametrize(
    "options",
    [
        {"difficulty": "hard"},
        {"size": 4, "difficulty": "beginner"},
        {"variants": "samurai", "difficulty": "easy"},
    ],
    ids=str,
)
def test_givens_have_their_symmetry(symmetry, options):
    for puzzle in make(4, symmetry=symmetry, **options):
        given = {cell for cell, symbol in enumerate(puzzle.givens) if symbol not in ". "}
        assert {image_of(cell, isqrt(len(puzzle.givens)), symmetry) for cell in given} == given
        assert puzzle.difficulty == options["difficulty"]


@pytest.mark.parametrize("symmetry", ["none", "rotational"])
@pytest.mark.parametrize("options", [{}, {"size": 6}, {"variants": "disjoint"}], ids=str)
def test_a_streamed_puzzle_of_any_level_is_minimal(symmetry, options):
    (puzzle,) = make(generate=stream_puzzles, difficulty="any", symmetry=symmetry, **options)
    assert is_unique(puzzle)
    for cell, symbol in enumerate(puzzle.givens):
        orbit = {cell, image_of(cell, puzzle.size, symmetry) if symmetry in IMAGES else cell}
        if symbol != "." and cell == min(orbit):
            fewer = "".join("." if at in orbit else given for at, given in enumerate(puzzle.givens))
            assert len(sat.solutions(asdict(replace(puzzle, givens=fewer)))) == 2


def test_a_book_never_gets_a_puzzle_beyond_the_ladder():
    options = section(difficulty="any", symmetry="none")
    streamed = stream_puzzles(options, 1, range(1500))
    beyond = [index for index, puzzle in enumerate(streamed) if puzzle.rating is None]
    assert beyond
    for index in beyond:
        (printed,) = SUDOKU.generate(options, 1, range(index, index + 1))
        assert printed is None or printed.rating is not None


@pytest.mark.parametrize("options", MIXED, ids=str)
def test_an_attempt_depends_on_its_index_and_seed_alone(options):
    wanted = section(**options)
    together = stream_puzzles(wanted, 3, range(24))
    backwards = [stream_puzzles(wanted, 3, range(index, index + 1))[0] for index in reversed(range(24))]
    assert any(together)
    assert backwards[::-1] == together != stream_puzzles(wanted, 4, range(24))


@pytest.mark.parametrize("options", MIXED, ids=str)
def test_the_ungraded_stream_has_the_same_puzzles(options):
    graded = stream_puzzles(section(**options), 3, range(24))
    expected = [puzzle and (puzzle.givens, SUDOKU.identity(puzzle)) for puzzle in graded]
    assert stream_givens(section(**options), 3, range(24)) == expected


def grids(count, **options):
    return [grid for _, grid in make(count, generate=stream_givens, difficulty="beginner", **options)]


@pytest.mark.parametrize("variants", [[], ["diagonal"], ["disjoint"]], ids=str)
def test_digits_are_spread_evenly_over_each_cell(variants):
    solutions = grids(4500, variants=variants)
    for cell in range(81):
        counts = Counter(solution[cell] for solution in solutions)
        # Chi-square with 8 degrees of freedom passes 40 about three times in a million.
        assert sum((counts[digit] - 500) ** 2 / 500 for digit in "123456789") < 40


def test_grids_share_no_hidden_pattern():
    solutions = grids(2000)
    # Relabelling one grid, or filling by a formula, would tie some pair of cells together or apart.
    peers = {pair for house in sat.houses({"size": 9}) for pair in combinations(house, 2)}
    for first, second in set(combinations(range(81), 2)) - peers:
        one_chute = first // 27 == second // 27 or first % 9 // 3 == second % 9 // 3
        share = sum(solution[first] == solution[second] for solution in solutions) / len(solutions)
        assert share == pytest.approx(1 / 6 if one_chute else 1 / 9, abs=0.05)

    # Shuffling the rows and columns of one grid would keep its number of swappable rectangles.
    def rectangles(grid):
        rows = [grid[start : start + 9] for start in range(0, 81, 9)]
        return sum(
            len(set(zip(a, b, strict=True)) & set(zip(b, a, strict=True))) for a, b in combinations(rows, 2)
        )

    assert len(set(map(rectangles, solutions[:200]))) > 10


@pytest.mark.parametrize(
    ("options", "digest"),
    [
        ({"size": 6, "difficulty": "medium"}, "54da0882a7c2"),
        ({"size": 6, "difficulty": "hard", "variants": "diagonal"}, "281b872b98ad"),
        ({"size": 8, "difficulty": "expert", "symmetry": "none"}, "9be9ddf313a3"),
    ],
)
def test_the_short_cuts_for_small_grids_lose_no_puzzle(options, digest):
    """The digests are of what the search and the ladder alone make."""
    found = [each and each.givens for each in stream_puzzles(section(**options), 1, range(3000))]
    assert hashlib.sha256(repr(found).encode()).hexdigest()[:12] == digest
