"""Times whole commands, each in a fresh process."""

import io
import json
import os
import subprocess
import sys
import tarfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.table import markdown

RELEASE_1 = "c969876"
STAGES = ["plan", "load solvers", "pick seeds", "make packs", "render"]


@dataclass(frozen=True)
class Run:
    name: str
    wall: float
    cpu: float  # with its workers
    megabytes: float  # the peak of its largest process
    report: dict[str, Any]


class Commands:
    """Runs in one folder, with a kernel cache of its own that starts empty."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.builds: list[Run] = []
        self.has_release_1 = _unpack(RELEASE_1, folder / "release-1")

    def run(self, name: str, *arguments: object, release_1: bool = False) -> Run:
        print(f"Timing: {name}", file=sys.stderr, flush=True)
        command = [sys.executable, "-m", "pipeline", *map(str, arguments)]
        env = os.environ | {"NUMBA_CACHE_DIR": str(self.folder / "kernels")}
        env |= {"PYTHONPATH": str(self.folder / "release-1")} if release_1 else {}
        log, report = self.folder / "log", self.folder / "report.json"
        report.unlink(missing_ok=True)
        start = time.perf_counter()
        with log.open("w") as output:
            process = subprocess.Popen(command, cwd=self.folder, env=env, stdout=output, stderr=output)
            _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        if status:
            raise SystemExit(f"{name} failed:\n{log.read_text()}")
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
        details = json.loads(report.read_text()) if report.exists() else {}
        return Run(name, wall, usage.ru_utime + usage.ru_stime, megabytes, details)

    def build(self, name: str, config: str, *arguments: object, release_1: bool = False) -> Run:
        (self.folder / "site.yaml").write_text(config)
        options = ["--config", "site.yaml", "--report", "report.json", *arguments]
        self.builds.append(self.run(name, "build", *options, release_1=release_1))
        return self.builds[-1]

    def typical(self, name: str) -> Run:
        """The median of the builds of this name, by the clock."""
        runs = sorted((run for run in self.builds if run.name == name), key=lambda run: run.wall)
        return runs[len(runs) // 2]

    def stage_table(self) -> str:
        def cells(run: Run) -> list[str]:
            seconds = [run.wall, run.cpu, *(run.report["stage_seconds"][stage] for stage in STAGES)]
            return [run.name, f"{run.megabytes:.0f}", *(f"{value:.1f}" for value in seconds)]

        names = dict.fromkeys(run.name for run in self.builds)
        heading = ["Build", "Peak MB", "Wall s", "CPU s", *(stage.capitalize() for stage in STAGES)]
        return markdown(heading, (cells(self.typical(name)) for name in names))


def _unpack(commit: str, folder: Path) -> bool:
    """False in a copy that lacks the history."""
    packed = subprocess.run(["git", "archive", commit], cwd=Path(__file__).parents[1], capture_output=True)
    if not packed.returncode:
        with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as files:
            files.extractall(folder, filter="data")
        # It ran without reportlab's accelerator, which this environment has.
        (folder / "_rl_accel.py").write_text("raise ImportError\n")
    return not packed.returncode
