"""Finds positions in which two pairs can no longer both be joined, because their paths would have to cross.

The rest of each path must lie in the undecided area. The *rim* is the border of that area that faces the
swept cells. If the tips of two pairs lie along the rim in the order A B A B, their paths must cross. Checking
the area's other borders would cost more than it saves.

There are two checks. `pairs_must_cross` is part of the published counts. `pairs_must_cross_in_blanks` sees
more tips, and replaces it where nothing is measured.
"""

import numpy as np

from pipeline.games.kernels import kernel
from pipeline.games.numberlink.solvers.sweep.shapes import POSSIBLE_LINKS, RIGHT, row_of
from pipeline.games.numberlink.solvers.sweep.state import FIRST_DIRECTION, OFFSETS, Sweep, unsigned


def _leftmost(ways: int, heading: int) -> int:
    left_to_right = [(heading + turn) % 4 for turn in (-1, 0, 1, 2)]
    return next((direction for direction in left_to_right if ways >> direction & 1), heading)


# By the possible directions and the current heading: the direction that turns furthest to the left.
LEFTMOST = np.array([[_leftmost(ways, heading) for heading in range(4)] for ways in range(16)])


@kernel
def pairs_must_cross(sweep: Sweep, start: int) -> bool:
    """Return whether the tips on the rim fail to nest like brackets. `start` is the first undecided cell."""
    tips = walk_rim(sweep, start)
    open_pairs = 0  # The start of `rim_pairs` is reused as the stack of open brackets.
    for index in range(tips):
        pair = sweep.rim_pairs[index]
        if sweep.has_both_tips_on_rim[pair]:
            if open_pairs and sweep.rim_pairs[open_pairs - 1] == pair:
                open_pairs -= 1
            else:
                sweep.rim_pairs[open_pairs] = pair
                open_pairs += 1
    return open_pairs > 0


@kernel
def walk_rim(sweep: Sweep, start: int) -> int:
    """Walk once around the rim, always turning left. Fill `rim_pairs`, and return the number of tips."""
    sweep.walk += 1
    tips = 0
    spot = start
    direction = first = FIRST_DIRECTION[rim_directions(sweep, start)]
    while True:
        pair = ~sweep.mates[spot]
        if pair >= 0 and sweep.spot_marks[spot] != sweep.walk:
            sweep.has_both_tips_on_rim[pair] = sweep.pair_marks[pair] == sweep.walk
            sweep.spot_marks[spot] = sweep.pair_marks[pair] = sweep.walk
            sweep.rim_pairs[tips] = pair
            tips += 1
        if sweep.links[spot] >> direction & 1:
            spot = sweep.mates[spot]
            direction = FIRST_DIRECTION[sweep.links[spot]] ^ 2
        else:
            spot += OFFSETS[direction]
        direction = LEFTMOST[rim_directions(sweep, spot), direction]
        if spot == start and direction == first:
            return tips


@kernel
def rim_directions(sweep: Sweep, spot: int) -> int:
    possible: int = POSSIBLE_LINKS[row_of(sweep.shapes[spot])]
    return possible & ~sweep.links[spot] if sweep.mates[spot] < 0 else possible


@kernel
def pairs_must_cross_in_blanks(sweep: Sweep, place: int) -> bool:
    """Walk around the rim of the first undecided blanks, and treat each tip as a wall.

    No path can pass between two tips that touch at a corner. So this rim also goes around the tips that lie
    behind other tips. It meets a tip once for each of the tip's *exits*, the links that it can still take. A
    tip counts only if the rim meets all its exits, because otherwise its path could avoid this area.
    """
    while place < sweep.cells and not is_undecided_blank(sweep, sweep.order[place]):
        place += 1
    if place == sweep.cells:
        return False
    sweep.walk += 1
    sweep.meetings = sweep.spans = 0
    spot = start = sweep.order[place]
    direction = first = turn_left(sweep, start, RIGHT)
    while True:
        ahead = spot + OFFSETS[unsigned(direction)]
        if sweep.links[unsigned(spot)] >> direction & 1:
            spot = sweep.mates[spot]
            direction = FIRST_DIRECTION[sweep.links[spot]] ^ 2
        elif sweep.mates[unsigned(ahead)] >= 0:
            spot = end_of_straight(sweep, ahead, direction, start)
        else:
            direction ^= 2
            if meet_exit(sweep, ahead, direction) and crosses_earlier_pair(sweep, ahead):
                return True
        direction = turn_left(sweep, spot, direction)
        if spot == start and direction == first:
            return False


@kernel
def is_undecided_blank(sweep: Sweep, spot: int) -> bool:
    shapes = sweep.shapes[spot]
    return bool(shapes & (shapes - 1) and sweep.mates[spot] > 0)


@kernel
def turn_left(sweep: Sweep, spot: int, heading: int) -> int:
    ways = POSSIBLE_LINKS[unsigned(row_of(sweep.shapes[unsigned(spot)]))]
    direction: int = LEFTMOST[unsigned(ways), unsigned(heading)]
    return direction


@kernel
def end_of_straight(sweep: Sweep, spot: int, heading: int, start: int) -> int:
    """Follow the rim while it goes straight through blanks without links. Most of the rim is like that."""
    step = OFFSETS[unsigned(heading)]
    while (
        sweep.mates[unsigned(spot)] == spot
        and sweep.mates[unsigned(spot + step)] > 0
        and spot != start
        and turn_left(sweep, spot, heading) == heading
    ):
        spot += step
    return spot


@kernel
def meet_exit(sweep: Sweep, tip: int, direction: int) -> bool:
    """Record that the rim meets this exit of the tip. Return whether it has now met them all."""
    sweep.meetings += 1
    if sweep.spot_marks[tip] != sweep.walk:
        sweep.spot_marks[tip], sweep.first_meeting[tip] = sweep.walk, sweep.meetings
        sweep.exits_left[tip] = rim_directions(sweep, tip)
    sweep.last_meeting[tip] = sweep.meetings
    sweep.exits_left[tip] ^= 1 << direction
    return not sweep.exits_left[tip]


@kernel
def crosses_earlier_pair(sweep: Sweep, tip: int) -> bool:
    """Return whether this tip completes an order A B A B that holds whichever exits the four tips take."""
    pair = ~sweep.mates[tip]
    if sweep.pair_marks[pair] != sweep.walk:
        sweep.pair_marks[pair], sweep.first_tips[pair] = sweep.walk, tip
        return False
    twin = sweep.first_tips[pair]
    for span in range(sweep.spans):
        first, second = sweep.span_tips[span, 0], sweep.span_tips[span, 1]
        if is_before(sweep, first, twin) and is_before(sweep, twin, second) and is_before(sweep, second, tip):
            return True
    sweep.span_tips[sweep.spans, 0], sweep.span_tips[sweep.spans, 1] = twin, tip
    sweep.spans += 1
    return False


@kernel
def is_before(sweep: Sweep, tip: int, other: int) -> bool:
    """Return whether the rim meets every exit of one tip before any exit of the other."""
    return bool(sweep.last_meeting[tip] < sweep.first_meeting[other])
