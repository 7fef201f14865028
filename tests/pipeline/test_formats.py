"""The same puzzles in several formats, from the spec to the published folder."""

import json
import shutil

import pdfplumber
import pytest
from typer.testing import CliRunner

import bookgen
from bookgen.cli import app
from bookgen.errors import InputError
from bookgen.pipeline.checking import check
from bookgen.pipeline.no_effect import without_effect
from bookgen.spec.presets import write_preset
from bookgen.spec.reading.loading import load_spec
from bookgen.store.editions import read_edition
from bookgen.verification import verify_book
from tests.support.books import ROOT, contents, givens, make_book, stored, write_spec

BOOK = """\
title: "{count} Grids"
author: Ann
seed: 1
isbn: 978-0-306-40615-7
print: {printer: kdp, trim: 6x9in, paper: cream, price: 6.99}
front_matter: [title, copyright]
cover: {color: teal, blurb: Words.}
sections: [{difficulty: easy, count: 40}]
"""
FORMATS = """\
formats:
  hardback: {print: {printer: lulu, binding: hardcover}, isbn: 9791090636071}
  Large Print: {print: {printer: home, trim: a4}, style: {large_print: true}, cover: false}
"""


def spec_with(folder, formats):
    return load_spec(write_spec(folder, f"{BOOK}formats:\n  {formats}\n"))


def faults_of(book):
    return verify_book(book, read_edition(book / "edition.json"))


def text_of(path, page):
    with pdfplumber.open(path) as pdf:
        return "".join(each["text"] for each in pdf.pages[page - 1].chars)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return make_book(tmp_path_factory.mktemp("formats"), BOOK + FORMATS)


def test_each_format_prints_the_same_puzzle_under_the_same_number(book):
    assert {"hardback/cover.pdf", "large-print/book.pdf"} <= set(stored(book)["files"])
    assert not (book / "large-print/cover.pdf").exists()
    last = stored(book)["puzzles"][-1]
    pages = {".": last["page"]} | {name: page for name, (page, _) in last["formats"].items()}
    assert pages["."] != pages["large-print"]
    for name, page in pages.items():
        text = text_of(book / name / "book.pdf", page).replace(" ", "")
        assert last["givens"].replace(".", "") in text
        assert "40" in text


def test_each_format_has_its_own_isbn_or_none(book):
    notices = [text_of(book / name / "book.pdf", 2) for name in (".", "hardback", "large-print")]
    assert ["40615" in notices[0], "9791090636071" in notices[1], "ISBN" in notices[2]] == [True, True, False]


def test_a_reprint_gives_every_format_again(book, tmp_path):
    again = bookgen.reprint(book / "edition.json", tmp_path, workers=0)
    assert again.edition.digests == stored(book)["digests"]
    assert again.folder / "hardback/cover.pdf" in again.files


def test_verify_finds_a_fault_in_a_format(book, tmp_path):
    copy = shutil.copytree(book, tmp_path / "copy")
    shutil.copy(copy / "cover.pdf", copy / "hardback")
    (copy / "large-print/book.pdf").unlink()
    assert {fault.file for fault in faults_of(copy)} == {"hardback/cover.pdf", "large-print/book.pdf"}
    assert not faults_of(book)


def test_formats_come_and_go_with_no_change_to_the_book(book, tmp_path):
    before = contents(make_book(tmp_path, BOOK))
    added = make_book(tmp_path, BOOK + FORMATS)
    assert givens(added) == givens(book)
    (added / "hardback/notes.txt").write_text("mine")
    after = contents(make_book(tmp_path, BOOK))
    assert {str(path.as_posix()) for path in after.keys() - before.keys()} == {"hardback/notes.txt"}
    assert all(after[path] == before[path] for path in before)


def test_a_format_is_merged_over_the_spec(tmp_path):
    spec = spec_with(tmp_path, "b: {print: {binding: hardcover, paper: }, cover: {color: red}, author: }")
    own = spec.in_format("b")
    assert (own.print.trim, own.print.paper, own.print.price, own.author) == ("6x9in", "white", None, None)
    assert (own.cover.color, own.cover.blurb, own.sections) == ("#ff0000", "Words.", spec.sections)


@pytest.mark.parametrize(
    ("formats", "key", "words"),
    [
        ("b: {sections: [{count: 1}]}", ("b", "sections"), "same puzzles"),
        ("b: {seed: 2}", ("b", "seed"), "same puzzles"),
        ("b: {formats: {c: {}}}", ("b", "formats"), "top level"),
        ("b: {binding: hardcover}", ("b", "binding"), "under `print:`"),
        ("b: {print: {bindng: hardcover}}", ("b", "print", "bindng"), "did you mean binding?"),
        ("b: {print: {binding hardcover}}", ("b", "print", "binding_hardcover"), "unknown key"),
        ("b:", ("b",), "map of keys"),
        ("../b: {}", ("../b",), "folder"),
        ("book.pdf: {}", ("book.pdf",), "folder"),
        ("Assets: {}", ("assets",), "folder"),
        ("b: {print: {trim: a5}, isbn: 0-306-40615-2}", ("b", "isbn"), "paperback at 6x9in"),
        ("b: {print: {binding: hardcover}}", ("b", "print", "printer"), "at least 75"),
        ("b: {print: {printer: ingramspark}}", ("b", "print", "spine"), "spine of about"),
    ],
)
def test_a_fault_in_a_format_is_refused_at_its_line(tmp_path, formats, key, words):
    with pytest.raises(InputError) as refusal:
        check(spec_with(tmp_path, formats), workers=0)
    (problem,) = refusal.value.problems
    assert (problem.key, problem.place[-3:]) == (("formats", *key), ":10")
    assert words in str(problem)


def test_the_limit(tmp_path):
    assert len(spec_with(tmp_path, "\n  ".join(f"f{index}: {{}}" for index in range(12))).formats) == 12
    with pytest.raises(InputError, match="limit of 12"):
        spec_with(tmp_path, "\n  ".join(f"f{index}: {{}}" for index in range(13)))


def test_an_idle_option_is_reported_where_it_was_typed(tmp_path):
    spec = spec_with(tmp_path, "b: {print: {printer: lulu, price: 5}}\n  c: {}\npng_dpi: 100")
    assert [each.key for each in without_effect(spec)] == [("png_dpi",), ("formats", "b", "print", "price")]


def test_a_second_spec_with_the_id_is_pointed_to_formats(book):
    with pytest.raises(InputError, match="add `formats` to book"):
        make_book(book.parents[1], BOOK, "second.yaml")


def test_check_gives_every_format_as_json(book):
    result = CliRunner().invoke(app, ["check", str(book.parents[1] / "book.yaml"), "--format", "json"])
    summary = json.loads(result.stdout)
    assert (summary["cost"], summary["least_price"], summary["royalty"]) == (2.3, 4.6, 1.2)
    assert summary["formats"]["hardback"]["cost"] is None
    for folder, each in ((book, summary), (book / "hardback", summary["formats"]["hardback"])):
        with pdfplumber.open(folder / "book.pdf") as pdf, pdfplumber.open(folder / "cover.pdf") as cover:
            assert each["pages"] == len(pdf.pages)
            assert each["cover"] == pytest.approx([side / 72 for side in cover.pages[0].bbox[2:]], abs=1e-3)


def test_a_price_that_makes_a_loss_is_warned_of(tmp_path, caplog):
    assert check(spec_with(tmp_path, "b: {print: {price: 4}}"), workers=0).formats["b"].royalty == -0.3
    assert "ask $4.60 or more" in caplog.text


@pytest.mark.parametrize("preset", ["series", "kdp-1000", "large-print"])
def test_a_kdp_preset_earns_at_an_ordinary_price(tmp_path, preset):
    write_preset(preset, tmp_path / "book.yaml")
    summary = check(load_spec(tmp_path / "book.yaml"), workers=0)
    assert summary.least_price <= 9.99
    assert all(each.royalty > 1 for each in (summary, *summary.formats.values()))


def test_a_second_volume_keeps_the_house_style(tmp_path):
    _, style = write_preset("series", tmp_path / "one.yaml")
    style.write_text(style.read_text().replace("Coffee Break", "Tea Time"))
    assert write_preset("series", tmp_path / "two.yaml") == [tmp_path / "two.yaml"]
    assert load_spec(tmp_path / "two.yaml").series.name == "Tea Time"


def test_a_released_edition_that_a_corrected_rule_refuses_still_prints_and_verifies(tmp_path, caplog):
    edition = json.loads((ROOT / "tests/store/format-1.json").read_bytes())
    edition["spec"]["print"] |= {"printer": "kdp", "paper": "cream", "booklet": False}
    edition["spec"]["style"]["color"] = True
    (tmp_path / "edition.json").write_text(json.dumps(edition))
    folder = bookgen.reprint(tmp_path / "edition.json", tmp_path / "output", workers=0).folder
    assert "a new book would be refused" in caplog.text
    caplog.clear()
    assert not faults_of(folder)
    assert "white paper only" in caplog.text
