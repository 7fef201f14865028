import csv
import json
import os
import re
import subprocess
from contextlib import suppress

import pytest

import bookgen
from bookgen.spec.presets import presets
from tests.support import sat
from tests.support.books import ROOT, make_book, run_cli, start_cli, write_spec


def imported_by(*arguments, **options):
    result = run_cli(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"}, **options)
    assert result.returncode == 0, result.stderr
    return set(re.findall(r"\| +([\w.]+)$", result.stderr, re.MULTILINE))


def test_new_then_build_then_verify_work_outside_the_checkout(tmp_path):
    assert run_cli("new", cwd=tmp_path).returncode == 0
    assert run_cli("new", cwd=tmp_path).returncode == 2
    built = run_cli("build", "book.yaml", cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    assert "\x1b" not in built.stderr
    book = (tmp_path / built.stdout.strip()).parent
    assert run_cli("verify", book).returncode == 0
    assert book.name in run_cli("history", cwd=tmp_path).stdout
    (book / "book.pdf").unlink()
    assert run_cli("verify", book).returncode == 1


def test_the_help_names_every_preset():
    assert set(presets()) <= set(re.findall(r"[\w-]+", run_cli("new", "--help").stdout.replace("-\n", "-")))


def test_check_shows_the_plan_of_each_different_weekday():
    result = run_cli("check", ROOT / "configs/nightly.yaml")
    assert len(re.findall(r"^Pages +\d+$", result.stdout, re.MULTILINE)) == 3


def test_commands_that_generate_nothing_never_load_numba(tmp_path):
    book = make_book(tmp_path, (ROOT / "configs/book.yaml").read_text(encoding="utf-8"))
    assert "pydantic" not in imported_by("--help")
    assert not {"reportlab", "numba"} & imported_by("check", ROOT / "configs/large-print.yaml")
    assert "numba" not in imported_by("reprint", book / "edition.json", "--out", tmp_path / "again")


def test_bad_input_exits_2_with_a_traceback_only_for_debug(tmp_path):
    spec = write_spec(tmp_path, "title: T\nsections: [{dificulty: easy, count: 1}]")
    result = run_cli("build", spec)
    assert (result.returncode, result.stdout) == (2, "")
    assert (
        result.stderr
        == f"error: {spec}:2: sections[1].dificulty: unknown key\n  fix: did you mean difficulty?\n"
    )
    assert "Traceback" in run_cli("--debug", "build", spec).stderr


def test_the_three_formats_and_the_api_give_the_same_puzzles():
    def generate(form, workers):
        return run_cli(
            "generate", "--count", 40, "--seed", 3, "--format", form, "--workers", workers
        ).stdout.splitlines()

    lines = generate("line", 1)
    records = [json.loads(line) for line in generate("jsonl", 2)]
    assert len(set(lines)) == 40
    assert [record["givens"] for record in records] == lines
    assert [row["givens"].lstrip("'") for row in csv.DictReader(generate("csv", 3))] == lines
    assert [puzzle.givens for puzzle in bookgen.generate(40, seed=3)] == lines
    assert all(sat.solutions(record) == [record["solution"]] for record in records[:5])


def test_generate_streams_and_stops_quietly_when_its_reader_does():
    with start_cli("generate", "--count", 10_000_000, "--quiet") as process:
        assert len(process.stdout.readline()) == 82
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (0, "")


def test_grade_prints_every_line_then_says_what_was_wrong():
    puzzle = next(bookgen.generate(1, "hard", seed=1))
    text = "\n".join(["." * 81, puzzle.givens, "11" + "." * 79])
    result = run_cli("grade", "-", "--format", "jsonl", "--explain", text=text)
    graded = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, [each["solutions"] for each in graded]) == (1, [2, 1, 0])
    assert (graded[1]["rating"], graded[1]["solution"]) == (puzzle.rating, puzzle.solution)
    assert len(graded[1]["steps"]) > puzzle.givens.count(".")
    assert bookgen.grade(puzzle.givens).sudoku == puzzle
    damaged = run_cli("grade", "-", text=f"{puzzle.givens}\n5.3E+80\n")
    assert damaged.returncode == 2
    assert puzzle.solution in damaged.stdout
    assert "stdin:2" in damaged.stderr


def test_a_terminal_gets_a_bar_with_count_rate_and_time_left():
    ours, theirs = pytest.importorskip("pty").openpty()
    options = {"stdout": subprocess.DEVNULL, "stderr": theirs, "env": {"TERM": "xterm"}}
    process, shown = start_cli("generate", "--count", 2000, **options), b""
    os.close(theirs)
    # Read as it comes, since a terminal holds little on macOS. Linux ends it with an error.
    with suppress(OSError):
        while more := os.read(ours, 65536):
            shown += more
    os.close(ours)
    assert process.wait() == 0
    assert re.search(rb"[\d,]+/2,000 puzzles, [\d,]+/s, \d+:\d\d left", shown)
