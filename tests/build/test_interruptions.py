"""Builds that are stopped. Each must leave a site that verifies, and the next must end as if undisturbed."""

import errno
import os
import resource
import shutil
import signal
import subprocess
from itertools import count

import psutil
import pytest

from tests.support import PUZZLEPACK, SMALL_CONFIG, run_puzzlepack, tree, wait_until, write_times

pytestmark = pytest.mark.slow

LATER = "2029-04-25"
LARGER = {"[6x6]": "[8x8]"}  # This size needs no seeds picked, so the builds are quicker.
CONFIG = SMALL_CONFIG.replace("[6x6]", "[8x8]")
BUILD = ["build", "--config", "site.yaml", "--today", LATER, "--jobs", "2"]
UNDISTURBED = {}


@pytest.fixture
def undisturbed(rebuild, small_site, tmp_path):
    """The first test to use this makes the puzzles that all the others need to finish their builds."""
    if not UNDISTURBED:
        folder = shutil.copytree(small_site, tmp_path / "undisturbed")
        assert rebuild("--out", folder, today=LATER, changes=LARGER).code == 0
        UNDISTURBED.update(tree(folder))
    return UNDISTURBED


@pytest.fixture
def start(dist, tmp_path):
    """Starts a build in a process group of its own, as a terminal does, and waits for a file of its work."""
    (tmp_path / "site.yaml").write_text(CONFIG)

    def until(sign):
        build = psutil.Popen(
            [*PUZZLEPACK, *BUILD], cwd=tmp_path, stderr=subprocess.PIPE, text=True, start_new_session=True
        )
        wait_until(lambda: (dist / sign).exists() if sign else len(workers_of(build)) == 2)
        return build

    return until


def assert_playable(cli):
    """After a stopped build, `verify` only warns of a file that a page lacks."""
    result = cli("verify", "--jobs", 1)
    assert (result.code, "missing" in result.out) == (0, False), result.out


def workers_of(build):
    return [child for child in build.children() if "spawn_main" in " ".join(child.cmdline())]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


STOPS = {
    "SIGKILL": (lambda build: build.kill(), -signal.SIGKILL),
    "SIGINT": (lambda build: os.killpg(build.pid, signal.SIGINT), 130),
    "dead worker": (lambda build: workers_of(build)[0].kill(), 1),
}
STARTING, MAKING, RENDERING = (
    None,
    "packs/polypivot/2029-04-06.json",
    "downloads/files/numberlink/numberlink-2029-04-02.pdf",
)


@pytest.mark.parametrize(
    ("stop", "sign"),
    [
        ("SIGKILL", MAKING),
        ("SIGKILL", RENDERING),
        ("SIGINT", STARTING),
        ("SIGINT", MAKING),
        ("dead worker", MAKING),
    ],
)
def test_a_stopped_build_carries_on(start, cli, rebuild, dist, undisturbed, stop, sign):
    build = start(sign)
    children, (kill, code) = build.children(), STOPS[stop]
    kill(build)
    errors = build.communicate()[1]
    assert (build.returncode, "Traceback" in errors) == (code, False), errors
    wait_until(lambda: all(map(has_ended, children)))
    assert_playable(cli)

    finished = write_times(dist / "packs/polypivot")
    assert rebuild(today=LATER, changes=LARGER).code == 0
    assert tree(dist) == undisturbed
    assert finished.items() <= write_times(dist / "packs/polypivot").items()


def test_a_second_build_is_turned_away(start, rebuild, dist, undisturbed):
    first = start(MAKING)
    first.suspend()
    second = rebuild(today=LATER, changes=LARGER)
    first.resume()
    first.communicate()
    assert (second.code, "Another build" in second.err, first.returncode) == (2, True, 0)
    assert tree(dist) == undisturbed


def test_a_write_that_the_system_cuts_short(cli, rebuild, dist, tmp_path, undisturbed):
    (tmp_path / "site.yaml").write_text(CONFIG)
    result = run_puzzlepack(
        *BUILD,
        cwd=tmp_path,
        env={"PYTHONDONTWRITEBYTECODE": "1"},  # Python would keep a .pyc file that the limit has cut short.
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)),
    )
    assert (result.returncode, "can't be written" in result.stderr, "Traceback" in result.stderr) == (
        2,
        True,
        False,
    )
    assert cli("verify", "--jobs", 1).code == 0
    assert rebuild(today=LATER, changes=LARGER).code == 0
    assert tree(dist) == undisturbed


@pytest.mark.parametrize(
    ("options", "changes"),
    [([], {}), (["--refresh-future"], {"seed: tests": "seed: other"})],
    ids=["nightly", "refresh"],
)
def test_a_full_disk_at_every_write(cli, rebuild, small_site, dist, monkeypatch, options, changes):
    def night():
        shutil.rmtree(dist)
        shutil.copytree(small_site, dist)
        return again()

    def again():
        return rebuild(*options, "--game", "numberlink", today="2029-04-01", changes=changes)

    assert night().code == 0
    expected, real_replace = tree(dist), os.replace
    for room in count():
        writes = count()

        def replace(source, target, room=room, writes=writes):
            if next(writes) >= room:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            real_replace(source, target)

        with monkeypatch.context() as full:
            full.setattr(os, "replace", replace)
            result = night()
        if result.code == 0:
            break
        assert (result.code, "No space left" in result.err) == (2, True)
        assert_playable(cli)
        assert again().code == 0
        assert tree(dist) == expected
    assert room > 8
