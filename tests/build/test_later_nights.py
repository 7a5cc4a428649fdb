"""A config that one build accepts must not stop a later night, and nothing that was stored is lost."""

from datetime import datetime
from xml.etree import ElementTree

import pytest

from pipeline.generation import distinct_puzzles
from pipeline.support import dates
from tests.support import TODAY, edit_pack, read_json, tree

NUMBERLINK_ONLY = {"practice: 2": "practice: 0", "sizes: [10x8]": "enabled: false"}
NO_DAY_AHEAD = NUMBERLINK_ONLY | {"ahead: 3": "ahead: 0"}
SECRET_SITE = NO_DAY_AHEAD | {"seed: tests": "seed_env: SITE_SEED", "[6x6]": "[8x8]"}
SECRET = "a seed that nobody would guess"
# This level has a few hundred boards: enough for the first days of a block, but not for all of it.
SCARCE = "[5x5], generator: 1, levels: {5x5: {easy: {pairs: 3, branches: [2, 6], min_turns: 0}}}"
EDITED = "packs/numberlink/2029-04-03.json"
REDRAW = "edits: {numberlink-2029-04-03-8x8-hard: {redraw: 1}}"


@pytest.mark.slow
def test_a_level_that_would_run_out_later_is_refused_on_the_first_day(rebuild, tmp_path):
    changes = NO_DAY_AHEAD | {"2029-03-30": "2029-03-13", "[6x6], generator: 2": SCARCE}
    result = rebuild(today="2029-03-13", changes=changes)
    assert (result.code, "numberlink 5x5 easy: too few different boards" in result.err) == (1, True)
    assert not (tmp_path / "dist/packs").exists()


@pytest.mark.slow
def test_a_redraw_that_cant_be_made_is_refused_by_name_when_it_is_added(rebuild, tmp_path, monkeypatch):
    # This redraw needs up to 12 repeats in a row. A night would accept 30, but a trial must be stricter.
    monkeypatch.setattr(distinct_puzzles, "MAX_REPEATS_IN_A_ROW", 3)
    changes = NO_DAY_AHEAD | {"2029-03-30": "2027-03-10", "[6x6], generator: 2": "[5x5], generator: 1"}
    name = "numberlink-2027-03-12-5x5-expert"
    result = rebuild(today="2027-03-10", changes=changes, extra=f"edits: {{{name}: {{redraw: 1}}}}")
    assert (result.code, f"edits.{name}: this redraw can't be made" in result.err) == (1, True)
    assert not (tmp_path / "dist/packs").exists()


@pytest.mark.slow
@pytest.mark.parametrize("candidates", [1, 3, 6, 12])
def test_a_tight_budget_is_refused_at_once_or_never_stops_a_night(rebuild, candidates):
    level = f"[8x8], generator: 1, levels: {{8x8: {{easy: {{max_candidates: {candidates}}}}}}}"
    changes = NO_DAY_AHEAD | {"[6x6], generator: 2": level}
    first = rebuild(today="2029-03-30", changes=changes)
    assert first.code == rebuild(today="2029-04-20", changes=changes).code
    assert (first.code, "no puzzle among" in first.err) in [(0, False), (1, True)]


@pytest.mark.slow
def test_a_trial_runs_once_for_each_change(rebuild):
    def is_tried(number):
        edits = "".join(f"\n  numberlink-2031-01-0{day}-8x8-easy: {{redraw: {number}}}" for day in (1, 2))
        result = rebuild(changes=NO_DAY_AHEAD | {"[6x6]": "[8x8]"}, extra=f"edits:{edits}")
        assert result.code == 0
        return "Testing new edits" in result.err

    assert [is_tried(1), is_tried(1), is_tried(2)] == [True, False, True]


@pytest.mark.slow
def test_an_edit_of_a_removed_size_gets_a_warning_and_the_nights_go_on(rebuild, tmp_path):
    extra = "edits: {numberlink-2029-04-03-9x9-easy: {redraw: 1}}"
    both, one = (NUMBERLINK_ONLY | {"[6x6]": sizes} for sizes in ("[8x8, 9x9]", "[8x8]"))
    assert rebuild(changes=both, extra=extra).code == 0
    for today, options in (TODAY, ["--refresh-future"]), ("2029-04-01", []), ("2029-04-04", []):
        result = rebuild(*options, today=today, changes=one, extra=extra)
        assert (result.code, "warning: site.yaml:7: edits.numberlink-2029" in result.err) == (0, True)


def test_a_template_that_fails_only_once_there_are_downloads_is_refused_before_launch(rebuild, tmp_path):
    (tmp_path / "theme/pages").mkdir(parents=True)
    (tmp_path / "theme/pages/downloads.html").write_text("{% for m in months %}{{ m.nmae }}{% endfor %}")
    result = rebuild(today="2029-01-01", changes=NUMBERLINK_ONLY, extra="site: {templates: theme}")
    assert (result.code, "downloads.html:1" in result.err) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "changed_puzzles"),
    [({"generator: 1": "generator: 2"}, 1), ({"seed: tests": "seed: other"}, 4)],
    ids=["generator", "seed"],
)
def test_a_day_that_is_edited_after_a_change_of_recipe_can_be_made_again(
    rebuild, tmp_path, change, changed_puzzles
):
    old, pack = NUMBERLINK_ONLY | {"[6x6], generator: 2": "[8x8], generator: 1"}, tmp_path / "dist" / EDITED
    assert rebuild(changes=old).code == 0
    before = read_json(pack)["puzzles"]
    assert rebuild(changes=old | change, extra=REDRAW).code == 0
    assert sum(puzzle not in before for puzzle in read_json(pack)["puzzles"]) == changed_puzzles
    edited = pack.read_bytes()
    pack.unlink()
    assert (rebuild(changes=old | change, extra=REDRAW).code, pack.read_bytes()) == (0, edited)


@pytest.mark.slow
@pytest.mark.parametrize("change", [{"seed: tests": "seed: other"}, {"practice: 2": "practice: 1"}], ids=str)
def test_practice_puzzles_that_a_build_replaces_stay_on_the_site(rebuild, cli, dist, change):
    def puzzles(pattern):
        return [each for path in dist.glob(f"packs/*/{pattern}") for each in read_json(path)["puzzles"]]

    seen = puzzles("practice-*")
    for changes in change, {}, {"practice: 2": "practice: 0"}:
        assert rebuild(changes=changes).code == 0
        seen += puzzles("practice-*")
        assert all(puzzle in puzzles("practice-*") + puzzles("retired-*") for puzzle in seen)
        assert cli("verify", "--jobs", 1).out.endswith("0 faults, 0 warnings.\n")
    assert len(puzzles("retired-*")) == len({puzzle["id"] for puzzle in seen})
    assert cli("verify", "dist/packs/polypivot/retired-10x8-easy.json").code == 0


def test_a_practice_board_is_retired_even_if_the_new_pack_has_it_mirrored(rebuild, dist):
    def mirror(pack):
        puzzle = pack["puzzles"][0]
        for key in "pairs", "solution":
            puzzle[key] = [[[5 - x, y] for x, y in cells] for cells in puzzle[key]]

    edit_pack(dist, "packs/numberlink/practice-6x6-easy.json", mirror)
    mirrored = read_json(dist / "packs/numberlink/practice-6x6-easy.json")["puzzles"][0]
    assert rebuild("--game", "numberlink", extra="licence: CC0").code == 0
    assert [read_json(path)["puzzles"] for path in dist.glob("packs/*/retired-*")] == [[mirrored]]


@pytest.mark.slow
@pytest.mark.parametrize("lost", [["calendar.json"], ["calendar.json", "index.json"]], ids=str)
def test_a_wrong_secret_is_refused_without_the_calendar(rebuild, tmp_path, monkeypatch, lost):
    monkeypatch.setenv("SITE_SEED", SECRET)
    assert rebuild(today="2029-03-30", changes=SECRET_SITE).code == 0
    for name in lost:
        (tmp_path / "dist/packs" / name).unlink()
    before = tree(tmp_path / "dist")
    monkeypatch.setenv("SITE_SEED", SECRET[:-1])
    result = rebuild(changes=SECRET_SITE)
    assert (result.code, "SITE_SEED is not the seed" in result.err) == (2, True)
    assert tree(tmp_path / "dist") == before
    monkeypatch.setenv("SITE_SEED", SECRET)
    assert rebuild(changes=SECRET_SITE).code == 0


@pytest.mark.slow
@pytest.mark.parametrize(("ahead", "last"), [(0, "2029-04-02"), (7, "2029-04-07")])
def test_verify_and_status_warn_that_a_secret_future_is_public(rebuild, cli, monkeypatch, ahead, last):
    def warnings():
        results = cli("verify", "--jobs", 1), cli("status")
        assert [result.code for result in results] == [0, 0]
        return ["warning: the future is public" in result.out + result.err for result in results]

    monkeypatch.setenv("SITE_SEED", SECRET)
    monkeypatch.setattr(dates, "now", lambda: datetime.fromisoformat("2029-03-30T12:00Z"))
    changes = SECRET_SITE | {"ahead: 3": f"ahead: {ahead}"}
    assert (rebuild(today="2029-03-30", changes=changes).code, warnings()) == (0, [False, False])
    assert (rebuild("--to", last, today="2029-03-30", changes=changes).code, warnings()) == (0, [True, True])
    assert rebuild("--refresh-future", today="2029-03-30", changes=changes).code == 0
    assert "--refresh-future" not in cli("verify", "--jobs", 1).out


def test_status_notices_a_stale_latest(cli, dist):
    assert "warning" not in cli("status", "--today", TODAY).err
    assert (
        f"latest/polypivot.json is stale: its date is {TODAY}" in cli("status", "--today", "2029-04-01").err
    )
    (dist / "latest/polypivot.json").unlink()
    assert "latest/polypivot.json is missing" in cli("status", "--today", TODAY).err


@pytest.mark.parametrize(
    ("zone", "midnight"),
    [("Asia/Tokyo", "2029-03-30T15:00:00Z"), ("America/New_York", "2029-03-31T04:00:00Z")],
)
def test_feed_entries_have_the_sites_own_midnight(rebuild, dist, zone, midnight):
    changes = {"ahead: 3": f"ahead: 3, timezone: {zone}"}
    assert rebuild(changes=changes, extra="site: {base_url: 'https://example.org/'}").code == 0
    times = [each.text for each in ElementTree.parse(dist / "feed.xml").iterfind(".//{*}updated")]
    assert times[:2] == [midnight, midnight]
