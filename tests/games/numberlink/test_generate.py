from collections import Counter
from itertools import pairwise
from statistics import median

import pytest

from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Size, reading_order, steps_between
from pipeline.games.numberlink.generators.v1 import LevelSettings
from pipeline.games.numberlink.generators.v1.generate import generate
from pipeline.games.proof import PROVED
from pipeline.games.protocol import Slot
from tests.games.numberlink.boards import pair_range
from tests.support import drafted, shipped_calibration

GAME = GAMES["numberlink"]
SETTINGS = shipped_calibration("numberlink", 1).levels
SHIPPED = {
    (generator, size): levels
    for generator in GAME.generators
    for size, levels in shipped_calibration("numberlink", generator).levels.items()
}
SIZES = [pytest.param(*key, marks=[pytest.mark.slow] if key[1].area > 49 else []) for key in SHIPPED]


@pytest.mark.slow
@pytest.mark.parametrize(("generator", "size"), SIZES, ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_every_slot_gives_a_legal_proved_puzzle_within_its_settings(generator, size, level):
    settings = SHIPPED[generator, size][level]
    for seed in "01234" if size.area <= 64 else "01" if size.area <= 100 else "0":
        puzzle = drafted("numberlink", size, level, seed, generator)
        paths = puzzle.solution
        assert sorted(cell for path in paths for cell in path) == sorted(size.cells())
        assert all(steps_between(*step) == 1 for path in paths for step in pairwise(path))
        assert puzzle.pairs == tuple((path[0], path[-1]) for path in paths)
        assert pair_range(settings)[0] <= len(paths) <= pair_range(settings)[1]
        clues = [list(map(reading_order, pair)) for pair in puzzle.pairs]
        assert clues == sorted(map(sorted, clues))
        assert all(steps_between(*pair) > 1 for pair in puzzle.pairs)

        headings = [[(u - x, v - y) for (x, y), (u, v) in pairwise(path)] for path in paths]
        turns = sum(first != second for path in headings for first, second in pairwise(path))
        assert puzzle.metrics.turns == turns >= settings.min_turns
        assert sum(len(path) - 1 - steps_between(path[0], path[-1]) for path in paths) >= settings.min_detour
        assert settings.branches[0] <= puzzle.metrics.branches <= settings.branches[1]
        assert settings.branches[0] >= 2 or (generator > 1 and size.area > 64)

        is_strict = size != (5, 5) or (generator, level) == (3, "easy")
        assert puzzle.proof.claim == ("unique-strict" if is_strict else "unique-cover")
        assert GAME.prove(puzzle) == PROVED
        assert GAME.generators[generator].metrics_match(puzzle)
        assert GAME.cross_check(puzzle) == PROVED


@pytest.mark.parametrize("size", SETTINGS, ids=str)
def test_harder_levels_have_more_branches_and_fewer_pairs(size):
    for easier, harder in pairwise(SETTINGS[size][level] for level in LEVELS):
        assert easier.branches[1] < harder.branches[0]
        assert easier.pairs > harder.pairs or (size == (5, 5) and harder is SETTINGS[size].expert)
        assert easier.pairs >= harder.pairs


@pytest.mark.slow
@pytest.mark.parametrize("generator", GAME.generators)
@pytest.mark.parametrize("side", [5, 6, 7, 8])
def test_expert_has_about_twice_the_branches_of_hard(side, generator):
    hard, expert = (
        median(
            drafted("numberlink", Size(side, side), level, str(seed), generator).metrics.branches
            for seed in range(61)
        )
        for level in ("hard", "expert")
    )
    assert expert >= 1.8 * hard


@pytest.mark.parametrize("size", [Size(5, 8), Size(8, 5)], ids=str)
def test_a_rectangle_is_measured_in_its_canonical_form(size):
    settings = LevelSettings(pairs=5, branches=(5, 500), min_turns=0, min_detour=0, max_candidates=5000)
    for seed in "012":
        puzzle = generate(Slot(size, "hard"), seed, settings, 10**6, Counter())
        assert GAME.rules_fault(puzzle) is None
        assert GAME.prove(puzzle) == PROVED
        assert GAME.generators[1].metrics_match(puzzle)


def test_there_is_no_puzzle_when_the_budget_runs_out():
    rejected, settings = Counter(), SETTINGS[Size(8, 8)].expert.model_copy(update={"max_candidates": 70})
    assert generate(Slot(Size(8, 8), "expert"), "0", settings, 20, rejected) is None
    assert rejected.total() == 70
    assert rejected["the search ran out of nodes"] > 0
