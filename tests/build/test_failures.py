import json
from itertools import repeat

import pytest

from pipeline.build.orders import Order, make_pack
from pipeline.config import load_config
from pipeline.errors import CheckFailed
from pipeline.games import GAMES, cpsat
from pipeline.games.grid import Size
from pipeline.games.protocol import Slot
from pipeline.generation import distinct_puzzles
from pipeline.generation.recipe import Recipe
from tests.games.numberlink.boards import all_solutions, claimed, drawn
from tests.support import TODAY, read_json, tree

PACK = f"packs/numberlink/{TODAY}.json"
TOMORROW = "packs/numberlink/2029-04-01.json"  # begun somewhere, and in no ZIP yet
ONE_DAY = ("--game", "numberlink", "--from", TODAY, "--to", TODAY)
NO_PRACTICE = {"practice: 2": "practice: 0"}


def published(tmp_path):
    listed = [
        entry for index in tmp_path.glob("dist/packs/index.json") for entry in read_json(index)["packs"]
    ]
    return listed + list(tmp_path.glob("dist/packs/numberlink/*"))


def flip_a_byte(path):
    data = bytearray(path.read_bytes())
    data[200] ^= 1
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ("levels: {6x6: {easy: {min_turns: 99}}}", "too few turns"),
        ("max_nodes: 3, levels: {6x6: {easy: {min_turns: 0, min_detour: 0}}}", "the search ran out of nodes"),
    ],
)
def test_a_spent_budget_names_the_slot_and_publishes_nothing(rebuild, tmp_path, setting, reason):
    result = rebuild(*ONE_DAY, changes={"generator: 2": f"generator: 1, {setting}"})
    assert result.code == 1
    assert "numberlink 6x6 easy: no puzzle among 2,000 candidates" in result.err
    assert f"of them: {reason}." in result.err
    assert published(tmp_path) == []


def test_too_many_practice_puzzles_name_the_key(monkeypatch):
    monkeypatch.setattr("pipeline.build.orders.numbered_seeds", repeat)  # One seed gives one board.
    monkeypatch.setattr(distinct_puzzles, "MAX_REPEATS_IN_A_ROW", 2)
    recipe, slot = Recipe.of(load_config(), "polypivot"), Slot(Size(10, 8), "easy")
    with pytest.raises(CheckFailed, match=r"Found 1 of the 5 .* lower `practice` in the config"):
        make_pack(Order(recipe, None, None, (slot,), 5))


@pytest.mark.slow
def test_a_band_with_too_few_boards_ends(cli, tmp_path, monkeypatch):
    # test_later_nights.py tests a scarce level with the real limit.
    monkeypatch.setattr(distinct_puzzles, "MAX_REPEATS_IN_A_ROW", 10)
    (tmp_path / "few.yaml").write_text(
        "games: {numberlink: {levels: {5x5: {expert: {pairs: 3, branches: [2, 2], min_turns: 0}}}}}"
    )
    result = cli(
        "generate",
        "numberlink",
        "--size",
        "5x5",
        "--difficulty",
        "expert",
        "--count",
        500,
        "--config",
        "few.yaml",
        "--seed",
        1,
    )
    assert (result.code, result.out, "too few different boards" in result.err) == (1, "", True)


def test_a_cp_sat_timeout_publishes_nothing(rebuild, tmp_path, monkeypatch):
    monkeypatch.setattr(cpsat, "MAX_DETERMINISTIC_TIME", 0.0)
    result = rebuild(*ONE_DAY)
    assert (result.code, "CP-SAT did not finish" in result.err) == (1, True)
    assert published(tmp_path) == []


def test_a_broken_solver_stops_the_build_with_3_and_saves_the_board(rebuild, tmp_path, monkeypatch):
    board = drawn("A.. ... ..A")
    monkeypatch.setattr(
        GAMES["numberlink"].generators[2],
        "generate",
        lambda *_: claimed(board, all_solutions(board, "cover")[0]),
    )
    result = rebuild(*ONE_DAY, changes=NO_PRACTICE | {"6x6": "8x8"})
    (saved,) = tmp_path.glob("disagreement-*.json")
    assert (result.code, saved.name in result.err) == (3, True)
    assert read_json(saved)["pairs"] == [[[0, 0], [2, 2]]]
    assert published(tmp_path) == []


@pytest.mark.slow
@pytest.mark.parametrize("damage", [flip_a_byte, lambda path: path.unlink()], ids=["flipped", "missing"])
@pytest.mark.parametrize("path", [PACK, "packs/polypivot/practice-10x8-easy.json"])
def test_a_damaged_pack_is_reported_and_restored(rebuild, dist, small_site, damage, path):
    damage(dist / path)
    result = rebuild()
    assert (result.code, path in result.err) == (0, True)
    assert tree(dist) == tree(small_site)


@pytest.mark.slow
def test_a_pack_is_restored_with_the_sizes_and_licence_that_it_had(rebuild, dist, small_site):
    flip_a_byte(dist / PACK)
    assert rebuild(changes={"[6x6]": "[7x7]"}, extra="licence: CC0").code == 0
    assert (dist / PACK).read_bytes() == (small_site / PACK).read_bytes()


@pytest.mark.slow
def test_a_change_of_recipe_that_does_not_bear_on_a_pack_does_not_stop_its_repair(rebuild, dist, small_site):
    last = "packs/numberlink/2029-04-03.json"
    (dist / last).unlink()
    assert rebuild(changes={"[6x6]": "[6x6], levels: {10x10: {easy: {max_candidates: 9}}}"}).code == 0
    assert (dist / last).read_bytes() == (small_site / last).read_bytes()


@pytest.mark.slow
def test_a_repair_that_runs_out_of_candidates_does_not_stop_new_days(rebuild, dist):
    (dist / "packs/numberlink/2029-04-03.json").unlink()
    changes = {"[6x6]": "[8x8], levels: {6x6: {easy: {min_turns: 99, max_candidates: 9}}}"}
    result = rebuild(today="2029-04-01", changes=changes)
    assert (result.code, "2029-04-03.json is damaged" in result.err) == (1, True)
    assert (dist / "packs/numberlink/2029-04-04.json").exists()


@pytest.mark.slow
def test_damage_is_left_as_it_is_when_the_recipe_has_changed_and_the_zip_is_gone(rebuild, dist):
    (dist / "downloads/files/numberlink/numberlink-2029-03.zip").unlink()
    flip_a_byte(dist / PACK)
    before = (dist / PACK).read_bytes()
    result = rebuild(today="2029-04-01", changes={"seed: tests": "seed: other"})
    assert (result.code, f"{PACK} is damaged" in result.err) == (1, True)
    assert (dist / PACK).read_bytes() == before
    assert (dist / "packs/numberlink/2029-04-04.json").exists()


def test_a_pack_is_not_replaced_by_one_with_another_hash(rebuild, dist):
    index = read_json(dist / "packs/index.json")
    next(entry for entry in index["packs"] if entry["path"] == PACK)["sha256"] = "0" * 64
    (dist / "packs/index.json").write_text(json.dumps(index))
    written = (dist / PACK).stat().st_mtime_ns
    assert rebuild().code == 1
    assert (dist / PACK).stat().st_mtime_ns == written


@pytest.mark.slow
def test_a_lost_index_is_rebuilt_from_the_packs_that_pass(rebuild, dist, small_site):
    (dist / "packs/index.json").write_text("{")
    result = rebuild()
    assert (result.code, "index.json is damaged" in result.err) == (1, True)
    (dist / "packs/index.json").unlink()
    flip_a_byte(dist / TOMORROW)
    before = tree(dist)
    result = rebuild(changes={"seed: tests": "seed: other"})
    assert (result.code, f"{TOMORROW}: locked" in result.err, tree(dist)) == (1, True, before)
    assert "Adopted 17 packs" in rebuild().out
    assert tree(dist) == tree(small_site)


@pytest.mark.slow
def test_an_unlisted_pack_that_fails_its_checks_is_replaced(rebuild, dist):
    stray = dist / "packs/numberlink/2029-04-04.json"
    stray.write_bytes((dist / PACK).read_bytes())
    result = rebuild(today="2029-04-01")
    assert (result.code, "is not used" in result.err, read_json(stray)["date"]) == (0, True, "2029-04-04")
