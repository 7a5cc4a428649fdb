"""Times whole builds, each in a new process."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks import Row, markdown, results_table

DAY = timedelta(days=1)
# This is the last day of a block of the schedule, when picking seeds takes longest.
ADDED_DAY = date(2028, 3, 11)
TODAY = ADDED_DAY - 15 * DAY
YEAR = f"practice: 0\ncalendar: {{start: {ADDED_DAY - 365 * DAY}}}\n"
GENERATE_ONE = "generate", "numberlink", "--size", "6x6", "--difficulty", "easy"
STAGES = ["plan", "load solvers", "pick seeds", "make packs", "render"]


@dataclass(frozen=True)
class Run:
    wall: float
    cpu: float  # includes the workers
    megabytes: float  # the peak of the largest process
    report: dict[str, Any]


class Runner:
    """Runs commands in one folder, with a separate kernel cache that starts empty."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.builds: dict[str, list[Run]] = defaultdict(list)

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
            raise SystemExit(f"{name} failed:\n{log.read_text(encoding='utf-8')}")
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
        details = json.loads(report.read_text(encoding="utf-8")) if report.exists() else {}
        return Run(wall, usage.ru_utime + usage.ru_stime, megabytes, details)

    def build(
        self,
        name: str,
        out: str,
        *arguments: object,
        config: str = YEAR,
        today: date = TODAY,
        jobs: int = 2,
        generator: int = 3,
    ) -> Run:
        (self.folder / "site.yaml").write_text(f"{config}games: {{numberlink: {{generator: {generator}}}}}\n")
        options = "--config", "site.yaml", "--report", "report.json", "--today", today, "--jobs", jobs
        self.builds[name].append(self.run(name, "build", "--out", out, *options, *arguments))
        return self.builds[name][-1]

    def stage_table(self) -> str:
        """Return one row for each kind of build, from its run with the median wall time."""
        rows = []
        for name, runs in self.builds.items():
            run = sorted(runs, key=lambda run: run.wall)[len(runs) // 2]
            seconds = [run.wall, run.cpu, *(run.report["stage_seconds"][stage] for stage in STAGES)]
            rows.append([name, f"{run.megabytes:.0f}", *(f"{value:.1f}" for value in seconds)])
        return markdown(["Build", "Peak MB", "Wall s", "CPU s", *map(str.capitalize, STAGES)], rows)


def build_tables(folder: Path) -> Iterator[str]:
    """Run all the builds in this folder, and yield the tables. The one-year site is left in `year`."""
    runner = Runner(folder)
    runner.build("First default build", "first", config="", today=TODAY + DAY)
    year = runner.build("One year", "year")
    runner.run("Compiling generator 2", *GENERATE_ONE, "--generator", 2)
    runner.build("One year, generator 2", "older year", generator=2)
    runner.build("One year, `--jobs 1`", "alone", jobs=1)
    _copy_to_ten_years(folder / "year", folder / "decade")
    runner.build("Downloads for ten years", "decade")
    _build_one_day(runner)
    for _ in range(7):
        runner.build("Nothing to do", "year")
        runner.build("Nothing to do, ten years", "decade")
    help_seconds = median(runner.run("--help", "--help").wall for _ in range(5))

    yield runner.stage_table()
    work = ([stage, f"{seconds:.1f}"] for stage, seconds in year.report["worker_seconds"].items())
    yield markdown(["Work in one year", "Seconds"], work)
    slowest = year.report["slowest_daily_puzzle"]
    yield results_table(
        [
            Row("Puzzles in one year", f"{year.report['puzzles_made']:,}"),
            Row("The year's slowest puzzle", f"{slowest['seconds']:.2f} s ({slowest['slot']})"),
            Row("One year of the site", _size_on_disk(folder / "year")),
            Row("Ten years of the site", _size_on_disk(folder / "decade")),
            Row("`puzzlepack --help`", f"{help_seconds:.2f} s"),
        ]
    )


def _build_one_day(runner: Runner) -> None:
    out, tomorrow = runner.folder / "later", TODAY + DAY
    for _ in range(3):
        for name, site in [("One more day", "year"), ("One more day, ten years", "decade")]:
            # Hard links are safe, because a build replaces files and never changes them in place.
            shutil.copytree(runner.folder / site, out, copy_function=os.link)
            runner.build(name, out.name, today=tomorrow)
            shutil.rmtree(out)
        runner.build("One day, new site", out.name, "--from", ADDED_DAY, "--to", ADDED_DAY, today=tomorrow)
        shutil.rmtree(out)


def _size_on_disk(site: Path) -> str:
    sizes = [path.stat().st_size for path in site.rglob("*") if path.is_file()]
    return f"{len(sizes):,} files, {sum(sizes) / 1e6:.0f} MB"


def _copy_to_ten_years(year: Path, decade: Path) -> None:
    """Copy the year's packs to nine earlier years too. This works because a build never parses old packs."""
    shutil.copytree(year / "packs", decade / "packs")
    index = json.loads((year / "packs/index.json").read_text(encoding="utf-8"))
    for entry in list(index["packs"]):
        for years in range(1, 10):
            day = date.fromisoformat(entry["date"]) - 365 * years * DAY
            path = f"packs/{entry['game']}/{day}.json"
            shutil.copyfile(year / entry["path"], decade / path)
            index["packs"].append(entry | {"path": path, "date": str(day)})
    (decade / "packs/index.json").write_text(json.dumps(index), encoding="utf-8")
