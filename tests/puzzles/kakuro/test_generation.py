"""Generated puzzles: their layouts, their one solution and their levels."""

import itertools
import re

import pytest

from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.kakuro.kind import KAKURO
from tests.support.kakuro import LEVELS, made, sat_solutions

SAMPLES = [(size, level) for size in (6, "7x10") for level in LEVELS] + [(14, "medium"), ("24x6", "easy")]


@pytest.fixture(params=SAMPLES, ids=str)
def puzzles(request):
    found = made(*request.param)
    assert found
    return found


def test_a_sat_solver_finds_just_the_printed_solution(puzzles):
    for puzzle in puzzles[:3]:
        assert sat_solutions(to_fields(puzzle)) == [puzzle.solution]


def test_a_layout_is_connected_and_symmetric_with_runs_of_two_to_nine(puzzles):
    for puzzle in puzzles:
        width, text = puzzle.columns, re.sub(r"\d", ".", puzzle.solution)
        rows = [text[start : start + width] for start in range(0, len(text), width)]
        columns = ["".join(column) for column in zip(*rows, strict=True)]
        assert set(rows[0] + columns[0]) == {"#"}
        inside = "".join(row[1:] for row in rows[1:])
        assert inside == inside[::-1]
        assert 0.55 < inside.count(".") / len(inside) < 0.85
        assert all("." in line and "####" not in line[1:] for line in rows[1:] + columns[1:])
        lengths = [len(run) for line in rows + columns for run in re.findall(r"\.+", line)]
        assert 2 <= min(lengths) <= max(lengths) <= 9
        assert sorted(lengths) == sorted(len(run.cells) for run in puzzle.runs)
        reached = set(puzzle.runs[0].cells)
        for _, run in itertools.product(puzzle.runs, repeat=2):
            reached.update(run.cells if reached.intersection(run.cells) else ())
        assert len(reached) == inside.count(".")


@pytest.mark.parametrize(("size", "level"), SAMPLES)
def test_grading_a_line_gives_back_the_puzzle_at_the_level_asked_for(size, level):
    puzzles = made(size, level)
    grades = KAKURO.grader.grade([KAKURO.codec.parse_line(KAKURO.codec.line(each)) for each in puzzles])
    assert [grade.puzzle for grade in grades] == puzzles
    assert {puzzle.difficulty for puzzle in puzzles} == {level}


def test_the_search_counts_as_a_sat_solver_does_when_sums_are_changed():
    counts = set()
    for puzzle in made(6, "hard")[:4]:
        for cell in sorted(puzzle.white)[::2]:
            fields = to_fields(puzzle)
            for run in fields["runs"]:
                run["sum"] += cell in run["cells"] and run["sum"] < 45
            (grade,) = KAKURO.grader.grade([KAKURO.codec.posed(fields)])
            assert grade.solutions == len(sat_solutions(fields))
            counts.add(grade.solutions)
    assert counts == {0, 1, 2}


def test_effort_rises_with_level_and_size():
    def mean(size, level):
        return sum(puzzle.effort for puzzle in made(size, level)) / len(made(size, level))

    assert mean(6, "easy") < mean("7x10", "easy") < mean("7x10", "medium") < mean("7x10", "expert")


@pytest.mark.parametrize(
    ("typed", "columns", "rows"), [(10, 10, 10), ("10X10", 10, 10), ("10 × 14", 10, 14), ("12 by 8", 12, 8)]
)
def test_a_size_is_width_by_height_however_it_is_typed(typed, columns, rows):
    section = KAKURO.section_type.model_validate({"count": 1, "size": typed})
    clean = KAKURO.section_type.model_validate({"count": 1, "size": f"{columns}x{rows}"})
    assert (section.columns, section.rows, section.recipe) == (columns, rows, clean.recipe)
