"""The targets for whole builds."""

import json
import shutil
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from statistics import median

from benchmarks.commands import Commands, Run
from benchmarks.table import Row
from pipeline.dates import DAY

# Picking seeds costs most on the last day of a block of the schedule, so that is the day that gets added.
ADDED_DAY = date(2028, 3, 11)
TODAY = ADDED_DAY - 15 * DAY
YEAR = f"practice: 0\ncalendar: {{start: {ADDED_DAY - 365 * DAY}}}\n"
LARGEST = YEAR + "games: {numberlink: {sizes: [10x10]}, polypivot: {enabled: false}}\n"


def build_rows(commands: Commands) -> Iterator[Row]:
    today, tomorrow = ("--today", TODAY), ("--today", TODAY + DAY)
    first = commands.build("First default build", "", "--out", "first", "--jobs", 2, *tomorrow)
    yield Row("First default build, compilation included", "60 s", f"{first.wall:.1f} s", first.wall <= 60)

    year = commands.build("One year", YEAR, "--out", "year", "--jobs", 2, *today)
    alone = commands.build("One year, `--jobs 1`", YEAR, "--out", "alone", "--jobs", 1, *today)
    what, speedup = f"One year, both games, {year.report['puzzles_made']:,} puzzles", alone.wall / year.wall
    yield Row(what, "300 s", f"{year.wall:.0f} s", year.wall <= 300)
    yield Row("The same against `--jobs 1`", "1.8x faster", f"{speedup:.2f}x", speedup >= 1.8)
    peak = max(year.megabytes, alone.megabytes)
    yield Row("The largest process of either", "500 MB", f"{peak:.0f} MB", peak < 500)

    _tenfold(commands.folder / "year", commands.folder / "decade")
    commands.build("Downloads for ten years", YEAR, "--out", "decade", "--jobs", 2, *today)
    day = commands.build("One more day, one year", YEAR, "--out", "year", "--jobs", 2, *tomorrow)
    later = commands.build("One more day, ten years", YEAR, "--out", "decade", "--jobs", 2, *tomorrow)
    yield Row("One more day on a one-year archive", "10 s", f"{day.wall:.1f} s", day.wall <= 10)
    yield Row(
        "The same on a ten-year archive",
        "3x the time, flat memory",
        f"{later.wall / day.wall:.2f}x; {later.megabytes:.0f} MB against {day.megabytes:.0f} MB",
        later.wall < 3 * day.wall and later.megabytes < 1.2 * day.megabytes,
    )

    idle = commands.build("Nothing to do, one year", YEAR, "--out", "year", "--jobs", 2, *tomorrow)
    old = commands.build("Nothing to do, ten years", YEAR, "--out", "decade", "--jobs", 2, *tomorrow)
    yield Row("A build with nothing to do, one-year archive", "2 s", f"{idle.wall:.2f} s", idle.wall <= 2)
    yield Row("A build with nothing to do, ten-year archive", "2 s", f"{old.wall:.1f} s", old.wall <= 2)
    shown = median(commands.run("--help", "--help").wall for _ in range(5))
    yield Row("`--help`", "0.5 s", f"{shown:.2f} s", shown <= 0.5)

    largest = commands.build("One year of 10x10", LARGEST, "--out", "largest", "--jobs", 2, *today)
    yield _slowest("Slowest puzzle in a year, default slots", year, 2)
    yield _slowest("Slowest puzzle in a year of 10x10", largest, 10)


def sizes_on_disk(folder: Path) -> str:
    def measured(site: str) -> str:
        sizes = [path.stat().st_size for path in (folder / site).rglob("*") if path.is_file()]
        return f"{len(sizes):,} files and {sum(sizes) / 1e6:.0f} MB"

    return f"One year of the site is {measured('year')}; ten years are {measured('decade')}."


def _slowest(what: str, run: Run, limit: int) -> Row:
    slowest = run.report["slowest_daily_puzzle"]
    return Row(
        what, f"{limit} s", f"{slowest['seconds']:.2f} s ({slowest['slot']})", slowest["seconds"] <= limit
    )


def _tenfold(year: Path, decade: Path) -> None:
    """Nine earlier years of the same packs under other dates. A build never looks inside old packs."""
    shutil.copytree(year / "packs", decade / "packs")
    index = json.loads((year / "packs/index.json").read_text())
    for entry in list(index["packs"]):
        for years in range(1, 10):
            day = date.fromisoformat(entry["date"]) - 365 * years * DAY
            path = f"packs/{entry['game']}/{day}.json"
            shutil.copyfile(year / entry["path"], decade / path)
            index["packs"].append(entry | {"path": path, "date": str(day)})
    (decade / "packs/index.json").write_text(json.dumps(index))
