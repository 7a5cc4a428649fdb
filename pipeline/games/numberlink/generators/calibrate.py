"""Works out the settings of the four levels of one size from samples, for `puzzlepack calibrate`."""

from collections import Counter
from collections.abc import Callable, Iterable
from statistics import median
from typing import TypeVar

from pipeline.errors import CheckFailed
from pipeline.games.grid import LEVELS, Size, steps_between
from pipeline.games.numberlink.board import Solution
from pipeline.games.numberlink.generators import MAX_COUNT, v1, v2, v3
from pipeline.games.numberlink.generators.sizes import has_few_boards, is_strict, measured_by_search
from pipeline.games.numberlink.generators.v1.generate import generate as generate_1
from pipeline.games.numberlink.generators.v2.generate import generate as generate_2
from pipeline.games.numberlink.generators.v3.generate import generate as generate_3
from pipeline.games.numberlink.grading import TIER
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.protocol import Slot

LevelSettings = TypeVar("LevelSettings", v1.LevelSettings, v2.LevelSettings, v3.LevelSettings)

FEWEST_BRANCHES = 2
NO_FILTERS = {"min_turns": 0, "min_detour": 0, "max_candidates": 1_000_000}
# A level's budget is this many times its mean number of candidates. The chance of running out is e ** -100.
BUDGET_FACTOR = 100

# Generator 1
SAMPLES_1 = 400
MAX_NODES_1 = 20_000_000
CELLS_PER_EXPERT_PAIR = 10
FEWEST_PAIRS = 4  # With fewer pairs, there are not enough different boards.

# Generator 2
SAMPLED_CELLS_2 = 20_000  # the total area of one level's sample
MAX_NODES_2 = 2_000_000
CELLS_PER_HARD_ROUND = 13  # A hard board has at most one round inside a what-if for every 13 cells.
# The percentage of its sample that a level keeps, starting from the boards with the fewest branches.
# Large expert boards keep less, because CP-SAT is slowest on the boards with the most branches.
KEPT_BELOW_EXPERT, KEPT_SMALL_EXPERT, KEPT_LARGE_EXPERT = 33, 98, 60

# Generator 3 takes its scores from generator 2.
MAX_NODES_3 = 200_000
SAMPLED_CELLS_OF_LARGE_3 = 8_000
KEPT_BELOW_EXPERT_3, FEWEST_CELLS_TO_KEEP_MORE = 45, 49  # On smaller boards, experts would become too rare.
# The pairs, scores and branches under 35 cells. They were chosen from a count of all 5x5 boards, so that each
# level has enough for a year without repeats. Easy is strict, and has only about 700.
SMALLEST_LEVELS_3 = [
    ((4, 6), (0, 1011), (2, 5)),
    ((4, 5), (1012, 2999), (6, 8)),
    ((4, 5), (3000, 4999), (9, 13)),
    ((3, 4), (5000, 29999), (14, 199)),
]


def calibrate_1(size: Size) -> v1.SizeSettings:
    """Give each level one pair fewer than the level below it, and more branches."""
    expert_pairs = (size.area + CELLS_PER_EXPERT_PAIR // 2) // CELLS_PER_EXPERT_PAIR
    levels: dict[str, v1.LevelSettings] = {}
    fewest, median_below = FEWEST_BRANCHES, 0.0
    for rank, level in enumerate(LEVELS):
        pairs = max(FEWEST_PAIRS, expert_pairs + len(LEVELS) - 1 - rank)
        unfiltered = v1.LevelSettings(pairs=pairs, branches=(fewest, MAX_NODES_1), **NO_FILTERS)
        sample, candidates = _sample(generate_1, Slot(size, level), unfiltered, MAX_NODES_1, SAMPLES_1)
        branches = [puzzle.metrics.branches for puzzle in sample]
        if level == "expert":
            most = _percentile(branches, 98)
            while median(count for count in branches if fewest <= count <= most) < 2 * median_below:
                fewest += 1
        else:
            most = max(fewest + 1, _percentile(branches, 50))
        kept = [puzzle for puzzle in sample if fewest <= puzzle.metrics.branches <= most]
        levels[level] = v1.LevelSettings(pairs=pairs, branches=(fewest, most), **_limits(kept, candidates))
        fewest, median_below = most + 1, median(puzzle.metrics.branches for puzzle in kept)
    return v1.SizeSettings(**levels)


def calibrate_2(size: Size) -> v2.SizeSettings:
    """Take each level's pairs and scores from the board's area, and its other settings from a sample."""
    levels: dict[str, v2.LevelSettings] = {}
    small, samples = measured_by_search(size), SAMPLED_CELLS_2 // size.area
    fewest = FEWEST_BRANCHES if small else 0
    for level, pairs, score in zip(LEVELS, _pairs(size), _scores(size), strict=True):
        unfiltered = v2.LevelSettings(pairs=pairs, score=score, branches=(fewest, MAX_COUNT), **NO_FILTERS)
        sample, candidates = _sample(generate_2, Slot(size, level), unfiltered, MAX_NODES_2, samples)
        branches = [puzzle.metrics.branches for puzzle in sample]
        if level == "expert":
            most = _percentile(branches, KEPT_SMALL_EXPERT if small else KEPT_LARGE_EXPERT)
        else:
            most = _percentile(branches, KEPT_BELOW_EXPERT) if small else MAX_COUNT
        kept = [puzzle for puzzle in sample if puzzle.metrics.branches <= most]
        levels[level] = v2.LevelSettings(
            pairs=pairs, score=score, branches=(fewest, most), **_limits(kept, candidates)
        )
        fewest = most + 1 if small else 0
    return v2.SizeSettings(**levels)


def calibrate_3(size: Size) -> v3.SizeSettings:
    """Like `calibrate_2`, but with a range of pairs. Only a small board's branches are limited."""
    levels: dict[str, v3.LevelSettings] = {}
    small = measured_by_search(size)
    samples = (SAMPLED_CELLS_2 if small else SAMPLED_CELLS_OF_LARGE_3) // size.area
    fewest = FEWEST_BRANCHES if small else 0
    kept_below_expert = KEPT_BELOW_EXPERT_3 if size.area >= FEWEST_CELLS_TO_KEEP_MORE else KEPT_BELOW_EXPERT
    for rank, level in enumerate(LEVELS):
        planned = _pair_ranges(size)[rank], _scores(size)[rank], (fewest, MAX_COUNT)
        pairs, score, branches = planned if is_strict(size) else SMALLEST_LEVELS_3[rank]
        unfiltered = v3.LevelSettings(pairs=pairs, score=score, branches=branches, **NO_FILTERS)
        sample, candidates = _sample(generate_3, Slot(size, level), unfiltered, MAX_NODES_3, samples)
        if small and is_strict(size):
            percent = KEPT_SMALL_EXPERT if level == "expert" else kept_below_expert
            branches = fewest, _percentile((puzzle.metrics.branches for puzzle in sample), percent)
            fewest = branches[1] + 1
        limits = _limits([puzzle for puzzle in sample if puzzle.metrics.branches <= branches[1]], candidates)
        if not is_strict(size):
            limits |= {"min_turns": 0, "min_detour": 0}  # These levels have no boards to spare.
        levels[level] = v3.LevelSettings(pairs=pairs, score=score, branches=branches, **limits)
    return v3.SizeSettings(**levels)


def _pair_ranges(size: Size) -> list[tuple[int, int]]:
    """Return generator 3's fewest and most pairs, from easy to expert."""
    area = size.area
    # With fewer pairs than the first number allows, there would not be enough different boards.
    expert = max(6 if has_few_boards(size) else 7, (area + 75) // 25, (area - 50) * 7 // 100)
    easy = max((area + 30) // 9 if area < 100 else 0, 2 * area // 15 + 1)
    highest = [expert + ((easy - expert) * tenths + 2) // 10 for tenths in (10, 6, 3, 0)]
    return [(most - max(1, most // 8), most) for most in highest]


def _pairs(size: Size) -> list[int]:
    """Return generator 2's numbers of pairs, which fall in even steps from easy to expert."""
    expert = max((size.area + 32) // 15, 2 * size.area // 25)
    extra_for_easy = max(3, 2 * size.area // 15 - expert)
    fewest = 5 if is_strict(size) else FEWEST_PAIRS
    return [max(fewest, expert + extra_for_easy * step // 3) for step in (3, 2, 1, 0)]


def _scores(size: Size) -> list[tuple[int, int]]:
    """Return generator 2's score ranges, from easy to expert. The `grading` package defines the score."""
    hard_rounds = size.area // CELLS_PER_HARD_ROUND
    floors = [TIER, 2 * TIER, 3 * TIER, (3 + hard_rounds) * TIER]
    if not is_strict(size):
        # `no-touch` does not apply here. Medium needs more `count` rounds than easy, and hard needs `reach`.
        floors = [0, 5, TIER, 3 * TIER]
    ceilings = [*floors[1:], (8 + 5 * hard_rounds) * TIER]
    return [(floor, ceiling - 1) for floor, ceiling in zip(floors, ceilings, strict=True)]


def _sample(
    generate: Callable[[Slot, str, LevelSettings, int, Counter[str]], NumberlinkPuzzle | None],
    slot: Slot,
    settings: LevelSettings,
    max_nodes: int,
    count: int,
) -> tuple[list[NumberlinkPuzzle], int]:
    """Return `count` puzzles that meet the settings, and the number of candidates that were tried."""
    sample, rejected = [], Counter[str]()
    for number in range(count):
        puzzle = generate(slot, f"calibration {number}", settings, max_nodes, rejected)
        if puzzle is None:
            raise CheckFailed(f"numberlink {slot}: no board with {settings.pairs} pairs reaches this level")
        sample.append(puzzle)
    return sample, count + rejected.total()


def _limits(kept: list[NumberlinkPuzzle], candidates: int) -> dict[str, int]:
    """Return minimums that nine in ten of the kept puzzles meet, and a budget of candidates."""
    return {
        "min_turns": _percentile((puzzle.metrics.turns for puzzle in kept), 10),
        "min_detour": max(2, _percentile((_detour(puzzle.solution) for puzzle in kept), 10)),
        "max_candidates": 1000 * (1 + BUDGET_FACTOR * candidates // len(kept) // 1000),
    }


def _detour(solution: Solution) -> int:
    return sum(len(path) - 1 - steps_between(path[0], path[-1]) for path in solution)


def _percentile(values: Iterable[int], percent: int) -> int:
    ordered = sorted(values)
    return ordered[len(ordered) * percent // 100]
