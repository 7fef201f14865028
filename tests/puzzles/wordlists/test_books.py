"""Lists in a book: how they are dealt, kept and refused. Word searches stand for every kind that has them."""

import datetime

import pytest

import bookgen
from bookgen.pipeline.choosing.selection import Selection
from bookgen.puzzles.wordlists.builtin import themes
from bookgen.spec.resolving import resolve
from bookgen.workers.choice import open_workers
from tests.support.books import make_book, stored, write_spec

LISTS = "Trees\noak\nash\nelm\n\nFish\ncod\neel\npike\n\nTrees\nfir\nyew\nlime\n"


def book(*sections, language="en"):
    listed = ", ".join(f"{{kind: wordsearch, {each}}}" for each in sections)
    return f"id: w\ntitle: W\nlanguage: {language}\nseed: 1\nfront_matter: []\nsections: [{listed}]"


def dealt(folder, text):
    spec = resolve(bookgen.load_spec(write_spec(folder, text)), datetime.date(2027, 1, 1))
    with open_workers(0) as workers:
        return [puzzle for section in Selection(spec, 1, workers).choose() for puzzle in section]


def grids(folder):
    return [puzzle["grid"] for puzzle in stored(folder)["puzzles"]]


def test_no_theme_repeats_until_all_are_used(tmp_path):
    titles = [each.title for each in themes("de").values()]
    sections = ("count: 10", f"difficulty: easy, count: {len(titles) - 11}", f"themes: {titles[3]}")
    assert sorted(each.theme for each in dealt(tmp_path, book(*sections, language="de"))) == sorted(titles)
    more = [each.theme for each in dealt(tmp_path, book("count: 20", "size: 12, count: 20", language="de"))]
    assert len(set(more[: len(titles)])) == len(titles)


def test_a_book_that_grows_keeps_its_puzzles_and_takes_unused_themes(tmp_path):
    first = grids(make_book(tmp_path, book("count: 8", language="es")))
    grown = make_book(tmp_path, book("difficulty: easy, count: 8", "count: 9", language="es"))
    assert grids(grown)[8:16] == first
    assert len({puzzle["theme"] for puzzle in stored(grown)["puzzles"]}) == 17


def test_own_lists_stay_in_order_round_after_round(tmp_path):
    write_spec(tmp_path, LISTS, "lists.txt")
    puzzles = dealt(tmp_path, book("from: lists.txt, count: 4", "from: lists.txt, difficulty: easy"))
    assert [each.words[0].word for each in puzzles] == ["ash", "cod", "fir", "ash", "ash", "cod", "fir"]


def test_an_edition_holds_its_words_and_not_their_folder(tmp_path):
    file, text = write_spec(tmp_path, LISTS, "private/lists.txt"), book("from: private/lists.txt")
    folder = make_book(tmp_path, text)
    first = grids(folder)
    assert "private" not in (folder / "edition.json").read_text(encoding="utf-8")
    assert grids(make_book(tmp_path, text)) == first
    file.write_text(LISTS.replace("pike", "perch"))
    pdf = (make_book(tmp_path, text) / "book.pdf").read_bytes()
    assert [each["word"] for each in stored(folder)["puzzles"][1]["words"]] == ["cod", "eel", "perch"]
    file.unlink()
    assert bookgen.reprint(folder / "edition.json", tmp_path / "again", workers=0).pdf.read_bytes() == pdf


def test_a_language_without_themes_takes_the_english_ones_and_says_so(tmp_path, caplog):
    assert dealt(tmp_path, book("themes: birds", language="zh"))[0].theme == "Birds"
    assert "no built-in themes in zh" in caplog.text


@pytest.mark.parametrize(
    ("section", "words", "told"),
    [
        ("from: l.txt", "A\ncat\ndog\ncatfish", "l.txt:2: .*'cat' lies inside 'catfish'"),
        ("from: l.txt", "A\nice cream\nIce-cream", "l.txt:3: .*the same letters as 'ice cream'"),
        ("from: l.txt", "A\noak\nC++", r"l.txt:3: .*has '\+'"),
        ("from: l.txt", "A\noak\n?", "l.txt:3: .*fewer than two letters"),
        ("from: none.txt", "", "book.yaml:6: .*cannot read"),
        ("from: l.txt, themes: birds", "", "themes and from both give the words"),
        ("themes: [birds, bakin]", "", r"book.yaml:6: .*themes\[2\]: there is no theme 'bakin'\n.*baking"),
        ("list: []", "", "this list has no words"),
    ],
)
def test_bad_words_are_refused_by_line(tmp_path, section, words, told):
    write_spec(tmp_path, words, "l.txt")
    with pytest.raises(bookgen.InputError, match=told):
        bookgen.load_spec(write_spec(tmp_path, book(section)))


def test_a_word_that_no_font_has_is_refused_by_its_line(tmp_path):
    write_spec(tmp_path, "Seasons\nspring\n夏天", "l.txt")
    with pytest.raises(bookgen.InputError, match=r"l\.txt:3: no font has 夏"):
        make_book(tmp_path, book("from: l.txt"))


def test_in_a_calendar_the_lists_of_a_file_take_a_day_each(tmp_path):
    (tmp_path / "lists.txt").write_text("Trees\noak\nash\n\nBirds\nowl\nwren\n\nFish\ncod\neel\n")
    text = "title: T\ncalendar: {from: 2027-01-01, until: 2027-01-04}\n"
    book = make_book(tmp_path, text + "sections: [{kind: wordsearch, from: lists.txt}]")
    days = [(each["date"][-1], each["theme"]) for each in stored(book)["puzzles"]]
    assert days == [("1", "Trees"), ("2", "Birds"), ("3", "Fish"), ("4", "Trees")]
