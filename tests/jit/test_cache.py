"""The kernel cache, with real processes and a small package of kernels of its own."""

import os
import subprocess
import sys

import pytest

from bookgen.jit import cache

SOURCES = {
    "__init__.py": "",
    "constants.py": "FACTOR = 2\n",
    "callee.py": """
from bookgen.jit import routine
from toy.constants import FACTOR

@routine
def scaled(number):
    return FACTOR * number
""",
    "__main__.py": """
import logging
from toy import kernels
logging.basicConfig(level=logging.INFO)
print(kernels.answer(21))
""",
    "kernels.py": """
from bookgen.jit import kernel
from toy import (
    callee,
)

@kernel
def answer(number):
    return callee.scaled(number)
""",
}


@pytest.fixture
def home(tmp_path):
    for folder in ("toy", "temp"):
        (tmp_path / folder).mkdir()
    for name, source in SOURCES.items():
        (tmp_path / "toy" / name).write_text(source)
    return tmp_path


def run(home, processes=1):
    """The answer, and how many of the processes had to compile."""
    environment = {**os.environ, "BOOKGEN_CACHE_DIR": str(home / "cache"), "TMPDIR": str(home / "temp")}
    command, piped = (
        [sys.executable, "-B", "-m", "toy"],
        {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE},
    )
    started = [
        subprocess.Popen(command, cwd=home, env=environment, text=True, **piped) for _ in range(processes)
    ]
    outputs = [process.communicate() for process in started]
    (answer,) = {int(printed) for printed, _ in outputs}
    return answer, sum("Compiling" in logged for _, logged in outputs)


def test_kernels_compile_once_heal_and_follow_their_sources(home):
    assert run(home, processes=2) == (42, 1)
    (stored,) = (home / "cache").glob("*.nbc")
    code = stored.read_bytes()
    stored.write_bytes(code[:2000] + bytes(500) + code[2500:])
    assert run(home) == (42, 1)
    assert run(home) == (42, 0)
    (home / "toy" / "constants.py").write_text("FACTOR = 3\n")
    assert run(home) == (63, 1)


def test_an_unwritable_cache_moves_to_one_lasting_folder(home):
    # A file in the folder's place stops even the superuser.
    (home / "cache").touch()
    assert run(home, processes=2) == (42, 1)
    assert run(home) == (42, 0)
    assert len(list((home / "temp").iterdir())) == 1


@pytest.fixture
def folders(tmp_path, monkeypatch):
    monkeypatch.setenv("BOOKGEN_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return tmp_path


@pytest.mark.parametrize("length", [0, 10, 33])
def test_a_file_cut_short_is_made_again(folders, length):
    cache.fetch("kernel", "1", lambda: b"first")
    (stored,) = folders.glob("cache/*.nbc")
    stored.write_bytes(stored.read_bytes()[:length])
    assert (
        cache.fetch("kernel", "1", lambda: b"second")
        == cache.fetch("kernel", "1", lambda: b"third")
        == b"second"
    )


def test_old_versions_are_cleared_away(folders):
    cache.fetch("kernel", "old", lambda: b"old")
    (old,) = folders.glob("cache/*.nbc")
    os.utime(old, (0, 0))
    cache.fetch("kernel", "recent", lambda: b"recent")
    cache.fetch("kernel", "new", lambda: b"new")
    assert {path.read_bytes()[32:] for path in folders.glob("cache/*.nbc")} == {b"recent", b"new"}


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_spare_folder_that_others_can_write_to_is_not_trusted(folders, caplog):
    (folders / "cache").touch()
    cache.fetch("kernel", "1", lambda: b"planted")
    next(folders.glob("bookgen-kernels-*")).chmod(0o777)
    assert cache.fetch("kernel", "1", lambda: b"ours") == b"ours"
    assert "BOOKGEN_CACHE_DIR" in caplog.text
