"""The site that the browser tests play on, made by the real build."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from tests.large_boards import numberlink_pack

# The window crosses a month's end and holds two clock changes: 28 March in Europe, 4 April in the south.
FIRST_DAY = "2027-03-27"
TODAY = "2027-04-02"
LAST_DAY = "2027-04-05"
GAMES = ("numberlink", "polypivot")
LEVELS = ("easy", "medium", "hard", "expert")
SIZES = {"numberlink": ("5x5", "6x6", "7x7", "8x8"), "polypivot": ("10x8", "12x10", "14x12", "16x14")}
EIGHT_SIZES = ("5x5", "6x6", "7x7", "8x8", "9x9", "10x10", "12x12", "15x15")
RECTANGLES = ("15x7", "9x12", "8x15")
CONFIG = {"seed": "browser tests", "calendar": {"start": FIRST_DAY, "days_ahead": 3}, "practice": 2}


def build(folder: Path, **changes: object) -> Path:
    config = folder.with_suffix(".yaml")
    config.write_text(json.dumps(CONFIG | changes), encoding="utf-8")
    return build_from(config, folder, TODAY)


def build_from(config: Path, folder: Path, today: str) -> Path:
    arguments = ["build", "--config", str(config), "--out", str(folder), "--today", today]
    done = subprocess.run([sys.executable, "-m", "pipeline", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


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
