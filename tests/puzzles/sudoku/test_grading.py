import pickle
import random
import statistics
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from bookgen.puzzles.api.grade import BEYOND_LADDER, LEVELS
from bookgen.puzzles.sudoku.generate.generation import stream_puzzles
from bookgen.puzzles.sudoku.grader import SudokuGrader
from bookgen.puzzles.sudoku.grading import grade_grids, grade_solved
from bookgen.puzzles.sudoku.puzzle import BLANK, Cage, Grid
from bookgen.puzzles.sudoku.scale import level_of, tenths
from bookgen.puzzles.sudoku.solver import steps_of
from bookgen.words import Words
from tests.support.sudoku import make

SMALL = "1234341221434321"


def explain(puzzle):
    return [step.text for step in SudokuGrader().steps(puzzle, Words())]


@pytest.fixture(scope="module")
def minimal():
    return make(1500, generate=stream_puzzles, difficulty="any")


def grade(givens, size=4, **fields):
    return grade_grids([Grid(size=size, givens=givens, **fields)])[0]


@pytest.mark.parametrize(
    ("rating", "givens", "level"),
    [
        (12, 41, "beginner"),
        (12, 40, "easy"),
        (15, 60, "easy"),
        (17, 30, "medium"),
        (23, 30, "medium"),
        (25, 30, "hard"),
        (38, 30, "hard"),
        (40, 30, "expert"),
        (49, 30, "expert"),
        (50, 30, "extreme"),
        (93, 30, "extreme"),
    ],
)
def test_levels_at_their_edges(rating, givens, level):
    assert level_of(rating, givens, 81) == level


def test_a_grid_with_just_half_of_its_cells_given_is_not_for_beginners():
    assert [level_of(12, givens, 36) for givens in (18, 19)] == ["easy", "beginner"]


def test_minutes_are_the_effort_at_the_documented_pace(minimal):
    for puzzle in minimal:
        assert puzzle.minutes == pytest.approx(puzzle.effort * 2.95 / 60, abs=0.051)


def test_the_grade_is_the_hardest_step(minimal):
    for puzzle in (each for each in minimal[:300] if each.rating):
        steps = steps_of(puzzle)
        assert puzzle.rating == max(step.rating for step in steps)
        assert (puzzle.technique, puzzle.rating) in {(step.technique, step.rating) for step in steps}
        assert sum(step.placement is not None for step in steps) == puzzle.givens.count(BLANK)


def test_a_ceiling_only_cuts_off_what_is_above_it(minimal):
    solutions = [puzzle.solution for puzzle in minimal]
    for ceiling in (15, 23, 38, 42, 49):
        for full, capped in zip(minimal, grade_solved(minimal, solutions, ceiling), strict=True):
            within = full.rating is not None and tenths(full.rating) <= ceiling
            assert capped == full if within else capped.rating is None


def test_a_puzzle_beyond_the_ladder_says_so(minimal):
    puzzle = next(each for each in minimal if each.rating is None)
    assert (puzzle.difficulty, puzzle.technique, puzzle.hint) == ("extreme", BEYOND_LADDER, None)
    graded = grade(puzzle.givens, 9)
    assert graded.solutions == 1
    assert "beyond" in graded.reason
    assert "cells still empty" in explain(puzzle)[-1]


def test_relabelling_and_transposing_keep_the_level(minimal):

    table = str.maketrans("123456789", "729153846")
    twins = ["".join(puzzle.givens[column::9] for column in range(9)).translate(table) for puzzle in minimal]
    graded = [each.sudoku for each in grade_grids([Grid(size=9, givens=twin) for twin in twins])]
    assert [each.difficulty for each in graded] == [each.difficulty for each in minimal]
    for twin, puzzle in zip(graded, minimal, strict=True):
        if puzzle.difficulty == "easy":
            assert twin.effort == pytest.approx(puzzle.effort, abs=0.11)


def test_effort_rises_with_the_level_and_the_size(minimal):
    def typical(puzzles):
        return statistics.median(puzzle.effort for puzzle in puzzles)

    by_level = [typical(each for each in minimal if each.difficulty == level) for level in LEVELS[1:]]
    by_size = [typical(make(9, size=size, difficulty="easy")) for size in (4, 6, 9, 12, 16)]
    assert by_level == sorted(by_level)
    assert by_size == sorted(by_size)


def test_grades_do_not_depend_on_batches_order_or_threads(minimal):
    mixed = [*minimal[:200], *make(3, size=6, variants=["killer"]), *make(3, variants=["jigsaw"])]
    random.Random(1).shuffle(mixed)
    with ThreadPoolExecutor(3) as threads:
        for grades in threads.map(grade_grids, [mixed] * 3):
            assert [each.sudoku for each in pickle.loads(pickle.dumps(grades))] == mixed


@pytest.mark.parametrize(
    ("givens", "solutions", "reason"),
    [
        ("1..1" + BLANK * 12, 0, "1 is twice in row 1, at r1c1 and r1c4"),
        ("12.." + "..3." + BLANK * 4 + "..4.", 0, "it has no solution"),
        (BLANK * 16, 2, "several solutions"),
    ],
)
def test_a_grid_that_is_no_puzzle_gets_its_reason(givens, solutions, reason):
    graded = grade(givens)
    assert (graded.solutions, graded.sudoku) == (solutions, None)
    assert reason in graded.reason


def test_a_clash_in_a_cage_names_the_cage():
    graded = grade(".2....2" + BLANK * 9, variants=("killer",), cages=(Cage(7, (1, 2, 6)),))
    assert "2 is twice in the 7 cage at row 1, column 2" in graded.reason


def test_a_full_grid_needs_no_step():
    puzzle = grade(SMALL).sudoku
    assert (puzzle.difficulty, puzzle.rating, puzzle.effort, puzzle.hint) == ("beginner", 1.0, 0, None)
    assert explain(puzzle) == []


def test_a_step_is_explained_in_plain_words():
    puzzle = replace(grade(SMALL).sudoku, givens=SMALL[:6] + BLANK + SMALL[7:])
    assert explain(puzzle) == ["Last cell: only one cell is empty in the top right box. So r2c3 is 1."]
