"""Derives the four bands of one size: pairs and scores from its area, and the rest from samples."""

from collections import Counter

from pipeline.errors import CheckFailed
from pipeline.games.grid import LEVELS, Size
from pipeline.games.numberlink.generators.bands import MOST, detour_of, is_strict, percentile
from pipeline.games.numberlink.generators.v2.generate import generate
from pipeline.games.numberlink.generators.v2.settings import Band, Bands, is_searched
from pipeline.games.numberlink.grading import TIER
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.protocol import Slot

SAMPLED_CELLS = 20_000  # of each level
MAX_NODES = 2_000_000
FEWEST_BRANCHES = 2
LOWER_PART = 33  # percent of a level's sample, by branches; the rest is left to the harder levels
# Of experts. On a large board, CP-SAT's slowest proofs are among those with the most branches.
SEARCHED_EXPERT_PART, SWEPT_EXPERT_PART = 98, 60
BUDGET_FACTOR = 100  # times the mean number of candidates: running out is then a chance of e ** -100
CELLS_PER_SHORT_ROUND = 13  # a hard board's what-ifs have at most one round for this many cells


def calibrate(size: Size) -> Bands:
    bands: dict[str, Band] = {}
    fewest = FEWEST_BRANCHES if is_searched(size) else 0
    for level, pairs, score in zip(LEVELS, _pairs(size), _scores(size), strict=True):
        loose = Band(
            pairs=pairs, score=score, branches=(fewest, MOST), min_turns=0, min_detour=0, max_candidates=10**6
        )
        bands[level] = _narrowed(Slot(size, level), loose)
        fewest = bands[level].branches[1] + 1 if is_searched(size) else 0
    return Bands(**bands)


def _pairs(size: Size) -> list[int]:
    """In even steps from easy to expert. With too few there are not enough different boards."""
    expert = max((size.area + 32) // 15, 2 * size.area // 25)
    spread = max(3, 2 * size.area // 15 - expert)
    return [max(5 if is_strict(size) else 4, expert + spread * step // 3) for step in (3, 2, 1, 0)]


def _scores(size: Size) -> list[tuple[int, int]]:
    """A score's thousands are 0 for count, 1 for reach, and else 2 plus the rounds of its what-ifs."""
    short = size.area // CELLS_PER_SHORT_ROUND
    floors = [TIER, 2 * TIER, 3 * TIER, (3 + short) * TIER]
    if not is_strict(size):  # no-touch doesn't hold: medium is a longer count than easy, and hard needs reach
        floors = [0, 5, TIER, 3 * TIER]
    ceilings = [*floors[1:], (8 + 5 * short) * TIER]
    return [(floor, ceiling - 1) for floor, ceiling in zip(floors, ceilings, strict=True)]


def _narrowed(slot: Slot, loose: Band) -> Band:
    sample, candidates = _sample(slot, loose)
    fewest, most = loose.branches
    branches = [puzzle.metrics.branches for puzzle in sample]
    if slot.level == "expert":
        most = percentile(branches, SEARCHED_EXPERT_PART if is_searched(slot.size) else SWEPT_EXPERT_PART)
    elif is_searched(slot.size):
        most = percentile(branches, LOWER_PART)
    kept = [puzzle for puzzle in sample if puzzle.metrics.branches <= most]
    return Band(
        pairs=loose.pairs,
        score=loose.score,
        branches=(fewest, most),
        min_turns=percentile((puzzle.metrics.turns for puzzle in kept), 10),
        min_detour=max(2, percentile((detour_of(puzzle.solution) for puzzle in kept), 10)),
        max_candidates=1000 * (1 + BUDGET_FACTOR * candidates // len(kept) // 1000),
    )


def _sample(slot: Slot, band: Band) -> tuple[list[NumberlinkPuzzle], int]:
    """Boards in the band, and the number of candidates that it took."""
    sample, rejected = [], Counter[str]()
    for number in range(SAMPLED_CELLS // slot.size.area):
        puzzle = generate(slot, f"calibration {number}", band, MAX_NODES, rejected)
        if puzzle is None:
            raise CheckFailed(f"numberlink {slot}: no board with {band.pairs} pairs has such a score")
        sample.append(puzzle)
    return sample, len(sample) + rejected.total()
