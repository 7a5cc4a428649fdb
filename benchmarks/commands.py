"""Times whole commands, each in a fresh process."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.table import markdown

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

    def run(self, name: str, *arguments: object) -> Run:
        print(f"Timing: {name}", file=sys.stderr, flush=True)
        command = [sys.executable, "-m", "pipeline", *map(str, arguments)]
        env = os.environ | {"NUMBA_CACHE_DIR": str(self.folder / "kernels")}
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

    def build(self, name: str, config: str, *arguments: object) -> Run:
        (self.folder / "site.yaml").write_text(config)
        self.builds.append(
            self.run(name, "build", "--config", "site.yaml", "--report", "report.json", *arguments)
        )
        return self.builds[-1]

    def stage_table(self) -> str:
        def cells(run: Run) -> list[str]:
            seconds = [run.wall, run.cpu, *(run.report["stage_seconds"][stage] for stage in STAGES)]
            return [run.name, f"{run.megabytes:.0f}", *(f"{value:.1f}" for value in seconds)]

        heading = ["Build", "Peak MB", "Wall s", "CPU s", *(stage.capitalize() for stage in STAGES)]
        return markdown(heading, map(cells, self.builds))
