"""``released/`` is a project just as release 0.1.0 built it. Never write it again."""

import json
import shutil
from pathlib import Path

import pytest

import bookgen
from bookgen.store.history import list_books
from tests.support.books import contents, givens, stored, write_spec


@pytest.fixture
def book(tmp_path):
    shutil.copytree(Path(__file__).with_name("released"), tmp_path, dirs_exist_ok=True)
    return tmp_path / "books/released"


def build(book, name="book.yaml"):
    return bookgen.build(book.parents[1] / name, book.parent, workers=0)


def test_it_is_listed_and_rebuilt_with_its_puzzles_its_index_and_its_pdf(book):
    before, pdf = givens(book), (book / "book.pdf").read_bytes()
    assert [(each.id, each.puzzles) for each in list_books(book.parent)] == [("released", 2)]
    build(book)
    assert givens(book) == before
    assert pdf in contents(book).values()
    assert not [*book.glob("edition-*"), *book.parent.glob("history-*")]


def test_what_its_edition_prints_again_is_proved_and_the_rest_is_kept(book, tmp_path):
    # Today's renderer stands in for that release's, whose bytes it need not match.
    today = bookgen.reprint(book / "edition.json", tmp_path / "today", workers=0)
    shutil.copyfile(today.pdf, book / "book.pdf")
    (book / "puzzles.csv").write_text("mine")
    write_spec(tmp_path, (tmp_path / "book.yaml").read_text().replace("exports: [csv]", "author: A"))
    build(book)
    assert {path.name for path in book.iterdir()} == {
        "book.pdf",
        "edition.json",
        "edition-1.json",
        "puzzles.csv",
    }


def test_a_note_in_its_edition_is_kept(book):
    (book / "edition.json").write_text(json.dumps({**stored(book), "note": "mine"}))
    build(book)
    assert stored(book, "edition-1.json")["note"] == "mine"


def test_it_still_belongs_to_its_spec(book, tmp_path):
    shutil.copyfile(tmp_path / "book.yaml", tmp_path / "twin.yaml")
    with pytest.raises(bookgen.InputError, match="already belongs"):
        build(book, "twin.yaml")


def test_a_book_that_a_killed_job_left_aside_comes_back(book):
    before = givens(book)
    (aside := book.parent / ".staging/aside").mkdir(parents=True)
    book.rename(aside / book.name)
    write_spec(book.parents[1], (book.parents[1] / "book.yaml").read_text().replace("seed: 1\n", ""))
    assert givens(build(book).folder) == before
