"""Checks in Python that PolyPivot's hints are true, and that its targets count turns correctly."""

from collections import Counter

import pytest

from pipeline.theme.locales import load_locale
from tests.browser.built import TODAY, read_puzzles
from tests.browser.pivoting import as_pose, as_set, distances, homes, is_inside, start_poses

NOT_DEDUCTIONS = {"wrong_pin", "outside", "on_screw", "in_the_way", "astray"}
REASONS = {key.split(".")[-1] for key in load_locale("en", None) if key.startswith("polypivot.why.")}


@pytest.fixture(scope="module")
def puzzles(site):
    return read_puzzles(site / f"packs/polypivot/{TODAY}.json")


def fits(puzzle, cells):
    return all(is_inside(puzzle, cell) for cell in cells)


def is_true(step, state, puzzle, home, places):
    piece, marked = step["piece"], as_set(step["marked"])
    others = [other for other in range(len(state)) if other != piece]
    screws = as_set(pivots[0] for other in others if len(pivots := puzzle["pieces"][other]["pivots"]) == 1)
    placed = [other for other in others if state[other] == home[other]]

    def cells_of(pieces, position=state):
        return frozenset().union(*(position[other] for other in pieces))

    def fits_only_home(allowed_marks):
        left = {place for place in places[piece] if not place & marked}
        return marked <= allowed_marks and left == {home[piece]}

    def alone_covers_mark(taken):
        """A piece may cover its own share of the taken cells."""
        covering = [
            (other, place)
            for other, options in enumerate(places)
            for place in options
            if marked <= place and place & taken <= home[other]
        ]
        return len(marked) == 1 and covering == [(piece, home[piece])]

    all_screws = as_set(each["pivots"][0] for each in puzzle["pieces"] if len(each["pivots"]) == 1)
    return {
        "wrong_pin": lambda: piece in step["pinned"],
        "one_place": lambda: fits_only_home(set()),
        "own_gap": lambda: alone_covers_mark(set()),
        "between_screws": lambda: marked and fits_only_home(screws),
        "gap_between_screws": lambda: alone_covers_mark(all_screws),
        "last_place": lambda: marked and fits_only_home(cells_of(step["pinned"]) & cells_of(placed)),
        "last_for_gap": lambda: alone_covers_mark(cells_of(step["pinned"])),
        "beside_placed": lambda: marked and fits_only_home(screws | cells_of(placed)),
        "gap_beside_placed": lambda: alone_covers_mark(all_screws | cells_of(placed)),
        "needed_by_others": lambda: marked and fits_only_home(cells_of(others, home)),
        "gap_left_by_others": lambda: len(marked) == 1 and marked <= home[piece],
        "outside": lambda: not fits(puzzle, state[piece]),
        "on_screw": lambda: marked and marked <= screws & state[piece],
        "in_the_way": lambda: marked and marked <= cells_of(placed) & state[piece],
        "astray": lambda: piece not in step["pinned"],
    }[step["reason"]]()


@pytest.mark.slow
def test_hints_alone_always_win_and_every_reason_is_true(node, puzzles, record_property):
    reasons = Counter()
    for puzzle, games in zip(puzzles, node("polypivot.js", "followHints", puzzles), strict=True):
        home = homes(puzzle)
        places = [
            [cells for cells in distances(puzzle, pose) if fits(puzzle, cells)]
            for pose in start_poses(puzzle)
        ]
        for game in games:
            assert game["isWon"], puzzle["id"]
            state = list(map(as_set, game["start"]))
            for step in game["steps"]:
                piece, reason = step["piece"], step["reason"]
                assert as_set(step["home"]) == home[piece] != state[piece]
                assert is_true(step, state, puzzle, home, places), (puzzle["id"], step)
                if game["isEasiest"]:
                    assert reason not in NOT_DEDUCTIONS
                    one_way = (len(places[at]) == 1 and cells != home[at] for at, cells in enumerate(state))
                    assert (reason == "one_place") == any(one_way)
                state[piece] = home[piece]
                reasons[reason] += 1
    record_property("reasons", dict(reasons))
    assert reasons.total() > 2000
    assert set(reasons) == REASONS


@pytest.mark.slow
def test_every_target_has_the_count_of_a_breadth_first_search_and_keys_reach_it(
    node, puzzles, record_property
):
    checked = 0
    for puzzle, pieces in zip(puzzles, node("polypivot.js", "allTargets", puzzles), strict=True):
        for found in pieces:
            pose = as_pose(found["piece"])
            expected = {
                cells: turns
                for cells, turns in distances(puzzle, pose).items()
                if len(pose[1]) == 1 or fits(puzzle, cells)
            }
            counts = {(as_set(target["cells"]), target["turns"]) for target in found["targets"]}
            assert counts == set(expected.items()), puzzle["id"]
            assert set(map(as_set, found["byKeys"])) >= set(expected), puzzle["id"]
            assert found["snapsExactly"]
            checked += len(expected)
    record_property("targets", checked)
    assert checked > 2000
