import json
from datetime import date

import pytest

import bookgen
from bookgen import InputError
from tests.support.books import contents, givens, run_cli, stored, write_spec

DAILY = """
title: Daily {date}
language: fr
front_matter: []
sections:
  - {difficulty: easy, count: 2, days: [mon, fri, sat]}
  - {difficulty: hard, count: 1, days: [sat]}
"""
FRIDAY, SATURDAY, MONDAY = date(2027, 1, 1), date(2027, 1, 2), date(2027, 1, 4)


@pytest.fixture
def batch(tmp_path):
    write_spec(tmp_path, DAILY, "specs/daily.yaml")

    def run(first=None, last=None):
        report = bookgen.batch([tmp_path / "specs"], tmp_path / "output", date=first, until=last, workers=0)
        return [book.status for book in report.books]

    return run


def test_each_night_gets_its_date_and_its_weekdays_sections(batch, tmp_path):
    assert batch(FRIDAY, MONDAY) == ["built", "built", "day-off", "built"]
    books = sorted((tmp_path / "output").glob("daily-*"))
    assert [book.name for book in books] == [f"daily-{night}" for night in (FRIDAY, SATURDAY, MONDAY)]
    assert stored(books[1])["spec"]["title"] == "Daily 2 janvier 2027"
    assert [len(givens(book)) for book in books] == [2, 3, 2]
    assert len({puzzle for book in books for puzzle in givens(book)}) == 7


def test_a_second_run_changes_nothing_and_until_fills_in_missed_nights(batch, tmp_path):
    batch(FRIDAY)
    before = contents(tmp_path / "output")
    write_spec(tmp_path, DAILY.replace("count: 2", "count: 3"), "specs/daily.yaml")
    assert batch(FRIDAY) == ["unchanged"]
    after = contents(tmp_path / "output")
    assert {path.parts[0] for path in after if after[path] != before.get(path)} <= {"_runs"}
    assert batch(last=MONDAY) == ["unchanged", "built", "day-off", "built"]


def test_a_book_that_fails_its_check_is_not_published(batch, tmp_path, monkeypatch):
    monkeypatch.setattr("bookgen.pipeline.build.write_files", lambda edition, plan, folder, workers: None)
    assert batch(FRIDAY) == ["failed"]
    assert not list((tmp_path / "output").glob("daily-*"))


def test_two_specs_with_one_id_do_not_pass_for_each_other(batch, tmp_path):
    batch(FRIDAY)
    write_spec(tmp_path, DAILY, "specs/a-twin.yaml")
    assert batch(FRIDAY) == ["failed", "unchanged"]
    assert batch(SATURDAY) == ["failed", "built"]


def test_a_deleted_pdf_is_reprinted_when_asked_for_but_not_by_catching_up(batch, tmp_path):
    batch(FRIDAY)
    pdf = tmp_path / f"output/daily-{FRIDAY}/book.pdf"
    before = pdf.read_bytes()
    pdf.unlink()
    write_spec(tmp_path, DAILY.replace("easy", "medium"), "specs/daily.yaml")
    assert batch(last=FRIDAY) == ["unchanged"]
    assert batch(FRIDAY) == ["built"]
    assert pdf.read_bytes() == before


def test_a_mistyped_year_is_refused(batch):
    with pytest.raises(InputError, match="cannot run from"):
        batch(last=date(2720, 1, 1))


def test_a_bad_spec_stops_no_other_and_the_run_leaves_a_report_and_a_log(tmp_path):
    write_spec(tmp_path, "title: Bad\nsections: [{cuont: 1}]", "specs/bad.yaml")
    write_spec(tmp_path, "print: {trim: a5}", "specs/house.yaml")
    write_spec(tmp_path, f"extends: house.yaml\n{DAILY}", "specs/good.YML")
    (tmp_path / "empty").mkdir()
    result = run_cli("batch", "specs", "empty", "--date", "2027-01-01", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stdout.strip().endswith("daily-2027-01-01")
    report = json.loads((tmp_path / "output/_runs/latest.json").read_text())
    assert (report["status"], [book["status"] for book in report["books"]]) == (
        "failed",
        ["failed", "built", "failed"],
    )
    assert "did you mean count?" in report["books"][0]["error"]
    (log,) = (tmp_path / "output/_runs").glob("*.log")
    assert "worker-1" in log.read_text()
