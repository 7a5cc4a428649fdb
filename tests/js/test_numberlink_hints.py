"""Numberlink's techniques and hints in JavaScript, against the Python ones and the stored solutions."""

import json
from collections import Counter
from itertools import pairwise, product
from pathlib import Path

import pytest

from pipeline import api
from pipeline.games.grid import Size
from pipeline.games.numberlink.board import Board
from pipeline.games.numberlink.grading import LADDER, TECHNIQUES, TIER
from pipeline.games.numberlink.grading.explain import techniques
from pipeline.games.numberlink.grading.explain.position import Position, link_between
from pipeline.theme.locales import PLACEHOLDER, load_locale
from tests.browser.built import FIRST_DAY, NEWEST_GENERATOR, TODAY, read_puzzles

SHAPES = Path(__file__).parents[1] / "fixtures/numberlink-shapes.json"
RELEASE_1 = Path(__file__).parents[1] / "fixtures/release-1/site/packs/numberlink"

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def puzzles(site):
    """The newest generator's default sizes and a 15x15, and generator 1's boards from release 1."""
    newest = [p for day in (FIRST_DAY, TODAY) for p in read_puzzles(site / f"packs/numberlink/{day}.json")]
    large = api.generate("numberlink", "15x15", "hard", seed="hints", generator=NEWEST_GENERATOR)
    oldest = read_puzzles(RELEASE_1 / "2026-03-03.json") + read_puzzles(RELEASE_1 / "2026-03-02.json")[:4]
    assert {puzzle["generator"] for puzzle in oldest} == {1}
    return oldest + newest + json.loads(large.model_dump_json())["puzzles"]


def links_along(*lines):
    return {link_between(tuple(a), tuple(b)) for line in lines for a, b in pairwise(line)}


def is_strict(puzzle):
    return puzzle["proof"]["claim"] == "unique-strict"


def test_the_techniques_give_the_scores_that_the_generator_published(node, puzzles):
    graded = [puzzle | {"strict": is_strict(puzzle)} for puzzle in puzzles if puzzle["generator"] > 1]
    for puzzle, played in zip(graded, node("numberlink.js", "grade", graded), strict=True):
        ranks = [TECHNIQUES.index(round_["technique"]) for round_ in played["rounds"]]
        thousands = min(max(ranks), 2) + sum(round_.get("length", 0) for round_ in played["rounds"])
        score = TIER * thousands + min(sum(LADDER[rank].points for rank in ranks), TIER - 1)
        assert (played["ending"], score) == ("finished", puzzle["metrics"]["score"]), puzzle["id"]


def test_hints_are_correct_give_true_reasons_and_lead_to_the_win(node, puzzles, record_property):
    puzzles = puzzles + [shape | {"id": shape["name"]} for shape in json.loads(SHAPES.read_text())]
    games = node("numberlink.js", "followHints", puzzles)
    strings = load_locale("en", None)
    kinds, with_loose_lines = Counter(), Counter()
    for game in games:
        puzzle = puzzles[game["board"]]
        assert game["isDone"], puzzle["id"]
        right = links_along(*puzzle["solution"])
        for turn in game["turns"]:
            state, hint = turn["state"], turn["hint"]
            kinds[hint["kind"]] += 1
            position, shown = links_along(*state), links_along(hint["cells"])
            assert shown, turn
            with_loose_lines[position <= right] += len(state) > 2 * len(puzzle["pairs"])
            if position <= right:
                assert shown <= right - position, turn
                assert_pair_is_known(puzzle, state, hint)
                assert hint["kind"] in TECHNIQUES or (hint["kind"], puzzle["generator"]) == ("solution", 1)
                assert_notes_are_true(hint, right)
            else:
                assert hint["kind"] == "mistake", turn
                assert links_along(*hint["wrong"]) == position - right, turn
                assert links_along(*hint["misplaced"]) == links_of_other_pairs(puzzle, state), turn
                assert_parted_pair_has_no_way(puzzle, state, hint)
            crosses = [
                note["cells"] for note in hint["slides"][0].get("notes", ()) if note["shape"] == "cross"
            ]
            assert not links_along(*crosses) & right, turn
            assert hint["kind"] != "no-touch" or is_strict(puzzle)
            for slide in hint["slides"]:
                assert_can_be_translated(slide["phrases"], strings)
            if hint["kind"] in TECHNIQUES and (hint["kind"] != "count" or kinds["count"] % 10 == 0):
                assert_each_step_follows(puzzle, position, hint)
    record_property("hints", dict(kinds))
    record_property("with loose lines", dict(with_loose_lines))
    assert kinds.total() > 3000
    assert with_loose_lines[True] > 1000
    assert with_loose_lines[False] > 400
    assert min(kinds[kind] for kind in (*TECHNIQUES, "mistake")) >= 20, kinds


def links_of_other_pairs(puzzle, state):
    """The links of the solution that the player has drawn as part of the wrong pair's line."""
    owners = {link: pair for pair, path in enumerate(puzzle["solution"]) for link in links_along(path)}
    numbered = enumerate(state[: 2 * len(puzzle["pairs"])])
    drawn = {link: line // 2 for line, cells in numbered for link in links_along(cells)}
    return {link for link, pair in drawn.items() if owners.get(link, pair) != pair}


def assert_pair_is_known(puzzle, state, hint):
    """An arrow has a pair's colour only if it starts at that pair's line, so it gives nothing else away."""
    numbered = state[: 2 * len(puzzle["pairs"])]
    pairs = [line // 2 for line, cells in enumerate(numbered) if cells[-1] == hint["cells"][0]]
    assert [hint["pair"]] == (pairs or [-1]), hint


def assert_parted_pair_has_no_way(puzzle, state, hint):
    trouble = hint["slides"][0]["phrases"][-1]["values"].get("trouble", {})
    if trouble.get("key") != "trouble.parted":
        return
    pair = trouble["values"]["number"] - 1
    start, goal = (tuple(line[-1]) for line in state[2 * pair : 2 * pair + 2])
    cells = set(product(range(puzzle["width"]), range(puzzle["height"])))
    empty = cells - {tuple(cell) for line in [*state, puzzle.get("blocked") or []] for cell in line}
    ends = [(tuple(line[0]), tuple(line[-1])) for line in state[2 * len(puzzle["pairs"]) :]]
    far_end = dict(ends) | {last: first for first, last in ends}
    reached = [start]
    for x, y in reached:
        for cell in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            assert cell != goal, hint
            if (cell in empty or cell in far_end) and far_end.get(cell, cell) not in reached:
                reached.append(far_end.get(cell, cell))


def assert_notes_are_true(hint, right):
    for note in (note for slide in hint["slides"] for note in slide.get("notes", ())):
        assert note["isSupposed"] or (links_along(note["cells"]) <= right) == (note["shape"] == "line"), hint


def assert_can_be_translated(phrases, strings):
    for phrase in phrases:
        key = f"numberlink.{phrase['key']}"
        for name in PLACEHOLDER.findall(strings.get(key) or strings[f"{key}.other"]):
            value = phrase["values"][name]
            if isinstance(value, int):
                assert value > 0, phrase
            else:
                assert_can_be_translated(value if isinstance(value, list) else [value], strings)


def assert_each_step_follows(puzzle, position, hint):
    """The Python techniques see only the player's lines and the pencil marks of the steps before."""
    pairs = tuple(tuple(map(tuple, ends)) for ends in puzzle["pairs"])
    blocked = frozenset(map(tuple, puzzle.get("blocked") or ()))
    empty = Position.of(Board(Size(puzzle["width"], puzzle["height"]), pairs, blocked))
    finders = [techniques.count, techniques.reach, *[techniques.no_touch] * is_strict(puzzle)]

    def noted(slide, shape, is_new):
        notes = [note for note in slide["notes"] if (note["shape"], note["isNew"]) == (shape, is_new)]
        return links_along(*(note["cells"] for note in notes))

    steps = hint["slides"][1:] or hint["slides"]
    if steps[0]["phrases"][-1]["key"] == "why.only_arrow":
        # This slide has two steps: its crosses, and then the arrow that they leave.
        steps = [steps[0], steps[0] | {"notes": [note | {"isNew": False} for note in steps[0]["notes"]]}]
    for before, slide in pairwise([None, *steps]):
        key = slide["phrases"][0]["key"]
        lines, crosses = noted(slide, "line", True), noted(slide, "cross", True)
        known = position | noted(slide, "line", False)
        if slide is steps[-1]:
            # On the last slide, the arrow replaces the pencil lines along it.
            lines |= links_along(hint["cells"][:2])
            known |= noted(before, "line", False) | noted(before, "line", True) if before else set()
        if key.startswith("why.failed"):
            assert before["isContradiction"], hint
            assert noted(before, "question", False) == lines | crosses, hint
        elif not key.startswith("why.suppose"):
            known_position = empty.after(
                known, noted(slide, "cross", False) | noted(slide, "question", False) - known
            )
            found = [finding for find in finders for finding in find(known_position)]
            if key == "why.then":
                assert techniques.find_contradictions(known_position) or any(
                    not finding.decides for finding in found
                ), hint
            elif not techniques.find_contradictions(known_position):
                assert lines <= {link for finding in found for link in finding.drawn}, hint
                ruled_out = {link for finding in found for link in finding.ruled_out}
                assert all(link in ruled_out or known_position.is_off(*link) for link in crosses), hint


def test_the_tutorials_boards_are_strict_as_their_hints_assume(node):
    boards = node("numberlink.js", "tutorialPuzzles")
    assert len(boards) == 4
    for puzzle in boards:
        numbers = {tuple(end): str(pair + 1) for pair, ends in enumerate(puzzle["pairs"]) for end in ends}
        side = range(puzzle["width"])
        text = "\n".join("".join(numbers.get((x, y), ".") for x in side) for y in side)
        assert api.solve(text, rule="free").verdict == "unique"
