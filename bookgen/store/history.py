"""``history.sqlite``: an index of the puzzles in an output folder's editions, and nothing more.

It follows the editions. A book that was copied in, deleted, or published just before a crash is noticed
when the history is opened, and a damaged index is made again. Use it only while the shelf is locked.
"""

import json
import logging
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, TypeVar

from bookgen.edition import Edition
from bookgen.errors import InputError, JobError
from bookgen.puzzles.records import fingerprint_of
from bookgen.store.editions import EDITION, Contents, read_contents
from bookgen.store.shelf import Shelf, stamp

R = TypeVar("R")

HISTORY = "history.sqlite"
_EDITION_FILE = re.compile(r"edition(-\d+)?\.json")
_SCHEMA = """
CREATE TABLE editions (
    key INTEGER PRIMARY KEY, book TEXT, file TEXT, stamp TEXT, title TEXT, date TEXT, puzzles INTEGER
);
CREATE TABLE used (fingerprint INTEGER, edition INTEGER, PRIMARY KEY (fingerprint, edition)) WITHOUT ROWID;
"""

log = logging.getLogger(__name__)


class Listing(NamedTuple):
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
            SELECT fingerprint FROM used JOIN editions ON edition = key
            WHERE fingerprint IN (SELECT value FROM json_each(?)) AND book IS NOT ?
        """
        values = (json.dumps(fingerprints), but_for)
        return self._healing(lambda db: {found for (found,) in db.execute(query, values)})

    def books(self) -> list[Listing]:
        query = "SELECT book, date, puzzles, title FROM editions WHERE file = ? ORDER BY date, book"
        return self._healing(lambda db: [Listing(*row) for row in db.execute(query, (EDITION,))])

    def record(self, edition: Edition) -> None:
        """Index a book that was just published, without reading it back."""
        puzzles = [printed.puzzle for printed in edition.puzzles]
        contents = Contents(edition.spec.title, str(edition.spec.date), puzzles)
        path = self._root / edition.id / EDITION
        try:
            self._healing(lambda db: self._catch_up(db, {path: contents}))
        except JobError as error:
            log.warning("%s The book is whole, and the next run will index it.", error)

    def _healing(self, action: Callable[[sqlite3.Connection], R]) -> R:
        try:
            return action(self._open())
        except sqlite3.DatabaseError as error:
            log.warning("Making %s again from the editions (%s)", self._path, error)
        self.close()
        for suffix in ("-journal", ""):
            Path(f"{self._path}{suffix}").unlink(missing_ok=True)
        try:
            return action(self._open())
        except sqlite3.DatabaseError as error:
            raise JobError(f"Cannot write {self._path}: {error}. Check its disk and permissions.") from error

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = sqlite3.connect(self._path)
            if not self._connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                self._connection.executescript(f"BEGIN; {_SCHEMA} COMMIT;")
            self._catch_up(self._connection, {})
        return self._connection

    def _catch_up(self, db: sqlite3.Connection, at_hand: dict[Path, Contents]) -> None:
        """Make the index agree with the files. `at_hand` saves looking beyond those files' folders."""
        folders = [path.parent for path in at_hand] or self._root.glob("[!._]*")
        on_disk = {(path.parent.name, path.name, stamp(path)) for path in _editions_in(folders)}
        rows = db.execute("SELECT book, file, stamp, key FROM editions")
        looked_at = {path.parent.name for path in at_hand}
        indexed = {row[:3]: row[3] for row in rows if not at_hand or row[0] in looked_at}
        stale = {name[:2]: key for name, key in indexed.items() if name not in on_disk}
        with db:
            for book, file, now in sorted(on_disk - indexed.keys()):
                path = self._root / book / file
                try:
                    contents = at_hand.get(path) or read_contents(path)
                except InputError as error:
                    # What was known of it stays, so its puzzles are still not used again.
                    stale.pop((book, file), None)
                    log.warning("The history passes over %s", error)
                else:
                    _index(db, book, file, now, contents)
            _forget(db, list(stale.values()))


def list_books(root: Path) -> list[Listing]:
    if not root.is_dir():
        return []
    with Shelf(root).locked(), closing(History(root)) as history:
        return history.books()


def _editions_in(folders: Iterable[Path]) -> Iterator[Path]:
    for folder in folders:
        yield from (path for path in folder.glob("edition*.json") if _EDITION_FILE.fullmatch(path.name))


def _index(db: sqlite3.Connection, book: str, file: str, now: str, contents: Contents) -> None:
    title, date, puzzles = contents
    row = (book, file, now, title, date, len(puzzles))
    key = db.execute("INSERT INTO editions VALUES (NULL, ?, ?, ?, ?, ?, ?)", row).lastrowid
    marks = sorted(map(fingerprint_of, puzzles))
    db.executemany("INSERT OR IGNORE INTO used VALUES (?, ?)", ((mark, key) for mark in marks))


def _forget(db: sqlite3.Connection, keys: list[int]) -> None:
    if keys:
        db.execute("DELETE FROM used WHERE edition IN (SELECT value FROM json_each(?))", (json.dumps(keys),))
        db.executemany("DELETE FROM editions WHERE key = ?", ((key,) for key in keys))
