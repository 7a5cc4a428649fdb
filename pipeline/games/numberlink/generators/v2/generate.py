"""From a seed to a puzzle that the grader has finished and our own solver has proved."""

import threading
from collections import Counter
from functools import lru_cache

import numpy as np

from pipeline.errors import CheckFailed, SolversDisagree
from pipeline.games.grid import Size
from pipeline.games.kernels import Ints, blank
from pipeline.games.numberlink.board import Board, Solution, canonical, in_reading_order, upright
from pipeline.games.numberlink.generators.bands import MOST, is_scarce, is_strict
from pipeline.games.numberlink.generators.clues import new_clues
from pipeline.games.numberlink.generators.cover import Cover, empty_cover, paths_of
from pipeline.games.numberlink.generators.drafting import draft_puzzle, metrics_of
from pipeline.games.numberlink.generators.v2.prover import MISSED, Prover
from pipeline.games.numberlink.generators.v2.settings import Band
from pipeline.games.numberlink.generators.v2.sieve import REASONS, Sieve, sift
from pipeline.games.numberlink.grading import Technique, grade
from pipeline.games.numberlink.grading.position import Grader
from pipeline.games.numberlink.grading.run import grade_of, new_grader
from pipeline.games.numberlink.puzzle import NumberlinkMetrics, NumberlinkPuzzle
from pipeline.games.numberlink.spots import spot
from pipeline.games.protocol import Slot
from pipeline.games.rng import seeded

REPAIR_MOVES_PER_CELL = 400
STEPS_PER_WALK = 100
CELLS_PER_CALL = 10_000  # a kernel can't be interrupted, so it returns often


def generate(
    slot: Slot, seed: str, band: Band, max_nodes: int, rejected: Counter[str]
) -> NumberlinkPuzzle | None:
    size, rng = slot.size, seeded("numberlink 2", slot, seed)
    sieve, clues = _sieve(size, band), new_clues(size)
    cover, whole, best = empty_cover(size), empty_cover(size), blank(Cover)
    grader, prover = _solvers(size, band, max_nodes, threading.get_ident())
    puzzle = None
    while not puzzle and sieve.tried < band.max_candidates:
        limit = min(sieve.tried + CELLS_PER_CALL // size.area, band.max_candidates)
        if not sift(sieve, cover, whole, best, clues, grader, rng, limit):
            continue
        graded, ends = grade_of(grader), clues.ends[: 2 * band.pairs]
        objection = prover.objection(ends, graded.technique, band.branches) if graded.finished else MISSED
        if objection in (None, MISSED):
            solution = in_reading_order(paths_of(cover))
            metrics = metrics_of(prover.counts, solution, graded.score)
            puzzle = draft_puzzle(slot, seed, 2, solution, metrics, graded.technique)
            if objection:
                raise SolversDisagree(f"{puzzle.id}: {objection}", puzzle.model_dump_json())
        elif objection:
            rejected[objection] += 1
    rejected.update(
        {why: count for why, count in zip(REASONS, sieve.rejected.tolist(), strict=True) if count}
    )
    return puzzle


def measures_the_same(puzzle: NumberlinkPuzzle) -> bool:
    if puzzle.drawn_by:
        try:
            return grade_drawn(puzzle.board, puzzle.solution, puzzle.rule == "free") == (
                puzzle.metrics,
                puzzle.technique,
            )
        except CheckFailed:
            return False
    graded = grade(puzzle.board, is_strict(puzzle.size))
    prover = Prover(puzzle.size, len(puzzle.pairs), MOST)
    if not graded.finished or prover.objection(_ends(puzzle.board), graded.technique, (0, MOST)):
        return False
    metrics = metrics_of(prover.counts, puzzle.solution, graded.score)
    return (metrics, graded.technique) == (puzzle.metrics, puzzle.technique)


def grade_drawn(board: Board, solution: Solution, strict: bool) -> tuple[NumberlinkMetrics, Technique]:
    """Unlike a generated board, an editor's can be strict or not at any size."""
    graded = grade(board, strict)
    if not graded.finished:
        raise CheckFailed(
            "the board has one solution, but it can't be graded: the techniques don't finish it, so a player "
            "would have to guess. More pairs would help"
        )
    counts = Prover(board.size, len(board.pairs), MOST).count(_ends(board))
    return metrics_of(counts, solution, graded.score), graded.technique


def _ends(board: Board) -> Ints:
    return np.array([spot(end) for pair in canonical(board).pairs for end in pair])


@lru_cache(maxsize=4)
def _solvers(size: Size, band: Band, max_nodes: int, thread: int) -> tuple[Grader, Prover]:
    """Clearing their records would cost a tenth of a small puzzle, so each thread keeps its latest."""
    grader = new_grader(upright(size), band.pairs, is_strict(size), ceiling=band.score[1])
    return grader, Prover(size, band.pairs, max_nodes)


def _sieve(size: Size, band: Band) -> Sieve:
    sieve = blank(Sieve)
    sieve.pairs, sieve.min_turns, sieve.min_detour = band.pairs, band.min_turns, band.min_detour
    sieve.min_score = band.score[0]
    # On the smallest boards, cutting alone works often enough and gives far more variety.
    sieve.repair_moves = REPAIR_MOVES_PER_CELL * size.area if is_strict(size) else 0
    sieve.steps = STEPS_PER_WALK if is_strict(size) and is_scarce(size) else 0
    return sieve
