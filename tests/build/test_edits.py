"""Redraws and an editor's own boards, from the config to the packs."""

import os
from datetime import date
from pathlib import Path

import pytest

from pipeline import api
from pipeline.build.plan import Request, make_plan
from pipeline.build.records import Cutoffs
from pipeline.config import load_config
from pipeline.errors import BadInput, CheckFailed
from pipeline.games.grid import Size
from pipeline.games.numberlink.grading import Grade
from pipeline.games.protocol import Slot
from pipeline.generation import distinct_puzzles, puzzles, schedule
from pipeline.generation.recipe import Recipe
from pipeline.packs.archive import Archive
from pipeline.packs.format import new_pack
from pipeline.packs.verify import pack_faults
from pipeline.support.tally import Tally
from tests.support import TODAY, drafted, read_json, tree

REDRAWN, TURNED = "numberlink-2029-04-02-6x6-easy", "polypivot-2029-04-02-10x8-hard"
DRAWN = "numberlink-2029-04-03-6x6-hard"
EDITS = {REDRAWN: "redraw: 2", TURNED: "redraw: 1", DRAWN: "board: rows.txt"}
ROWS = "".join(f"{label}....{label}\n" for label in "ABCDEF")
COLUMNS = "ABCDEF\n" + "......\n" * 4 + "ABCDEF\n"
AMBIGUOUS = "A.....\n" + "......\n" * 4 + "A.....\n"
# One solution fills it, and the first pair can take a short cut.
NOT_STRICT = "A.G..G\nA.B..B\n" + ROWS[14:]


def section(edits):
    return "edits:\n" + "".join(f"  {name}: {{{edit}}}\n" for name, edit in edits.items())


def dailies(site):
    return {each["id"]: each for path in site.glob("packs/*/2*") for each in read_json(path)["puzzles"]}


def changed(site, other):
    before = dailies(other)
    return {name for name, puzzle in dailies(site).items() if name in before and puzzle != before[name]}


@pytest.fixture(autouse=True)
def boards(tmp_path):
    for name, text in {"rows": ROWS, "columns": COLUMNS, "ambiguous": AMBIGUOUS}.items():
        (tmp_path / f"{name}.txt").write_text(text)


@pytest.fixture
def load(tmp_path):
    def from_text(text):
        (tmp_path / "site.yaml").write_text(text)
        return load_config(tmp_path / "site.yaml")

    return from_text


@pytest.mark.slow
def test_edits_change_their_own_puzzles_and_survive_every_way_of_making_a_pack(
    rebuild, cli, dist, small_site, tmp_path
):
    result = rebuild(extra=section(EDITS))
    assert (result.code, "Made 3 puzzles in 3 packs" in result.out) == (0, True), result.err
    assert "it grades as easy, and is published as hard" in result.err
    assert changed(dist, small_site) == set(EDITS)
    assert len(tree(dist, "packs/*/*").items() - tree(small_site, "packs/*/*").items()) == 3
    redrawn, turned, drawn = map(dailies(dist).get, EDITS)
    assert (redrawn["redraw"], turned["redraw"], drawn["drawn_by"]) == (2, 1, "editor")
    assert drawn["pairs"] == [[[0, y], [5, y]] for y in range(6)]
    assert drawn["proof"] == {"claim": "unique-strict", "checked_by": ["rules", "search", "cp-sat"]}
    for name in REDRAWN, TURNED:
        game, *_, size, level = name.split("-")
        (again,) = api.generate(game, size, level, seed=dailies(dist)[name]["seed"]).puzzles
        assert (
            again.fingerprint
            == dailies(dist)[name]["fingerprint"]
            != dailies(small_site)[name]["fingerprint"]
        )
    with pytest.raises(BadInput, match="an editor drew"):
        api.generate("numberlink", "6x6", "hard", seed=drawn["seed"])
    assert "nothing to do" in rebuild(extra=section(EDITS)).out

    later = {"today": "2029-04-02", "extra": section(EDITS), "changes": {"ahead: 3": "ahead: 1"}}
    assert (rebuild(**later).code, rebuild("--out", "fresh", **later).code) == (0, 0)
    whole = tree(dist)
    assert tree(tmp_path / "fresh") == whole
    assert cli("verify", "--deep", "--jobs", 1).out.endswith("0 faults, 0 warnings.\n")

    april = ["packs/*/2029-04-0[23].json", "downloads/files/*/*-04.zip", "latest/*"]
    for lost in april, [*april, "packs/index.json"]:
        for path in [path for pattern in lost for path in dist.glob(pattern)]:
            path.unlink()
        assert (rebuild(**later).code, tree(dist)) == (0, whole)

    for name, edit, advice in [
        (REDRAWN, "redraw: 1", "The published puzzle uses {redraw: 2}"),
        (DRAWN, "board: columns.txt", "The published puzzle uses another board"),
        (f"numberlink-{TODAY}-6x6-easy", "redraw: 1", "Remove this edit"),
    ]:
        result = rebuild("--refresh-future", **later | {"extra": section(EDITS | {name: edit})})
        assert (result.code, tree(dist)) == (0, whole)
        assert f"edits.{name}: this edit is ignored" in result.err
        assert advice in result.err
    (tmp_path / "rows.txt").write_text(ROWS.lower().replace("\n", "\r\n"), "utf-16")
    assert "nothing to do" in rebuild(**later).out
    result = rebuild(**later | {"extra": ""})
    assert (result.code, "no longer has the edit of" in result.err, tree(dist)) == (0, True, whole)


@pytest.mark.slow
def test_an_edit_is_changed_and_taken_back(rebuild, dist, small_site):
    seen = set()
    for edit in "redraw: 1", "board: rows.txt", "board: columns.txt":
        assert rebuild(extra=section({REDRAWN: edit})).code == 0
        assert changed(dist, small_site) == {REDRAWN}
        seen.add(str(dailies(dist)[REDRAWN]["pairs"]))
    assert (len(seen), rebuild().code, tree(dist)) == (3, 0, tree(small_site))
    assert rebuild(extra=section({TURNED: "redraw: 1"}) + "licence: CC0").code == 0
    assert changed(dist, small_site) == {TURNED}


@pytest.mark.slow
def test_a_night_takes_up_the_stream_across_an_edited_day(rebuild, tmp_path, monkeypatch):
    def build(first, last, out, extra):
        options = "--game", "numberlink", "--from", first, "--to", last, "--out", out
        seeds.clear()
        assert (
            rebuild(*options, today="2029-03-01", changes={"practice: 2": "practice: 0"}, extra=extra).code
            == 0
        )
        return len(seeds)

    seeds, draft = [], puzzles.draft
    monkeypatch.setattr(distinct_puzzles, "draft", lambda *given: seeds.append(given[2]) or draft(*given))
    edits = section({f"numberlink-2029-03-15-6x6-{level}": "board: rows.txt" for level in ("easy", "hard")})
    build("2029-03-13", "2029-03-19", "old", edits)
    last = "2029-03-20"
    assert 2 * build(last, last, "old", edits) < build(last, last, "new", "")
    assert tree(tmp_path / "new", "packs/*/2*").items() <= tree(tmp_path / "old").items()


def test_an_ambiguous_board_is_refused_at_once_however_far_off_its_day(rebuild, dist, small_site):
    result = rebuild(
        today="2029-04-01", extra=section({"numberlink-2030-02-14-6x6-easy": "board: ambiguous.txt"})
    )
    assert (result.code, tree(dist)) == (2, tree(small_site))
    assert (
        "site.yaml:8: edits.numberlink-2030-02-14-6x6-easy: ambiguous.txt: the board has more" in result.err
    )
    pictures, _, advice = result.err.partition("error: To let the generator finish")
    assert "turn the file into a sketch" in advice
    first, second = (part.partition("\n")[2] for part in pictures.split("error: Solution ")[1:])
    assert first != second
    assert first.count("\n") == second.count("\n") == 11


@pytest.mark.slow
def test_a_whole_block_of_redraws_repeats_nothing():
    recipe, slot = Recipe.of(load_config(Path(os.devnull)), "numberlink", 2), Slot(Size(5, 5), "easy")
    days = schedule.days_of_block(4000)
    seeds = schedule.pick_seeds(schedule.Block(recipe, slot, 4000, 2 * len(days)))
    marks = [puzzles.draft(recipe, slot, seed, Tally()).fingerprint for seed in seeds]
    assert {int(mark, 16) % 3 for mark in marks} == {4000 % 3}, "the blocks within a year use other classes"
    for number in 1, 2, 99:
        boards = {marks[schedule.position_of(day, redraw)[1]] for day in days for redraw in (None, number)}
        assert len(boards) == 2 * len(days)
    assert len({schedule.position_of(days[0], number) for number in range(1, 100)}) == 99


def test_two_redraws_that_would_share_a_board_are_refused(load):
    def plan(size, number):
        edits = {f"numberlink-2029-03-20-{size}-easy": f"redraw: {number}"}
        config = load(section(edits | {f"numberlink-2029-06-04-{size}-easy": "redraw: 1"}))
        return make_plan(
            config,
            Request(Path(), date(2029, 3, 1)),
            Archive(Path(), {}),
            Cutoffs.on(date(2029, 3, 1)),
        )

    with pytest.raises(
        BadInput, match=r"repeat the redrawn board of 2029-06-04; use \{redraw: 3\}, and leave"
    ):
        plan("5x5", 2)
    assert len(plan("5x5", 3).trials["numberlink"]) == len(plan("8x8", 2).trials["numberlink"]) == 2
    assert "9x9 is not among this game's sizes" in plan("9x9", 1).warnings[0]


def drawn_from(load, tmp_path, text, size, generator):
    (tmp_path / "board.txt").write_text(text)
    games = f"games: {{numberlink: {{generator: {generator}}}}}\n"
    config = load(games + section({f"numberlink-2029-04-03-{size}-hard": "board: board.txt"}))
    return puzzles.make_edited_puzzle(Recipe.of(config, "numberlink"), config.edits[0], Tally())


@pytest.mark.slow
@pytest.mark.parametrize(("side", "generator"), [(7, 1), (5, 2), (7, 2), (9, 2)])
def test_a_board_is_graded_as_if_the_generator_had_made_it(load, tmp_path, side, generator):
    made = drafted("numberlink", Size(side, side), "hard", generator=generator)
    text = new_pack("numberlink", None, "", None, [made]).model_dump_json()
    puzzle, notes = drawn_from(load, tmp_path, text, made.size, generator)
    assert (puzzle.solution, puzzle.metrics, puzzle.technique) == (
        made.solution,
        made.metrics,
        made.technique,
    )
    assert notes == []
    forged = puzzle.model_copy(update={"metrics": puzzle.metrics.model_copy(update={"nodes": 1})})
    faults = [
        pack_faults(new_pack("numberlink", None, "", None, [each]), deep=True) for each in (puzzle, forged)
    ]
    assert list(map(len, faults)) == [0, 1]


@pytest.mark.parametrize(("other", "pairs", "blocked"), [("A", 6, 2), ("@", 7, 0)])
def test_two_hashes_are_blocked_cells_unless_other_symbols_are_pairs(load, tmp_path, other, pairs, blocked):
    (tmp_path / "board.txt").write_text(f"{other}..{other}##\n{ROWS[7:]}")
    board = load(section({DRAWN: "board: board.txt"})).edits[0].board.content.board
    assert (len(board.pairs), len(board.blocked)) == (pairs, blocked)


@pytest.mark.parametrize("rows", ["#....#\n" + "......\n" * 5, "*....*\n" * 6, "AAA...\n" + "......\n" * 5])
def test_a_sketch_that_is_named_as_a_board_is_told_its_key(load, tmp_path, rows):
    (tmp_path / "board.txt").write_text(rows)
    with pytest.raises(BadInput, match=r"board\.txt is a sketch, .* the key `sketch`"):
        load(section({DRAWN: "board: board.txt"}))


def test_a_board_claims_no_more_than_was_proved(load, tmp_path):
    puzzle, notes = drawn_from(load, tmp_path, NOT_STRICT, "6x6", 2)
    assert (puzzle.proof.claim, "cells left empty" in notes[0]) == ("unique-cover", True)
    assert pack_faults(new_pack("numberlink", None, "", None, [puzzle]), deep=True) == []
    with pytest.raises(BadInput, match="the board has no solution that fills it"):
        drawn_from(load, tmp_path, "A.....\n" + "......\n" * 4 + ".....A\n", "6x6", 2)


def test_a_board_that_is_not_graded_or_not_proved_is_not_published(load, tmp_path, monkeypatch):
    stuck = Grade("stuck", "what-if", 0, 0, 0)
    monkeypatch.setattr("pipeline.games.numberlink.generators.grade", lambda *_: stuck)
    with pytest.raises(CheckFailed, match="can't be graded"):
        drawn_from(load, tmp_path, ROWS, "6x6", 2)
    monkeypatch.setattr("pipeline.games.numberlink.solvers.own_engine.solutions", lambda *_: None)
    with pytest.raises(CheckFailed, match="not proved"):
        drawn_from(load, tmp_path, ROWS, "6x6", 2)


@pytest.mark.parametrize(
    ("name", "edit", "cause"),
    [
        ("numberlink-6x6-easy-0123456789ab", "{redraw: 1}", "not the id of a daily puzzle"),
        ("numberlnk-2029-04-02-6x6-easy", "{redraw: 1}", "did you mean numberlink?"),
        ("numberlink-2029-02-30-6x6-easy", "{redraw: 1}", "no such day"),
        (REDRAWN, "1", "expected {redraw: 1}, {board: FILE}, {sketch: FILE} or"),
        (REDRAWN, "{redraw: 1, board: rows.txt}", "expected either"),
        (REDRAWN, "{redrw: 1}", "did you mean redraw?"),
        (REDRAWN, "{redraw: 0}", "greater than or equal to 1"),
        (REDRAWN, "{redraw:1}", "put a space after the colon"),
        (REDRAWN, "{board: 'https://puzz.link/p?numlin/2/1/11'}", "save the board's address"),
        (REDRAWN, "{board: absent.txt}", "does not exist"),
        (REDRAWN, "{board: .}", "directory"),
        (REDRAWN, "{board: two.txt}", "more than one board"),
        (REDRAWN, "{board: odd.txt}", "odd.txt:6: the label"),
        (REDRAWN, "{}", "expected {redraw: 1}"),
        (REDRAWN, "{board: rows.txt, sketch: rows.txt}", "expected either `board` or `sketch`"),
        (REDRAWN, "{sketch: rows.txt}", "rows.txt:1: row 1, column 1: the label 'A' is in only 2 cells"),
        (REDRAWN, "{sketch: open.txt}", "the sketch in"),
        (TURNED, "{sketch: open.txt}", "polypivot can't finish sketches"),
        (REDRAWN, "{title: ' '}", "must not be empty"),
        (REDRAWN, f"{{author: {'x' * 101}}}", "at most 100 characters"),
        (REDRAWN, '{title: "a\\x07"}', "control character U+0007"),
        (REDRAWN, "{title: Be mine, Valentine}", "put quotes around text with a comma"),
        ("numberlink-2029-04-02-7x7-easy", "{board: rows.txt}", "is 6x6, and the id says 7x7"),
        (TURNED, "{board: rows.txt}", "polypivot can't use boards"),
    ],
)
def test_a_faulty_edit_is_named_with_its_line(load, tmp_path, name, edit, cause):
    (tmp_path / "two.txt").write_text(f"{ROWS}\n{COLUMNS}")
    (tmp_path / "odd.txt").write_text(ROWS.replace("F\n", ".\n"))
    (tmp_path / "open.txt").write_text(".....\n" * 5)
    with pytest.raises(BadInput) as refusal:
        load(f"seed: x\nedits:\n  {name}: {edit}\n")
    assert f"site.yaml:3: edits.{name}" in str(refusal.value)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("above", ["", "games:\n  ", "games:\n  numberlink:\n    ", "calendar:\n  "])
def test_an_edit_that_is_pasted_elsewhere_is_told_its_place(load, above):
    with pytest.raises(BadInput, match="it belongs under `edits:`"):
        load(f"{above}{REDRAWN}: {{redraw: 1}}")


def test_one_board_on_two_days_gets_a_note(load, tmp_path):
    edits = dict.fromkeys([REDRAWN, DRAWN], "board: rows.txt")
    config, today = load(section(edits)), date.fromisoformat(TODAY)
    notes = make_plan(config, Request(tmp_path, today), Archive(Path(), {}), Cutoffs.on(today)).notes
    assert sum("the same board is also set for 2029-04-0" in note for note in notes) == 2
