"""Damaged and hostile puzzles are refused in words, before compiled code sees them."""

import dataclasses
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bookgen
from bookgen.errors import InputError
from bookgen.pipeline.files.printing import plan_for
from bookgen.puzzles.kakuro.kind import KAKURO
from bookgen.puzzles.kakuro.puzzle import Run
from bookgen.words import Words
from tests.support.kakuro import made, sat_solutions

LINE = r"3x3:#,4\,7\,\3,.,.,\8,.,."
RUNS = [(3, [4, 5]), (8, [7, 8]), (4, [4, 7]), (7, [5, 8])]


def fields(runs=RUNS, **changes):
    runs = [{"sum": total, "cells": cells} for total, cells in runs]
    return {"kind": "kakuro", "rows": 3, "columns": 3, "runs": runs, **changes}


@pytest.mark.parametrize(
    "posed",
    [
        LINE,
        LINE.replace(",", "; ").replace("x", " X "),
        ",".join(f'"{cell}"' for cell in LINE.split(",")),
        json.dumps(fields()),
        fields([(total, cells[::-1]) for total, cells in reversed(RUNS)]),
    ],
)
def test_a_puzzle_is_read_however_it_is_written(posed):
    assert bookgen.grade(posed, kind="kakuro").puzzle.solution == "####12#35"


@pytest.mark.parametrize(
    ("posed", "cause"),
    [
        (fields(rows=10**30), "must each number 3 to 24"),
        (fields(columns=0), "must each number 3 to 24"),
        (fields([]), "no runs"),
        (fields([*RUNS, (3, [8, 9])]), "outside the grid"),
        (fields([*RUNS, (3, [-1, -2])]), "outside the grid"),
        (fields([*RUNS, (3, [3, 4])]), "row 2, column 1 is white"),
        (fields([*RUNS, (3, [])]), "has 0 cells"),
        (fields([*RUNS, (3, [4] * 10)]), "has 10 cells"),
        (fields([*RUNS, (3, [4, 8])]), "not one whole line"),
        (fields([*RUNS, (3, [4, 4])]), "not one whole line"),
        (fields([*RUNS, RUNS[0]]), "listed twice"),
        (fields(RUNS[1:]), "row 2, column 2 is in only one run"),
        (fields([(2**16 + 3, [4, 5]), *RUNS[1:]]), "no digits make the sum"),
        (fields([(-3, [4, 5]), *RUNS[1:]]), "no digits make the sum"),
        (LINE + ",.", "it has 10 cells"),
        (LINE.replace("\\8", "#"), "row 3, column 1 lacks a sum"),
        (LINE.replace("#", "5\\"), "row 1, column 1 has no run"),
        (LINE.replace("#", "?"), "is not a cell"),
        ("...", "begins with a size"),
    ],
)
def test_a_damaged_puzzle_is_refused_with_the_cause(posed, cause):
    with pytest.raises(InputError, match=cause):
        bookgen.grade(posed, kind="kakuro")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 45) | st.integers(3, 17), min_size=4, max_size=4))
def test_any_sums_are_counted_rightly(sums):
    posed = fields([(total, cells) for total, (_, cells) in zip(sums, RUNS, strict=True)])
    assert bookgen.grade(posed).solutions == len(sat_solutions(posed))


@pytest.mark.parametrize("run", [Run(45, (7, 8)), Run(3, (7, 30_000)), Run(10**9, (7, 8)), Run(3, ())])
def test_a_damaged_edition_is_neither_proved_nor_solved(run):
    puzzle = made(6, "easy")[0]
    damaged = dataclasses.replace(puzzle, runs=(run, *puzzle.runs[1:]))
    assert KAKURO.faults([damaged]) != [None]
    with pytest.raises(InputError):
        KAKURO.grader.steps(damaged, Words())


@pytest.mark.parametrize("spoil", [str.lower, lambda text: text[:-1], lambda text: text.replace("1", "²")])
def test_only_the_true_answer_passes(spoil):
    puzzle = made(6, "easy")[0]
    solution = spoil(puzzle.solution)
    (fault,) = KAKURO.faults([dataclasses.replace(puzzle, solution=solution)])
    assert (fault is None) == (solution == puzzle.solution)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": 5}, "no 5x5 Kakuro"),
        ({"size": "10x25"}, "no 10x25 Kakuro"),
        ({"size": "big"}, "not a size"),
        ({"difficulty": "extreme"}, "expert"),
        ({"size": "18x24", "difficulty": "expert"}, "18x24 Kakuro does not reach expert"),
        ({"size": 24}, "too small"),
    ],
)
def test_check_refuses_what_cannot_be_made_or_printed(options, cause, tmp_path):
    spec = {"title": "T", "print": {"trim": "5x8in"}, "sections": [{"kind": "kakuro", "count": 4, **options}]}
    (tmp_path / "book.yaml").write_text(json.dumps(spec))
    with pytest.raises(InputError, match=cause):
        plan_for(bookgen.load_spec(tmp_path / "book.yaml"))
