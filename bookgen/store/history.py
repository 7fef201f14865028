"""``history.sqlite``: an index of the puzzles in an output folder's editions, and nothing more.

It follows the editions. A book that was copied in, deleted, or published just before a crash is noticed
when the history is opened, and a damaged index is made again. Use it only while the output folder is locked.
"""

import json
import logging
import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from bookgen.edition import Edition
from bookgen.errors import InputError, JobError
from bookgen.puzzles.api.records import fingerprint_of
from bookgen.store.editions import EDITION, Contents, read_contents
from bookgen.store.files import set_aside, stamp
from bookgen.store.output_dir import STAGING

R = TypeVar("R")

HISTORY = "history.sqlite"
_SCHEMA = """
CREATE TABLE books (key INTEGER PRIMARY KEY, id TEXT, stamp TEXT, date TEXT, puzzles INTEGER, title TEXT);
CREATE TABLE used (fingerprint INTEGER, book INTEGER, PRIMARY KEY (fingerprint, book)) WITHOUT ROWID;
"""
_SQLITE = b"SQLite format 3\0"
_FIRST_PAGE = 4096
_SIDE_FILES = ("-journal", "-wal", "-shm")

log = logging.getLogger(__name__)


class BookRecord(NamedTuple):
    id: str
    date: str
    puzzles: int
    title: str


class History:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._path = root / HISTORY
        self._connection: sqlite3.Connection | None = None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def used(self, fingerprints: Sequence[int], but_for: str | None = None) -> set[int]:
        """Those that some book has printed, leaving out the book `but_for`."""
        query = """
            SELECT fingerprint FROM used JOIN books ON book = key
            WHERE fingerprint IN (SELECT value FROM json_each(?)) AND id IS NOT ?
        """
        values = (json.dumps(fingerprints), but_for)
        return self._healing(lambda db: {found for (found,) in db.execute(query, values)})

    def record(self, edition: Edition) -> None:
        """Index a book that was just published, without reading it back."""
        puzzles = [printed.puzzle for printed in edition.puzzles]
        at_hand = {edition.id: Contents(edition.spec.title, str(edition.spec.date), puzzles)}
        try:
            self._healing(lambda db: self._catch_up(db, at_hand))
        except JobError as error:
            log.warning("%s The book is whole, and the next run will index it.", error)

    def _healing(self, action: Callable[[sqlite3.Connection], R]) -> R:
        try:
            return action(self._open())
        except sqlite3.DatabaseError as error:
            log.warning("Making %s again from the editions (%s)", self._path, error)
        self.close()
        self._make_way()
        for suffix in ("-journal", ""):
            Path(f"{self._path}{suffix}").unlink(missing_ok=True)
        try:
            return action(self._open())
        except sqlite3.DatabaseError as error:
            raise JobError(f"Cannot write {self._path}: {error}. Check its disk and permissions.") from error

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self._make_way()
            self._connection = sqlite3.connect(self._path)
            if not self._connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                self._connection.executescript(f"BEGIN; {_SCHEMA} COMMIT;")
            self._catch_up(self._connection, {})
        return self._connection

    def _make_way(self) -> None:
        """Before SQLite sees the file, since even opening a database can change it."""
        if os.path.lexists(self._path) and not _is_ours(self._path):
            kept = set_aside(self._path)
            for suffix in _SIDE_FILES:
                with suppress(FileNotFoundError):
                    Path(f"{self._path}{suffix}").rename(f"{kept}{suffix}")

    def _catch_up(self, db: sqlite3.Connection, at_hand: dict[str, Contents]) -> None:
        """Make the index agree with the folders. A book whose contents are at hand is not read."""
        # A book that waits for a viewer to close has used its puzzles too.
        waiting = self._root.glob(f"{STAGING}/*/new/{EDITION}")
        on_disk = {(path.parent.relative_to(self._root).as_posix(), stamp(path)) for path in waiting}
        on_disk.update(_stamps(self._root))
        indexed = {(book, was): key for book, was, key in db.execute("SELECT id, stamp, key FROM books")}
        stale = {book: indexed[book, was] for book, was in indexed.keys() - on_disk}
        with db:
            for book, now in sorted(on_disk - indexed.keys()):
                folder = self._root / book
                if contents := at_hand.get(book) or _readable(folder / EDITION):
                    _index(db, folder, now, contents)
                else:
                    # What was known of it stays, so its puzzles are still not used again.
                    stale.pop(book, None)
            _forget(db, list(stale.values()))


def list_books(root: Path) -> list[BookRecord]:
    """Changes nothing, so it needs no lock. The index only saves reading the editions that it knows."""
    if not root.is_dir():
        return []
    indexed, books = _indexed(root / HISTORY), []
    for book, now in _stamps(root):
        if (book, now) in indexed:
            books.append(indexed[book, now])
        elif contents := _readable(root / book / EDITION):
            books.append(BookRecord(book, contents.date, len(contents.puzzles), contents.title))
    return sorted(books, key=lambda book: (book.date, book.id))


def _indexed(path: Path) -> dict[tuple[str, str], BookRecord]:
    with suppress(sqlite3.Error, OSError):
        if _is_ours(path):
            with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=0)) as db:
                rows = db.execute("SELECT stamp, id, date, puzzles, title FROM books")
                return {(row[1], row[0]): BookRecord(*row[1:]) for row in rows}
    return {}


def _is_ours(path: Path) -> bool:
    """Its first page defines our tables and nothing else, even if the rest is damaged. Or it is empty."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        page = file.read(_FIRST_PAGE)
    tables = [line.removesuffix(";").encode() for line in _SCHEMA.strip().splitlines()]
    only_ours = all(table in page for table in tables) and page.count(b"CREATE ") == len(tables)
    return not page or (page.startswith(_SQLITE) and only_ours)


def _stamps(root: Path) -> Iterator[tuple[str, str]]:
    """One `stat` a book and no Path objects, since every run looks at every book."""
    with os.scandir(root) as folders:
        for folder in folders:
            with suppress(OSError):
                yield folder.name, stamp(f"{folder.path}/{EDITION}")


def _readable(path: Path) -> Contents | None:
    try:
        return read_contents(path)
    except InputError as error:
        log.warning("The history passes over %s", error)
        return None


def _index(db: sqlite3.Connection, folder: Path, now: str, contents: Contents) -> None:
    row = (folder.name, now, contents.date, len(contents.puzzles), contents.title)
    key = db.execute("INSERT INTO books VALUES (NULL, ?, ?, ?, ?, ?)", row).lastrowid
    for edition in filter(None, [contents, *map(_readable, folder.glob("edition-[0-9]*.json"))]):
        marks = sorted(map(fingerprint_of, edition.puzzles))
        db.executemany("INSERT OR IGNORE INTO used VALUES (?, ?)", ((mark, key) for mark in marks))


def _forget(db: sqlite3.Connection, keys: list[int]) -> None:
    if keys:
        db.execute("DELETE FROM used WHERE book IN (SELECT value FROM json_each(?))", (json.dumps(keys),))
        db.executemany("DELETE FROM books WHERE key = ?", ((key,) for key in keys))
