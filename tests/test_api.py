"""What a script gets: the Python functions, and --format json."""

import datetime
import io
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import bookgen
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.api.registry import KINDS
from tests.support.books import run_cli, write_spec

SPEC = {"title": "No", "seed": 1, "date": datetime.date(2027, 1, 31), "sections": [{"size": 4, "count": 2}]}
YAML = "title: No\nseed: 1\ndate: 2027-01-31\nsections: [{size: 4, count: 2}]"
ROWS = [[1, 2, 0, 0], [3, 4, 0, 2], [0, 0, 4, 3], [4, 0, 2, 1]]


def test_a_dict_is_the_spec_that_its_yaml_is(tmp_path):
    assert bookgen.load_spec(SPEC).model_dump() == bookgen.load_spec(write_spec(tmp_path, YAML)).model_dump()


def test_a_dict_finds_its_files_from_where_the_script_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("house.yaml").write_text("author: Ada")
    Path("mine.txt").write_text("12..34.2..434.21")
    spec = bookgen.load_spec(
        {"extends": "house.yaml", "title": "A", "sections": [{"from": Path("mine.txt")}]}
    )
    assert (spec.author, spec.count, spec.source) == ("Ada", 1, None)


def test_a_problem_in_a_dict_names_its_key():
    with pytest.raises(bookgen.InputError) as caught:
        bookgen.load_spec({**SPEC, "sections": [{"count": 2, "dificulty": "easy"}]})
    assert str(caught.value) == "sections[1].dificulty: unknown key\n  fix: did you mean difficulty?"


@pytest.mark.parametrize("kind", KINDS)
def test_any_kind_is_drawn_from_the_puzzle_or_its_fields(kind):
    (puzzle,) = bookgen.generate(1, kind=kind, seed=5)
    drawing = bookgen.draw(puzzle, dpi=40)
    assert ElementTree.fromstring(drawing._repr_svg_()).tag.endswith("svg")
    assert bookgen.draw(to_fields(puzzle)).svg == drawing.svg != bookgen.draw(puzzle, answer=True).svg
    with Image.open(io.BytesIO(drawing.png)) as picture:
        assert picture.getextrema()[0] < 128 < picture.getextrema()[1]


def test_a_drawing_takes_a_width_a_style_and_a_sections_options():
    drawing = bookgen.draw(ROWS, width=2, dpi=100, answer=True, style={"color": True}, symbols="letters")
    with Image.open(io.BytesIO(drawing.png)) as picture:
        assert (picture.mode, picture.width) == ("RGB", pytest.approx(203, abs=4))
    assert drawing.svg != bookgen.draw(ROWS, width=2, answer=True, style={"color": True}).svg


CIRCULAR = {"title": "A"}
CIRCULAR["sections"] = [CIRCULAR]
ODD = [object(), 1.5, b"x", [None], {"kind": []}, {1: {2}}, [[object()]], "\0", CIRCULAR, {"title": "\ud800"}]
CALLS = [
    lambda odd: bookgen.load_spec(odd),
    lambda odd: bookgen.load_spec({**SPEC, "sections": [odd]}),
    lambda odd: bookgen.load_spec({**SPEC, "sections": [{"count": 1, "kind": odd}]}),
    lambda odd: bookgen.check(odd),
    lambda odd: bookgen.build(odd),
    lambda odd: bookgen.build(SPEC, odd),
    lambda odd: bookgen.build(SPEC, seed=odd),
    lambda odd: bookgen.reprint(odd),
    lambda odd: bookgen.verify(odd),
    lambda odd: bookgen.batch(SPEC, date=odd),
    lambda odd: bookgen.generate(odd),
    lambda odd: bookgen.generate(1, odd),
    lambda odd: bookgen.generate(1, size=odd),
    lambda odd: bookgen.generate(1, clues=odd),
    lambda odd: bookgen.generate(1, kind=odd),
    lambda odd: bookgen.generate(1, workers=odd),
    lambda odd: list(bookgen.grade([odd])),
    lambda odd: bookgen.draw(odd),
    lambda odd: bookgen.draw(ROWS, style=odd),
    lambda odd: bookgen.draw(ROWS, dpi=odd),
    lambda odd: bookgen.draw(ROWS, style={"digit_font": odd}),
    lambda odd: bookgen.reprint("edition.json", colour=odd),
]


@pytest.mark.parametrize("call", CALLS)
def test_bad_input_is_an_input_error(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for odd in ODD:
        with pytest.raises(bookgen.InputError):
            call(odd)
    assert not list(tmp_path.iterdir())


def test_a_script_checks_builds_verifies_and_batches_a_dict(tmp_path):
    book = bookgen.build(SPEC, tmp_path, workers=0)
    assert bookgen.check(SPEC).pages == book.pages
    assert bookgen.verify(book.folder, workers=0) == []
    book.pdf.unlink()
    assert [(fault.file, fault.cause) for fault in bookgen.verify(book.folder, workers=0)] == [
        ("book.pdf", "the file is missing")
    ]
    report = bookgen.batch(SPEC, tmp_path, date="2027-02-01", until=datetime.date(2027, 2, 2), workers=0)
    assert [(night.status, Path(night.folder).name) for night in report.books] == [
        ("built", "no-2027-02-01"),
        ("built", "no-2027-02-02"),
    ]


def as_json(*arguments):
    result = run_cli(*arguments, "--format", "json")
    return result.returncode, json.loads(result.stdout)


def test_json_gives_results_warnings_and_problems(tmp_path):
    spec, out = write_spec(tmp_path, f"{YAML}\nsubtitle: Week {{week}}"), tmp_path / "out"
    status, built = as_json("build", spec, "--out", out, "--workers", 0)
    assert (status, built["ok"], built["problems"], built["puzzles"]) == (0, True, [], 2)
    assert "{week}" in built["warnings"][0]
    assert as_json("history", "--out", out)[1]["books"] == [
        {"id": built["id"], "date": "2027-01-31", "puzzles": 2, "title": "No"}
    ]
    Path(built["files"][0]).unlink()
    status, verified = as_json("verify", built["folder"], "--workers", 0)
    assert (status, verified["ok"], verified["problems"][0]["file"]) == (1, False, "book.pdf")
    spec.write_text("title: No\nsections: [{count: many}]")
    status, checked = as_json("check", spec)
    (problem,) = checked["problems"]
    assert (status, problem["place"], problem["key"]) == (2, f"{spec}:2", ["sections", 0, "count"])


def test_a_shell_is_offered_the_commands():
    asked = {"_BOOKGEN_COMPLETE": "complete_bash", "COMP_WORDS": "bookgen re", "COMP_CWORD": "1"}
    assert run_cli(env=asked).stdout.split() == ["reprint"]


def test_verify_says_what_to_name_in_place_of_a_spec(tmp_path):
    (tmp_path / "book.yaml").touch()
    with pytest.raises(bookgen.InputError, match=r"name the folder that holds book\.pdf"):
        bookgen.verify(tmp_path / "book.yaml")
