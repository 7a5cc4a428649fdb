"""Generator 3's inner loop. It draws candidates until one passes the checks that are quick to make.

Candidates come in *walks*. The first candidate of a walk is a new cover, and each later one is a small change
to the best candidate so far, or to the last one.
"""

from pipeline.games.kernels import entry_kernel, kernel, pasted_kernel
from pipeline.games.numberlink.generators import filters
from pipeline.games.numberlink.generators.clues import Clues, find_canonical_clues
from pipeline.games.numberlink.generators.cover import Cover, copy_paths, lay_hamiltonian_path
from pipeline.games.numberlink.generators.filters import PASSED, TOO_EASY, TOO_HARD
from pipeline.games.numberlink.generators.v3.looks import Looks, check_looks, count_tiny_paths
from pipeline.games.numberlink.generators.v3.merging import Merger, cut_at_touches, has_short_path, move_ends
from pipeline.games.numberlink.generators.v3.windows import load_window
from pipeline.games.numberlink.grading import CONTRADICTION, FINISHED
from pipeline.games.numberlink.grading import kernel as grading
from pipeline.games.numberlink.grading.kernel.state import GraderState
from pipeline.games.numberlink.kernel_grid import NO_LIMIT, STRIDE
from pipeline.games.numberlink.solvers import search
from pipeline.games.numberlink.solvers.search import Search
from pipeline.games.rng import Rng


class Sampler(Looks, Merger):
    # Input
    has_sketch: int  # If so, `start` has the sketch's kept paths, and every other cell is a path of its own.
    steps: int  # the number of candidates in one walk
    shake_rounds: int  # the rounds of moves from one candidate to the next
    merge_rounds: int  # the most rounds of moves for a new cover
    checks_score: int
    min_score: int  # The highest score is set in the grader, as its ceiling.
    checks_branches: int
    min_branches: int
    max_branches: int
    max_nodes: int
    # Progress so far
    tried: int
    steps_left: int
    best_score: int  # the score of the cover `best`, or 0 if this walk has none yet


@entry_kernel
def find_candidate(
    sampler: Sampler,
    cover: Cover,
    start: Cover,
    best: Cover,
    clues: Clues,
    grader: GraderState,
    solver: Search,
    rng: Rng,
    limit: int,
) -> int:
    """Try candidates until `tried` reaches the limit, and return the outcome of the last one.

    This stops early if a candidate passes, or if a solver misses its solution. The candidate is in `cover`.
    """
    outcome = filters.NO_COVER
    while sampler.tried < limit:
        sampler.tried += 1
        outcome = draw_candidate(sampler, cover, start, best, rng)
        let_all_ends_move(sampler, cover)
        if outcome == PASSED and sampler.checks_score:
            load_window(grader, cover, 0, 0, cover.width, cover.cells // cover.width)
            grading.restart(grader)
            grading.advance(grader, NO_LIMIT)
            outcome = check_grade(sampler, grader, cover, best)
        if outcome == PASSED and sampler.checks_branches:
            outcome = check_branches(sampler, solver, clues, cover)
        if outcome in (PASSED, filters.SOLUTION_MISSED):
            break
        sampler.rejected[outcome] += 1
    return outcome


@pasted_kernel
def draw_candidate(sampler: Sampler, cover: Cover, start: Cover, best: Cover, rng: Rng) -> int:
    is_new = not sampler.steps_left
    if is_new:
        sampler.steps_left, sampler.best_score = sampler.steps, 0
        let_all_ends_move(sampler, cover)
        if not sampler.has_sketch:
            lay_hamiltonian_path(start, rng)
            cut_at_touches(start)
    if is_new or sampler.best_score:
        copy_paths(start if is_new else best, cover)
    sampler.steps_left -= 1
    sampler.wanted_paths = sampler.pairs if is_new else cover.paths
    move_ends(cover, sampler, rng, 0 if is_new else sampler.shake_rounds, sampler.merge_rounds)
    # A sketch's marks may need more pairs than were asked for, and they decide most of its layout.
    if has_short_path(cover) or (cover.paths != sampler.pairs and not sampler.has_sketch):
        sampler.steps_left = 0
        return filters.NO_COVER
    if count_tiny_paths(cover) > sampler.max_tiny_paths:
        return filters.MANY_TINY_PATHS
    return PASSED if sampler.has_sketch else check_looks(sampler, cover)


@kernel
def let_all_ends_move(sampler: Sampler, cover: Cover) -> None:
    for cell in range(cover.cells):
        sampler.movable[cell] = 1


@pasted_kernel
def check_grade(sampler: Sampler, grader: GraderState, cover: Cover, best: Cover) -> int:
    if grader.ending == CONTRADICTION:
        return filters.SOLUTION_MISSED
    if grader.ending != FINISHED:
        if not sampler.checks_branches and not sampler.best_score:
            # On a large board, only the part that the grader did not finish is changed next.
            for cell in range(cover.cells):
                row, column = divmod(cell, cover.width)
                sampler.movable[cell] = grader.open[(row + 1) * STRIDE + column + 1] != 0
        return TOO_HARD
    if grader.score >= min(sampler.best_score, sampler.min_score):
        sampler.best_score = grader.score
        copy_paths(cover, best)
    return TOO_EASY if grader.score < sampler.min_score else PASSED


@pasted_kernel
def check_branches(sampler: Sampler, solver: Search, clues: Clues, cover: Cover) -> int:
    find_canonical_clues(clues, cover)
    solver.pairs = cover.paths
    for end in range(2 * cover.paths):
        solver.ends[end] = clues.ends[end]
    search.restart(solver, search.COVER)
    search.advance(solver, 2, sampler.max_nodes, sampler.max_branches + 1)
    if solver.solutions > 1:
        return filters.AMBIGUOUS
    if not solver.exhausted:
        return filters.MANY_BRANCHES if solver.branches > sampler.max_branches else filters.OUT_OF_NODES
    if not solver.solutions:
        return filters.SOLUTION_MISSED
    return filters.FEW_BRANCHES if solver.branches < sampler.min_branches else PASSED
