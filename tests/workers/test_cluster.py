"""A real Dask scheduler and workers, on loopback."""

import json
import os
import shutil
import subprocess
import sys

import pytest

import bookgen
from tests.support.books import ROOT, contents, run_cli, start_cli, wait_until, write_spec

distributed = pytest.importorskip("distributed", reason="the cluster extra is not installed")

SPEC = """
title: Far
seed: 4
sections: [{difficulty: hard, minutes: any, count: 1500}, {kind: freecell, deals: [1]}]
"""


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, []

    def start(self, *arguments, code=ROOT):
        command = [
            sys.executable,
            "-m",
            "dask",
            *map(str, arguments),
            "--host",
            "127.0.0.1",
            "--no-dashboard",
        ]
        command += ["--dashboard-address", "127.0.0.1:0"]
        environment = {**os.environ, "PYTHONPATH": str(code)}
        self.processes.append(
            subprocess.Popen(command, cwd=self.folder, env=environment, stderr=subprocess.DEVNULL)
        )
        return self.processes[-1]

    def start_scheduler(self):
        file = self.folder / "scheduler.json"
        self.start("scheduler", "--port", 0, "--scheduler-file", file)
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def add_workers(self, count, code=ROOT):
        with distributed.Client(self.address, set_as_default=False) as client:
            total = len(client.nthreads()) + count
            added = [
                self.start("worker", self.address, "--nthreads", 1, "--no-nanny", code=code)
                for _ in range(count)
            ]
            client.wait_for_workers(total, timeout=300)
        return added


@pytest.fixture
def cluster(tmp_path):
    cluster = Cluster(tmp_path)
    try:
        cluster.start_scheduler()
        yield cluster
    finally:
        for process in cluster.processes:
            process.kill()
            process.wait()


def test_a_cluster_that_loses_a_worker_gives_the_same_bytes(cluster, tmp_path):
    spec, log = write_spec(tmp_path, SPEC), tmp_path / "log"
    bookgen.build(spec, tmp_path / "local", workers=0)
    victim, _ = cluster.add_workers(2)
    job = start_cli(
        "build", spec, "--out", tmp_path / "remote", "--scheduler", cluster.address, "--log-file", log
    )
    wait_until(
        lambda: job.poll() is not None or (log.exists() and "Candidates" in log.read_text(encoding="utf-8"))
    )
    victim.kill()
    assert not (tmp_path / "remote/far").exists()
    errors = job.communicate()[1]
    assert job.returncode == 0, errors
    assert contents(tmp_path / "remote/far") == contents(tmp_path / "local/far")


def test_a_worker_with_another_version_is_refused(cluster, tmp_path):
    other = shutil.copytree(ROOT / "bookgen", tmp_path / "other/bookgen")
    with (other / "__init__.py").open("a") as file:
        file.write('__version__ = "99.0"\n')
    cluster.add_workers(1, code=other.parent)
    result = run_cli(
        "build", write_spec(tmp_path), "--out", tmp_path / "output", "--scheduler", cluster.address
    )
    assert result.returncode == 1
    assert "has bookgen 99.0" in result.stderr
