import multiprocessing
import operator
import os
import re
import subprocess
import sys

import psutil
import pytest

from bookgen import JobError
from bookgen.workers.pool import Pool
from tests.support.books import ROOT, givens, run_cli, start_cli, write_spec

MIXED = """
title: Mixed
seed: 11
sections:
  - {difficulty: easy, count: 30}
  - {difficulty: hard, minutes: any, count: 12}
  - {kind: match3, count: 2}
"""


def test_results_come_in_order_and_errors_reach_the_caller():
    with Pool(3) as pool:
        assert list(pool.map(operator.neg, range(50))) == [-number for number in range(50)]
        with pytest.raises(ValueError, match="five"):
            list(pool.map(int, ["4", "five"]))
        assert list(pool.map(bytes, [bytes(3_000_000)] * 8)) == [bytes(3_000_000)] * 8


def test_a_task_that_always_kills_its_worker_is_given_up():
    with Pool(1) as pool, pytest.raises(JobError, match="exit code 3"):
        list(pool.map(os._exit, [3]))


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert (Pool(8).size, Pool(64).size) == (8, 61)
    monkeypatch.setattr(sys, "platform", "linux")
    assert Pool(64).size == 64


LOST_LAST_RECORD = """
import logging, multiprocessing.queues, time
from bookgen.workers.relay import Relay

def as_on_macos(queue):
    raise NotImplementedError

multiprocessing.queues.Queue.qsize = as_on_macos
relay = Relay()
relay.queue.put = lambda record: None  # As when a killed worker holds the queue's lock.
relay.close()
logging.shutdown()
time.sleep(0.3)
"""


def test_the_log_closes_quietly_after_a_killed_worker_where_queues_have_no_size():
    result = subprocess.run([sys.executable, "-c", LOST_LAST_RECORD], cwd=ROOT, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


def test_every_start_method_and_worker_count_gives_the_same_book_and_logs(tmp_path):
    spec, books = write_spec(tmp_path, MIXED), set()
    for method, workers in [("fork", 1), ("fork", 3), ("forkserver", 2), ("spawn", 1), ("spawn", 2)]:
        if method not in multiprocessing.get_all_start_methods():
            continue
        out = tmp_path / f"{method}{workers}"
        options = ["--out", out, "--workers", workers, "--verbose", "--log-file", out / "log"]
        result = run_cli("build", spec, *options, env={"BOOKGEN_START_METHOD": method})
        assert result.returncode == 0, result.stderr
        books.add(((out / "mixed/book.pdf").read_bytes(), (out / "mixed/edition.json").read_bytes()))
        for text in (result.stderr, (out / "log").read_text(encoding="utf-8")):
            assert len(re.findall(rf"worker-\d.* Worker started by {method}\n", text)) == workers
            assert re.search(r"worker-\d.* Candidates 0 to", text)
    assert len(books) == 1


def test_two_jobs_on_one_output_folder_share_no_puzzle(tmp_path):
    text = "title: {}\nsections: [{{size: 4, difficulty: easy, symmetry: quarter, count: 100}}]"
    specs = [write_spec(tmp_path, text.format(name), f"{name}.yaml") for name in "ab"]
    jobs = [start_cli("build", spec, "--out", tmp_path / "output") for spec in specs]
    errors = [job.communicate()[1] for job in jobs]
    assert [job.returncode for job in jobs] == [0, 0], errors
    assert len({*givens(tmp_path / "output/a"), *givens(tmp_path / "output/b")}) == 200


PREPARED_IN = []
needs_fork = pytest.mark.skipif(
    multiprocessing.get_all_start_methods()[0] != "fork", reason="workers are not forked"
)


def note_process():
    PREPARED_IN.append(os.getpid())


def process_and_notes(_task):
    return os.getpid(), tuple(PREPARED_IN)


@pytest.fixture
def early_pool():
    with Pool(3) as pool:
        pool.start_early(note_process)
        yield pool
    PREPARED_IN.clear()


@needs_fork
def test_one_early_worker_prepares_for_all_and_they_end_together(early_pool):
    workers, notes = map(set, zip(*early_pool.map(process_and_notes, range(6)), strict=True))
    ((first,),) = notes
    assert len(workers) == 3
    assert first in workers
    early_pool.close()
    assert not any(map(psutil.pid_exists, workers))


@needs_fork
@pytest.mark.parametrize("is_first", [True, False])
def test_any_early_worker_may_be_killed(early_pool, caplog, is_first):
    results = list(early_pool.map(process_and_notes, range(6)))
    psutil.Process(next(pid for pid, (first,) in results if (pid == first) == is_first)).kill()
    assert list(early_pool.map(operator.neg, range(50))) == [-number for number in range(50)]
    assert "starting new workers" in caplog.text


@needs_fork
def test_early_workers_catch_up_with_what_the_parent_made_since(early_pool):
    PREPARED_IN.append("later")
    assert "later" not in next(early_pool.map(process_and_notes, [0]))[1]
    early_pool.catch_up()
    assert next(early_pool.map(process_and_notes, [0]))[1] == ("later",)


DISMISSED_WHILE_LOGGING = """
import logging, time
from bookgen.workers.pool import Pool

def log_on(_task):
    while True:
        logging.getLogger("bookgen").warning("busy")
        time.sleep(0.0002)

logging.getLogger("bookgen").addHandler(logging.NullHandler())
for _ in range(5):
    with Pool(4) as pool:
        pool.start_early(int)
        for task in range(4):
            pool.submit(log_on, task)
        time.sleep(0.1)
"""


@needs_fork
def test_workers_that_are_dismissed_while_they_log_end_quietly():
    result = subprocess.run([sys.executable, "-c", DISMISSED_WHILE_LOGGING], cwd=ROOT, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
