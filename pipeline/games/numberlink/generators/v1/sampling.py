"""Derives the four bands of one size from samples of its boards."""

from collections import Counter
from statistics import median

from pipeline.errors import CheckFailed
from pipeline.games.grid import LEVELS, Size
from pipeline.games.numberlink.generators.bands import detour_of, percentile
from pipeline.games.numberlink.generators.v1.generate import generate
from pipeline.games.numberlink.generators.v1.settings import Band, Bands
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.protocol import Slot

SAMPLES = 400
MAX_NODES = 20_000_000
CELLS_PER_EXPERT_PAIR = 10
FEWEST_PAIRS = 4  # with fewer there are not enough different boards
FEWEST_BRANCHES = 2
BUDGET_FACTOR = 100  # times the mean number of candidates: running out is then a chance of e ** -100


def calibrate(size: Size) -> Bands:
    """Each level has one pair fewer than the last, and takes the lower part of the boards harder than it."""
    expert_pairs = (size.area + CELLS_PER_EXPERT_PAIR // 2) // CELLS_PER_EXPERT_PAIR
    bands: dict[str, Band] = {}
    fewest, median_below = FEWEST_BRANCHES, 0.0
    for rank, level in enumerate(LEVELS):
        pairs = max(FEWEST_PAIRS, expert_pairs + len(LEVELS) - 1 - rank)
        sample, candidates = _sample(Slot(size, level), pairs, fewest)
        branches = sorted(puzzle.metrics.branches for puzzle in sample)
        if level == "expert":
            most = percentile(branches, 98)
            while median(count for count in branches if fewest <= count <= most) < 2 * median_below:
                fewest += 1
        else:
            most = max(fewest + 1, percentile(branches, 50))
        kept = [puzzle for puzzle in sample if fewest <= puzzle.metrics.branches <= most]
        bands[level] = Band(
            pairs=pairs,
            branches=(fewest, most),
            min_turns=percentile((puzzle.metrics.turns for puzzle in kept), 10),
            min_detour=max(2, percentile((detour_of(puzzle.solution) for puzzle in kept), 10)),
            max_candidates=1000 * (1 + BUDGET_FACTOR * candidates // len(kept) // 1000),
        )
        fewest, median_below = most + 1, median(puzzle.metrics.branches for puzzle in kept)
    return Bands(**bands)


def _sample(slot: Slot, pairs: int, fewest: int) -> tuple[list[NumberlinkPuzzle], int]:
    """Proved boards with at least `fewest` branches, and the number of candidates that it took."""
    band = Band(
        pairs=pairs, branches=(fewest, MAX_NODES), min_turns=0, min_detour=0, max_candidates=1_000_000
    )
    sample, rejected = [], Counter[str]()
    for number in range(SAMPLES):
        puzzle = generate(slot, f"calibration {number}", band, MAX_NODES, rejected)
        if puzzle is None:
            raise CheckFailed(f"numberlink {slot}: no board with {pairs} pairs has {fewest} branches")
        sample.append(puzzle)
    return sample, SAMPLES + rejected.total()
