"""Real processes, really killed."""

import os
import signal
import subprocess
from contextlib import suppress
from functools import partial

import psutil
import pytest

import bookgen
from tests.support.books import (
    COMMAND,
    ROOT,
    contents,
    givens,
    make_book,
    run_cli,
    start_cli,
    wait_until,
    write_spec,
)

resource = pytest.importorskip("resource", reason="these faults are made with POSIX signals and limits")


def spec(count):
    return f"title: Fault\nseed: 2\nsections: [{{difficulty: hard, minutes: any, count: {count}}}]"


class Job:
    def __init__(self, folder):
        self.folder, self.out, self.log = folder, folder / "output", folder / "log"
        self.book = self.out / "fault"

    def arguments(self, count):
        return ["build", write_spec(self.folder, spec(count)), "--out", self.out, "--workers", 2]

    def run(self, count, **options):
        return run_cli(*self.arguments(count), **options)

    def start(self, count, **options):
        process = start_cli(*self.arguments(count), "--log-file", self.log, start_new_session=True, **options)
        wait_until(lambda: self.log.exists() and "Candidates" in self.log.read_text())
        return process, psutil.Process(process.pid).children(recursive=True)

    def assert_the_next_run_works(self):
        make_book(self.folder, spec(7))
        assert len(givens(self.book)) == 7
        assert sorted(path.name for path in self.out.iterdir()) == [".lock", "fault", "history.sqlite"]


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture
def job(tmp_path):
    job = Job(tmp_path)
    make_book(tmp_path, spec(5))
    job.before = contents(job.book)
    return job


def test_a_killed_worker_is_replaced_and_the_book_is_identical(tmp_path):
    calm, struck = Job(tmp_path / "calm"), Job(tmp_path / "struck")
    make_book(calm.folder, spec(2000))
    process, workers = struck.start(2000, env={"BOOKGEN_START_METHOD": "fork"})
    workers[0].kill()
    assert "starting new workers" in process.communicate()[1]
    assert contents(struck.book) == contents(calm.book)


@pytest.mark.parametrize(
    ("send", "number", "method", "status"),
    [
        (os.killpg, signal.SIGINT, "fork", 130),
        (os.killpg, signal.SIGINT, "spawn", 130),
        (os.kill, signal.SIGTERM, "forkserver", 130),
        (os.killpg, signal.SIGTERM, "fork", 130),
        (os.kill, signal.SIGKILL, "fork", -9),
        (os.kill, signal.SIGKILL, "forkserver", -9),
    ],
)
def test_a_job_stopped_while_generating_leaves_the_book_and_no_process(job, send, number, method, status):
    process, children = job.start(200_000, env={"BOOKGEN_START_METHOD": method})
    send(process.pid, number)
    errors = process.communicate(timeout=60)[1]
    assert (process.returncode, "Traceback" in errors) == (status, False)
    wait_until(lambda: all(map(is_gone, children)), seconds=60)
    assert contents(job.book) == job.before
    job.assert_the_next_run_works()


@pytest.mark.parametrize("unfinished", ["book.part", "edition.json"])
def test_a_job_killed_while_writing_leaves_the_earlier_book_whole(job, unfinished):
    process, _ = job.start(1000)
    wait_until(
        lambda: (job.out / ".bookgen-staging/fault/new" / unfinished).exists() or process.poll() is not None
    )
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
    assert contents(job.book) == job.before or bookgen.verify(job.book, workers=0) == []
    assert all(pdf.read_bytes().rstrip().endswith(b"%%EOF") for pdf in job.out.rglob("*.pdf"))
    job.assert_the_next_run_works()


def test_a_full_disk_leaves_the_earlier_book_whole(job):
    """A limit on the size of files makes writes fail midway, as a full disk does, and needs no mount."""
    result = job.run(200, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000)))
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "free space" in result.stderr
    assert contents(job.book) == job.before
    job.assert_the_next_run_works()


def test_a_batch_that_cannot_even_write_its_log_fails_plainly(tmp_path):
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (100, 100))
    result = run_cli("batch", write_spec(tmp_path), "--out", tmp_path / "output", preexec_fn=limit)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)


def test_a_read_only_output_folder_is_named(job):
    # Permissions bind root only once it gives up its right to override them.
    bound = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    job.out.chmod(0o555)
    command = [*bound, *COMMAND, *map(str, job.arguments(6))]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    job.out.chmod(0o755)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert str(job.out) in result.stderr
    assert contents(job.book) == job.before
    job.assert_the_next_run_works()
