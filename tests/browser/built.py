"""The sites that the browser tests play on. The real build makes each of them once."""

import json
import os
import shutil
from collections.abc import Callable
from pathlib import Path

import pytest
from filelock import FileLock

from pipeline import games as registry
from tests.large_boards import numberlink_pack
from tests.support import ROOT, run_puzzlepack

# These days cross the end of a month and two clock changes: 28 March in Europe, and 4 April in Chile.
# They are also early in a block of the schedule, where picking seeds is quick.
FIRST_DAY = "2027-03-27"
TODAY = "2027-04-02"
LAST_DAY = "2027-04-05"
GAMES = ("numberlink", "polypivot")
LEVELS = ("easy", "medium", "hard", "expert")
SIZES = {"numberlink": ("5x5", "6x6", "7x7", "8x8"), "polypivot": ("10x8", "12x10", "14x12", "16x14")}
EIGHT_SIZES = ("5x5", "6x6", "7x7", "8x8", "9x9", "10x10", "12x12", "15x15")
RECTANGLES = ("15x7", "9x12", "8x15")
NEWEST_GENERATOR = max(registry.GAMES["numberlink"].generators)
CONFIG = {
    "seed": "browser tests",
    "calendar": {"start": FIRST_DAY, "days_ahead": 3},
    "practice": 2,
    "games": {"numberlink": {"generator": NEWEST_GENERATOR}},
}


def build_once(tmp_path_factory: pytest.TempPathFactory, name: str, make: Callable[[Path], object]) -> Path:
    """A folder that `make` fills once for all of xdist's workers. No test may change it."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with FileLock(base / f"{name}.lock"):
        if not (base / name).exists():
            make(base / f"{name}-building")
            (base / f"{name}-building").rename(base / name)
    return base / name


def main_site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    def build(folder: Path) -> None:
        config = folder.with_suffix(".yaml")
        config.write_text(json.dumps(CONFIG), encoding="utf-8")
        done = run_puzzlepack(
            "build", "--config", config, "--out", folder, "--today", TODAY, "--jobs", 1, cwd=ROOT
        )
        assert done.returncode == 0, done.stderr

    return build_once(tmp_path_factory, "browser-site", build)


def with_large_boards(site: Path, folder: Path) -> Path:
    """A copy whose Numberlink has eight sizes today, and rectangles on the first day."""
    shutil.copytree(site, folder)
    days = {FIRST_DAY: RECTANGLES, TODAY: EIGHT_SIZES}
    for day, sizes in days.items():
        (folder / f"packs/numberlink/{day}.json").write_text(json.dumps(numberlink_pack(day, sizes)))
    calendar = json.loads((folder / "packs/calendar.json").read_text())
    ranges = [{"from": day, "to": day, "sizes": sizes} for day, sizes in days.items()]
    calendar["games"]["numberlink"] |= {"ranges": ranges, "practice": []}
    (folder / "packs/calendar.json").write_text(json.dumps(calendar))
    return folder


def read_puzzles(pack: Path) -> list[dict]:
    return json.loads(pack.read_text(encoding="utf-8"))["puzzles"]
