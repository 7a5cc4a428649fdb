import argparse
import os
import platform
import tempfile
from pathlib import Path

from benchmarks.builds import build_rows, sizes_on_disk
from benchmarks.commands import Commands
from benchmarks.table import markdown, targets


def main() -> None:
    parser = argparse.ArgumentParser(description="Prints the tables of docs/performance.md.")
    parser.add_argument("--corpus", type=Path, help="a file of other people's Numberlink boards")
    parser.add_argument("--peer", type=Path, help="numlin, as benchmarks/checker.py describes it")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        commands = Commands(Path(name))
        builds = list(build_rows(commands))
        # Only now: a child's peak memory starts from its parent's, and the solvers are large.
        from benchmarks.boards import board_rows
        from benchmarks.checker import checker_rows

        print(targets(builds))
        print(commands.stage_table())
        year = next(run for run in commands.builds if run.name == "One year").report["worker_seconds"]
        stages = ([stage, f"{spent:.1f}"] for stage, spent in year.items())
        print(markdown(["Work in one year", "Seconds"], stages))
        print(sizes_on_disk(commands.folder), end="\n\n", flush=True)
        print(targets(board_rows(commands.folder / "year", given.corpus)), flush=True)
        print(targets(checker_rows(given.corpus, given.peer)))
        print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")


main()
