import csv
import json
import re
import shutil
from datetime import date

import pypdfium2
import pytest

import bookgen
from bookgen.nightly.nights import batch
from bookgen.pipeline.checking import check
from bookgen.pipeline.preview import write_preview
from bookgen.store.editions import read_edition
from bookgen.store.history import list_books
from bookgen.verification import verify_book
from tests.support.books import stored, write_spec

DAILY = """
title: Daily
front_matter: []
numbering: continue
answers: {place: next}
sections:
  - {size: 6, difficulty: easy, count: 2, days: [mon-sat]}
"""


class Nights:
    """Those of March 2027, which starts on a Monday."""

    def __init__(self, folder):
        self.out = folder / "output"
        self.spec = write_spec(folder, DAILY)

    def run(self, first, last=None):
        report = batch(
            [self.spec], self.out, date=date(2027, 3, first), until=last and date(2027, 3, last), workers=0
        )
        assert [book.error for book in report.books if book.error] == []
        return {int(book.date[-2:]): book.status for book in report.books}

    def __getitem__(self, day):
        return self.out / f"daily-2027-03-{day:02}"

    def own(self, day):
        return self._listed(stored(self[day])["puzzles"])

    def answered(self, day):
        """What its pages are proved to show."""
        assert verify_book(self[day], read_edition(self[day] / "edition.json")) == []
        return self._listed(each for each in stored(self[day]).get("previous", ()) if each["answer_page"])

    def numbers(self, day):
        return [number for number, _ in self.own(day)]

    def text(self, day):
        document = pypdfium2.PdfDocument((self[day] / "book.pdf").read_bytes())
        return " ".join(page.get_textpage().get_text_range() for page in document)

    def _listed(self, puzzles):
        return [(each["number"], each.get("solution")) for each in puzzles]


def game_data(page):
    return json.loads(re.search(r'<script id="book"[^>]*>(.*?)</script>', page)[1])


@pytest.fixture
def nights(tmp_path):
    return Nights(tmp_path)


def test_a_night_prints_the_answers_of_the_one_before_and_runs_on_from_its_numbers(nights):
    nights.run(5, 8)
    assert [nights.numbers(day) for day in (5, 6, 8)] == [[1, 2], [3, 4], [5, 6]]
    assert [nights.answered(day) for day in (5, 6, 8)] == [[], nights.own(5), nights.own(6)]
    assert ("Answer" in nights.text(5), "March 5, 2027" in nights.text(5)) == (False, True)
    assert "Answers for March 6, 2027" in nights.text(8)
    assert [each["answer_page"] for each in stored(nights[8])["puzzles"]] == [None, None]
    assert [book.puzzles for book in list_books(nights.out)] == [2, 2, 2]
    assert set(nights.run(5, 8).values()) == {"unchanged", "day-off"}


def test_a_night_reprints_from_its_own_edition_alone(nights, tmp_path):
    nights.run(1, 2)
    pdf, alone = (nights[2] / "book.pdf").read_bytes(), shutil.copy(nights[2] / "edition.json", tmp_path)
    shutil.rmtree(nights.out)
    assert bookgen.reprint(alone, tmp_path / "again", workers=0).pdf.read_bytes() == pdf


def test_a_missed_night_is_passed_over_and_joins_the_chain_when_it_is_filled_in(nights):
    nights.run(1)
    nights.run(3)
    third = nights.own(3)
    assert (nights.numbers(3), nights.answered(3)) == ([3, 4], nights.own(1))
    assert "Answers for March 1, 2027" in nights.text(3)
    assert nights.run(2) == {2: "built", 3: "built"}
    assert (nights.own(3), nights.answered(2), nights.answered(3)) == (third, nights.own(1), nights.own(2))
    nights.run(4)
    assert sorted(number for day in (1, 2, 3, 4) for number in nights.numbers(day)) == list(range(1, 9))


def test_a_rebuilt_night_keeps_its_numbers_and_the_next_gets_its_new_answers(nights):
    nights.run(1, 3)
    before = nights.own(2)
    shutil.rmtree(nights[2])
    assert nights.run(3) == {3: "unchanged"}
    nights.run(2)
    assert (nights.numbers(2), nights.own(2) == before) == ([3, 4], False)
    assert nights.answered(3) == nights.own(2)


def test_build_and_reprint_keep_a_night_in_its_chain(nights, tmp_path):
    nights.run(1, 3)
    first = nights.own(2)
    second, third = (shutil.copy(nights[day] / "edition.json", tmp_path / f"{day}.json") for day in (2, 3))
    nights.spec.write_text(DAILY + "id: daily-2027-03-02\ndate: 2027-03-02")
    bookgen.build(nights.spec, nights.out, fresh=True, workers=0)
    assert (nights.numbers(2), nights.own(2) == first) == ([3, 4], False)
    assert (nights.answered(2), nights.answered(3)) == (nights.own(1), nights.own(2))
    bookgen.reprint(third, nights.out, workers=0)
    assert nights.answered(3) == nights.own(2)
    bookgen.reprint(second, nights.out, workers=0)
    assert nights.answered(3) == nights.own(2) == first


@pytest.mark.parametrize("day", [date.min, date.max])
def test_the_first_and_last_dates_can_be_checked(nights, day):
    nights.spec.write_text(f"{DAILY}date: {day}")
    assert bookgen.check(nights.spec, workers=0).pages == 1


@pytest.mark.parametrize("copies", ["", "copies: 2"])
def test_lists_take_turns_across_nights_and_a_new_one_comes_next(nights, copies):
    def run(titles, first, last):
        lists = [{"title": title, "words": ["oak", "ash", "elm"]} for title in titles]
        nights.spec.write_text(
            f"title: Daily\n{copies}\nsections: [{{kind: wordsearch, count: 1, lists: {lists}}}]"
        )
        nights.run(first, last)

    run("ABC", 1, 4)
    run("ABCD", 5, 7)
    themes = [{each["theme"] for each in stored(nights[day])["puzzles"]} for day in range(1, 8)]
    assert themes == [{title} for title in "ABCADBC"]


def test_a_damaged_night_does_not_stop_the_next(nights, caplog):
    nights.run(1)
    (nights[1] / "edition.json").write_text("{")
    nights.run(2)
    assert nights.answered(2) == []
    assert "goes without the answers" in caplog.text


def test_answers_survive_a_change_of_spec_and_the_same_numbers_every_night(nights):
    mixed = "  - {kind: match3, count: 2, per_page: 1}\ninterleave: true\n"
    nights.spec.write_text(
        DAILY.replace("continue", "7").replace("count: 2", "count: 2, per_page: 1") + mixed
    )
    nights.run(1)
    formats = "formats: {desk: {answers: {place: back}}, small: {print: {trim: a5}}}"
    nights.spec.write_text(DAILY.replace("continue", "7").replace("size: 6", "size: 4") + formats)
    nights.run(2)
    assert (nights.numbers(1), nights.numbers(2)) == ([7, 8, 9, 10], [7, 8])
    assert nights.answered(2) == nights.own(1)


def test_the_exports_of_a_night_hold_none_of_its_answers(nights):
    nights.spec.write_text(
        f"{DAILY}  - {{kind: match3, count: 1}}\nexports: [csv, svg, png, html]\npng_dpi: 72"
    )
    nights.run(1, 2)
    for suffix in ("svg", "png"):
        names = {path.stem for path in (nights[2] / suffix).iterdir()}
        assert names == {
            name for n in (1, 2, 3) for name in (f"00{n + 3}-puzzle", f"2027-03-01-00{n}-answer")
        }
    with (nights[2] / "puzzles.csv").open(encoding="utf-8-sig") as file:
        assert [row["solution"] + row["details"] for row in csv.DictReader(file)] == [""] * 3
    page = (nights[2] / "book.html").read_text("utf-8")
    book = game_data(page)
    assert not any([*book["answers"], *(each["hints"] for each in book["puzzles"])])
    assert "<title>Daily · March 2, 2027</title>" in page
    assert '<span id="subtitle">March 2, 2027</span>' in page
    assert 'href="book.pdf"' in page


def test_check_and_preview_show_a_night_in_the_middle_of_the_series(nights):
    nights.spec.write_text(DAILY.replace("count: 2", "count: 6") + "date: 2027-03-02")
    nights.run(1, 2)
    assert (
        check(bookgen.load_spec(nights.spec), workers=0).pages
        == stored(nights[2])["pages"]
        != stored(nights[1])["pages"]
    )
    assert write_preview(nights.spec, nights.out, 0, 1).name == "daily-preview.png"


def test_a_calendars_spec_makes_nights_too(nights):
    nights.spec.write_text(DAILY + "calendar: {from: 2027-01-01, until: 2027-12-31}")
    nights.run(1, 2)
    assert nights.answered(2) == nights.own(1)


@pytest.mark.parametrize(("place", "holds"), [("none", False), ("separate", True)])
def test_the_game_holds_answers_only_if_the_book_has_them_somewhere(nights, place, holds):
    nights.spec.write_text(DAILY.replace("next", place) + "exports: [html]")
    nights.run(1)
    book = game_data((nights[1] / "book.html").read_text("utf-8"))
    assert (any(book["answers"]), any(each["hints"] for each in book["puzzles"])) == (holds, holds)
