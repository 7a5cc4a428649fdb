"""The site that the browser tests play on, made by the real build."""

import json
import subprocess
import sys
from pathlib import Path

# The window crosses a month's end and holds two clock changes: 28 March in Europe, 4 April in the south.
FIRST_DAY = "2027-03-27"
TODAY = "2027-04-02"
LAST_DAY = "2027-04-05"
GAMES = ("numberlink", "polypivot")
LEVELS = ("easy", "medium", "hard", "expert")
SIZES = {"numberlink": ("5x5", "6x6", "7x7", "8x8"), "polypivot": ("10x8", "12x10", "14x12", "16x14")}
CONFIG = {"seed": "browser tests", "calendar": {"start": FIRST_DAY, "days_ahead": 3}, "practice": 2}


def build(folder: Path, **changes: object) -> Path:
    config = folder.with_suffix(".yaml")
    config.write_text(json.dumps(CONFIG | changes), encoding="utf-8")
    arguments = ["build", "--config", str(config), "--out", str(folder), "--today", TODAY]
    done = subprocess.run([sys.executable, "-m", "pipeline", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


def read_puzzles(pack: Path) -> list[dict]:
    return json.loads(pack.read_text(encoding="utf-8"))["puzzles"]
