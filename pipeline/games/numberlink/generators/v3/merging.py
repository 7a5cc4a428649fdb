"""Turns a cover of many short paths into a cover of a few long ones.

There is one move: the end of a path links to an adjacent cell of another path. If that cell is in the middle
of its path, the end takes over a tail, as in cover.py. If that cell is an end too, the two paths can *merge*.
For a strict board, a move that would make a touch is never made, so nothing has to be repaired.
"""

from typing import Annotated

from pipeline.games.kernels import Ints, kernel
from pipeline.games.numberlink.generators.cover import (
    MAX_CELLS,
    NO_CELL,
    Cover,
    give_tail_back,
    next_cell,
    relink,
)
from pipeline.games.numberlink.generators.sizes import SHORTEST_PATH
from pipeline.games.rng import Rng, random_below

TINY_PATH = 4  # A path with no more cells than this looks as if it only fills a gap.


class Merger:
    strict: int  # If this is 0, a move may make touches.
    wanted_paths: int  # Paths merge until there are this many.
    tiny_path_odds: int  # A move that leaves a tiny path is made once in this many tries.
    numbered: Annotated[Ints, MAX_CELLS]  # by cell: 1 if it must stay an end
    movable: Annotated[Ints, MAX_CELLS]  # by cell: 1 if an end that lies there may move


@kernel
def cut_at_touches(cover: Cover) -> None:
    """Cut a Hamiltonian path before each cell that would make a touch."""
    previous, cell = NO_CELL, cover.ends[0]
    path = cover.paths = 0
    for other in range(cover.cells):
        cover.owner[other] = -1
    while cell != NO_CELL:
        following = next_cell(cover, cell, previous)
        if previous == NO_CELL or neighbours_on(cover, cell, path) > 1:
            if previous != NO_CELL:
                relink(cover, previous, cell, NO_CELL)
                relink(cover, cell, previous, NO_CELL)
            path, cover.paths = cover.paths, cover.paths + 1
            cover.ends[2 * path], cover.lengths[path] = cell, 0
        cover.owner[cell], cover.ends[2 * path + 1] = path, cell
        cover.lengths[path] += 1
        previous, cell = cell, following


@kernel
def move_ends(cover: Cover, merger: Merger, rng: Rng, fewest_rounds: int, most_rounds: int) -> None:
    """Move ends until there are few enough paths and none is too short, or until the rounds run out.

    In one round, each end on a `movable` cell tries one random move.
    """
    for rounds in range(most_rounds):
        if rounds >= fewest_rounds and cover.paths <= merger.wanted_paths and not has_short_path(cover):
            return
        end = 0
        while end < 2 * cover.paths:
            if merger.movable[cover.ends[end]]:
                try_move(cover, merger, rng, end)
            end += 1


@kernel
def try_move(cover: Cover, merger: Merger, rng: Rng, end: int) -> None:
    side, link = divmod(random_below(rng, 8), 2)
    tip, taker = cover.ends[end], end >> 1  # The path `taker` takes a tail from the path `giver`.
    target = cover.neighbours[tip, side]
    giver = cover.owner[target]
    if target == NO_CELL or giver == taker or must_stay_an_end(cover, merger, tip):
        return
    unlinked = cover.links[target, link]
    length, last = measure_tail(cover, target, unlinked, taker, merger.strict)
    remaining = cover.lengths[giver] - length
    if not length or not is_allowed(cover, merger, rng, taker, target, remaining):
        return
    give_tail_back(cover, target, unlinked, taker)
    relink(cover, tip, NO_CELL, target)
    relink(cover, target, unlinked, tip)
    cover.ends[end] = last
    cover.lengths[taker], cover.lengths[giver] = cover.lengths[taker] + length, remaining
    if remaining:
        relink(cover, unlinked, target, NO_CELL)
        cover.ends[2 * giver + (cover.ends[2 * giver] != last)] = unlinked
    else:
        remove_path(cover, giver)


@kernel
def is_allowed(cover: Cover, merger: Merger, rng: Rng, taker: int, target: int, remaining: int) -> bool:
    """Return whether the path of `target` may shrink to `remaining` cells. At 0, the two paths merge."""
    taker_length = cover.lengths[taker]
    if not remaining:
        is_short = min(taker_length, cover.lengths[cover.owner[target]]) < SHORTEST_PATH
        return (is_short or cover.paths > merger.wanted_paths) and not must_stay_an_end(cover, merger, target)
    if remaining >= min(taker_length, TINY_PATH + 1):
        # A short path may grow by making another one as short. So a short path moves until it can merge.
        return True
    return remaining >= SHORTEST_PATH and not random_below(rng, merger.tiny_path_odds)


@kernel
def measure_tail(cover: Cover, cell: int, previous: int, taker: int, strict: int) -> tuple[int, int]:
    """Return the tail's length and its last cell. The length is 0 if taking the tail would make a touch."""
    length = contacts = 0
    while cell != NO_CELL:
        contacts += strict * neighbours_on(cover, cell, taker)
        if contacts > 1:
            return 0, NO_CELL
        length += 1
        previous, cell = cell, next_cell(cover, cell, previous)
    return length, previous


@kernel
def neighbours_on(cover: Cover, cell: int, path: int) -> int:
    count = 0
    for side in range(4):
        count += cover.owner[cover.neighbours[cell, side]] == path
    return count


@kernel
def must_stay_an_end(cover: Cover, merger: Merger, cell: int) -> bool:
    """A path of one cell can grow even if its cell is numbered, because that cell is still its other end."""
    stays: bool = merger.numbered[cell] and cover.lengths[cover.owner[cell]] > 1
    return stays


@kernel
def has_short_path(cover: Cover) -> bool:
    short = 0
    for path in range(cover.paths):
        short += cover.lengths[path] < SHORTEST_PATH
    return short > 0


@kernel
def remove_path(cover: Cover, path: int) -> None:
    """Give the last path the number of a path that has no cells left."""
    last = cover.paths = cover.paths - 1
    if path != last:
        cover.ends[2 * path], cover.ends[2 * path + 1] = cover.ends[2 * last], cover.ends[2 * last + 1]
        cover.lengths[path] = cover.lengths[last]
        give_tail_back(cover, cover.ends[2 * path], NO_CELL, path)
