"""Puzzlepack installed outside the checkout, and what `init` writes."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from types import SimpleNamespace

import pytest
import yaml

from pipeline.build.new_site import WORKFLOW
from pipeline.config import load_config
from pipeline.support.dates import utc_today
from tests.support import ROOT, tree

SOURCE = ["pipeline", "config", "site_template", ".github"]
SOURCE_FILES = ["pyproject.toml", "constraints.txt", "README.md", "LICENSE", ".gitignore"]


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
    assert "chapters:" in run(puzzlepack, "book", "--sample", cwd=site)
    assert (site / "dist/es/polypivot/index.html").exists()


# Root may write anywhere. Python and its libraries can lie where only root may look, so that right is kept.
AS_NOBODY = ["setpriv", "--reuid=54321", "--regid=54321", "--clear-groups"]
AS_NOBODY += ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]


def test_a_read_only_copy_runs_for_a_user_with_no_home(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path, cwd=ROOT)
    puzzlepack = install(*tmp_path.glob("*.whl"), tmp_path / "environment")
    run("chmod", "-R", "a-w", "environment", cwd=tmp_path)
    before = tree(tmp_path / "environment")

    def solve(**env):
        command = [puzzlepack, "solve", "-", "--engine", "search"]
        return run(*(AS_NOBODY if os.geteuid() == 0 else []), *command, cwd=tmp_path, env=env, input="A.A")

    assert "unique" in solve(PATH=os.environ["PATH"], HOME="/nonexistent")
    (tmp_path / "home").mkdir()
    (tmp_path / "home").chmod(0o777)
    assert "unique" in solve(PATH=os.environ["PATH"], HOME=str(tmp_path / "home"))
    kept = {path.relative_to(tmp_path / "home").parts[1:3] for path in tmp_path.glob("home/**/*.nbi")}
    assert {(name, key[:8]) for name, key in kept} == {("puzzlepack", "kernels-")}
    assert tree(tmp_path / "environment") == before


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


@pytest.mark.parametrize(
    ("remote", "url", "is_sure"),
    [
        ("git@github.com:a/b.git", "https://github.com/a/b.git", True),
        ("ssh://git@ssh.github.com:443/a/b.git", "https://github.com/a/b.git", True),
        ("ssh://git@github.com:22/a/b.git", "https://github.com/a/b.git", True),
        ("github.com:a/b.git", "https://github.com/a/b.git", True),
        ("https://me:secret@example.org:8443/a/b.git", "https://example.org:8443/a/b.git", True),
        ("git@github-work:a/b.git", "ssh://git@github-work/a/b.git", False),
        ("git@github.com-work:a/b.git", "ssh://git@github.com-work/a/b.git", False),
        ("ssh://me:secret@example.org:2222/b.git", "ssh://me@example.org:2222/b.git", False),
    ],
)
@pytest.mark.parametrize("way", ["checkout", "url"])
def test_init_gives_a_url_that_github_can_use_or_warns(cli, tmp_path, monkeypatch, way, remote, url, is_sure):
    (tmp_path / "file").touch()
    commit = commit_all(tmp_path)
    run("git", "remote", "add", "origin", remote, cwd=tmp_path)
    origin = {"url": tmp_path.as_uri()}
    if way == "url":
        origin = {"url": remote, "vcs_info": {"vcs": "git", "commit_id": commit}}
    installed = SimpleNamespace(read_text=lambda _: json.dumps(origin))
    monkeypatch.setattr("pipeline.build.new_site.distribution", lambda _: installed)
    result = cli("init", "site")
    source = yaml.safe_load((tmp_path / "site" / WORKFLOW).read_text())["env"]["PUZZLEPACK_SOURCE"]
    assert (source, "set PUZZLEPACK_SOURCE" not in result.err) == (f"git+{url}@{commit}", is_sure)
