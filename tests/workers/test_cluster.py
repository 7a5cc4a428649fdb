"""Builds on a real Dask scheduler and workers, which run as separate processes on the loopback address."""

import re
import socket
import subprocess
import sys

import pytest
from distributed import Client

from pipeline.workers import cluster
from tests.support import PUZZLEPACK, ROOT, SMALL_CONFIG, TODAY, read_json, tree, wait_until

DASK = [sys.executable, "-m", "dask"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def spawn(tmp_path_factory):
    """Each process runs in a separate folder, so it shares no files with the build."""
    processes = []

    def start(*arguments):
        folder = tmp_path_factory.mktemp("dask")
        processes.append(
            subprocess.Popen([*DASK, *map(str, arguments)], cwd=folder, stderr=subprocess.DEVNULL)
        )
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()


@pytest.fixture
def scheduler(spawn, tmp_path):
    note = tmp_path / "scheduler.json"
    spawn("scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", note)
    wait_until(lambda: note.exists() and note.read_text().endswith("}"))
    return read_json(note)["address"]


@pytest.fixture
def add_workers(spawn, scheduler):
    def add(number, *options):
        workers = [
            spawn("worker", scheduler, *LOOPBACK, "--nthreads", 1, "--no-nanny", *options)
            for _ in range(number)
        ]
        with Client(scheduler, set_as_default=False) as client:
            client.wait_for_workers(number, timeout=120)
        return workers

    return add


@pytest.mark.slow
def test_a_cluster_makes_the_same_site_even_when_a_worker_is_killed(
    add_workers, scheduler, rebuild, small_site, tmp_path
):
    workers = add_workers(2)
    assert rebuild("--scheduler", scheduler, "--out", "whole").code == 0
    assert tree(tmp_path / "whole") == tree(small_site)

    (tmp_path / "site.yaml").write_text(SMALL_CONFIG)
    options = [
        "--config",
        "site.yaml",
        "--today",
        TODAY,
        "--to",
        "2029-04-20",
        "--scheduler",
        scheduler,
        "--jobs",
        "1",
    ]
    build = subprocess.Popen([*PUZZLEPACK, "build", *options], cwd=tmp_path)
    wait_until((tmp_path / f"dist/packs/polypivot/{TODAY}.json").exists)
    workers[0].kill()
    assert not (tmp_path / "dist/packs/polypivot/2029-04-20.json").exists()
    assert build.wait() == 0
    assert rebuild("--to", "2029-04-20", "--out", "local").code == 0
    assert tree(tmp_path / "dist") == tree(tmp_path / "local")


@pytest.mark.slow
def test_a_worker_that_lacks_the_generator_asked_for_is_refused(add_workers, scheduler, rebuild, tmp_path):
    preload = "from pipeline.games import GAMES\nGAMES['polypivot'].generators = {2: None}\n"
    (tmp_path / "other.py").write_text(preload)
    add_workers(1, "--preload", tmp_path / "other.py")
    assert rebuild("--scheduler", scheduler, "--game", "numberlink", "--out", "other").code == 0
    result = rebuild("--scheduler", scheduler)
    assert (result.code, "is refused: it has no polypivot generator 1" in result.err) == (2, True)
    assert read_json(tmp_path / "dist/packs/index.json")["packs"] == []


@pytest.mark.slow
def test_a_scheduler_with_no_workers_is_an_error(scheduler, rebuild, monkeypatch):
    monkeypatch.setattr(cluster, "NO_WORKERS_SECONDS", 1)
    result = rebuild("--scheduler", scheduler)
    assert (result.code, "has had no workers" in result.err) == (2, True)


@pytest.mark.slow
def test_an_address_where_no_scheduler_listens(rebuild, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        result = rebuild("--scheduler", f"tcp://127.0.0.1:{ours.getsockname()[1]}")
    assert (result.code, "No Dask scheduler answers" in result.err) == (2, True)


def test_an_address_of_another_kind(rebuild):
    result = rebuild("--scheduler", "http://127.0.0.1:8787")
    assert (result.code, "not a Dask address" in result.err) == (2, True)


COUNT_THREADS = """
import sys
from distributed.cli import dask_worker
dask_worker.CPU_COUNT = 16
dask_worker.nprocesses_nthreads = lambda split=dask_worker.nprocesses_nthreads: split(16)
dask_worker.Nanny = lambda *_, nthreads, **__: print(nthreads)
dask_worker.main(sys.argv[1:])
"""


@pytest.mark.slow
def test_the_documented_command_gives_each_core_a_process():
    """No worker really starts. Dask only prints what it would start on 16 cores."""
    options = re.search(r"dask worker \S+ (.*)", (ROOT / "docs/reference/commands.md").read_text())[1].split()
    command = [sys.executable, "-c", COUNT_THREADS, "tcp://127.0.0.1:0", *options]
    assert subprocess.run(command, capture_output=True, text=True).stdout.split() == ["1"] * 16
