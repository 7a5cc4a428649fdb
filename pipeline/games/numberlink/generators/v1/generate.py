"""From a seed to a puzzle that our own search has proved."""

from collections import Counter

from pipeline.errors import CheckFailed, SolversDisagree
from pipeline.games.grid import Size
from pipeline.games.kernels import blank
from pipeline.games.numberlink.board import (
    Board,
    Solution,
    canonical,
    in_reading_order,
    upright,
)
from pipeline.games.numberlink.generators import cover
from pipeline.games.numberlink.generators.bands import is_strict
from pipeline.games.numberlink.generators.clues import new_clues
from pipeline.games.numberlink.generators.drafting import draft_puzzle, metrics_of
from pipeline.games.numberlink.generators.v1 import sieve
from pipeline.games.numberlink.generators.v1.settings import Band
from pipeline.games.numberlink.puzzle import NumberlinkMetrics, NumberlinkPuzzle
from pipeline.games.numberlink.solvers.own_engine import new_search, out_of_nodes, run
from pipeline.games.numberlink.solvers.search import COVER
from pipeline.games.protocol import Slot
from pipeline.games.rng import seeded

REPAIR_MOVES_PER_CELL = 400
CANDIDATES_PER_CALL = 50  # a kernel can't be interrupted, so it returns often


def generate(
    slot: Slot, seed: str, band: Band, max_nodes: int, rejected: Counter[str]
) -> NumberlinkPuzzle | None:
    wanted = _sieve(slot.size, band, max_nodes)
    paths, clues = cover.empty_cover(slot.size), new_clues(slot.size)
    measuring, proof = (new_search(upright(slot.size), band.pairs) for _ in range(2))
    rng = seeded("numberlink", slot, seed)
    found = any(
        sieve.sift(wanted, paths, clues, measuring, proof, rng, min(CANDIDATES_PER_CALL, left))
        for left in range(band.max_candidates, 0, -CANDIDATES_PER_CALL)
    )
    outcomes = dict(zip(sieve.OUTCOMES, wanted.outcomes.tolist(), strict=True))
    del outcomes["accepted"]
    rejected.update({reason: count for reason, count in outcomes.items() if count})
    if not found:
        return None

    solution = in_reading_order(cover.paths_of(paths))
    puzzle = draft_puzzle(slot, seed, 1, solution, metrics_of(measuring, solution))
    if not measuring.solutions or (wanted.strict and not proof.solutions):
        raise SolversDisagree(f"{puzzle.id}: the search missed the solution", puzzle.model_dump_json())
    return puzzle


def measure(puzzle: NumberlinkPuzzle) -> NumberlinkMetrics | None:
    search = run(canonical(puzzle.board), COVER, out_of_nodes)
    return None if search is None else metrics_of(search, puzzle.solution)


def grade_drawn(board: Board, solution: Solution) -> NumberlinkMetrics:
    search = run(canonical(board), COVER, out_of_nodes)
    if search is None:
        raise CheckFailed("the board is too open for generator 1 to grade; more pairs would help")
    return metrics_of(search, solution)


def _sieve(size: Size, band: Band, max_nodes: int) -> sieve.Sieve:
    wanted = blank(sieve.Sieve)
    wanted.pairs, wanted.min_turns, wanted.min_detour = band.pairs, band.min_turns, band.min_detour
    wanted.min_branches, wanted.max_branches = band.branches
    wanted.max_nodes = max_nodes
    wanted.strict = is_strict(size)
    # On the smallest boards, cutting alone works often enough and gives far more variety.
    wanted.repair_moves = REPAIR_MOVES_PER_CELL * size.area if is_strict(size) else 0
    return wanted
