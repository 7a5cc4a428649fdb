"""A failure here means that seeds give other puzzles than before. That needs a new generator version."""

import hashlib

import pytest

from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Size
from tests.support import drafted, shipped_calibration

GOLDEN = {
    ("numberlink", 1, "5x5"): "7d074a6f1281640b",
    ("numberlink", 1, "6x6"): "389b34bc2b677672",
    ("numberlink", 1, "7x7"): "2614fb1fc92d3a1d",
    ("numberlink", 1, "8x8"): "41ecf0122e7e6678",
    ("numberlink", 1, "9x9"): "cae10f524c674922",
    ("numberlink", 1, "10x10"): "6540bb6e5e97ac30",
    ("polypivot", 1, "10x8"): "fd846bf03cd798b0",
    ("polypivot", 1, "12x10"): "722716ee2ac5102b",
    ("polypivot", 1, "14x12"): "bb4da24c213333f5",
    ("polypivot", 1, "16x14"): "b6a4dee556df3821",
}


@pytest.mark.parametrize(("game", "generator", "size"), GOLDEN)
def test_a_seed_gives_the_puzzle_that_it_always_gave(game, generator, size):
    puzzles = [drafted(game, Size.parse(size), level) for level in LEVELS]
    digest = hashlib.sha256("".join(puzzle.model_dump_json() for puzzle in puzzles).encode()).hexdigest()
    assert (GAMES[game].generator, digest[:16]) == (generator, GOLDEN[game, generator, size])


@pytest.mark.parametrize(
    ("game", "size"), [("numberlink", "5x5"), ("numberlink", "7x7"), ("polypivot", "10x8")]
)
def test_the_shipped_calibration_is_what_calibrate_derives(game, size):
    assert GAMES[game].calibrate(Size.parse(size)) == shipped_calibration(game).levels[Size.parse(size)]
