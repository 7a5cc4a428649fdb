"""The sweep's pruning by planarity.

The undecided links and the strands without a clue form a plane graph, in which the rest of every path must
lie. Two pairs whose tips come in the order A B A B round one of its faces can't both be joined. The *rim* is
the face that borders on the cells already swept, and the only one that is worth the walk.
"""

import numpy as np

from pipeline.games.kernels import kernel
from pipeline.games.numberlink.solvers.position import FIRST_DIRECTION, OFFSETS, Sweep
from pipeline.games.numberlink.solvers.shapes import POSSIBLE_LINKS, row_of


def _leftmost(ways: int, heading: int) -> int:
    left_to_right = [(heading + turn) % 4 for turn in (-1, 0, 1, 2)]
    return next((direction for direction in left_to_right if ways >> direction & 1), heading)


LEFTMOST = np.array([[_leftmost(ways, heading) for heading in range(4)] for ways in range(16)])


@kernel
def pairs_must_cross(sweep: Sweep, start: int) -> bool:
    """Pairs that don't cross nest like brackets. `start` is the first cell that is undecided."""
    met = walk_rim(sweep, start)
    open_pairs = 0
    for index in range(met):
        pair = sweep.met[index]
        if sweep.both_met[pair]:
            if open_pairs and sweep.met[open_pairs - 1] == pair:
                open_pairs -= 1
            else:
                sweep.met[open_pairs] = pair
                open_pairs += 1
    return open_pairs > 0


@kernel
def walk_rim(sweep: Sweep, start: int) -> int:
    """Go once round, always turning left. List in `met` the pair of each tip, and count them."""
    sweep.walk += 1
    met = 0
    spot = start
    direction = first = FIRST_DIRECTION[ways_on(sweep, start)]
    while True:
        pair = ~sweep.mates[spot]
        if pair >= 0 and sweep.spot_marks[spot] != sweep.walk:
            sweep.both_met[pair] = sweep.pair_marks[pair] == sweep.walk
            sweep.spot_marks[spot] = sweep.pair_marks[pair] = sweep.walk
            sweep.met[met] = pair
            met += 1
        if sweep.links[spot] >> direction & 1:
            spot = sweep.mates[spot]
            direction = FIRST_DIRECTION[sweep.links[spot]] ^ 2
        else:
            spot += OFFSETS[direction]
        direction = LEFTMOST[ways_on(sweep, spot), direction]
        if spot == start and direction == first:
            return met


@kernel
def ways_on(sweep: Sweep, spot: int) -> int:
    possible: int = POSSIBLE_LINKS[row_of(sweep.shapes[spot])]
    return possible & ~sweep.links[spot] if sweep.mates[spot] < 0 else possible
