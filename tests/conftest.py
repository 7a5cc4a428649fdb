import gc
import os
import shutil
import sys
from datetime import date
from typing import NamedTuple

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from pipeline.cli.main import main
from pipeline.support import dates
from tests import shortcuts
from tests.support import SMALL_CONFIG, TODAY, run_puzzlepack

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The garbage collector need not search the imported modules again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(tmp_path, monkeypatch, capfd):
    """Runs a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["puzzlepack", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return Result(ending.value.code or 0, *capfd.readouterr())

    return run


@pytest.fixture(autouse=True)
def usual_shortcuts(monkeypatch):
    """These apply only in this process. A command that a test starts as a subprocess does all its work."""
    monkeypatch.setattr(os, "fsync", lambda _: None)  # Syncing only matters after a power cut.
    shortcuts.share_parsing(monkeypatch)


@pytest.fixture
def shared_drafts(monkeypatch):
    """Tests of the build share their drafts and proofs. The tests of each game make their own."""
    shortcuts.share_drafts(monkeypatch)
    shortcuts.share_proofs(monkeypatch)


@pytest.fixture
def rebuild(shared_drafts, cli, tmp_path, monkeypatch):
    """Builds dist/ from the small config, with the given replacements made in its text."""
    monkeypatch.setattr(dates, "utc_today", lambda: date(2028, 1, 1))  # The clock stays before the launch.

    def run(*arguments, today=TODAY, changes=None, extra=""):
        text = SMALL_CONFIG
        for old, new in (changes or {}).items():
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "site.yaml").write_text(text + extra, encoding="utf-8")
        config = [] if "--config" in arguments else ["--config", "site.yaml"]
        return cli("build", *config, "--today", today, "--jobs", 1, *arguments)

    return run


@pytest.fixture
def no_level_trials(monkeypatch):
    """The trial of a changed level takes seconds, and tests/build/test_later_nights.py covers it."""
    monkeypatch.setattr("pipeline.build.plan.level_trials", lambda *_: [])


@pytest.fixture(scope="session")
def small_site(tmp_path_factory):
    """Built once for all test processes. Don't change it: `dist` is a copy for that."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "small"
    with FileLock(f"{folder}.lock"):
        if not (folder / "built").exists():
            folder.mkdir(exist_ok=True)
            (folder / "site.yaml").write_text(SMALL_CONFIG)
            result = run_puzzlepack(
                "build", "--config", "site.yaml", "--today", TODAY, "--jobs", 1, cwd=folder
            )
            assert result.returncode == 0, result.stderr
            (folder / "built").touch()
    return folder / "dist"


@pytest.fixture
def dist(small_site, tmp_path):
    return shutil.copytree(small_site, tmp_path / "dist")
