"""The kernel cache, with real processes and a small package of kernels of its own."""

import os
import shutil
import subprocess
import sys

import numba
import pytest
from filelock import FileLock

from bookgen.jit import cache, routine
from bookgen.jit.fingerprint import fingerprint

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


def run(home, processes=1, at="."):
    """The answer, and how many of the processes had to compile."""
    environment = {**os.environ, "BOOKGEN_CACHE_DIR": str(home / "cache"), "TMPDIR": str(home / "temp")}
    command, piped = (
        [sys.executable, "-B", "-m", "toy"],
        {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE},
    )
    started = [
        subprocess.Popen(command, cwd=home / at, env=environment, text=True, **piped)
        for _ in range(processes)
    ]
    outputs = [process.communicate() for process in started]
    (answer,) = {int(printed) for printed, _ in outputs}
    return answer, sum("Compiling" in logged for _, logged in outputs)


def test_kernels_compile_once_heal_and_follow_their_sources(home):
    assert run(home, processes=2) == (42, 1)
    (stored,) = (home / "cache").glob("*/*.nbc")
    code = stored.read_bytes()
    stored.write_bytes(code[:2000] + bytes(500) + code[2500:])
    assert run(home) == (42, 1)
    # Neither a new place, nor new dates, nor a change to what the kernel does not use costs a compile.
    (home / "toy" / "constants.py").write_text("UNUSED = 1\nFACTOR = 2\n")
    shutil.copytree(home / "toy", home / "elsewhere" / "toy", copy_function=shutil.copy)
    assert run(home, at="elsewhere") == (42, 0)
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


def stand_in(code, name="kernel", version="1", then=lambda: None):
    """A job that behaves as Numba does: it gives what it finds stored, or else stores its own code."""

    def build(cached):
        then()
        if not cached:
            return code
        cache.Locator().ensure_cache_path()
        stored = cache.Locator.folder / "code.nbi"
        if not stored.exists():
            stored.write_bytes(code)
        return stored.read_bytes()

    return cache.Job(name, version, build)


@pytest.mark.parametrize("name", ["code.nbi", "checksum"])
@pytest.mark.parametrize("length", [0, 3])
def test_a_file_cut_short_is_made_again(folders, name, length):
    cache.load([stand_in(b"first")])
    (stored,) = folders.glob(f"cache/*/{name}")
    stored.write_bytes(stored.read_bytes()[:length])
    assert cache.load([stand_in(b"second")]) == cache.load([stand_in(b"third")]) == [b"second"]


def test_old_versions_are_cleared_away(folders):
    cache.load([stand_in(b"old", version="old")])
    os.utime(folders / "cache" / "kernel-old", (0, 0))
    cache.load([stand_in(b"recent", version="recent"), stand_in(b"new", version="new")])
    assert {path.read_bytes() for path in folders.glob("cache/*/*.nbi")} == {b"recent", b"new"}


def test_a_kernel_that_another_process_is_compiling_is_left_until_last(folders):
    (folders / "cache").mkdir()
    theirs, order = FileLock(folders / "cache" / "busy.lock"), []
    theirs.acquire()
    busy = stand_in(b"busy", "busy", then=lambda: order.append("busy"))
    free = stand_in(b"free", "free", then=lambda: (order.append("free"), theirs.release()))
    assert cache.load([busy, free]) == [b"busy", b"free"]
    assert order == ["free", "busy"]


def test_a_programs_own_numba_settings_are_left_as_they_were(folders):
    before = dict(vars(numba.config))
    cache.load([stand_in(b"code")])
    assert vars(numba.config) == before


def test_a_fingerprint_follows_callees_constants_and_types():
    def scaling(factors):
        callee = routine(lambda number: factors[0] * number)
        return lambda number: callee(number)

    prints = [fingerprint(scaling((factor,)), (kind,)) for factor in (2, 3, 2) for kind in ("int", "float")]
    assert len(set(prints)) == 4


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_spare_folder_that_others_can_write_to_is_not_trusted(folders, caplog):
    (folders / "cache").touch()
    cache.load([stand_in(b"planted")])
    next(folders.glob("bookgen-kernels-*")).chmod(0o777)
    assert cache.load([stand_in(b"ours")]) == [b"ours"]
    assert "BOOKGEN_CACHE_DIR" in caplog.text
