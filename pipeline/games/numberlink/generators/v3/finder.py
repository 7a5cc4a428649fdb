"""Finds a cover that is a puzzle of the wanted level, and proves it with our own solver."""

import json
import threading
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pipeline.errors import SolversDisagree
from pipeline.games.grid import Cell, Size
from pipeline.games.kernels import new_record
from pipeline.games.numberlink.board import in_reading_order, portrait
from pipeline.games.numberlink.generators import CELLS_PER_CALL, filters
from pipeline.games.numberlink.generators.clues import Clues, new_clues
from pipeline.games.numberlink.generators.cover import NO_CELL, Cover, empty_cover, paths_of
from pipeline.games.numberlink.generators.filters import PASSED, add_rejections
from pipeline.games.numberlink.generators.sizes import has_few_boards, is_strict, measured_by_search
from pipeline.games.numberlink.generators.v3 import LevelSettings
from pipeline.games.numberlink.generators.v3.candidates import Sampler, find_candidate
from pipeline.games.numberlink.generators.v3.measuring import with_clues_on_top
from pipeline.games.numberlink.generators.v3.windows import Window, ambiguous_window, load_window
from pipeline.games.numberlink.grading import CONTRADICTION, FINISHED, NO_TOUCH, TIER, WHAT_IF
from pipeline.games.numberlink.grading import kernel as grading
from pipeline.games.numberlink.grading.kernel.state import GraderState
from pipeline.games.numberlink.kernel_grid import NO_LIMIT, SolverRecord, record_of, record_without_clues
from pipeline.games.numberlink.puzzle import board_of
from pipeline.games.numberlink.sketch import Sketch
from pipeline.games.numberlink.solvers import sweep
from pipeline.games.numberlink.solvers.search import Search
from pipeline.games.numberlink.solvers.sweep.state import Sweep
from pipeline.games.rng import Rng

LOWEST_WHAT_IF_SCORE = (NO_TOUCH + 1) * TIER
MAX_TRIES_IN_ONE_WINDOW = 8  # Each try moves the ends in a wider area. After the last one, a new walk starts.
TINY_PATH_ODDS = 4  # See `Merger`.
PAIRS_PER_TINY_PATH = 8  # A board may have one tiny path in this many.
SWEEP_OUTCOMES = {
    sweep.STRICT: PASSED,
    sweep.NOT_STRICT: filters.NOT_STRICT,
    sweep.NO_SOLUTION: filters.SOLUTION_MISSED,
    sweep.OUT_OF_NODES: filters.OUT_OF_NODES,
}


class Records(NamedTuple):
    """Everything that the kernels work on. These are slow to create, so one thread reuses them."""

    cover: Cover  # the current candidate
    start: Cover  # the short paths from which a walk starts
    best: Cover  # the walk's best candidate so far
    clues: Clues
    grader: GraderState
    search: Search
    sweep: Sweep


def new_records(size: Size) -> Records:
    covers = empty_cover(size), empty_cover(size), new_record(Cover)
    search = record_without_clues(Search, portrait(size), 0)
    return Records(*covers, new_clues(size), new_record(GraderState), search, new_record(Sweep))


@lru_cache(maxsize=4)
def _records(size: Size, thread: int) -> Records:
    return new_records(size)


class Finder:
    def __init__(self, size: Size, settings: LevelSettings, strict: bool, max_nodes: int) -> None:
        self.size, self.settings, self.max_nodes = size, settings, max_nodes
        self.blocked: frozenset[Cell] = frozenset()
        self.records = _records(size, threading.get_ident())
        self.sampler = _new_sampler(size, settings, strict, max_nodes)
        self.counts: SolverRecord = self.records.search  # the solver whose counters become the metrics
        self.window: Window | None = None  # where the last candidate had a second solution
        self.tries_in_window = 0
        self.extra_tiny_paths = size.area if has_few_boards(size) else 0

    def start_from(self, sketch: Sketch) -> None:
        """Keep the sketch's marks. They decide the board's layout, and only its score decides its level."""
        self.blocked, self.records = sketch.blocked, new_records(sketch.size)
        self.sampler.has_sketch, self.sampler.checks_branches = 1, 0
        self.sampler.numbered[: sketch.size.area] = [cell in sketch.numbered for cell in sketch.size.cells()]
        _lay_sketch(self.records.start, sketch)
        self.records.cover.neighbours = self.records.start.neighbours

    def find(self, pairs: int, candidates: int, rng: Rng, rejected: Counter[str]) -> bool:
        """Try this many candidates. Return True if one passes, and leave it in `records.cover`."""
        sampler, (cover, start, best, clues, grader, search, _) = self.sampler, self.records
        grader.strict, grader.ceiling = sampler.strict, self.settings.score[1]
        sampler.pairs, sampler.tried, sampler.steps_left, sampler.rejected[:] = pairs, 0, 0, 0
        sampler.max_tiny_paths = max(1, pairs // PAIRS_PER_TINY_PATH) + self.extra_tiny_paths
        outcome = filters.NO_COVER
        while outcome != PASSED and sampler.tried < candidates:
            limit = min(sampler.tried + CELLS_PER_CALL // self.size.area, candidates)
            outcome = find_candidate(sampler, cover, start, best, clues, grader, search, rng, limit)
            if outcome == PASSED and (outcome := self._prove()) != PASSED:
                sampler.rejected[outcome] += 1
            if outcome == filters.SOLUTION_MISSED:
                evidence = json.dumps({"size": str(self.size), "solution": paths_of(cover)})
                raise SolversDisagree(
                    f"a {self.size} candidate: our own solver missed the solution", evidence
                )
        add_rejections(sampler, rejected)
        return outcome == PASSED

    def solution(self) -> tuple[tuple[Cell, ...], ...]:
        return in_reading_order(paths_of(self.records.cover))

    def _prove(self) -> int:
        """Make the checks that `find_candidate` leaves out, because they are slow or seldom needed."""
        if not self.sampler.strict:
            # If this board happens to be strict, `solve` would use no-touch and give it a lower grade.
            may_be_easier = self.records.grader.rank == WHAT_IF and self._sweep() != filters.NOT_STRICT
            return filters.EASIER_IF_STRICT if may_be_easier else PASSED
        if measured_by_search(self.size):
            return self._sweep()
        if self.sampler.checks_score:
            return self._sweep_large_board()
        if self._find_second_solution_in_window():
            return filters.NOT_STRICT
        outcome = self._sweep_large_board()
        return self._grade() if outcome == PASSED else outcome

    def _sweep(self) -> int:
        load_window(self.records.sweep, self.records.cover, 0, 0, *self.size)
        return SWEEP_OUTCOMES[sweep.prove_strict(self.records.sweep, self.max_nodes)]

    def _sweep_large_board(self) -> int:
        board = board_of(self.size, paths_of(self.records.cover), self.blocked)
        self.counts = record_of(Sweep, with_clues_on_top(board))
        outcome = SWEEP_OUTCOMES[sweep.prove_strict(self.counts, self.max_nodes)]
        if outcome == filters.OUT_OF_NODES:
            self.sampler.steps_left = 0  # Similar boards would be as slow.
        fewest, most = self.settings.branches
        if outcome == PASSED and not fewest <= self.counts.branches <= most:
            return filters.FEW_BRANCHES if self.counts.branches < fewest else filters.MANY_BRANCHES
        return outcome

    def _find_second_solution_in_window(self) -> bool:
        """Look for a window with a second solution. If there is one, only the ends around it move next."""
        window = ambiguous_window(self.records.sweep, self.records.cover, self.size, self.window)
        self.tries_in_window = self.tries_in_window + 1 if window == self.window else 0
        self.window = window
        if window and self.tries_in_window > MAX_TRIES_IN_ONE_WINDOW:
            self.sampler.steps_left = self.tries_in_window = 0
        elif window:
            (left, top, width, height), margin = window, 2 * self.tries_in_window
            rows = slice(max(0, top - margin), top + height + margin)
            columns = slice(max(0, left - margin), left + width + margin)
            movable = self.sampler.movable[: self.size.area].reshape(self.size.height, self.size.width)
            movable[:] = 0
            movable[rows, columns] = 1
        return window is not None

    def _grade(self) -> int:
        grader = self.records.grader
        load_window(grader, self.records.cover, 0, 0, *self.size)
        grading.restart(grader)
        grading.advance(grader, NO_LIMIT)
        if grader.ending != FINISHED:
            return filters.SOLUTION_MISSED if grader.ending == CONTRADICTION else filters.TOO_HARD
        return filters.TOO_EASY if grader.score < self.settings.score[0] else PASSED


def _new_sampler(size: Size, settings: LevelSettings, strict: bool, max_nodes: int) -> Sampler:
    sampler, is_small = new_record(Sampler), measured_by_search(size)
    sampler.strict, sampler.max_nodes = strict, max_nodes
    sampler.min_turns, sampler.min_detour = settings.min_turns, settings.min_detour
    sampler.min_score = settings.score[0]
    sampler.min_branches, sampler.max_branches = settings.branches
    # Small sizes have too few boards to reject all the ugly ones.
    sampler.allow_edge_path = not is_strict(size)
    sampler.tiny_path_odds = 1 if has_few_boards(size) else TINY_PATH_ODDS
    sampler.max_nested_corners = max(4, min(size) // 2)
    # What-ifs are slow on a large board, so a level that has them is graded only after the proof.
    sampler.checks_score = is_small or settings.score[1] < LOWEST_WHAT_IF_SCORE
    sampler.checks_branches = is_small
    if strict:
        sampler.steps, sampler.shake_rounds = 100, 10 if is_small else 60
    else:  # A move that may make touches is nearly always possible, so a few rounds change the cover enough.
        sampler.steps, sampler.shake_rounds = 300, 2
    sampler.merge_rounds = 3 * size.area
    return sampler


def _lay_sketch(cover: Cover, sketch: Sketch) -> None:
    """Lay the kept paths, and a path of one cell on each free cell. Only free cells stay neighbours."""
    number = {cell: place for place, cell in enumerate(sketch.size.cells())}
    taken = sketch.blocked.union(*sketch.kept)
    free = [cell for cell in number if cell not in taken]
    cover.neighbours[~np.isin(cover.neighbours, [number[cell] for cell in free])] = NO_CELL
    cover.links[:], cover.paths = NO_CELL, len(sketch.kept) + len(free)
    for path, cells in enumerate([*sketch.kept, *([cell] for cell in free)]):
        places = [number[cell] for cell in cells]
        cover.owner[places], cover.lengths[path] = path, len(places)
        cover.ends[2 * path : 2 * path + 2] = places[0], places[-1]
        cover.links[places[1:], 0], cover.links[places[:-1], 1] = places[:-1], places[1:]
        if len(places) > 1:
            cover.neighbours[places] = NO_CELL
