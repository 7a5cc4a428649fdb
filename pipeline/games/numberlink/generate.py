"""From a seed to a puzzle that our own search has proved."""

from collections import Counter
from functools import cache

import numpy as np

from pipeline.errors import SolversDisagree
from pipeline.games.grid import Size
from pipeline.games.numberlink import cover, sieve
from pipeline.games.numberlink.board import Board, fingerprint, in_reading_order, symmetries, upright
from pipeline.games.numberlink.calibration import Band, is_strict
from pipeline.games.numberlink.puzzle import CLAIMS, GENERATOR, NumberlinkPuzzle
from pipeline.games.numberlink.solver import metrics_of, new_search, spot
from pipeline.games.protocol import Slot
from pipeline.games.puzzle import Proof
from pipeline.kernels import Ints, blank
from pipeline.rng import seeded

REPAIR_MOVES_PER_CELL = 400
CANDIDATES_PER_CALL = 50  # a kernel can't be interrupted, so it returns often


def generate(
    slot: Slot, seed: str, band: Band, max_nodes: int, rejected: Counter[str]
) -> NumberlinkPuzzle | None:
    wanted = _sieve(slot.size, band, max_nodes)
    paths = cover.empty_cover(slot.size)
    measure, proof = (new_search(upright(slot.size), band.pairs) for _ in range(2))
    rng = seeded("numberlink", slot, seed)
    found = any(
        sieve.sift(wanted, paths, measure, proof, rng, min(CANDIDATES_PER_CALL, left))
        for left in range(band.max_candidates, 0, -CANDIDATES_PER_CALL)
    )
    outcomes = dict(zip(sieve.OUTCOMES, wanted.outcomes.tolist(), strict=True))
    del outcomes["accepted"]
    rejected.update({reason: count for reason, count in outcomes.items() if count})
    if not found:
        return None

    solution = in_reading_order(cover.paths_of(paths))
    board = Board(slot.size, tuple((path[0], path[-1]) for path in solution))
    mark = fingerprint(board)
    puzzle = NumberlinkPuzzle(
        id=f"numberlink-{slot.size}-{slot.level}-{mark}",
        fingerprint=mark,
        width=slot.size.width,
        height=slot.size.height,
        difficulty=slot.level,
        seed=seed,
        generator=GENERATOR,
        proof=Proof(claim=CLAIMS["free" if wanted.strict else "cover"], checked_by=("search",)),
        pairs=board.pairs,
        solution=solution,
        metrics=metrics_of(measure, solution),
    )
    if not measure.solutions or (wanted.strict and not proof.solutions):
        raise SolversDisagree(f"{puzzle.id}: the search missed the solution", puzzle.model_dump_json())
    return puzzle


def _sieve(size: Size, band: Band, max_nodes: int) -> sieve.Sieve:
    wanted = blank(sieve.Sieve)
    wanted.pairs, wanted.min_turns, wanted.min_detour = band.pairs, band.min_turns, band.min_detour
    wanted.min_branches, wanted.max_branches = band.branches
    wanted.max_nodes = max_nodes
    wanted.strict = is_strict(size)
    # On the smallest boards, cutting alone works often enough and gives far more variety.
    wanted.repair_moves = REPAIR_MOVES_PER_CELL * size.area if is_strict(size) else 0
    images = _images(size)
    wanted.symmetries = len(images)
    wanted.images[: len(images), : size.area] = images
    return wanted


@cache
def _images(size: Size) -> Ints:
    spots = [spot(cell) for cell in upright(size).cells()]
    return np.array([[spots[place] for place in places.values()] for places in symmetries(size)])
