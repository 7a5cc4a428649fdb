"""If a test here fails, a seed gives another puzzle than before. Such a change needs a new generator."""

import hashlib

import pytest

from pipeline.config.games import generator_defaults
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
    ("numberlink", 2, "5x5"): "b5b2298f8fe1fa22",
    ("numberlink", 2, "6x6"): "8a7b940a519b0628",
    ("numberlink", 2, "7x7"): "753c68b7eadb79e6",
    ("numberlink", 2, "8x8"): "eee951462ee2f236",
    ("numberlink", 2, "9x9"): "5ccc0086264fa467",
    ("numberlink", 2, "10x10"): "663cc8351646ff08",
    ("numberlink", 2, "11x11"): "68cff39e63183a20",
    ("numberlink", 2, "12x12"): "c94912f3e6704339",
    ("numberlink", 2, "13x13"): "83475d78cfa2028a",
    ("numberlink", 2, "14x14"): "d6b4c0530bdce3bc",
    ("numberlink", 2, "15x15"): "286e9c8eefea15ac",
    ("numberlink", 3, "5x5"): "33acafe2a801698b",
    ("numberlink", 3, "6x6"): "5a090982f4b9ec79",
    ("numberlink", 3, "7x7"): "0da62e49a56d8ab2",
    ("numberlink", 3, "8x8"): "e5268f034a13a05f",
    ("numberlink", 3, "9x9"): "f6148e899defe9b7",
    ("numberlink", 3, "10x10"): "5d74b1d9e57b0b7d",
    ("numberlink", 3, "11x11"): "b96d0b0d4e931106",
    ("numberlink", 3, "12x12"): "127b93b8aa59789a",
    ("numberlink", 3, "13x13"): "9d6321a3cdc61fc4",
    ("numberlink", 3, "14x14"): "4c7c393f6125e313",
    ("numberlink", 3, "15x15"): "c3e8f42bd3854060",
    ("numberlink", 3, "16x16"): "3e221c7e450ab3a4",
    ("numberlink", 3, "17x17"): "aeec15e36a6a85b1",
    ("numberlink", 3, "18x18"): "22664fb94587a1e8",
    ("numberlink", 3, "19x19"): "2a5ffde965f05f51",
    ("numberlink", 3, "20x20"): "417820c1ed63bd91",
    ("numberlink", 3, "6x5"): "43128fa4f6b35c49",
    ("numberlink", 3, "5x7"): "ad30e73931efb960",
    ("numberlink", 3, "9x7"): "82323edb01c79bfc",
    ("numberlink", 3, "13x5"): "51fe92b1a61f339b",
    ("numberlink", 3, "5x20"): "0915aa757b34c6e7",
    ("numberlink", 3, "16x11"): "df874137be20c95e",
    ("polypivot", 1, "10x8"): "fd846bf03cd798b0",
    ("polypivot", 1, "12x10"): "722716ee2ac5102b",
    ("polypivot", 1, "14x12"): "bb4da24c213333f5",
    ("polypivot", 1, "16x14"): "b6a4dee556df3821",
}


def case(game, generator, size):
    is_default = Size.parse(size) in generator_defaults(game, generator).sizes
    return pytest.param(game, generator, size, marks=[] if is_default else [pytest.mark.slow])


@pytest.mark.parametrize(("game", "generator", "size"), [case(*key) for key in GOLDEN])
def test_a_seed_gives_the_puzzle_that_it_always_gave(game, generator, size):
    puzzles = [drafted(game, Size.parse(size), level, "0", generator) for level in LEVELS]
    digest = hashlib.sha256("".join(puzzle.model_dump_json() for puzzle in puzzles).encode()).hexdigest()
    assert digest[:16] == GOLDEN[game, generator, size]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "generator", "size"),
    [
        ("numberlink", 1, Size(5, 5)),
        ("numberlink", 1, Size(7, 7)),
        ("numberlink", 2, Size(7, 7)),
        ("numberlink", 2, Size(9, 9)),
        ("numberlink", 3, Size(7, 7)),
        ("numberlink", 3, Size(10, 10)),
        ("polypivot", 1, Size(10, 8)),
    ],
    ids=str,
)
def test_the_shipped_calibration_is_what_calibrate_derives(game, generator, size):
    assert (
        GAMES[game].generators[generator].calibrate(size) == shipped_calibration(game, generator).levels[size]
    )
