"""Tests of generators 2 and 3, which grade their boards. test_generate.py covers every generator."""

from collections import Counter
from itertools import pairwise

import pytest

from pipeline.errors import SolversDisagree
from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Size
from pipeline.games.numberlink.generators.v2.generate import generate as generate_2
from pipeline.games.numberlink.generators.v3 import derived_levels, listed
from pipeline.games.numberlink.generators.v3.generate import generate as generate_3
from pipeline.games.numberlink.generators.v3.sketches import finish
from pipeline.games.numberlink.grading import grade
from pipeline.games.numberlink.sketch import Sketch
from pipeline.games.numberlink.solvers import own_engine, sweep
from pipeline.games.proof import PROVED
from pipeline.games.protocol import Slot
from tests.games.numberlink.boards import pair_range
from tests.support import drafted, shipped_calibration

GAME = GAMES["numberlink"]
GENERATE = {2: generate_2, 3: generate_3}
SETTINGS = {generator: shipped_calibration("numberlink", generator).levels for generator in GENERATE}
SHIPPED = [(generator, size) for generator in SETTINGS for size in SETTINGS[generator]]


@pytest.mark.parametrize(
    ("generator", "most_expert_pairs"), [(2, {10: 8, 15: 18}), (3, {10: 7, 15: 12, 20: 24})], ids=str
)
def test_every_square_is_shipped_and_large_experts_have_few_pairs(generator, most_expert_pairs):
    assert list(SETTINGS[generator]) == [Size(side, side) for side in range(5, max(most_expert_pairs) + 1)]
    for side, most in most_expert_pairs.items():
        assert pair_range(SETTINGS[generator][Size(side, side)].expert)[1] <= most


@pytest.mark.parametrize(("generator", "size"), SHIPPED, ids=str)
def test_harder_levels_have_higher_scores_and_no_more_pairs(generator, size):
    for easier, harder in pairwise(SETTINGS[generator][size][level] for level in LEVELS):
        assert easier.score[1] < harder.score[0]
        assert easier.branches[1] < harder.branches[0] or size.area > 64
        assert all(more >= fewer for more, fewer in zip(pair_range(easier), pair_range(harder), strict=True))


def assert_not_striped_lopsided_or_trimmed(puzzle):
    last = puzzle.width - 1
    straight = [path for path in puzzle.solution if 1 in (len(set(axis)) for axis in zip(*path, strict=True))]
    assert 3 * len(straight) <= len(puzzle.pairs)
    for axis in zip(*(end for pair in puzzle.pairs for end in pair), strict=True):
        halves = sum(2 * place <= last for place in axis), sum(2 * place >= last for place in axis)
        assert 4 * min(halves) >= len(axis)
    along_the_edge = (path for path in puzzle.solution if all({0, last} & set(cell) for cell in path))
    corners = (sum(set(cell) <= {0, last} for cell in path) for path in along_the_edge)
    assert puzzle.size == (5, 5) or max(corners, default=0) < 2


def most_nested_corners(puzzle):
    inside = {
        (x, y): (before[0] + after[0] - 2 * x, before[1] + after[1] - 2 * y)
        for path in puzzle.solution
        for before, (x, y), after in zip(path, path[1:], path[2:], strict=False)
    }

    def depth(x, y, way):
        return 1 + depth(x + way[0], y + way[1], way) if inside.get((x, y)) == way else 0

    return max(depth(*cell, way) for cell, way in inside.items() if way != (0, 0))


def techniques_of_levels(generator, size):
    if size != (5, 5):
        return [{"reach"}, {"no-touch"}, {"what-if"}, {"what-if"}]
    if generator == 2:
        return [{"count"}, {"count"}, {"reach"}, {"what-if"}]
    return [{"count", "reach"}, {"reach"}, {"what-if"}, {"what-if"}]


@pytest.mark.slow
@pytest.mark.parametrize(("generator", "size"), SHIPPED, ids=str)
def test_each_level_needs_its_documented_technique_and_has_a_good_shape(generator, size):
    for level, techniques in zip(LEVELS, techniques_of_levels(generator, size), strict=True):
        lowest, highest = SETTINGS[generator][size][level].score
        for seed in range(1000 // size.area if generator == 2 else 500 // size.area):
            puzzle = drafted("numberlink", size, level, str(seed), generator)
            # Grade the board as `solve` does, from its clues alone.
            strict = len(own_engine.solutions(puzzle.board, "free", lambda _: False)) == 1
            graded = grade(puzzle.board, strict)
            assert (graded.finished, graded.technique) == (True, puzzle.technique)
            assert puzzle.technique in techniques
            assert lowest <= graded.score == puzzle.metrics.score <= highest
            assert_not_striped_lopsided_or_trimmed(puzzle)
            if generator == 3:
                assert most_nested_corners(puzzle) <= max(4, size.width // 2)
                tiny = sum(len(path) <= 4 for path in puzzle.solution)
                assert tiny <= max(1, len(puzzle.pairs) // 8) or size.area < 64


@pytest.mark.parametrize("size", [Size(5, 8), Size(8, 5), Size(15, 6), Size(6, 15)], ids=str)
def test_a_rectangle_of_generator_2(size):
    changes = {"pairs": size.area // 8, "min_turns": 0, "min_detour": 0, "max_candidates": 10**5}
    settings = SETTINGS[2][Size(9, 9)].hard.model_copy(update=changes)
    puzzle = generate_2(Slot(size, "hard"), "0", settings, 10**6, Counter())
    assert (GAME.rules_fault(puzzle), GAME.prove(puzzle), GAME.cross_check(puzzle)) == (None, PROVED, PROVED)
    assert GAME.generators[2].metrics_match(puzzle)


@pytest.mark.slow
@pytest.mark.parametrize("size", [*map(Size.parse, ["6x5", "5x7", "9x7", "13x5", "5x20", "16x11"])], ids=str)
def test_generator_3_makes_a_rectangle_without_calibration(size):
    for level in LEVELS:
        puzzle, settings = drafted("numberlink", size, level, "0", 3), derived_levels(size.area)[level]
        assert puzzle.size == size
        assert (GAME.rules_fault(puzzle), GAME.prove(puzzle), GAME.cross_check(puzzle)) == (
            None,
            PROVED,
            PROVED,
        )
        assert GAME.generators[3].metrics_match(puzzle)
        assert settings.score[0] <= puzzle.metrics.score <= settings.score[1]


@pytest.mark.parametrize("size", [*map(Size.parse, ["3x1", "1x20", "20x1", "2x20", "20x3"])], ids=str)
def test_generator_3_finishes_a_narrow_sketch(size):
    puzzle = finish(Sketch(size), None, "0", Counter())
    assert puzzle.size == size
    assert (GAME.rules_fault(puzzle), GAME.prove(puzzle), GAME.cross_check(puzzle)) == (None, PROVED, PROVED)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_of_generator_3_uses_its_whole_range_of_pairs(level):
    fewest, most = SETTINGS[3][Size(8, 8)][level].pairs
    counts = {len(drafted("numberlink", Size(8, 8), level, str(seed), 3).pairs) for seed in range(15)}
    assert (counts, fewest < most) == ({*range(fewest, most + 1)}, True)


@pytest.mark.slow
def test_every_listed_board_is_proved_different_and_in_its_level(monkeypatch):
    size, fingerprints = Size(5, 5), []
    for level, solutions in listed.solutions_by_level().items():
        settings = SETTINGS[3][size][level]
        for words in solutions:
            monkeypatch.setattr(listed, "solutions_by_level", lambda only={level: [words]}: only)
            puzzle = listed.draw_from_list(Slot(size, level), "0")
            assert GAME.rules_fault(puzzle) is None
            assert settings.score[0] <= puzzle.metrics.score <= settings.score[1]
            assert settings.branches[0] <= puzzle.metrics.branches <= settings.branches[1]
            fingerprints.append(puzzle.fingerprint)
    assert len(set(fingerprints)) == len(fingerprints) > 4000


def test_a_listed_board_with_two_solutions_is_reported(monkeypatch):
    snakes = ["afkpuvqlgbc", "hmrwx", "dinsytoje"]
    monkeypatch.setattr(listed, "solutions_by_level", lambda: {"easy": [snakes]})
    with pytest.raises(SolversDisagree, match="is listed, but is not proved"):
        listed.draw_from_list(Slot(Size(5, 5), "easy"), "0")


@pytest.mark.parametrize("generator", GENERATE)
@pytest.mark.parametrize("side", [6, 9])
def test_a_candidate_whose_proof_does_not_finish_is_dropped(side, generator):
    size, rejected = Size(side, side), Counter()
    settings = SETTINGS[generator][size].hard.model_copy(update={"max_candidates": 700})
    assert GENERATE[generator](Slot(size, "hard"), "0", settings, 3, rejected) is None
    assert (rejected.total(), any("ran out of nodes" in reason for reason in rejected)) == (700, True)


@pytest.mark.parametrize("generator", GENERATE)
def test_a_solver_that_misses_the_solution_is_reported(monkeypatch, generator):
    monkeypatch.setattr(sweep, "prove_strict", lambda *_: sweep.NO_SOLUTION)
    size = Size(9, 9)
    with pytest.raises(SolversDisagree, match="missed the solution"):
        GENERATE[generator](Slot(size, "easy"), "0", SETTINGS[generator][size].easy, 10**6, Counter())


@pytest.mark.parametrize("generator", GENERATE)
def test_a_wrong_grade_is_caught(generator):
    puzzle = drafted("numberlink", Size(7, 7), "hard", "0", generator)
    for change in {"technique": "reach"}, {"metrics": puzzle.metrics.model_copy(update={"score": 3000})}:
        assert not GAME.generators[generator].metrics_match(puzzle.model_copy(update=change))
