"""What a long history costs a night."""

import random
import shutil
import sqlite3
import statistics
from contextlib import closing
from pathlib import Path

import bookgen
from benchmarks.specs import ROOT, book, project
from benchmarks.timing import BOOKGEN, print_table, timed
from bookgen.store.history import HISTORY, History

BOOKS, PUZZLES, NIGHTS = 1000, 1_000_000, 5


def history() -> None:
    """Nights in turn, with and without a past."""
    with project(book("{size: 4, count: 1}")) as (path, full):
        _write_past(bookgen.build(path, full, workers=0).folder)
        seconds: dict[Path, list[float]] = {full.with_name("empty"): [], full: []}
        for day in range(1, NIGHTS + 1):
            for out, times in seconds.items():
                night = ["batch", ROOT / "configs/nightly.yaml", "--date", f"2027-01-{day:02}", "--out", out]
                times.append(timed([*BOOKGEN, *night, "--quiet"]).cpu)
    empty, million = map(statistics.median, seconds.values())
    heading = ["A night with no past, CPU seconds", "After a million puzzles", "Ratio"]
    print_table(heading, [[f"{empty:.2f}", f"{million:.2f}", f"{million / empty:.2f}"]])


def _write_past(first: Path) -> None:
    """Copies of one book, with random fingerprints. A night reads only the index, and so cannot tell."""
    for number in range(1, BOOKS):
        shutil.copytree(first, first.with_name(f"past-{number}"))
    with closing(History(first.parent)) as index:
        index.used([])
    with closing(sqlite3.connect(first.parent / HISTORY)) as db, db:
        keys = [key for (key,) in db.execute("SELECT key FROM books")]
        marks = sorted(random.getrandbits(64) - 2**63 for _ in range(PUZZLES))
        db.executemany("INSERT INTO used VALUES (?, ?)", ((mark, random.choice(keys)) for mark in marks))
