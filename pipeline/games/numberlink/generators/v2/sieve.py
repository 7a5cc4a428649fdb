"""The inner loop: draw candidates until one has the wanted shape and score.

Where wanted boards are rare it *walks*: the next candidates are small changes to the best one so far.
"""

from typing import Annotated

from pipeline.games.kernels import Ints, entry_kernel, kernel
from pipeline.games.numberlink.generators import geometry
from pipeline.games.numberlink.generators.clues import Clues, read_clues
from pipeline.games.numberlink.generators.cover import (
    Cover,
    copy_paths,
    cut,
    lay_hamiltonian_path,
    move_an_end,
    repair,
)
from pipeline.games.numberlink.grading.grader import advance, restart
from pipeline.games.numberlink.grading.position import Grader
from pipeline.games.numberlink.grading.scale import CONTRADICTION, FINISHED
from pipeline.games.numberlink.spots import NO_LIMIT
from pipeline.games.rng import Rng

MOVES_PER_STEP_AND_PAIR = 16
CUTS_PER_PATH = 8  # where there is no repair, laying the path is most of the work
REASONS = (
    "a path still touches itself",
    "a pair's ends are adjacent",
    "too few turns",
    "too little detour",
    "too many straight paths",
    "a path only trims the board",
    "the clues crowd to one side",
    "too low a score",
    "too high a score, or beyond the grader",
)
TOUCHING, ADJACENT_ENDS, FEW_TURNS, LITTLE_DETOUR, STRIPED, TRIMMED, LOPSIDED, TOO_EASY, TOO_HARD = range(
    len(REASONS)
)
PASSED = -1


class Sieve:
    # What is wanted. The highest score is the grader's ceiling.
    pairs: int
    repair_moves: int
    steps: int  # of one walk
    min_turns: int
    min_detour: int
    min_score: int
    # What has happened
    tried: int
    rejected: Annotated[Ints, len(REASONS)]
    cuts_left: int  # of the Hamiltonian path in `whole`
    steps_left: int
    best_score: int


@entry_kernel
def sift(
    sieve: Sieve, cover: Cover, whole: Cover, best: Cover, clues: Clues, grader: Grader, rng: Rng, limit: int
) -> bool:
    """Go on until `tried` reaches the limit, or a candidate passes and is left in `cover`.

    So is one in which the grader meets a contradiction: that is a bug to report, not a board to skip.
    """
    while sieve.tried < limit:
        sieve.tried += 1
        outcome = draw(sieve, cover, whole, best, rng)
        if outcome == PASSED:
            read_clues(clues, cover)
            for end in range(2 * sieve.pairs):
                grader.ends[end] = clues.ends[end]
            # Called from here and not from a smaller kernel, which would compile the grader once more.
            restart(grader)
            advance(grader, NO_LIMIT)
            outcome = judge_grade(sieve, grader, cover, best)
        if outcome == PASSED:
            return True
        sieve.rejected[outcome] += 1
    return False


@kernel
def draw(sieve: Sieve, cover: Cover, whole: Cover, best: Cover, rng: Rng) -> int:
    if sieve.steps_left and sieve.best_score:
        sieve.steps_left -= 1
        copy_paths(best, cover)
        for _ in range(MOVES_PER_STEP_AND_PAIR * sieve.pairs):
            move_an_end(cover, rng)
    else:
        sieve.steps_left, sieve.best_score = sieve.steps, 0
        if not sieve.cuts_left:
            lay_hamiltonian_path(whole, rng)
            sieve.cuts_left = 1 if sieve.repair_moves else CUTS_PER_PATH
        sieve.cuts_left -= 1
        copy_paths(whole, cover)
        cut(cover, rng, sieve.pairs)
    if sieve.repair_moves and not repair(cover, rng, sieve.repair_moves):
        return TOUCHING
    return judge_shape(sieve, cover)


@kernel
def judge_shape(sieve: Sieve, cover: Cover) -> int:
    if geometry.has_adjacent_ends(cover):
        return ADJACENT_ENDS
    if geometry.turns(cover) < sieve.min_turns:
        return FEW_TURNS
    if geometry.detour(cover) < sieve.min_detour:
        return LITTLE_DETOUR
    if 3 * geometry.straight_paths(cover) > sieve.pairs:
        return STRIPED
    if sieve.repair_moves and geometry.has_trimming_path(cover):  # the smallest boards can't spare these
        return TRIMMED
    return LOPSIDED if 4 * geometry.clues_in_emptiest_half(cover) < 2 * sieve.pairs else PASSED


@kernel
def judge_grade(sieve: Sieve, grader: Grader, cover: Cover, best: Cover) -> int:
    if grader.ending != FINISHED:
        return PASSED if grader.ending == CONTRADICTION else TOO_HARD
    if grader.score >= min(sieve.best_score, sieve.min_score):
        sieve.best_score = grader.score
        copy_paths(cover, best)
    return TOO_EASY if grader.score < sieve.min_score else PASSED
