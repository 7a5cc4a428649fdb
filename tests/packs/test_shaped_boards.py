"""`generate --sketch`, and packs whose boards have blocked cells."""

import json

import pytest

from pipeline import api
from pipeline.errors import CheckFailed
from pipeline.games import GAMES
from pipeline.games.numberlink.reading.sources import read_one

SKETCH = "#.....\n.AAA..\n...A..\n......\n....*.\n.....#\n"
DRAWN = "#AAAA\nBBBBB\nCCCCC\nDDDDD\nEEEE#\n"


@pytest.fixture(autouse=True)
def sketches(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sketch.txt").write_text(SKETCH)
    (tmp_path / "drawn.txt").write_text(DRAWN)


@pytest.mark.slow
def test_a_sketch_gives_different_boards_that_keep_its_marks(cli):
    options = "generate", "numberlink", "--sketch", "sketch.txt", "--seed", "x"
    assert cli(*options, "--count", 3, "--out", "three.json").code == 0
    pack = api.read_pack("three.json")
    assert (pack.format, len({puzzle.fingerprint for puzzle in pack.puzzles})) == (2, 3)
    for puzzle in pack.puzzles:
        assert (puzzle.blocked, puzzle.proof.checked_by) == (((0, 0), (5, 5)), ("rules", "search", "cp-sat"))
        assert ((1, 1), (2, 1), (3, 1), (3, 2)) in puzzle.solution
        assert any((4, 4) in pair for pair in puzzle.pairs)
    assert cli("verify", "three.json", "--deep").code == 0
    assert read_one(cli(*options, "--format", "text").out, "text").board == pack.puzzles[0].board
    (other,) = api.generate("numberlink", sketch="sketch.txt", seed="x", exclude="three.json").puzzles
    assert other.fingerprint not in {puzzle.fingerprint for puzzle in pack.puzzles}


def test_a_seed_that_fails_is_skipped_only_after_another_has_worked(monkeypatch):
    def unlucky(slot, seed, rejected, nearest):
        if seed.endswith("/1"):
            raise CheckFailed("no board")
        return finish(slot, seed, rejected, nearest=nearest)

    finish = GAMES["numberlink"].sketches.finish
    monkeypatch.setattr(GAMES["numberlink"].sketches, "finish", unlucky)
    pack = api.generate("numberlink", sketch="sketch.txt", seed="x", count=2)
    assert [puzzle.seed for puzzle in pack.puzzles] == ["x", "x/2"]
    with pytest.raises(CheckFailed, match=r"sketch\.txt: no board"):
        api.generate("numberlink", sketch="sketch.txt", seed="x/1", count=2)


@pytest.mark.parametrize(
    ("options", "code", "message"),
    [
        ("numberlink --sketch drawn.txt --count 2", 1, "drawn.txt: too few different boards. Found 1 of"),
        ("numberlink --sketch drawn.txt --difficulty expert", 1, "easy"),
        ("numberlink --sketch drawn.txt --size 6x6", 2, "is 5x5, not 6x6"),
        ("numberlink --sketch drawn.txt --generator 2", 2, "only generator 3 finishes sketches"),
        ("numberlink --sketch drawn.txt --out drawn.txt", 2, "drawn.txt"),
        ("numberlink --sketch absent.txt", 2, "absent.txt: No such file"),
        ("polypivot --sketch drawn.txt", 2, "polypivot can't finish sketches"),
        ("numberlink --difficulty easy", 2, "--size 5x5, or a sketch with --sketch"),
        ("numberlink --size 5x5", 2, "give a difficulty"),
    ],
)
def test_a_request_that_cant_be_met(cli, options, code, message):
    result = cli("generate", *options.split())
    assert (result.code, result.out, message in result.err) == (code, "", True), result.err


@pytest.mark.parametrize(
    ("version", "blocked", "fault"),
    [
        (1, [[0, 0], [4, 4]], "it needs pack format 2"),
        (2, [[0, 0], [9, 9]], "a blocked cell is outside the board"),
        (2, [[0, 0], [4, 4], [4, 4]], "a blocked cell is listed twice"),
        (2, [[0, 0], [2, 2]], "a path enters a blocked cell"),
        (2, [[0, 0]], "a cell is left empty"),
    ],
)
def test_wrong_blocked_cells_are_faults(cli, tmp_path, version, blocked, fault):
    pack = api.generate("numberlink", sketch="drawn.txt").model_dump(mode="json")
    pack["puzzles"][0]["blocked"] = blocked
    (tmp_path / "pack.json").write_text(json.dumps(pack | {"format": version}))
    result = cli("verify", "pack.json")
    assert (result.code, fault in result.out) == (1, True)
