import json
import shutil
from pathlib import Path

import font_source_serif_pro
import pytest

import bookgen
from bookgen.store.editions import read_edition
from tests.support.books import make_book, run_cli, stored

FROZEN = Path(__file__).with_name("format-1.json")


def without_pages(puzzles):
    return [{key: value for key, value in each.items() if "page" not in key} for each in puzzles]


def leaves(value, key=()):
    """Each value with the way to it, so that an option added since can stand beside them."""
    if not (value and isinstance(value, dict | list)):
        return {(key, repr(value))}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return {leaf for name, part in parts for leaf in leaves(part, (*key, name))}


def test_an_edition_of_format_1_opens_whole_and_prints_a_sound_book(tmp_path):
    """The file is frozen. If this fails, add a migration; never write the file again."""
    book = bookgen.reprint(FROZEN, tmp_path, workers=0).folder
    frozen = json.loads(FROZEN.read_bytes())
    assert without_pages(stored(book)["puzzles"]) == without_pages(frozen["puzzles"])
    assert leaves(frozen["spec"]) <= leaves(stored(book)["spec"])
    assert read_edition(book / "edition.json").spec == read_edition(FROZEN).spec
    sections = read_edition(FROZEN).spec.sections
    assert set(frozen["drawn"]) <= {section.recipe for section in sections}
    assert run_cli("verify", book).returncode == 0


def test_a_reprint_has_the_same_bytes_with_the_spec_and_its_files_gone(tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    shutil.copy(next(Path(font_source_serif_pro.__file__).parent.rglob("*-Light.ttf")), home / "extra.ttf")
    (home / "mine.txt").write_text(next(bookgen.generate(1, "hard", seed=1)).givens)
    text = "title: T\nstyle: {fonts: [extra.ttf]}\nhints: true\nsections: [{count: 3}, {from: mine.txt}]"
    book = make_book(home, text).rename(tmp_path / "kept")
    shutil.rmtree(home)
    again = bookgen.reprint(book / "edition.json", tmp_path / "again", workers=0)
    assert again.pdf.read_bytes() == (book / "book.pdf").read_bytes()
    assert str(tmp_path) not in (book / "edition.json").read_text()


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda edition: edition.update(format=2), "format 2, newer"),
        (lambda edition: edition.update(id="../outside"), "does not agree"),
        (lambda edition: edition["puzzles"].pop(), "not those that its sections count"),
        (lambda edition: edition["puzzles"][0].pop("givens"), "givens"),
        (lambda edition: edition.update(pages=None), "pages: Input should be a valid integer"),
        (lambda edition: edition.update(files=None), "files: "),
        (lambda edition: edition["puzzles"][0].update(page=None), "page: "),
        (lambda edition: edition.pop("spec"), "no 'spec'"),
    ],
)
def test_an_edition_that_cannot_be_trusted_is_refused(tmp_path, change, said):
    edition = json.loads(FROZEN.read_bytes())
    change(edition)
    (tmp_path / "edition.json").write_text(json.dumps(edition))
    with pytest.raises(bookgen.InputError, match=said):
        bookgen.reprint(tmp_path / "edition.json", tmp_path / "output")
