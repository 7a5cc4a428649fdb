import json

import pytest

from pipeline import api
from pipeline.games.numberlink import cpsat, solver
from tests.support import run_puzzlepack

UNIQUE = "A.A\nB.B\n"
SEVERAL = "A..\n...\n..A\n"
CROSSED = "AB\nBA\n"
# Opposite corners of an even board have one colour, so there is no cover, and neither solver sees why.
ENDLESS = "\n".join(["A" + "." * 29, *["." * 30] * 28, "." * 29 + "A"])


@pytest.fixture
def solve(cli, tmp_path):
    def run(text, *options):
        (tmp_path / "boards.txt").write_text(text)
        return cli("solve", "boards.txt", *options)

    return run


def lines(result):
    return [json.loads(line) for line in result.out.splitlines()]


def test_json_has_the_verdict_the_paths_and_each_engine(solve):
    result = solve(UNIQUE, "--json")
    paths = [[[0, 0], [1, 0], [2, 0]], [[0, 1], [1, 1], [2, 1]]]
    engines = {"search": "unique", "cp-sat": "unique"}
    assert (result.code, lines(result)) == (
        0,
        [{"verdict": "unique", "solutions": [paths], "engines": engines}],
    )


@pytest.mark.parametrize("engine", ["both", "search", "cp-sat"])
def test_a_board_that_is_not_unique_exits_with_1(solve, engine):
    result = solve("\n".join([UNIQUE, SEVERAL, CROSSED]), "--json", "--engine", engine)
    assert result.code == 1
    verdicts = [(line["verdict"], len(line["solutions"])) for line in lines(result)]
    assert verdicts == [("unique", 1), ("multiple", 2), ("none", 0)]


def test_the_rule_changes_the_verdict(solve):
    assert [lines(solve("AA\n..", "--json", "--rule", rule))[0]["verdict"] for rule in ("cover", "free")] == [
        "unique",
        "multiple",
    ]


def test_an_unreadable_board_keeps_its_place(solve):
    result = solve(f"{UNIQUE}\nA..\n...\n\n{SEVERAL}", "--json")
    assert result.code == 2
    assert [line.get("verdict") for line in lines(result)] == ["unique", None, "multiple"]
    assert lines(result)[1]["error"].startswith("boards.txt:4: the label 'A' occurs once")


def test_a_missing_file_does_not_stop_the_next(solve):
    result = solve(UNIQUE, "nowhere.txt", "https://puzz.link/p?numlin/3/1/1g1", "--json")
    assert [line.get("verdict") for line in lines(result)] == ["unique", None, "unique"]


def test_the_solution_is_drawn(solve):
    assert "  A───┐\n      │\n  A───┘\n" in solve("A.\nA.").out


def test_two_solutions_are_marked_where_they_differ(solve):
    out = solve("A.B\n.A.\nCCB", "--rule", "free").out
    assert "  A───*   B\n      │   │\n  ·   A   │\n" in out
    assert "  A   ·   B\n  │       │\n  *───A   │\n" in out


def test_running_out_of_time_is_unknown(solve):
    result = solve(ENDLESS, "--json", "--timeout", 0.3)
    unknown = {"verdict": "unknown", "solutions": [], "engines": {"search": "unknown", "cp-sat": "unknown"}}
    assert (result.code, lines(result)) == (1, [unknown])


def test_one_conclusive_engine_decides(solve, monkeypatch):
    monkeypatch.setattr(solver, "solutions", lambda *_: None)
    result = solve(UNIQUE)
    assert result.code == 0
    assert "unique: exactly one solution (search: unknown, cp-sat: unique)" in result.out


@pytest.mark.parametrize("wrong", [[], [[[(0, 0), (2, 0)], [(0, 1), (2, 1)]]]])
def test_engines_that_disagree_exit_with_3(solve, monkeypatch, tmp_path, wrong):
    monkeypatch.setattr(cpsat, "solutions", lambda *_: wrong)
    assert solve(UNIQUE).code == 3
    assert len(list(tmp_path.glob("disagreement-*.json"))) == 1


def test_standard_input_and_a_terminal_without_unicode(tmp_path):
    result = run_puzzlepack(
        "solve", "-", "--engine", "search", cwd=tmp_path, input=UNIQUE, env={"PYTHONIOENCODING": "ascii"}
    )
    assert (result.returncode, "A-------A" in result.stdout) == (0, True)


def test_our_own_packs(cli, small_site):
    pack = small_site / "packs/numberlink/2029-03-31.json"
    result = cli("solve", pack, "--json", "--rule", "free")
    stored = [[puzzle["solution"]] for puzzle in json.loads(pack.read_text())["puzzles"]]
    assert (result.code, [line["solutions"] for line in lines(result)]) == (0, stored)
    assert "verify --deep" in cli("solve", small_site / "packs/polypivot/2029-03-31.json").err


def test_the_python_interface():
    assert api.solve(UNIQUE).verdict == "unique"
    assert api.solve(SEVERAL, engine="search").engines == {"search": "multiple"}
    for text, options in [("A..", {}), (UNIQUE, {"rule": "loose"}), (f"{UNIQUE}\n{UNIQUE}", {})]:
        with pytest.raises(api.BadInput):
            api.solve(text, **options)
