"""The targets for whole builds."""

import json
import os
import shutil
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from statistics import median

from benchmarks.commands import Commands, Run
from benchmarks.table import Row
from pipeline.support.dates import DAY

# Picking seeds costs most on the last day of a block of the schedule, so that is the day that gets added.
ADDED_DAY = date(2028, 3, 11)
TODAY = ADDED_DAY - 15 * DAY
YEAR = f"practice: 0\ncalendar: {{start: {ADDED_DAY - 365 * DAY}}}\n"
NEWEST = "games: {numberlink: {generator: 2}}\n"
TODAY_ON_TWO, TOMORROW_ON_TWO = (("--jobs", 2, "--today", day) for day in (TODAY, TODAY + DAY))


def build_rows(commands: Commands) -> Iterator[Row]:
    if not commands.has_release_1:
        yield Row("Builds against release 1", "", "not measured: this copy has no git history", False)
    yield from _first_build(commands)
    yield from _year(commands)
    _tenfold(commands.folder / "year", commands.folder / "decade")
    commands.build("Downloads for ten years", YEAR + NEWEST, "--out", "decade", *TODAY_ON_TWO)
    yield from _one_more_day(commands)
    yield from _young_site(commands)
    yield from _nothing_to_do(commands)


def _first_build(commands: Commands) -> Iterator[Row]:
    first = commands.build("First default build", NEWEST, "--out", "first", *TOMORROW_ON_TWO)
    yield Row("First default build, compilation included", "60 s", f"{first.wall:.1f} s", first.wall <= 60)
    if commands.has_release_1:
        options = "--out", "first-1", *TOMORROW_ON_TWO
        old = commands.build("First default build, release 1", "", *options, release_1=True)
        yield _within("The same against release 1", 1.5, first.wall, old.wall)


def _year(commands: Commands) -> Iterator[Row]:
    year = commands.build("One year", YEAR + NEWEST, "--out", "year", *TODAY_ON_TWO)
    what = f"One year, both games, {year.report['puzzles_made']:,} puzzles"
    yield Row(what, "300 s", f"{year.wall:.0f} s", year.wall <= 300)
    alone = commands.build(
        "One year, `--jobs 1`", YEAR + NEWEST, "--out", "alone", "--jobs", 1, "--today", TODAY
    )
    speedup, peak = alone.wall / year.wall, max(year.megabytes, alone.megabytes)
    yield Row("The same against `--jobs 1`", "1.8x faster", f"{speedup:.2f}x", speedup >= 1.8)
    yield Row("The largest process of either", "500 MB", f"{peak:.0f} MB", peak < 500)
    yield _slowest("The year's slowest puzzle", year, 2)
    if not commands.has_release_1:
        return
    old = commands.build("One year, release 1", YEAR, "--out", "year-1", *TODAY_ON_TWO, release_1=True)
    yield _within("The year's CPU time against release 1's", 1.5, year.cpu, old.cpu)
    compiling = "--out", "warm", "--from", TODAY, "--to", TODAY, "--today", TODAY
    commands.run("Compiling generator 1", "build", "--config", "site.yaml", *compiling)
    same = commands.build("One year, generator 1", YEAR, "--out", "same", *TODAY_ON_TWO)
    if _hashes(commands.folder / "same") != _hashes(commands.folder / "year-1"):
        raise SystemExit("Generator 1's year is not release 1's, byte for byte")
    measured = f"{old.cpu / same.cpu:.2f}x ({same.cpu:.0f} s against {old.cpu:.0f} s)"
    yield Row(
        "CPU time of release 1's own year, same bytes", "1.5x faster", measured, old.cpu >= 1.5 * same.cpu
    )


def _one_more_day(commands: Commands) -> Iterator[Row]:
    sites = {"One more day": "year", "One more day, ten years": "decade"}
    sites |= {"One more day, release 1": "year-1"} if commands.has_release_1 else {}
    for _ in range(3):
        for name, site in sites.items():
            copy, is_old = commands.folder / f"{site}-later", site == "year-1"
            shutil.rmtree(copy, ignore_errors=True)
            shutil.copytree(
                commands.folder / site, copy, copy_function=os.link
            )  # a build only replaces files
            config = YEAR if is_old else YEAR + NEWEST
            commands.build(name, config, "--out", copy, *TOMORROW_ON_TWO, release_1=is_old)
    day, later, *old = map(commands.typical, sites)
    yield Row("One more day on a one-year archive", "10 s", f"{day.wall:.1f} s", day.wall <= 10)
    yield from (_within("The same against release 1", 1.5, day.wall, run.wall) for run in old)
    yield Row(
        "The same on a ten-year archive",
        "3x the time, flat memory",
        f"{later.wall / day.wall:.2f}x; {later.megabytes:.0f} MB against {day.megabytes:.0f} MB",
        later.wall < 3 * day.wall and later.megabytes < 1.2 * day.megabytes,
    )


def _young_site(commands: Commands) -> Iterator[Row]:
    """An archive that lacks the first days of the block gives no head start in picking seeds."""
    if not commands.has_release_1:
        return
    names = "One day, young site", "One day, young site, release 1"
    options = "--out", "young", "--from", ADDED_DAY, "--to", ADDED_DAY, *TOMORROW_ON_TWO
    for _ in range(3):
        for name, is_old in zip(names, (False, True), strict=True):
            commands.build(name, YEAR if is_old else YEAR + NEWEST, *options, release_1=is_old)
            shutil.rmtree(commands.folder / "young")
    new, old = map(commands.typical, names)
    yield _within(
        "The same day on a site that began within the block, against release 1", 1.5, new.wall, old.wall
    )


def _nothing_to_do(commands: Commands) -> Iterator[Row]:
    sites = {"Nothing to do": "year", "Nothing to do, ten years": "decade"}
    for _ in range(7):
        for name, site in sites.items():
            commands.build(name, YEAR + NEWEST, "--out", site, *TODAY_ON_TWO)
    idle, old = map(commands.typical, sites)
    yield Row("A build with nothing to do, ten-year archive", "2 s", f"{old.wall:.2f} s", old.wall <= 2)
    yield _within("The same against a one-year archive", 1.3, old.wall, idle.wall)
    shown = median(commands.run("--help", "--help").wall for _ in range(5))
    yield Row("`--help`", "0.5 s", f"{shown:.2f} s", shown <= 0.5)


def _within(what: str, factor: float, ours: float, other: float) -> Row:
    measured = f"{ours / other:.2f}x ({ours:.3g} s against {other:.3g} s)"
    return Row(what, f"Under {factor}x", measured, ours < factor * other)


def _hashes(site: Path) -> list[str]:
    return [entry["sha256"] for entry in json.loads((site / "packs/index.json").read_text())["packs"]]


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
