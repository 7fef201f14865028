import datetime
import shutil
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from bookgen.nightly.nights import batch
from bookgen.nightly.site import write_site
from bookgen.store.history import list_books
from bookgen.store.output_dir import OutputDir
from tests.support.books import contents, make_book, write_spec

TITLE = '<b>Café</b> & "{body}"'
DAILY = f"""
id: café
title: '{TITLE}'
language: fr
front_matter: []
answers: {{place: next}}
sections: [{{size: 4, count: 1}}]
exports: [html]
"""
DATES = [datetime.date(2020, 1, 30) + datetime.timedelta(days) for days in range(4)]
TODAY, ATOM = DATES[2], {"": "http://www.w3.org/2005/Atom"}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.links, self.tags, self.text = [], set(), ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [
            unquote(value) for name, value in attrs if name == "href" and value[0] != "#" and ":" not in value
        ]

    def handle_data(self, data):
        self.text += data


def reachable(*starts):
    found, waiting = set(), list(starts)
    while waiting:
        if (path := waiting.pop().resolve()) not in found:
            assert path.is_file()
            found.add(path)
            waiting += (
                [path.parent / link for link in Page(path).links] if path.suffix in (".html", ".xml") else []
            )
    return found


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    batch([write_spec(folder, DAILY)], folder / "output", date=DATES[0], until=DATES[-1], workers=0)
    write_site(OutputDir(folder / "output"), ["café"], TODAY)
    return folder / "output"


@pytest.fixture
def out(built, tmp_path):
    return shutil.copytree(built, tmp_path / "output")


def test_just_the_listed_files_can_be_reached_and_none_is_of_a_night_to_come(built):
    listed = (built / "site-files.txt").read_text("utf-8").splitlines()
    assert reachable(built / "index.html", built / "café-latest/index.html") == {
        (built / name).resolve() for name in listed
    }
    folders = [*(f"café-{date}" for date in DATES[:3]), "café-latest"]
    files = {f"{folder}/{name}" for folder in folders for name in ("index.html", "book.html", "book.pdf")}
    assert set(listed) == {"index.html", "feed.xml", *files}


def test_the_archive_goes_by_month_and_titles_stay_text(built):
    archive, night = Page(built / "index.html"), Page(built / f"café-{DATES[0]}/index.html")
    assert (
        archive.text.index("<b>Café")
        < archive.text.rindex("février 2020")
        < archive.text.index("janvier 2020")
    )
    assert "jeudi 30 janvier 2020" in night.text
    assert "book.pdf" in night.links
    for page in (archive, night):
        assert (TITLE in page.text, "b" in page.tags) == (True, False)


def test_the_feed_has_what_atom_requires(built):
    feed = ElementTree.parse(built / "feed.xml").getroot()
    entries = feed.findall("entry", ATOM)
    assert [each.findtext("updated", None, ATOM) for each in entries] == [
        f"{day}T00:00:00Z" for day in DATES[2::-1]
    ]
    assert entries[0].findtext("title", None, ATOM) == f"{TITLE} · 1 février 2020"
    assert len({each.findtext("id", None, ATOM) for each in (feed, *entries)} - {None}) == 4
    assert all(feed.findtext(name, None, ATOM) for name in ("title", "updated", "author/name"))


def test_the_latest_folder_follows_the_days_and_is_no_book(out):
    for today in (TODAY, DATES[3]):
        write_site(OutputDir(out), ["café"], today)
        assert (out / "café-latest/book.pdf").read_bytes() == (out / f"café-{today}/book.pdf").read_bytes()
    assert [book.id for book in list_books(out)] == [f"café-{date}" for date in DATES]


def test_a_second_run_changes_nothing_and_a_deleted_night_leaves_no_link(out):
    before = contents(out)
    write_site(OutputDir(out), [], TODAY)
    assert contents(out) == before
    shutil.rmtree(out / f"café-{DATES[1]}")
    write_site(OutputDir(out), [], TODAY)
    assert len({path.parent for path in reachable(out / "index.html")}) == 3


def test_another_jobs_nights_stay_out_until_it_asks_for_the_site(out, tmp_path):
    other = write_spec(tmp_path, DAILY.replace("id: café", "id: private"))
    batch(other, out, date=TODAY, workers=0)
    write_site(OutputDir(out), ["café"], TODAY)
    assert "private" not in (out / "site-files.txt").read_text("utf-8")
    batch(other, out, date=TODAY, workers=0, site=True)
    assert {f"private-{TODAY}", f"café-{TODAY}"} <= {
        path.parent.name for path in reachable(out / "index.html")
    }


def test_the_users_own_page_and_a_book_in_the_way_are_kept(tmp_path):
    spec, out = write_spec(tmp_path, DAILY, "daily.yaml"), tmp_path / "output"
    book = make_book(tmp_path, DAILY.replace("id: café", "id: café-latest"))
    before = contents(book)
    (out / "index.html").write_text("mine")
    report = batch(spec, out, date=TODAY, workers=0, site=True)
    assert (report.status, contents(book)) == ("failed", before)
    shutil.rmtree(book)
    assert batch(spec, out, date=TODAY, workers=0, site=True).status == "ok"
    assert (out / "index-1.html").read_text() == "mine"
