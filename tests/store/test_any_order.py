"""Random builds, edits, users' own files and kills, after which nothing is missing."""

import hashlib
import json
import shutil
import tempfile
from contextlib import nullcontext
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import bookgen
from bookgen.store.history import list_books
from bookgen.store.output_dir import open_edition
from tests.store.kills import killed_at
from tests.support.books import contents, givens, make_book, stored

NAMES = [
    *("book.pdf", "book-1.pdf", "puzzles.csv", "svg", "svg/001-puzzle.svg", "svg/003-answer.svg"),
    *("edition-1.json", "notes/mine.txt", "../history.sqlite", "../.staging/notes.txt", "../.lock"),
]
KILLS = st.none() | st.integers(0, 25)


class OutputFolder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.out, self.book = self.folder / "output", self.folder / "output/any"
        self.mine, self.published = [], set()

    def teardown(self):
        shutil.rmtree(self.folder)

    @initialize()
    def first_build(self):
        self.build((), 2, {"svg", "csv"}, None, None)
        self.inode = self.book.stat().st_ino

    @rule(
        edited=st.lists(st.sampled_from(NAMES), min_size=2, max_size=4),
        count=st.integers(1, 3),
        exports=st.sets(st.sampled_from(["svg", "csv"])),
        seed=st.none() | st.integers(1, 3),
        kill=KILLS,
    )
    def build(self, edited, count, exports, seed, kill):
        for name in edited:
            self.write_or_annotate(name)
        text = f"""
            {{title: Any, seed: 1, front_matter: [], answers: {{place: none}}, exports: {sorted(exports)},
            sections: [{{difficulty: easy, count: {count}}}]}}"""
        self._run(lambda: make_book(self.folder, text, seed=seed), kill)

    @rule(kill=KILLS, which=st.integers(0, 3))
    def reprint(self, kill, which):
        editions = self._editions()
        self._run(lambda: bookgen.reprint(editions[which % len(editions)], self.out, workers=0), kill)

    @rule(name=st.sampled_from(NAMES))
    def write_or_annotate(self, name):
        path, note = self.book / name, f"<the user's note {len(self.mine)}>".encode()
        # Appending to a kept edition would be the user's own destruction of its puzzles.
        if path.is_dir() or path.parent.is_file() or (path.suffix == ".json" and path.exists()):
            return
        path.parent.mkdir(exist_ok=True)
        was = path.read_bytes() if path.exists() else b""
        path.write_bytes(note + was)
        self.mine.append(note)

    @rule()
    def add_a_note_to_the_edition(self):
        note = f"<the user's note {len(self.mine)}>"
        (self.book / "edition.json").write_text(json.dumps({**stored(self.book), note: True}))
        self.mine.append(note.encode())

    @rule()
    def list_the_books(self):
        before = contents(self.out)
        assert [book.id for book in list_books(self.out)] == ["any"]
        assert contents(self.out) == before

    @precondition(lambda self: self.mine)
    @invariant()
    def no_note_is_missing(self):
        everything = b"".join(data for path, data in contents(self.out).items() if self._is_seen(path))
        assert [note for note in self.mine if note not in everything] == []

    @invariant()
    def no_published_puzzle_is_missing(self):
        self.published.update(givens(self.book))
        assert self.published <= {each for path in self._editions() for each in givens(self.book, path.name)}
        assert self.book.stat().st_ino == self.inode

    def _run(self, command, kill):
        with nullcontext([]) if kill is None else killed_at(kill) as refused:
            command()
        # An edition that was edited between two kills may be under its number until the next command.
        if not refused or not (self.book / "edition.json").exists():
            for name, digest in open_edition(self.book / "edition.json").digests.items():
                assert hashlib.sha256((self.book / name).read_bytes()).hexdigest() == digest

    def _editions(self):
        return sorted(path for path in self.book.glob("edition*.json") if path.read_bytes().startswith(b"{"))

    @staticmethod
    def _is_seen(path):
        return path.parts[0] != ".bookgen-staging"


TestOutputFolder = OutputFolder.TestCase
# Shrinking would build books for minutes, and a run is short enough to read as it is.
TestOutputFolder.settings = settings(phases=[Phase.generate], max_examples=8, stateful_step_count=16)
