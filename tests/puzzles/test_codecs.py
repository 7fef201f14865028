"""Every registered kind streams, and every graded kind reads back what it streams."""

import csv
import json

import pytest

import bookgen
from bookgen.pipeline.standalone.generating import generate_lines, section_for
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.api.grade import GRADE_FIELDS
from bookgen.puzzles.api.records import from_fields
from bookgen.puzzles.api.registry import KINDS
from tests.support.books import run_cli

GRADED = [name for name, kind in KINDS.items() if kind.grader]


def streamed(kind, form):
    section, count = section_for(kind, 2, {})
    return [line for lines in generate_lines(section, count, form, 5, 0) for line in lines]


@pytest.mark.parametrize("kind", KINDS)
def test_each_format_holds_the_puzzles_that_python_gets(kind):
    puzzles = list(bookgen.generate(2, kind=kind, seed=5))
    codec = KINDS[kind].codec
    assert [from_fields(json.loads(line)) for line in streamed(kind, "jsonl")] == puzzles
    assert streamed(kind, "line") == [codec.line(puzzle) for puzzle in puzzles]
    assert len(set(streamed(kind, "line"))) == 2
    assert [len(row) for row in csv.reader(streamed(kind, "csv"))] == [len(codec.columns)] * 2


@pytest.mark.parametrize("kind", GRADED)
def test_a_puzzle_without_its_grade_gets_it_back(kind):
    (puzzle,) = bookgen.generate(1, kind=kind, seed=5)
    unknown = {*GRADE_FIELDS, "hint", "hints"}
    posed = {name: value for name, value in to_fields(puzzle).items() if name not in unknown}
    for given in (puzzle, posed, json.dumps(posed)):
        assert bookgen.grade(given).puzzle == puzzle
    assert bookgen.grade(KINDS[kind].codec.line(puzzle), kind=kind).puzzle == puzzle


def test_grade_reads_a_file_of_every_graded_kind():
    puzzles = [to_fields(next(bookgen.generate(1, kind=kind, seed=6))) for kind in GRADED]
    result = run_cli("grade", "-", "--format", "jsonl", text="\n".join(map(json.dumps, puzzles)))
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {**puzzle, "solutions": 1, "line": line} for line, puzzle in enumerate(puzzles, 1)
    ]


def test_generate_takes_any_option_of_a_kind():
    options = ("--option", "rows=5", "--option", "columns=7")
    result = run_cli("generate", "--kind", "Match3", "--count", 1, *options)
    assert [len(row) for row in result.stdout.strip().split("/")] == [7] * 5


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (lambda: bookgen.generate(1, kind="freecel"), "did you mean freecell"),
        (lambda: bookgen.generate(1, kind="klondike", drew=3), "did you mean draw"),
        (lambda: bookgen.generate("many"), "cannot make 'many' puzzles"),
        (lambda: bookgen.grade("1", kind="klondike"), "not a graded kind"),
        (lambda: bookgen.grade(7), "7 is no puzzle"),
    ],
)
def test_a_bad_call_is_refused_with_its_cause(call, told):
    with pytest.raises(bookgen.InputError, match=told):
        call()


def test_rows_of_numbers_are_one_puzzle():
    rows = [[1, 2, 0, 0], [3, 4, 0, 2], [0, 0, 4, 3], [4, 0, 2, 1]]
    assert bookgen.grade(rows).sudoku.solution == "1234341221434321"
    assert [graded.solutions for graded in bookgen.grade([rows, rows])] == [1, 1]
