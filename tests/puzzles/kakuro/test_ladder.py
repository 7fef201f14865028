"""Each technique against the known solution, and what is said of it."""

import pytest

from bookgen.puzzles.kakuro.kind import KAKURO
from bookgen.puzzles.logic.examples import examples_of
from bookgen.words import Words
from tests.support.kakuro import LEVELS, made

EXAMPLES = examples_of("bookgen.puzzles.kakuro")


@pytest.fixture(scope="module")
def solves():
    taught = KAKURO.grader.grade([KAKURO.codec.parse_line(example.line) for example in EXAMPLES.values()])
    puzzles = [*(grade.puzzle for grade in taught), *made(10, "hard", 30)]
    puzzles += [puzzle for level in LEVELS for puzzle in made("7x10", level)]
    return [(puzzle, list(KAKURO.grader.positions(puzzle))) for puzzle in puzzles]


def test_every_technique_is_sound_and_the_steps_finish_the_puzzle(solves):
    for puzzle, steps in solves:
        for position, step in steps:
            gains = [step.placement] if step.placement else step.eliminations
            assert gains
            for cell, digit in gains:
                assert digit in position.candidates[cell]
                assert (puzzle.solution[cell] == str(digit)) == bool(step.placement), step
        assert {step.placement.cell for _, step in steps if step.placement} == puzzle.white
        assert max(step.rating for _, step in steps) == puzzle.rating
    assert {step.technique for _, steps in solves for _, step in steps} == set(KAKURO.ladder.ratings)


def test_a_lesson_shows_a_step_that_the_ladder_makes(solves):
    assert list(EXAMPLES) == list(KAKURO.ladder.ratings)
    for example, (_, steps) in zip(EXAMPLES.values(), solves, strict=False):
        assert (example.position, example.step) in steps


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "zh"])
def test_every_step_is_put_into_whole_sentences(solves, language):
    words = Words(language)
    for puzzle, steps in solves[: len(EXAMPLES) + 4]:
        for position, step in steps:
            assert "{" not in KAKURO.grader.argue(step, position, puzzle, words)


def test_a_step_gives_its_arithmetic():
    line = r"3x3:#,4\,7\,\3,.,.,\8,.,."
    (grade,) = KAKURO.grader.grade([KAKURO.codec.parse_line(line)])
    first, second, *_ = KAKURO.grader.steps(grade.puzzle, Words())
    assert first.text == (
        "Crossing sums: the 3 across at r2c2 needs 3 in 2 cells, which is 1+2. Crossing it, the 4 down at "
        "r2c2 needs 4 in 2 cells, which is 1+3. They share only the 1. So r2c2 is 1."
    )
    assert second.text == "Last cell: the 3 across at r2c2 has one empty cell, and is 2 short. So r2c3 is 2."


def test_hints_are_true_and_the_first_comes_where_the_easier_level_stops(solves):
    for puzzle, steps in solves:
        assert [hint.filled for hint in puzzle.hints] == sorted({hint.filled for hint in puzzle.hints})
        assert all(puzzle.solution[hint.cell] == str(hint.digit) for hint in puzzle.hints)
        known = KAKURO.ladder.ceiling_below(puzzle.difficulty) or round(10 * puzzle.rating) - 1
        stuck = next(position for position, step in steps if round(10 * step.rating) > known)
        assert puzzle.hints[0].filled == sum(map(str.isdigit, stuck.values))
