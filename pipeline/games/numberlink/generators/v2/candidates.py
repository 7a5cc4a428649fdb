"""Generator 2's inner loop. It draws candidates until one has the wanted shape and score.

At sizes where such boards are rare, it takes a *walk*: the next candidates are small changes to the best
candidate so far.
"""

from pipeline.games.kernels import entry_kernel, kernel
from pipeline.games.numberlink.generators.clues import Clues, find_canonical_clues
from pipeline.games.numberlink.generators.cover import (
    Cover,
    copy_paths,
    cut,
    lay_hamiltonian_path,
    move_an_end,
)
from pipeline.games.numberlink.generators.filters import (
    PASSED,
    TOO_EASY,
    TOO_HARD,
    Filters,
    check_layout,
    repair_and_check,
)
from pipeline.games.numberlink.grading import CONTRADICTION, FINISHED
from pipeline.games.numberlink.grading.kernel import advance, restart
from pipeline.games.numberlink.grading.kernel.state import GraderState
from pipeline.games.numberlink.kernel_grid import NO_LIMIT
from pipeline.games.rng import Rng

MOVES_PER_STEP_AND_PAIR = 16
CUTS_PER_PATH = 8  # Without repair, laying the path is most of the work, so each path is used again.


class Sampler(Filters):
    # Input
    steps: int  # the number of candidates in one walk
    min_score: int  # The highest score is set in the grader, as its ceiling.
    # Progress so far
    tried: int
    cuts_left: int  # how many more times the Hamiltonian path in `uncut` will be cut
    steps_left: int
    best_score: int


@entry_kernel
def find_candidate(
    sampler: Sampler,
    cover: Cover,
    uncut: Cover,
    best: Cover,
    clues: Clues,
    grader: GraderState,
    rng: Rng,
    limit: int,
) -> bool:
    """Try candidates until `tried` reaches the limit. Return True if one passes, and leave it in `cover`.

    This also returns True if the grader finds a contradiction. That is a bug, which the caller reports.
    """
    while sampler.tried < limit:
        sampler.tried += 1
        outcome = draw_candidate(sampler, cover, uncut, best, rng)
        if outcome == PASSED:
            find_canonical_clues(clues, cover)
            for end in range(2 * sampler.pairs):
                grader.ends[end] = clues.ends[end]
            # Moving these two calls into a helper kernel would compile the grader a second time.
            restart(grader)
            advance(grader, NO_LIMIT)
            outcome = check_grade(sampler, grader, cover, best)
        if outcome == PASSED:
            return True
        sampler.rejected[outcome] += 1
    return False


@kernel
def draw_candidate(sampler: Sampler, cover: Cover, uncut: Cover, best: Cover, rng: Rng) -> int:
    if sampler.steps_left and sampler.best_score:
        sampler.steps_left -= 1
        copy_paths(best, cover)
        for _ in range(MOVES_PER_STEP_AND_PAIR * sampler.pairs):
            move_an_end(cover, rng)
    else:
        sampler.steps_left, sampler.best_score = sampler.steps, 0
        if not sampler.cuts_left:
            lay_hamiltonian_path(uncut, rng)
            sampler.cuts_left = 1 if sampler.repair_moves else CUTS_PER_PATH
        sampler.cuts_left -= 1
        copy_paths(uncut, cover)
        cut(cover, rng, sampler.pairs)
    outcome = repair_and_check(sampler, cover, rng)
    return check_layout(cover, not sampler.repair_moves) if outcome == PASSED else outcome


@kernel
def check_grade(sampler: Sampler, grader: GraderState, cover: Cover, best: Cover) -> int:
    if grader.ending != FINISHED:
        return PASSED if grader.ending == CONTRADICTION else TOO_HARD
    if grader.score >= min(sampler.best_score, sampler.min_score):
        sampler.best_score = grader.score
        copy_paths(cover, best)
    return TOO_EASY if grader.score < sampler.min_score else PASSED
