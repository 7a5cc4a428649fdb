import json

import pytest

from pipeline.games.numberlink.solvers import own_engine
from pipeline.games.proof import refuted
from tests.games.numberlink.boards import all_solutions, claimed, drawn
from tests.support import TODAY, edit_pack, read_json

NUMBERLINK, POLYPIVOT = f"packs/numberlink/{TODAY}.json", f"packs/polypivot/{TODAY}.json"


@pytest.fixture
def verify(cli, dist):
    return lambda *options: cli("verify", "--jobs", 1, *options)


def test_a_sound_site_passes(verify):
    assert verify("--deep")[:2] == (
        0,
        "Checked 56 puzzles in 18 packs with both solvers: 0 faults, 0 warnings.\n",
    )


def test_a_flipped_byte(verify, dist):
    (dist / NUMBERLINK).write_bytes((dist / NUMBERLINK).read_bytes().replace(b'"seed"', b'"seee"', 1))
    result = verify()
    assert (result.code, f"fault: {NUMBERLINK}: does not have the hash" in result.out) == (1, True)


def test_a_missing_pack(verify, dist):
    (dist / POLYPIVOT).unlink()
    result = verify()
    assert (result.code, f"fault: {POLYPIVOT}: is listed in the index, but missing" in result.out) == (
        1,
        True,
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "edit", "cause"),
    [
        (NUMBERLINK, lambda pack: pack["puzzles"][0]["solution"][0].pop(1), "jumps"),
        (POLYPIVOT, lambda pack: pack["puzzles"][0]["solution"].pop(), "does not tile"),
        (NUMBERLINK, lambda pack: pack["puzzles"][0].update(fingerprint="0" * 12), "fingerprint"),
        (NUMBERLINK, lambda pack: pack["puzzles"][0].update(id="numberlink-2000-01-01-6x6-easy"), "the id"),
        (NUMBERLINK, lambda pack: pack["puzzles"][0].update(width="6"), "puzzles.0.width"),
        (NUMBERLINK, lambda pack: pack["puzzles"].pop(), "has no 6x6 expert puzzle"),
        (NUMBERLINK, lambda pack: pack["puzzles"].append(pack["puzzles"][0]), "appears 2 times"),
        (NUMBERLINK, lambda pack: pack.update(licence="CC0"), "the index has the wrong licence"),
        (NUMBERLINK, lambda pack: pack.update(format=3), "needs a newer version"),
    ],
)
def test_a_wrong_pack_with_a_corrected_hash(verify, dist, path, edit, cause):
    edit_pack(dist, path, edit)
    result = verify()
    assert (result.code, cause in result.out) == (1, True)


@pytest.mark.slow
def test_only_a_deep_check_catches_an_ambiguous_board(verify, dist):
    board = drawn("A....A ...... B....B C....C D....D E....E")
    ambiguous = claimed(board, all_solutions(board, "cover")[0]).model_dump(mode="json")
    edit_pack(
        dist, NUMBERLINK, lambda pack: pack["puzzles"][0].update(ambiguous, id=pack["puzzles"][0]["id"])
    )
    assert verify().code == 0
    result = verify("--deep")
    assert result.code == 1
    assert "the search found a second solution" in result.out
    assert "CP-SAT found a second solution" in result.out


def test_a_deep_check_measures_again(verify, dist):
    edit_pack(dist, NUMBERLINK, lambda pack: pack["puzzles"][0]["metrics"].update(branches=999))
    result = verify("--deep")
    assert (result.code, "other metrics" in result.out) == (1, True)


def test_solvers_that_disagree_exit_with_3(verify, monkeypatch):
    monkeypatch.setattr(own_engine, "prove", lambda _: refuted("the search found a second solution"))
    assert verify("--deep").code == 3


def test_repeats_gaps_and_unlisted_packs_are_warnings(verify, dist):
    earlier = read_json(dist / "packs/numberlink/2029-03-30.json")["puzzles"][0]
    edit_pack(dist, NUMBERLINK, lambda pack: pack["puzzles"][0].update(earlier, id=pack["puzzles"][0]["id"]))
    index = read_json(dist / "packs/index.json")
    index["packs"] = [entry for entry in index["packs"] if entry["path"] != POLYPIVOT]
    (dist / "packs/index.json").write_text(json.dumps(index))
    result = verify()
    assert result.code == 0
    assert result.out.splitlines()[:3] == [
        f"warning: polypivot: a gap, with no pack for {TODAY}",
        f"warning: numberlink-{TODAY}-6x6-easy: repeats the board of numberlink-2029-03-30-6x6-easy",
        f"warning: {POLYPIVOT}: not yet listed; the next build lists it if it is intact",
    ]


def test_a_single_pack_however_it_was_saved(cli, small_site, tmp_path):
    pack = read_json(small_site / POLYPIVOT) | {"added_later": True}
    (tmp_path / "pack.json").write_text(json.dumps(pack, indent=2), encoding="utf-16", newline="\r\n")
    assert cli("verify", "pack.json", "--deep").code == 0
    (tmp_path / "pack.json").write_text(json.dumps(pack)[:-9])
    assert cli("verify", "pack.json").code == 1


@pytest.mark.parametrize("target", [".", "nowhere"])
def test_something_that_is_not_a_site(cli, target):
    assert cli("verify", target).code == 2
