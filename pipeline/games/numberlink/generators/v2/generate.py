"""Turns a seed into a puzzle that the grader has finished and our own solver has proved."""

import threading
from collections import Counter
from functools import lru_cache

import numpy as np

from pipeline.errors import CheckFailed, SolversDisagree
from pipeline.games.grid import Size
from pipeline.games.kernels import Ints, new_record
from pipeline.games.numberlink.board import Board, Solution, canonical_form, in_reading_order, portrait
from pipeline.games.numberlink.generators import CELLS_PER_CALL, MAX_COUNT, Measured, finished_grade
from pipeline.games.numberlink.generators.clues import new_clues
from pipeline.games.numberlink.generators.cover import Cover, empty_cover, paths_of
from pipeline.games.numberlink.generators.filters import add_rejections, new_filters
from pipeline.games.numberlink.generators.sizes import has_few_boards, is_strict, measured_by_search
from pipeline.games.numberlink.generators.v2 import LevelSettings
from pipeline.games.numberlink.generators.v2.candidates import Sampler, find_candidate
from pipeline.games.numberlink.grading import Technique, grade
from pipeline.games.numberlink.grading.kernel import grade_of
from pipeline.games.numberlink.grading.kernel.state import GraderState
from pipeline.games.numberlink.kernel_grid import BoardRecord, record_of, record_without_clues, spot_of
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle, draft_puzzle, metrics_of
from pipeline.games.numberlink.solvers import search, sweep
from pipeline.games.numberlink.solvers.sweep.state import Sweep
from pipeline.games.protocol import Slot
from pipeline.games.rng import seeded

STEPS_PER_WALK = 100

# The reasons why a proof rejects a candidate. filters.py has the reasons of the earlier steps.
AMBIGUOUS = "more than one solution"
OUT_OF_NODES = "the proof ran out of nodes"
MISSED = "our own solver missed the solution"
SWEEP_REASONS = {
    sweep.STRICT: None,
    sweep.NOT_STRICT: AMBIGUOUS,
    sweep.NO_SOLUTION: MISSED,
    sweep.OUT_OF_NODES: OUT_OF_NODES,
}


class Prover:
    """Proves and measures candidates of one size, and reuses the solvers' records between them."""

    def __init__(self, size: Size, pairs: int, max_nodes: int) -> None:
        self.size, self.max_nodes = size, max_nodes
        self.sweep = record_without_clues(Sweep, portrait(size), pairs)
        self.search = record_without_clues(search.Search, portrait(size), pairs)
        self.counts = self.search if measured_by_search(size) else self.sweep

    @classmethod
    def load(cls) -> None:
        """Compile or load both solvers, by running each for one node."""
        prover, ends = cls(Size(5, 5), pairs=1, max_nodes=1), np.array([spot_of((0, 0)), spot_of((4, 4))])
        prover._run_search(ends, MAX_COUNT)
        prover._run_sweep(ends)

    def reason_to_reject(self, ends: Ints, technique: Technique, branches: tuple[int, int]) -> str | None:
        """Return why the board with these canonical ends is rejected, or None. This also sets `counts`."""
        if reason := self.measure(ends, branches[1]):
            return reason
        if not branches[0] <= self.counts.branches <= branches[1]:
            return f"too {'few' if self.counts.branches < branches[0] else 'many'} branches"
        if is_strict(self.size):
            return self._run_sweep(ends) if measured_by_search(self.size) else None
        # If this board happens to be strict, `solve` would use no-touch and give it a lower grade.
        if technique == "what-if" and self._run_sweep(ends) != AMBIGUOUS:
            return "no-touch might make it easier"
        return None

    def measure(self, ends: Ints, most_branches: int = MAX_COUNT) -> str | None:
        """Run the solver that sets `counts`. Return its reason to reject the board, or None."""
        if measured_by_search(self.size):
            return self._run_search(ends, most_branches)
        return self._run_sweep(ends)

    def _run_sweep(self, ends: Ints) -> str | None:
        self.sweep.ends[: len(ends)] = ends
        return SWEEP_REASONS[sweep.prove_strict(self.sweep, self.max_nodes)]

    def _run_search(self, ends: Ints, most_branches: int) -> str | None:
        self.search.ends[: len(ends)] = ends
        search.restart(self.search, search.COVER)
        search.advance(self.search, 2, self.max_nodes, most_branches + 1)
        if self.search.solutions > 1:
            return AMBIGUOUS
        if self.search.exhausted:
            return None if self.search.solutions else MISSED
        return "too many branches" if self.search.branches > most_branches else OUT_OF_NODES


def generate(
    slot: Slot, seed: str, settings: LevelSettings, max_nodes: int, rejected: Counter[str]
) -> NumberlinkPuzzle | None:
    size, rng = slot.size, seeded("numberlink 2", slot, seed)
    sampler, clues = new_filters(Sampler, size, settings), new_clues(size)
    sampler.min_score = settings.score[0]
    sampler.steps = STEPS_PER_WALK if is_strict(size) and has_few_boards(size) else 0
    cover, uncut, best = empty_cover(size), empty_cover(size), new_record(Cover)
    grader, prover = _grader_and_prover(size, settings, max_nodes, threading.get_ident())
    puzzle = None
    while not puzzle and sampler.tried < settings.max_candidates:
        limit = min(sampler.tried + CELLS_PER_CALL // size.area, settings.max_candidates)
        if not find_candidate(sampler, cover, uncut, best, clues, grader, rng, limit):
            continue
        graded, ends = grade_of(grader), clues.ends[: 2 * settings.pairs]
        reason = (
            prover.reason_to_reject(ends, graded.technique, settings.branches) if graded.finished else MISSED
        )
        if reason in (None, MISSED):
            solution = in_reading_order(paths_of(cover))
            metrics = metrics_of(prover.counts, solution, graded.score)
            puzzle = draft_puzzle(slot, seed, 2, solution, metrics, graded.technique, strict=is_strict(size))
            if reason:
                raise SolversDisagree(f"{puzzle.id}: {reason}", puzzle.model_dump_json())
        elif reason:
            rejected[reason] += 1
    add_rejections(sampler, rejected)
    return puzzle


def metrics_match(puzzle: NumberlinkPuzzle) -> bool:
    if puzzle.drawn_by:
        try:
            measured = measure_editor_board(puzzle.board, puzzle.solution, puzzle.rule == "free")
        except CheckFailed:
            return False
        return measured == (puzzle.metrics, puzzle.technique)
    graded = grade(puzzle.board, is_strict(puzzle.size))
    prover, ends = Prover(puzzle.size, len(puzzle.pairs), MAX_COUNT), _canonical_ends(puzzle.board)
    if not graded.finished or prover.reason_to_reject(ends, graded.technique, (0, MAX_COUNT)):
        return False
    metrics = metrics_of(prover.counts, puzzle.solution, graded.score)
    return (metrics, graded.technique) == (puzzle.metrics, puzzle.technique)


def measure_editor_board(board: Board, solution: Solution, strict: bool) -> Measured:
    """Grade and measure an editor's board. Unlike a generated board, it may be strict or not at any size."""
    graded = finished_grade(board, strict)
    prover = Prover(board.size, len(board.pairs), MAX_COUNT)
    prover.sweep.blocked = prover.search.blocked = record_of(BoardRecord, canonical_form(board)).blocked
    prover.measure(_canonical_ends(board))
    return metrics_of(prover.counts, solution, graded.score), graded.technique


def _canonical_ends(board: Board) -> Ints:
    return np.array([spot_of(end) for pair in canonical_form(board).pairs for end in pair])


@lru_cache(maxsize=4)
def _grader_and_prover(
    size: Size, settings: LevelSettings, max_nodes: int, thread: int
) -> tuple[GraderState, Prover]:
    """Cache the records for each thread. Creating them again would make a small puzzle 10% slower."""
    grader = record_without_clues(GraderState, portrait(size), settings.pairs)
    grader.strict, grader.ceiling = is_strict(size), settings.score[1]
    return grader, Prover(size, settings.pairs, max_nodes)
