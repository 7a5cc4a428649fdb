"""Puzzlepack installed outside the checkout, and the workflow that `init` writes."""

import os
import shutil
import subprocess
import sys
import sysconfig
from datetime import timedelta
from pathlib import Path

import pytest
import yaml

from pipeline.config import load_config
from pipeline.dates import utc_today
from pipeline.starter import WORKFLOW
from tests.support import ROOT, tree

SOURCE = ["pipeline", "config", "site_template", ".github"]
SOURCE_FILES = ["pyproject.toml", "constraints.txt", "README.md", "LICENSE", ".gitignore"]
SMALL = "practice: 0\ngames: {numberlink: {sizes: [8x8]}, polypivot: {sizes: [10x8]}}\n"


def run(*command, cwd, **options):
    result = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.strip()


def commit_all(folder):
    run("git", "init", "--initial-branch", "main", cwd=folder)
    run("git", "add", "--all", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "--message",
        "Start",
        cwd=folder,
    )
    return run("git", "rev-parse", "HEAD", cwd=folder)


def install(requirement, folder):
    """Into a new environment that borrows this one's libraries, but not its editable Puzzlepack."""
    run(sys.executable, "-m", "venv", "--without-pip", folder, cwd=folder.parent)
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(folder / "bin/python", "-m", "pip", "install", *options, requirement, cwd=folder)
    assert run(
        folder / "bin/python", "-c", "import pipeline; print(pipeline.__file__)", cwd=folder
    ).startswith(str(folder))
    return folder / "bin/puzzlepack"


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_init_and_build_in_an_empty_folder(tmp_path, way):
    source, site = tmp_path / "source", tmp_path / "site"
    for name in SOURCE:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in SOURCE_FILES:
        shutil.copy(ROOT / name, source)
    if way == "wheel":
        run(
            sys.executable,
            "-m",
            "hatchling",
            "build",
            "--target",
            "wheel",
            "--directory",
            "build",
            cwd=source,
        )
        (requirement,) = source.glob("build/*.whl")
        pinned = f"./vendor/{requirement.name}"
    else:
        requirement = f"git+{source.as_uri()}"
        pinned = f"{requirement}@{commit_all(source)}"
    puzzlepack = install(requirement, tmp_path / "environment")

    site.mkdir()
    assert "GitHub Actions" in run(puzzlepack, "init", cwd=site)
    assert yaml.safe_load((site / WORKFLOW).read_text())["env"]["PUZZLEPACK_SOURCE"] == pinned
    assert way == "git" or (site / pinned).read_bytes() == requirement.read_bytes()
    config = site / "config/site.yaml"
    config.write_text(config.read_text().replace("practice: 24", "practice: 0"))
    run(puzzlepack, "build", "--from", "2029-03-13", "--to", "2029-03-13", cwd=site)
    assert "Checked 32 puzzles" in run(puzzlepack, "verify", cwd=site)
    assert (site / "dist/es/polypivot/index.html").exists()


def test_init_gives_a_fresh_seed_and_changes_no_file(cli, tmp_path):
    (tmp_path / "b").mkdir()
    (tmp_path / "b/.gitignore").write_text("mine")
    before = utc_today()
    assert [cli("init", name, "--source", "puzzlepack==1").code for name in "ab"] == [0, 0]
    first, second = (load_config(tmp_path / name / "config/site.yaml") for name in "ab")
    assert first.seed != second.seed
    assert before <= first.calendar.start <= utc_today()
    assert (tmp_path / "b/.gitignore").read_text() == "mine"
    written = tree(tmp_path / "a")
    assert (cli("init", "a").code, tree(tmp_path / "a")) == (2, written)


def night(remote, folder, today):
    """Runs each job's shell steps in a fresh shallow clone, with a `puzzlepack` that thinks it is `today`."""
    (folder / "bin").mkdir(parents=True)
    (folder / "bin/puzzlepack").write_text(
        f'#!/bin/sh\ncase $1 in build|status) set -- "$@" --today {today};; esac\n'
        f'exec "{sys.executable}" -m pipeline "$@"\n'
    )
    (folder / "bin/puzzlepack").chmod(0o755)
    env = os.environ | {"PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}", "REFRESH_FUTURE": ""}
    output = ""
    for name, job in yaml.safe_load((ROOT / WORKFLOW).read_text())["jobs"].items():
        run("git", "clone", "--depth", 1, "--branch", "main", remote.as_uri(), name, cwd=folder)
        for step in job["steps"]:
            if "run" in step and "pip install" not in step["run"]:
                output += run("bash", "-e", "-c", step["run"], cwd=folder / name, env=env) + "\n"
    return output


def test_the_workflow_keeps_its_archive_from_night_to_night(cli, tmp_path):
    assert cli("init", "site", "--source", ".").code == 0
    Path("site/config/site.yaml").write_text(SMALL + "calendar: {days_behind: 0, days_ahead: 7}\n")
    commit_all(tmp_path / "site")
    run("git", "clone", "--bare", "site", "remote.git", cwd=tmp_path)
    remote, today = tmp_path / "remote.git", utc_today()

    assert "Made 64 puzzles" in night(remote, tmp_path / "first", today)
    second = night(remote, tmp_path / "second", today + timedelta(days=1))
    assert ("Made 8 puzzles" in second, "polypivot: 7 days left" in second) == (True, True)
    assert "nothing to do" in night(remote, tmp_path / "again", today + timedelta(days=1))

    assert run("git", "rev-list", "--count", "archive", cwd=remote) == "2"
    changes = run("git", "diff", "--name-status", "archive~", "archive", "--", "packs/numberlink", cwd=remote)
    assert changes == f"A\tpacks/numberlink/{today + timedelta(days=8)}.json"
    assert "config" not in run("git", "ls-tree", "--name-only", "archive", cwd=remote).split()
