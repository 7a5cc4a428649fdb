import os
import platform
import tempfile
from pathlib import Path

from benchmarks.builds import build_rows, sizes_on_disk
from benchmarks.commands import Commands
from benchmarks.table import markdown, targets


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        commands = Commands(Path(name))
        builds = list(build_rows(commands))
        # Only now: a child's peak memory starts from its parent's, and the solvers are large.
        from benchmarks.boards import board_rows

        print(targets([*board_rows(commands.folder / "year"), *builds]))
        print(commands.stage_table())
        year = next(run for run in commands.builds if run.name == "One year").report["worker_seconds"]
        print(
            markdown(
                ["Work in one year", "Seconds"], ([stage, f"{spent:.1f}"] for stage, spent in year.items())
            )
        )
        print(sizes_on_disk(commands.folder))
        print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")


main()
