"""Making small books, in this process or through the real command."""

import json
import os
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import bookgen

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "bookgen"]
SMALL = "title: Small\nseed: 1\nfront_matter: []\nsections: [{difficulty: easy, count: 6}]\n"


def write_spec(folder, text=SMALL, name="book.yaml"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    return path


def make_book(folder, text=SMALL, name="book.yaml", **options):
    """Build with no worker processes into folder/output, and return the book's folder."""
    return bookgen.build(write_spec(folder, text, name), folder / "output", workers=0, **options).folder


def stored(book, name="edition.json"):
    return json.loads((book / name).read_bytes())


def givens(book, name="edition.json"):
    return [puzzle["givens"] for puzzle in stored(book, name)["puzzles"]]


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def start_cli(*args, env=None, **options):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **(env or {})}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([*COMMAND, *map(str, args)], env=environment, **pipes | options)


def run_cli(*args, text=None, **options):
    with start_cli(*args, stdin=subprocess.PIPE, **options) as process:
        out, err = process.communicate(text, timeout=600)
    return subprocess.CompletedProcess(args, process.returncode, out, err)


def wait_until(condition, seconds=300):
    """The limit only keeps a failure from hanging; it is long enough to compile the kernels."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)
    return value
