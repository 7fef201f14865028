import errno
import itertools
import json
import logging
import os
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

import bookgen
from bookgen.logs import logging_to
from bookgen.nightly.report import reporting
from bookgen.pipeline.preview import write_preview
from bookgen.puzzles.api.records import fingerprint_of
from bookgen.store.editions import read_edition
from bookgen.store.history import History, list_books
from bookgen.store.output_dir import OutputDir, open_edition
from tests.store.kills import killed_at
from tests.support.books import contents, givens, make_book, run_cli, stored, write_spec

TINY = "title: Tiny\nseed: 1\nfront_matter: []\nsections: [{difficulty: easy, count: 1}]\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs modes and links")


def names(folder):
    return {path.as_posix() for path in contents(folder)}


@pytest.mark.parametrize("name", ["tiny", "book.yaml"])
def test_a_file_in_the_place_of_the_books_folder_is_refused(tmp_path, name):
    (tmp_path / "tiny").write_text("notes")
    spec = write_spec(tmp_path, f"{TINY}id: {name}")
    before = contents(tmp_path)
    with pytest.raises(bookgen.InputError, match=r"book\.yaml:5: id: .*which is a file"):
        bookgen.build(spec, tmp_path, workers=0)
    assert before.items() <= contents(tmp_path).items()


def test_a_changed_file_is_never_deleted_or_replaced(tmp_path, caplog):
    book = make_book(tmp_path, TINY + "exports: [csv, svg]")
    for name in ("puzzles.csv", "book.pdf", "svg/001-puzzle.svg"):
        (book / name).write_text(f"my {name}")
    make_book(tmp_path, TINY + "exports: [svg]")
    mine = {path.as_posix(): data for path, data in contents(book).items() if data.startswith(b"my ")}
    assert mine == {
        "puzzles.csv": b"my puzzles.csv",
        "book-1.pdf": b"my book.pdf",
        "svg-1/001-puzzle.svg": b"my svg/001-puzzle.svg",
    }
    assert all(said in caplog.text for said in ("puzzles.csv may hold", "as book-1.pdf", "in svg-1"))


@posix
def test_the_folder_itself_stays(tmp_path):
    book = make_book(tmp_path, TINY + "exports: [svg]")
    (book / ".git/refs/heads").mkdir(parents=True)
    book.chmod(0o700)
    inode = book.stat().st_ino
    make_book(tmp_path, TINY + "author: A")
    assert (book.stat().st_ino, stat.S_IMODE(book.stat().st_mode)) == (inode, 0o700)
    assert {path.name for path in book.rglob("*")} == {".git", "refs", "heads", "book.pdf", "edition.json"}


@posix
def test_nothing_outside_the_folder_is_touched_through_a_link_or_a_listed_name(tmp_path):
    book = make_book(tmp_path, TINY + "exports: [svg]")
    (book / "svg").rename(tmp_path / "site")
    (book / "svg").symlink_to(tmp_path / "site")
    edition = stored(book)
    edition["digests"]["../../site/001-puzzle.svg"] = edition["digests"]["svg/001-puzzle.svg"]
    (book / "edition.json").write_text(json.dumps(edition))
    before = contents(tmp_path / "site")
    make_book(tmp_path, TINY)
    make_book(tmp_path, TINY + "exports: [svg]", seed=2)
    assert contents(tmp_path / "site") == before
    assert (book / "svg-1").is_symlink()


def test_a_read_only_book_is_replaced_and_a_read_only_file_stops_nothing(tmp_path):
    book = make_book(tmp_path, TINY + "exports: [csv]")
    (book / "contract.txt").write_text("mine")
    for path in book.iterdir():
        path.chmod(stat.S_IREAD)
    for author in "AB":
        make_book(tmp_path, f"{TINY}author: {author}")
    assert names(book) == {"book.pdf", "edition.json", "contract.txt"}
    assert stored(book)["spec"]["author"] == "B"


def test_a_book_whose_folder_is_on_another_disk_is_published(tmp_path, monkeypatch):
    book, replace = make_book(tmp_path, TINY), os.replace

    def within_a_disk(source, target):
        if (book in Path(source).parents) != (book in Path(target).parents):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        replace(source, target)

    monkeypatch.setattr(os, "replace", within_a_disk)
    make_book(tmp_path, TINY + "author: A")
    assert (stored(book)["spec"]["author"], names(book)) == ("A", {"book.pdf", "edition.json"})


def test_after_a_kill_at_any_step_the_next_command_finds_the_old_book_or_the_new(tmp_path):
    start, text = tmp_path / "start", TINY + "exports: [svg]"
    book = make_book(start, TINY + "exports: [csv]").relative_to(start)
    (start / book / "svg").write_text("mine")
    found = []
    for step in itertools.count():
        folder = shutil.copytree(start, tmp_path / str(step))
        with killed_at(step) as refused:
            make_book(folder, text, seed=2)
        open_edition(folder / book / "edition.json")
        found.append(contents(folder / book))
        if not refused:
            break
    old, new = contents(start / book), found[-1]
    assert [state for state, _ in itertools.groupby(found)] == [old, new]
    assert found.count(new) > 8


def test_an_edition_that_is_edited_after_a_kill_is_kept(tmp_path):
    for step in range(6):
        book = make_book(tmp_path / str(step), TINY)
        with killed_at(step):
            make_book(tmp_path / str(step), TINY, seed=2)
        (book / "edition.json").write_text(mine := json.dumps({**stored(book), "note": "mine"}))
        make_book(tmp_path / str(step), TINY)
        assert mine.encode() in contents(book).values()


def test_a_viewer_that_holds_the_pdf_costs_no_work(tmp_path, monkeypatch):
    """As on Windows, where an open file can be neither moved nor replaced."""
    book = make_book(tmp_path, TINY + "exports: [csv]")
    before = contents(book)

    def unless_held(move):
        def moving(source, target):
            if book / "book.pdf" in (source, target):
                raise PermissionError(errno.EACCES, "It is in use", str(source), None, str(target))
            move(source, target)

        return moving

    with monkeypatch.context() as viewer:
        for name in ("rename", "replace"):
            viewer.setattr(os, name, unless_held(getattr(os, name)))
        for _ in range(2):
            with pytest.raises(
                bookgen.JobError, match=r"tiny.book\.pdf: It is in use.*\n.*close the program"
            ):
                make_book(tmp_path, TINY, fresh=True)
        assert contents(book) == before
        (waiting,) = book.parent.glob(".bookgen-staging/*/new")
        made = givens(waiting)
        with closing(History(book.parent)) as history:
            assert history.used([fingerprint_of(read_edition(waiting / "edition.json").puzzles[0].puzzle)])
        make_book(tmp_path, TINY + "id: other", "other.yaml")
    assert givens(make_book(tmp_path, TINY)) == made != givens(book, "edition-1.json")


def test_the_users_own_database_is_not_touched_by_listing_and_is_kept_by_building(tmp_path, caplog):
    out = tmp_path / "output"
    write_spec(out, "mine", ".staging/notes.txt")
    write_spec(out, "mine", ".lock")
    with closing(sqlite3.connect(out / "history.sqlite")) as db:
        db.executescript("CREATE TABLE books (title); INSERT INTO books VALUES ('Emma');")
    before = contents(out)
    assert list_books(out) == []
    assert contents(out) == before
    make_book(tmp_path, TINY)
    assert sorted(before.values()) == sorted(
        data for data in contents(out).values() if data in before.values()
    )
    assert "kept as history-1.sqlite" in caplog.text


def test_a_set_of_files_replaces_only_its_own_last_set(tmp_path):
    output = OutputDir(tmp_path)
    (tmp_path / "index.html").write_text("mine")
    for files in ({"index.html": "1", "a/x": "1", "b/x": "1"}, {"index.html": "2", "a/x": "2"}):
        with output.locked(), output.publishing("site") as folder:
            for name, text in files.items():
                write_spec(folder, text, name)
    shown = {name: (tmp_path / name).read_text() for name in names(tmp_path) if name[0] != "."}
    assert shown == {"index-1.html": "mine", "index.html": "2", "a/x": "2"}
    assert not (tmp_path / "b").exists()


def test_a_preview_replaces_only_an_untouched_one(tmp_path):
    spec = write_spec(tmp_path, TINY)
    for seed in (1, 2):
        path = write_preview(spec, tmp_path / "out", 0, seed)
    with Image.open(path) as image:
        image.load()
        marked = image.rotate(180)
    assert names(path.parent) == {path.name}
    marked.save(path)
    mine = path.read_bytes()
    write_preview(spec, tmp_path / "out", 0, 1)
    assert path.with_name("tiny-preview-1.png").read_bytes() == mine


def test_reports_replace_only_reports_and_outlast_a_monitor(tmp_path, monkeypatch, caplog):
    latest = write_spec(tmp_path, '{"mine": 1}', "_runs/latest.json")
    for _ in range(2):
        with reporting(tmp_path):
            pass
    assert [path.read_text() for path in latest.parent.glob("latest-*")] == ['{"mine": 1}']
    before, replace = latest.read_bytes(), os.replace

    def unless_held(source, target):
        if target == latest:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", unless_held)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with reporting(tmp_path) as report:
        pass
    assert (report.status, latest.read_bytes(), "is in use" in caplog.text) == ("ok", before, True)
    assert len(names(latest.parent)) == 3 * 2 + 2


def test_a_log_is_appended_only_to_a_log(tmp_path):
    spec = write_spec(tmp_path, TINY)
    with pytest.raises(bookgen.InputError, match="other than a log"), logging_to(spec):
        pass
    for name in ("run.txt", "run.txt", write_spec(tmp_path, "cron says\n", "shared.log").name):
        with logging_to(tmp_path / name):
            logging.getLogger("bookgen").debug("a record")
    assert [(tmp_path / name).read_text().count("a record") for name in ("run.txt", "shared.log")] == [2, 1]


@posix
def test_a_job_works_with_its_standard_streams_closed(tmp_path):
    edition = make_book(tmp_path, TINY + "exports: [png]\npng_dpi: 72") / "edition.json"
    result = run_cli("reprint", edition, "--out", tmp_path / "again", preexec_fn=lambda: os.closerange(0, 3))
    assert result.returncode == 0
    assert names(tmp_path / "again/tiny") == names(edition.parent)
