import csv
import datetime
from dataclasses import replace

import pypdfium2
import pytest

import bookgen
from bookgen import InputError
from bookgen.pipeline.checking import check, check_spec
from bookgen.pipeline.preview import write_preview
from bookgen.puzzles.api.registry import KINDS
from bookgen.store.editions import read_edition
from bookgen.verification import verify_book
from tests.support.books import ROOT, contents, make_book, stored, write_spec

WEEK = """
title: Jeden Tag
subtitle: "{date}"
language: de
seed: 1
calendar: {from: 2027-02-26, until: 2027-03-02}
print: {trim: 6x9in}
front_matter: [title, contents]
numbering: 101
sections:
  - {title: Zum Start, size: 6, difficulty: easy, count: 1, days: [mon-sat]}
  - {difficulty: easy, count: 1, days: [mon, fri]}
answers: {place: next}
"""
DAYS = {
    "2027-02-26": "26. Februar",
    "2027-02-27": "27. Februar",
    "2027-03-01": "1. März",
    "2027-03-02": "2. März",
}


def texts(book):
    return [
        page.get_textpage().get_text_range()
        for page in pypdfium2.PdfDocument((book / "book.pdf").read_bytes())
    ]


def faults(book, edition=None):
    return list(map(str, verify_book(book, edition or read_edition(book / "edition.json"))))


def planned(tmp_path, text):
    ((_, plan),) = check_spec(bookgen.load_spec(write_spec(tmp_path, text)), workers=0)
    return plan


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    return make_book(tmp_path_factory.mktemp("week"), f"{WEEK}exports: [csv, svg]\nhints: true")


def test_each_day_has_a_page_with_its_sections_and_the_answers_of_the_day_before(week):
    puzzles = stored(week)["puzzles"]
    days = list(DAYS)
    assert [each["date"] for each in puzzles] == [days[at] for at in (0, 0, 1, 2, 2, 3)]
    assert [each["number"] for each in puzzles] == list(range(101, 107))
    assert [each["page"] for each in puzzles] == [3, 3, 4, 5, 5, 6]
    pages = texts(week)
    assert [each["answer_page"] for each in puzzles] == [4, 4, 5, 6, 6, len(pages)]
    assert "26. Februar – 2. März 2027" in " ".join(pages[0].split())
    assert "Februar 2027" in pages[1]
    assert "Montag, 1. März 2027" in pages[4]
    assert "Zum Start · Leicht" in pages[4]
    assert "Lösungen vom 27. Februar 2027" in pages[4]
    assert faults(week) == []


def test_exports_keep_the_numbers_and_the_dates(week):
    with (week / "puzzles.csv").open(encoding="utf-8-sig") as file:
        assert [(row["number"], row["date"]) for row in csv.DictReader(file)][2] == ("103", "2027-02-27")
    assert (week / "svg/106-answer.svg").exists()


def test_a_calendar_is_rebuilt_and_reprinted_to_the_byte(week, tmp_path):
    before = contents(week)
    bookgen.build(week.parents[1] / "book.yaml", week.parent, workers=0)
    assert contents(week) == before
    again = bookgen.reprint(week / "edition.json", tmp_path, workers=0)
    assert again.pdf.read_bytes() == (week / "book.pdf").read_bytes()


def test_verify_notices_a_wrong_date_and_a_wrong_answer_at_the_foot(week):
    edition = read_edition(week / "edition.json")
    puzzles = list(edition.puzzles)
    puzzles[2] = replace(puzzles[2], date=datetime.date(2027, 2, 7))
    assert "does not give its date, 7. Februar" in faults(week, replace(edition, puzzles=puzzles))[0]
    puzzles[2] = replace(edition.puzzles[2], puzzle=puzzles[0].puzzle)
    assert any("answer 103" in fault for fault in faults(week, replace(edition, puzzles=puzzles)))


@pytest.mark.parametrize("place", ["back", "section", "separate"])
def test_answers_that_stand_apart_have_their_dates(tmp_path, place):
    book = make_book(tmp_path, WEEK.replace("next", place))
    puzzles = stored(book)["puzzles"]
    assert (puzzles[0]["answer_page"] < puzzles[-1]["page"]) == (place != "back")
    if place != "separate":
        assert all(DAYS[each["date"]] in texts(book)[each["answer_page"] - 1] for each in puzzles)
    assert faults(book) == []


def test_days_share_a_page_that_has_room_for_several(tmp_path):
    book = make_book(tmp_path, WEEK.replace("next", "back").replace("count: 1", "count: 1, per_page: 4"))
    puzzles = stored(book)["puzzles"]
    assert [each["page"] for each in puzzles] == [3, 3, 3, 4, 4, 4]
    assert all(DAYS[each["date"]] in texts(book)[each["page"] - 1] for each in puzzles)
    assert faults(book) == []


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_takes_about_a_page_a_day(tmp_path, kind):
    year = "calendar: {from: 2027-01-01, until: 2027-12-31}\nanswers: {place: next}"
    plan = planned(tmp_path, f"title: Year\n{year}\nsections: [{{kind: {kind}, count: 1}}]")
    assert 365 < plan.pages < 385


def test_the_preset_holds_a_year_and_has_a_preview(tmp_path):
    summary = check(bookgen.load_spec(ROOT / "configs/calendar.yaml"), workers=0)
    assert (summary.puzzles, summary.pages < 390) == (365, True)
    assert write_preview(write_spec(tmp_path, WEEK), tmp_path, 0, 1).stat().st_size


def test_a_book_with_no_next_day_ends_with_its_answers(tmp_path):
    text = "title: One\nnumbering: continue\nanswers: {place: next}\nsections: [{size: 4, count: 2}]"
    book = make_book(tmp_path, text)
    assert [(each["number"], each["answer_page"] > each["page"]) for each in stored(book)["puzzles"]] == [
        (1, True),
        (2, True),
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("2027-03-02", "2027-02-02", "would end before it starts"),
        ("2027-03-02", "2720-03-02", "past the limit of 3,660"),
        ("2027-03-02", "2.3.2027", "is not a date"),
        (
            "2027-02-26, until: 2027-03-02",
            "2027-02-28, until: 2027-02-28",
            "no section is printed on a Sunday",
        ),
        ("easy, count: 1, days: [mon, fri]", "easy, count: 150000", "past the limit of 200,000"),
        (
            "difficulty: easy, count: 1, days: [mon, fri]",
            "kind: freecell, deals: [1, 2]",
            "it lists 2 puzzles",
        ),
        ("numbering: 101", "numbering: 0", "no way to number"),
        ("numbering: 101", "previous: {date: 2027-01-01}", "only an edition"),
    ],
)
def test_a_calendar_that_cannot_be_is_refused_at_its_line(tmp_path, old, new, cause):
    with pytest.raises(InputError, match=rf"(?s)book.yaml:\d+.*{cause}"):
        planned(tmp_path, WEEK.replace(old, new))
