import shutil
from contextlib import closing

import pytest

import bookgen
from bookgen.store.history import History, list_books
from bookgen.store.output_dir import OutputDir
from tests.support.books import givens, make_book


def copy_of(tmp_path, name, **options):
    """A book that would draw the same puzzles as its twin, were it not for the history."""
    text = "id: twin\ntitle: Twin\nseed: 5\nfront_matter: []\nsections: [{difficulty: easy, count: 8}]"
    book = make_book(tmp_path, text, **options)
    book = book.rename(book.with_name(name))
    with closing(History(book.parent)) as history:
        history.used([])
    return book


def zero_the_puzzles(path):
    data = path.read_bytes()
    path.write_bytes(data[:-4096] + bytes(4096))


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: None,
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b"not a database" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        zero_the_puzzles,
    ],
    ids=["whole", "missing", "overwritten", "truncated", "zeroed"],
)
def test_no_book_repeats_another_whatever_became_of_the_index(tmp_path, harm):
    first = copy_of(tmp_path, "first")
    assert [book.id for book in list_books(first.parent)] == ["first"]
    harm(first.parent / "history.sqlite")
    assert not set(givens(first)) & set(givens(copy_of(tmp_path, "second")))


def test_a_deleted_book_frees_its_puzzles(tmp_path):
    first = copy_of(tmp_path, "first")
    before = givens(first)
    shutil.rmtree(first)
    assert givens(copy_of(tmp_path, "second")) == before


def test_a_book_whose_edition_is_damaged_still_counts(tmp_path):
    first = copy_of(tmp_path, "first")
    before = givens(first)
    (first / "edition.json").write_text("{")
    assert not set(before) & set(givens(copy_of(tmp_path, "second")))


def test_a_small_space_that_runs_out_says_how_many_were_found(tmp_path):
    text = "title: {}\nsections: [{{size: 4, difficulty: easy, symmetry: quarter, count: 1000}}]"
    make_book(tmp_path, text.format("First"), "first.yaml")
    with pytest.raises(bookgen.JobError, match=r"book\.yaml:2.*found only \d+ of 1,000"):
        make_book(tmp_path, text.format("Second"))
    assert [book.id for book in list_books(tmp_path / "output")] == ["first"]


def test_books_are_listed_while_another_job_holds_the_folder(tmp_path):
    out = make_book(tmp_path).parent
    with OutputDir(out).locked():
        assert [(book.id, book.puzzles) for book in list_books(out)] == [("small", 6)]
