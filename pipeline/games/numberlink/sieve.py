"""The generator's inner loop: draw candidates until one passes every filter and proof."""

from typing import Annotated

from pipeline.games.numberlink.cover import MAX_CELLS, NONE, Cover, cut, lay_hamiltonian_path, repair
from pipeline.games.numberlink.search import COVER, STRIDE, TAUT, Search, advance, restart
from pipeline.kernels import Ints, entry_kernel, kernel
from pipeline.rng import Rng

OUTCOMES = (
    "accepted",
    "a path still touches itself",
    "a pair's ends are adjacent",
    "too few turns",
    "too little detour",
    "more than one solution",
    "too few branches",
    "too many branches",
    "the search ran out of nodes",
    "the pairs can be joined without filling the board",
    "the search missed the solution",
)
(
    ACCEPTED,
    TOUCHING,
    ADJACENT_ENDS,
    FEW_TURNS,
    LITTLE_DETOUR,
    AMBIGUOUS,
    FEW_BRANCHES,
    MANY_BRANCHES,
    OUT_OF_NODES,
    NOT_STRICT,
    SOLUTION_MISSED,
) = range(len(OUTCOMES))


class Sieve:
    # What is wanted
    pairs: int
    strict: int
    repair_moves: int
    min_turns: int
    min_detour: int
    min_branches: int
    max_branches: int
    max_nodes: int
    symmetries: int
    images: Annotated[Ints, 8, MAX_CELLS]  # by symmetry and cell: its spot on the upright board
    # What happened
    outcomes: Annotated[Ints, len(OUTCOMES)]
    turns: int
    detour: int
    # Scratch for the canonical form
    codes: Annotated[Ints, 8, MAX_CELLS]


@entry_kernel
def sift(sieve: Sieve, cover: Cover, measure: Search, proof: Search, rng: Rng, candidates: int) -> bool:
    """Try this many candidates, and say whether one is left in `cover` with its metrics in `measure`.

    A board whose solution the search missed is left there too: that is a bug to report, not a board to skip.
    """
    for _ in range(candidates):
        outcome = draw(sieve, cover, rng)
        if outcome == ACCEPTED:
            outcome = judge(sieve, cover, measure, proof)
        sieve.outcomes[outcome] += 1
        if outcome in (ACCEPTED, SOLUTION_MISSED):
            return True
    return False


@kernel
def draw(sieve: Sieve, cover: Cover, rng: Rng) -> int:
    lay_hamiltonian_path(cover, rng)
    cut(cover, rng, sieve.pairs)
    if sieve.repair_moves and not repair(cover, rng, sieve.repair_moves):
        return TOUCHING
    sieve.turns = sieve.detour = 0
    for path in range(cover.paths):
        first_row, first_column = divmod(cover.ends[2 * path], cover.width)
        last_row, last_column = divmod(cover.ends[2 * path + 1], cover.width)
        distance = abs(first_row - last_row) + abs(first_column - last_column)
        if distance == 1:
            return ADJACENT_ENDS
        sieve.detour += cover.lengths[path] - 1 - distance
    for cell in range(cover.cells):
        before, after = cover.links[cell, 0], cover.links[cell, 1]
        sieve.turns += before != NONE and after != NONE and before + after != 2 * cell
    if sieve.turns < sieve.min_turns:
        return FEW_TURNS
    return LITTLE_DETOUR if sieve.detour < sieve.min_detour else ACCEPTED


@kernel
def judge(sieve: Sieve, cover: Cover, measure: Search, proof: Search) -> int:
    chosen = canonical_symmetry(sieve, cover)
    for pair in range(cover.paths):
        first, second = divmod(sieve.codes[chosen, pair], STRIDE * STRIDE)
        measure.ends[2 * pair] = proof.ends[2 * pair] = first
        measure.ends[2 * pair + 1] = proof.ends[2 * pair + 1] = second
    outcome = run(measure, COVER, sieve.max_nodes, sieve.max_branches + 1)
    if outcome == ACCEPTED and measure.branches < sieve.min_branches:
        return FEW_BRANCHES
    if outcome == ACCEPTED and sieve.strict:
        outcome = run(proof, TAUT, sieve.max_nodes, sieve.max_nodes + 1)
        if outcome == AMBIGUOUS or (outcome == ACCEPTED and proof.found_steps[0] < cover.cells - cover.paths):
            return NOT_STRICT
    return outcome


@kernel
def run(search: Search, mode: int, max_nodes: int, max_branches: int) -> int:
    restart(search, mode)
    advance(search, 2, max_nodes, max_branches)
    if search.solutions > 1:
        return AMBIGUOUS
    if search.exhausted:
        return ACCEPTED if search.solutions else SOLUTION_MISSED
    return MANY_BRANCHES if search.branches >= max_branches else OUT_OF_NODES


@kernel
def canonical_symmetry(sieve: Sieve, cover: Cover) -> int:
    """As `board.canonical`. A row of `codes` holds one number a pair, in rising order."""
    best = 0
    for symmetry in range(sieve.symmetries):
        for pair in range(cover.paths):
            first = sieve.images[symmetry, cover.ends[2 * pair]]
            second = sieve.images[symmetry, cover.ends[2 * pair + 1]]
            code = min(first, second) * STRIDE * STRIDE + max(first, second)
            place = pair
            while place and sieve.codes[symmetry, place - 1] > code:
                sieve.codes[symmetry, place] = sieve.codes[symmetry, place - 1]
                place -= 1
            sieve.codes[symmetry, place] = code
        place = 0
        while place < cover.paths - 1 and sieve.codes[symmetry, place] == sieve.codes[best, place]:
            place += 1
        if sieve.codes[symmetry, place] < sieve.codes[best, place]:
            best = symmetry
    return best
