import hashlib
import json
import os
import subprocess
import sys
import time
from collections import Counter
from functools import cache
from pathlib import Path

from pipeline.config.games import generator_defaults
from pipeline.games import GAMES
from pipeline.games.protocol import Slot

ROOT = Path(__file__).parent.parent
PUZZLEPACK = [sys.executable, "-m", "pipeline"]

# Five days, from 30 March to 3 April, early in a block of the schedule so that picking seeds is quick.
TODAY = "2029-03-31"
SMALL_CONFIG = """\
seed: tests
practice: 2
calendar: {start: 2029-03-30, days_ahead: 3}
games:
  numberlink: {sizes: [6x6], generator: 2}
  polypivot: {sizes: [10x8]}
"""


def run_puzzlepack(*arguments, cwd, env=None, **options):
    command = [*PUZZLEPACK, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, env=os.environ | (env or {}), capture_output=True, text=True, **options
    )


def tree(root, pattern="**/*"):
    """Every file's hash, by path."""
    files = (path for path in root.glob(pattern) if path.is_file())
    return {
        path.relative_to(root).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in files
    }


def write_times(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.stat().st_mtime_ns for path in files}


def read_json(path):
    return json.loads(path.read_text())


def edit_pack(dist, path, edit):
    """Changes a pack, and corrects the index to match."""
    pack = read_json(dist / path)
    edit(pack)
    data = json.dumps(pack).encode()
    (dist / path).write_bytes(data)
    index = read_json(dist / "packs/index.json")
    entry = next(entry for entry in index["packs"] if entry["path"] == path)
    entry.update(bytes=len(data), sha256=hashlib.sha256(data).hexdigest())
    (dist / "packs/index.json").write_text(json.dumps(index))


def fixtures(game):
    return read_json(ROOT / f"tests/fixtures/{game}.json")


def shipped_calibration(game, generator=1):
    return generator_defaults(game, generator).calibration


@cache
def drafted(game, size, level, seed="0", generator=1):
    calibration = shipped_calibration(game, generator)
    return GAMES[game].generators[generator].generate(Slot(size, level), seed, calibration, Counter())


def compile_kernels():
    """Fills the cache of compiled kernels, so that several test processes don't compile the same ones."""
    for name, game in GAMES.items():
        for version, generator in game.generators.items():
            drafted(name, next(iter(shipped_calibration(name, version).levels)), "easy", generator=version)
            generator.load_provers()


def wait_until(condition, seconds=120):
    """The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result
